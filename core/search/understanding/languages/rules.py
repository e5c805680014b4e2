"""The rules of a language's ``phrases.tsv``, for what cannot be glossed word by word."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

from core.search.filters.phrases import fold
from core.search.understanding.languages import numbers
from core.search.understanding.languages.language import Language
from core.search.understanding.languages.tokens import FINISHED, Piece, Token, simplified, typed

_SLOT = re.compile(r"\{(\d+)(?::(typed|number|month))?\}")
_WORD_EDGE = r"(?:(?<!\S)|(?!\S))"
# Unbounded, a group whose parts overlap can take years on a message that repeats one word.
_REPEATS = {")*": "){0,6}", ")+": "){1,6}"}
Glosser = Callable[[list[Token]], list[Token]]


class Clause:
    """Tokens, and the text that the rules see of them."""

    def __init__(self, tokens: Sequence[Token], space: str) -> None:
        self._tokens = tokens
        self.text = space.join(token.key for token in tokens)
        self._starts = list(accumulate((len(t.key) + len(space) for t in tokens), initial=0))

    def between(self, start: int, end: int) -> list[Token]:
        """A word that lies only partly there is cut."""
        found = []
        for token, first in zip(self._tokens, self._starts, strict=False):
            part = self.text[max(start, first) : min(end, first + len(token.key))]
            if part == token.key:
                found.append(token)
            elif part:
                rest = typed([token])[max(start - first, 0) :]
                own = rest if end >= first + len(token.key) else rest[: len(part)]
                found.append(Token(part, own.strip(), (Piece(own, own.strip()),)))
        return found


class Rule:
    def __init__(self, pattern: re.Pattern[str], english: str, only_first: bool) -> None:
        self.pattern, self._english = pattern, english
        self.only_first = only_first
        """Whether it is only for a message's first clause."""
        self._groups = sorted({int(slot[1]) for slot in _SLOT.finditer(english)})

    def applied(self, clause: Clause, gloss_slot: Glosser) -> list[Token]:
        """The clause, with one finished token for each match."""
        tokens, done = [], 0
        for match in self.pattern.finditer(clause.text):
            if match[0].strip():
                tokens += clause.between(done, match.start())
                tokens.append(self._filled(match, clause, gloss_slot))
                done = match.end()
        return tokens + clause.between(done, len(clause.text))

    def _filled(self, match: re.Match[str], clause: Clause, gloss_slot: Glosser) -> Token:
        inside = {n: clause.between(*match.span(n)) if match[n] else [] for n in self._groups}
        slots: dict[int, list[Token]] = {}

        def fill(slot: re.Match[str]) -> str:
            group, form = int(slot[1]), slot[2]
            if form == "typed":
                slots[group] = inside[group]
                quoted = len(inside[group]) == 1 and inside[group][0].english.startswith('"')
                return inside[group][0].english if quoted else typed(inside[group]).strip()
            glossed = gloss_slot(inside[group]) if inside[group] else []
            english = " ".join(token.english for token in glossed)
            if not form:
                slots[group] = glossed
                return english
            digits = numbers.digits(english) or english
            english = numbers.month(digits) if form == "month" else digits
            slots[group] = [Token(FINISHED, english, (Piece(typed(inside[group]), english),))]
            return english

        english = " ".join(_SLOT.sub(fill, self._english).split())
        literal, done = " ".join(_SLOT.sub(" ", self._english).split()), match.start()
        pieces: list[Piece] = []
        for group in sorted(slots, key=match.start):
            if match.start(group) >= done:
                pieces.append(Piece(typed(clause.between(done, match.start(group))), literal))
                pieces += [piece for token in slots[group] for piece in token.pieces]
                done = match.end(group)
        pieces.append(Piece(typed(clause.between(done, match.end())), literal))
        return Token(FINISHED, english, tuple(each for each in pieces if each.typed))


@cache
def rules_of(language: Language) -> list[Rule]:
    parts: dict[str, str] = {}
    rules, edge = [], "" if language.han else _WORD_EDGE

    def expanded(source: str) -> str:
        return re.sub(r"\{[a-z_]+\}", lambda used: parts[used[0]], _for_keys(source, language))

    for foreign, english in language.rows("phrases"):
        if re.fullmatch(r"\{[a-z_]+\}", foreign) and foreign not in parts:
            parts[foreign] = f"(?:{expanded(english)})"
        else:
            pattern = re.compile(f"{edge}(?:{expanded(foreign)}){edge}")
            rules.append(Rule(pattern, english, only_first=foreign.startswith("^^")))
    return rules


def _for_keys(source: str, language: Language) -> str:
    """Makes a pattern in the language's own spelling fit the keys of tokens."""

    def fitted(found: re.Match[str]) -> str:
        part = found[0]
        if part[0] in "\\(":
            return part
        if part[0] == ")":
            return _REPEATS[part]
        if part[0] in "'’":
            return "(?: ?)"
        if part == "-":
            return " "
        plain = simplified(fold(part) if len(part) == 1 else re.sub(r"\\.|.", _in_class, part))
        if other := language.spellings.get(part.lower()):
            return f"(?:{plain}|{other})"
        return f"(?:{plain})" if len(part) == 1 < len(plain) else plain

    return re.sub(
        r"\\.|\(\?[<P]|\)[*+]|\[(?:\\.|[^\]])+\]|['’] ?|[A-Z-]|[^\0-\x7f]", fitted, source
    )


def _in_class(found: re.Match[str]) -> str:
    return found[0] if found[0].isascii() else fold(found[0])
