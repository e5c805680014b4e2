"""Finds the words by which a text mentions the options of the visual questions."""

from functools import lru_cache

from core.search import words
from models.traits.questions import Phrase, options

_MOST_BETWEEN = 2


@lru_cache(maxsize=256)
def columns_mentioned(text: str) -> frozenset[int]:
    """Those of the options whose text it holds, or one of whose phrases in any form."""
    typed = words.words(text)
    said, spaced = tuple(map(words.stem, typed)), f" {' '.join(typed)} "
    verbatim = frozenset(option.column for option in options() if f" {option.text} " in spaced)
    return verbatim.union(
        column
        for at, stem in enumerate(said)
        for column, rest in _phrases_starting(stem[:2]).get(stem, ())
        if _continues(said[at + 1 :], rest)
    )


def _continues(said: tuple[str, ...], rest: Phrase) -> bool:
    return not rest or any(
        stem in rest[0] and _continues(said[at + 1 :], rest[1:])
        for at, stem in enumerate(said[: _MOST_BETWEEN + 1])
    )


@lru_cache(maxsize=1024)
def _phrases_starting(letters: str) -> dict[str, list[tuple[int, Phrase]]]:
    """By their first stem. Stemming all of the bank at once would slow a cold start."""
    found: dict[str, list[tuple[int, Phrase]]] = {}
    for option in options():
        for first, *others in option.phrases:
            for stem in {words.stem(word) for word in first if word.startswith(letters)}:
                rest = tuple(frozenset(map(words.stem, place)) for place in others)
                found.setdefault(stem, []).append((option.column, rest))
    return found
