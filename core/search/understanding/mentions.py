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
    return option.column in columns_mentioned(text)


@lru_cache(maxsize=256)
def columns_mentioned(text: str) -> frozenset[int]:
    """Those of the options that it holds a phrase of, in any form of the words."""
    said = tuple(map(words.stem, words.words(text)))
    return frozenset(
        column
        for at, stem in enumerate(said)
        for column, rest in _phrases_starting(stem[:2]).get(stem, ())
        if _continues(said[at + 1 :], rest)
    )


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


def _continues(said: tuple[str, ...], rest: Phrase) -> bool:
    return not rest or any(
        stem in rest[0] and _continues(said[at + 1 :], rest[1:])
        for at, stem in enumerate(said[: _MOST_BETWEEN + 1])
    )


@lru_cache(maxsize=1024)
def _phrases_starting(letters: str) -> dict[str, list[tuple[int, Phrase]]]:
    """By their first stem. Stemming all of the bank at once would slow a cold start."""
    found: dict[str, list[tuple[int, Phrase]]] = {}
    for option in (option for question in questions() for option in question.options):
        for first, *others in option.phrases:
            for stem in {words.stem(word) for word in first if word.startswith(letters)}:
                rest = tuple(frozenset(map(words.stem, place)) for place in others)
                found.setdefault(stem, []).append((option.column, rest))
    return found
