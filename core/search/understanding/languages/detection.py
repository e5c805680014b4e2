"""Tells a message's language from how common its words are in each."""

import math
import re
from collections.abc import Sequence
from functools import cache

import resources
from core.search.filters import Vocabulary
from core.search.filters.phrases import is_first_name, ordinary
from core.search.understanding.languages.language import languages
from core.search.understanding.languages.lexicon import lexicon_of
from core.search.understanding.languages.tokens import Token, is_han, tokens_of
from core.speech import ENGLISH

# Known only so that they are not taken for one of ours. Their messages are searched as typed.
_OTHERS = ("it", "pt", "nl", "cs", "pl", "sv", "ca", "ro", "tr")
_OTHER_SCRIPT = re.compile(r"[^\W\d_A-Za-z\u00aa-\u024f]")
# On the Zipf scale, where 3 is once in a million words: a word that a language's list lacks, the
# least for a word of its lexicon, and the lead that takes a conversation to another language.
_UNLISTED, _IN_LEXICON, _LEAD = 2.0, 4.0, 1.5


def detect(message: str, before: str = ENGLISH, library: Vocabulary | None = None) -> str:
    """``before`` stays unless the words speak against it. Any language that we lack is English."""
    if before == ENGLISH and _plainly_english(re.findall(r"[^\W\d_]+", message.lower())):
        return ENGLISH
    tokens = [token for token in tokens_of(message) if token.is_word and token.key[0].isalpha()]
    if any(_OTHER_SCRIPT.match(token.key) and not is_han(token.key) for token in tokens):
        return ENGLISH
    tokens = _without_names(tokens, library or Vocabulary([]))
    latin = [token for token in tokens if not is_han(token.key)]
    if len(tokens) - len(latin) > sum(ordinary(token.key) for token in latin):
        return next((code for code, each in languages().items() if each.han), ENGLISH)
    latin = [token for token in latin if token.key not in resources.words("international")]
    return _likeliest(latin, before) if _says_more(latin, before) else before


def _says_more(tokens: Sequence[Token], before: str) -> bool:
    spelled = [token.english.lower() for token in tokens]
    return bool(tokens) and not (before == ENGLISH and _plainly_english(spelled))


def _plainly_english(said: Sequence[str]) -> bool:
    """Most English messages are, and are spared the loading of any other word list."""
    rare = sum(not ordinary(word) for word in said)
    telling = sum(word in resources.words("only_english") for word in said)
    return all(map(str.isascii, said)) and rare <= 2 * telling and 2 * rare <= len(said) + telling


def _without_names(tokens: list[Token], library: Vocabulary) -> list[Token]:
    keys = [token.key for token in tokens]
    found = [*library.places.scan(keys), *library.people.scan(keys)]
    named = {at for start, end, _ in found if end - start > 1 for at in range(start, end)}
    single = {start for start, end, _ in found if len(keys[start]) > 3}
    capitals = (at for at, token in enumerate(tokens) if token.english.istitle())
    named |= single | {at for at in capitals if at and is_first_name(keys[at])}
    if len(keys) == 1 and is_first_name(keys[0]):
        return []
    return [token for at, token in enumerate(tokens) if at not in named]


def _likeliest(tokens: Sequence[Token], before: str) -> str:
    ours = {code: lexicon_of(each) for code, each in languages().items() if not each.han}
    # A word that a language has borrowed, such as "snowboarder", does not lead away from English.
    own = [t for t in tokens if not any(each.borrows(t.key) for each in ours.values())]
    if before == ENGLISH and not _says_more(own, before):
        return before
    scores = {code: _score(tokens, code) for code in dict.fromkeys((before, ENGLISH, *ours))}
    scores[before] += _LEAD
    if max(scores, key=scores.__getitem__) == ENGLISH:
        return ENGLISH
    scores |= {code: _score(tokens, code) - _LEAD for code in _OTHERS if code not in scores}
    best = max(scores, key=scores.__getitem__)
    return best if best in ours or best == before else ENGLISH


def _score(tokens: Sequence[Token], code: str) -> float:
    language = languages().get(code)
    if language and language.han:
        return _UNLISTED * len(tokens)
    total, frequencies = 0.0, _frequencies(code)
    for token in tokens:
        frequency = frequencies.get(token.english.casefold(), 0)
        zipf = math.log10(frequency) + 9 if frequency else _UNLISTED
        if language:
            listed = lexicon_of(language).knows(token.key)
        else:
            listed = code == ENGLISH and token.english.isascii() and ordinary(token.key)
        total += max(zipf, _IN_LEXICON) if listed else zipf
    return total


@cache
def _frequencies(code: str) -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return dict(get_frequency_dict(code, "small"))
