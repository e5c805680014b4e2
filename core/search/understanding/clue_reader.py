"""Reads "the third is close", and the answers to a question that narrows a search."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from core.search import filters, patterns, words
from core.search.filters import Vocabulary
from core.search.filters.phrases import key
from core.search.ranking.clues import Alternative, Inquiry
from core.search.understanding.targets import numbers_in

_LONGEST = 400


@dataclass(frozen=True)
class Closest:
    """``which`` is a number from 1, and ``rest`` is what the message goes on to say."""

    which: int | Literal["this", "last"]
    rest: str = ""
    vague: bool = False
    """Unless a photo is selected, "that's closer" may be said of the results as a whole."""


def closest(message: str) -> Closest | None:
    found, text = patterns.load("narrowing"), _plain(message)
    if len(text) > _LONGEST or not found["trigger"].search(text):
        return None
    for name in found.entries("pointing"):
        if match := found[f"pointing.{name}"].fullmatch(text):
            photo, rest = match["photo"].lower(), match["rest"] or ""
            if re.search(r"\b(?:last|final)\b", photo):
                return Closest("last", rest)
            # The "one" of "this one" is no number.
            numbers = numbers_in(re.sub(r"(?<!number)(?<!#) one$", "", photo))
            if numbers or "top" in photo:
                return Closest(numbers[0] if numbers else 1, rest)
            return Closest("this", rest, vague=bool(rest) or " " not in photo)
    return None


def is_unsure(message: str, asked: bool) -> bool:
    return _says("unsure", message) or (asked and _says("neither", message))


def is_indifferent(typed: str) -> bool:
    return _says("indifferent", typed)


def refuses_all(message: str) -> bool:
    return _says("none_of_these", message)


def chosen(
    message: str, inquiry: Inquiry, library: Vocabulary, loosely: bool
) -> Alternative | None:
    """By its text or its number, or else ``loosely``, by other words that say just the same."""
    found, text, alternatives = patterns.load("narrowing"), _plain(message), inquiry.alternatives
    if len(text) > _LONGEST:
        return None
    for each in alternatives:
        if key(each.text) == key(text):
            return each
    if match := found["numbered"].fullmatch(text) or (loosely and found["bare"].fullmatch(text)):
        which = (match["number"] or match["nth"]).lower()
        letter = "abcd".index(which) + 1 if which in tuple("abcd") else len(alternatives)
        number = (*numbers_in(which), letter)[0]
        return alternatives[number - 1] if 0 < number <= len(alternatives) else None
    if not loosely:
        return None
    text = re.sub(rf"(?i)\b{found['hedge'].pattern}\b", " ", text)
    if found["qualified"].search(text):
        return None
    meant = [each for each in alternatives if _means(text, each, library)]
    return meant[0] if len(meant) == 1 else None


def _means(text: str, alternative: Alternative, library: Vocabulary) -> bool:
    said = words.content(text) - {"taken"}
    if not alternative.filter:
        return bool(said) and said <= words.content(alternative.text)
    if said and said == words.content(alternative.filter.label):
        return True
    reading = filters.read(text, library)
    return not reading.text and (*reading.filters, *reading.guesses) == (alternative.filter,)


def _says(name: str, message: str) -> bool:
    text = _plain(message)
    return len(text) <= _LONGEST and bool(patterns.load("narrowing")[name].fullmatch(text))


def _plain(message: str) -> str:
    return unicodedata.normalize("NFKC", message).replace("’", "'").strip()
