"""Finds the options of the visual questions that a text already speaks of."""

from collections.abc import Iterable
from functools import lru_cache

from core.search import words
from core.search.filters import Filter
from core.search.ranking.clues import Clue, Pointing
from core.search.understanding import cues
from models.traits.questions import Option, Phrase, questions

_MOST_BETWEEN = 2


def mentioned(option: Option, text: str) -> bool:
    """By one of its phrases, in any form of the words."""
    said = _stems(text)
    return any(_holds(said, phrase, len(said)) for phrase in option.phrases)


def overruled(clue: Clue, message: str, stated: Iterable[Filter]) -> bool:
    """Whether a message, with the filters and guesses that it ``stated``, replaces an answer."""
    if isinstance(clue, Pointing) or not clue.chosen or not message:
        return False
    if clue.chosen.filter:
        return any(each.kind == clue.inquiry.topic for each in stated)
    options = [o for each in questions() if each.name == clue.inquiry.topic for o in each.options]
    if cues.find("correction", message):
        # "No, the black one" leaves out the dog of "a black dog".
        said = words.content(message)
        chosen = words.content(clue.chosen.text)
        if any(mentioned(o, message) or said & words.content(o.text) - chosen for o in options):
            return True
    return any(mentioned(o, message) for o in options if o.text == clue.chosen.text)


def _holds(said: tuple[str, ...], phrase: Phrase, reach: int) -> bool:
    return not phrase or any(
        _among(stem, phrase[0]) and _holds(said[at + 1 :], phrase[1:], _MOST_BETWEEN + 1)
        for at, stem in enumerate(said[:reach])
    )


def _among(stem: str, place: frozenset[str]) -> bool:
    """Only words that begin alike are stemmed, since stemming the bank would slow a cold start."""
    return any(word[:2] == stem[:2] and words.stem(word) == stem for word in place)


@lru_cache(maxsize=64)
def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(words.stem, words.words(text)))
