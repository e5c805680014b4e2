"""The bank of visual questions."""

import tomllib
from dataclasses import dataclass
from functools import cache

import resources

Phrase = tuple[frozenset[str], ...]
"""For each of its places, the words that may stand there."""


@dataclass(frozen=True)
class Option:
    """``column`` counts through the whole bank. A caption mentions it by one of ``phrases``."""

    text: str
    column: int
    prompt: str
    phrases: tuple[Phrase, ...]


@dataclass(frozen=True)
class Question:
    """Several options may be true of one photo, or none."""

    name: str
    text: str
    options: tuple[Option, ...]


@cache
def questions() -> tuple[Question, ...]:
    found, first = [], 0
    for name, entry in tomllib.loads(resources.text("words/traits.toml")).items():
        its_options = tuple(
            Option(text, column, entry["prompt"].format(text), _phrases(mentions))
            for column, (text, mentions) in enumerate(entry["options"].items(), first)
        )
        found.append(Question(name, entry["text"], its_options))
        first += len(its_options)
    return tuple(found)


@cache
def options() -> tuple[Option, ...]:
    """Those of all questions, in the order of their columns."""
    return tuple(option for question in questions() for option in question.options)


def _phrases(mentions: str) -> tuple[Phrase, ...]:
    return tuple(
        tuple(frozenset(place.split("/")) for place in phrase.split())
        for phrase in mentions.split(",")
    )
