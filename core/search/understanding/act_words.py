"""What the readers of questions, commands and small talk share: rules, and where acts begin."""

import difflib
import re
from collections.abc import Iterator

import resources
from core.search import patterns

_MOST_STARTS = 16
_SHORTHAND = {"wen": "when", "wat": "what", "wot": "what", "wer": "where", "hw": "how"}
CLAUSE_END = re.compile(r"[;!?]|[,.](?: (?!\d)|$)| [-–—] ")
# In small letters only, since an album may be called "Then and Now".
CLOSING = re.compile(
    r"(?:[ ,.!?]|(?<=[ ,])(?:[Pp]lease|pls|plz|[Tt]hanks|[Tt]hank you|thx|ta|cheers|for me|too|"
    r"as well|then|again|now|actually|instead|(?:will|would|could|can) (?:you|u))\b)*$"
)


def pattern(name: str) -> re.Pattern[str]:
    return patterns.load("acts")[name]


def only_opens(text: str) -> bool:
    """Whether the text is nothing but words such as "ok, can you"."""
    return bool(re.fullmatch(rf"(?i){pattern('words.opening').pattern}*", text))


def entries(table: str) -> Iterator[tuple[str, re.Pattern[str]]]:
    return ((name, pattern(f"{table}.{name}")) for name in patterns.load("acts").entries(table))


def respelled(text: str) -> str:
    """Mends a slip in one of the few words that acts turn on. A real word stays as it is."""
    known = pattern("words.spellings").pattern.split()

    def mended(found: re.Match[str]) -> str:
        word = found[0].lower()
        if word in _SHORTHAND:
            return _SHORTHAND[word]
        if word in known or word in resources.words("filter_english"):
            return found[0]
        near = difflib.get_close_matches(word, known, 1, 0.8)
        near = near or [each for each in known if sorted(each) == sorted(word)]
        return near[0] if near and not _is_word(word) else found[0]

    return re.sub(r"(?<![\w/\\.])(?:^[A-Z])?[a-z]{2,}\b(?![/\\'])", mended, text)


def _is_word(word: str) -> bool:
    from wordfreq import zipf_frequency

    return bool(zipf_frequency(word, "en", "small") > 3)


def starts(text: str) -> list[int]:
    """Where an act may begin: at a clause, or after the words that only open one."""
    return list(dict.fromkeys(_starts(text)))[:_MOST_STARTS]


def _starts(text: str) -> Iterator[int]:
    quotation = pattern("words.quoting").search(text)
    for clause in pattern("words.clause_start").finditer(text):
        at = clause.start()
        if quotation and at > quotation.start():
            return
        yield at
        while (opening := pattern("words.opening").match(text, at)) and opening.end() > at:
            yield (at := opening.end())


def unquoted(name: str) -> str:
    quoted = re.fullmatch(r"""["“'‘«„「]\s*(.+?)\s*["”'’»“」]""", name.strip())
    return quoted[1] if quoted else name.strip()
