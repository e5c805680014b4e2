"""Tells a message's language from how common its words are in each."""

import re
from collections.abc import Sequence
from itertools import groupby, takewhile

import resources
from core.search.filters import Vocabulary
from core.search.filters.phrases import is_first_name, key, ordinary
from core.search.filters.place_names import spoken_place
from core.search.understanding.languages.frequencies import zipf
from core.search.understanding.languages.language import languages
from core.search.understanding.languages.lexicon import lexicon_of
from core.search.understanding.languages.tokens import Token, is_han, tokens_of
from core.speech import ENGLISH, offer, speaking

# Known only so that they are not taken for one of ours. Their messages are searched as typed.
_OTHERS = ("it", "pt", "nl", "cs", "pl", "sv", "ca", "ro", "tr")
_OTHER_SCRIPT = r"[^\W\d_A-Za-z\u00aa-\u024f]"
# On the Zipf scale: a word that a language's list lacks, the least for a word of its lexicon, and
# the lead that takes a conversation to another language.
_UNLISTED, _IN_LEXICON, _LEAD = 2.0, 4.0, 1.5
# The lead that English needs in a word beside a foreign name.
_NAME_LEAD = 0.5
_OPENING = 4


def detect(message: str, before: str = ENGLISH, library: Vocabulary | None = None) -> str:
    """``before`` stays unless the words speak against it. Any language that we lack is English."""
    said = re.findall(r"[^\W\d_]+", message.lower())
    if _opens_in_english(said) or (before == ENGLISH and _plainly_english(said, before)):
        return ENGLISH
    tokens = [token for token in tokens_of(message) if token.is_word and token.key[0].isalpha()]
    if any(re.match(_OTHER_SCRIPT, token.key) and not is_han(token.key) for token in tokens):
        return ENGLISH
    typed = [token.english for token in tokens]
    tokens = _without_names(tokens, library or Vocabulary([]))
    latin = [token for token in tokens if not is_han(token.key)]
    if len(tokens) - len(latin) > sum(ordinary(token.key) for token in latin):
        return next((code for code, each in languages().items() if each.han), ENGLISH)
    latin = [token for token in latin if token.key not in resources.words("international")]
    if not latin:
        return before
    if _plainly_english([token.english for token in latin], before):
        return ENGLISH
    code = _likeliest(latin, before)
    return ENGLISH if before == ENGLISH != code and _english_about_a_name(typed, code) else code


def of_a_place(message: str, library: Vocabulary) -> str | None:
    """The language of "in München", which only the name gives away."""
    keys = key(message).split()
    for start, end, place in library.places.scan(keys) if keys[:1] == ["in"] else ():
        if (start, end) == (1, len(keys)) and keys[1:] != key(place.label).split():
            for code in languages():
                with speaking(code):
                    if key(offer("In {place}", place=spoken_place(place.label))).split() == keys:
                        return code
    return None


def _opens_in_english(said: Sequence[str]) -> bool:
    """The rest may be a name in any language, as in "call this trip Fête de la musique"."""
    opening = list(takewhile(ordinary, said[:_OPENING]))
    return len(opening) > 1 and not resources.words("only_english").isdisjoint(opening)


def _english_about_a_name(said: Sequence[str], code: str) -> bool:
    """A name of several capitalised words tells nothing, as in "El Capitan sunset"."""
    small, rest = resources.words("inside_names"), list[str]()
    for is_name, run in groupby(said, lambda word: word.istitle() or word in small):
        part = list(run)
        if not (is_name and sum(map(str.istitle, part)) > 1):
            rest += map(str.lower, part)
    if not 0 < len(rest) < len(said) or not all(map(ordinary, rest)):
        return False
    leads = [zipf(ENGLISH).get(word, _UNLISTED) - zipf(code).get(word, _UNLISTED) for word in rest]
    return min(leads) > 0 and max(leads) > _NAME_LEAD


def _sounds_foreign(said: Sequence[str]) -> bool:
    return any(word.lower() in resources.words("also_foreign") for word in said[:-1] or said)


def _plainly_english(said: Sequence[str], before: str) -> bool:
    """Most English messages are, and are spared the loading of any other word list."""
    rare = sum(not ordinary(word.lower()) for word in said) + _sounds_foreign(said)
    telling = sum(word.lower() in resources.words("only_english") for word in said)
    if not all(map(str.isascii, said)) or not (telling or before == ENGLISH):
        return False
    return rare <= telling


def _without_names(tokens: list[Token], library: Vocabulary) -> list[Token]:
    keys = [token.key for token in tokens]
    found = [*library.places.scan(keys), *library.people.scan(keys)]
    named = {
        at
        for start, end, _ in found
        for at in range(start, end)
        if end - start > 1 or len(keys[at]) > 3 or tokens[at].english.istitle()
    }
    for at, token in enumerate(tokens):
        if is_first_name(token.key) and (len(keys) == 1 or (at and token.english.istitle())):
            named.add(at)
    return [token for at, token in enumerate(tokens) if at not in named]


def _likeliest(tokens: Sequence[Token], before: str) -> str:
    ours = [code for code, language in languages().items() if not language.han]
    if before == ENGLISH:
        if all(_score(tokens, code, False) < _score(tokens, ENGLISH, False) for code in ours):
            return ENGLISH
        # A word that a language has borrowed, such as "snowboarder", leads no one from English.
        lexicons = [lexicon_of(languages()[code]) for code in ours]
        own = [token for token in tokens if not any(each.borrows(token.key) for each in lexicons)]
        if _plainly_english([token.english for token in own], before):
            return ENGLISH
        tokens = own if all(token.key not in zipf(ENGLISH) for token in own) else tokens
    scores = {code: _score(tokens, code) for code in dict.fromkeys((before, ENGLISH, *ours))}
    scores[before] += _LEAD
    scores[ENGLISH] -= _LEAD * _sounds_foreign([token.key for token in tokens])
    best = max(scores, key=scores.__getitem__)
    if best != ENGLISH:
        others = (code for code in _OTHERS if code not in scores)
        if any(_score(tokens, code) - _LEAD > scores[best] for code in others):
            return ENGLISH
    return best


def _score(tokens: Sequence[Token], code: str, with_lexicon: bool = True) -> float:
    """A lexicon also knows rare words, and those typed without their accents."""
    language = languages().get(code)
    if language and language.han:
        return _UNLISTED * len(tokens)

    def listed(token: Token) -> bool:
        if language:
            return lexicon_of(language).knows(token.key)
        return code == ENGLISH and token.english.isascii() and ordinary(token.key)

    return sum(
        max(
            zipf(code).get(token.english.casefold(), _UNLISTED),
            _IN_LEXICON if with_lexicon and listed(token) else 0,
        )
        for token in tokens
    )
