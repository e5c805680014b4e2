"""Reads the answer to a question that was put back with options: "the second", "left", "2"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.search.filters.phrases import key
from core.search.understanding import face_words
from core.search.understanding.acts import Position
from core.search.understanding.face_words import pattern
from core.search.understanding.targets import numbers_in


@dataclass(frozen=True)
class Choice:
    """An option's ``number``, from 1, or a ``position``. With neither, none of them was chosen."""

    number: int | None = None
    position: Position | None = None


def read(message: str, options: Sequence[str], about: str = "") -> Choice | None:
    """None if it is no answer. It may repeat ``about``, as "Anna is the second" does."""
    text = face_words.spelled_out(message).strip(" .!?")
    for rest in face_words.without_opening(text):
        if pattern("choice.declined").fullmatch(rest):
            return Choice()
        if pattern("choice.agreed").fullmatch(rest):
            return Choice(1 if key(options[0]) == "yes" else 0)
    for number, option in enumerate(options, 1):
        if key(option) == key(text):
            return Choice(number)
    repeated = key(about).split()
    text = " ".join(word for word in text.split() if key(word) not in repeated)
    text = pattern("choice.padding").sub(" ", face_words.with_positions(text)).strip().lower()
    if re.fullmatch(r"⟦\S+⟧", text):
        return Choice(position=face_words.position_in(text))
    if (side := face_words.position_in(face_words.with_positions(f"{text} is"))) is not None:
        return Choice(position=side) if text.isalpha() else None
    if text == "last":
        return Choice(len(options))
    numbers = numbers_in(text) if re.fullmatch(r"[a-z]+|\d{1,2}(?:st|nd|rd|th)?", text) else ()
    return Choice(numbers[0]) if numbers else None
