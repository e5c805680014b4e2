"""Finds the options of the visual questions that a text already speaks of."""

from collections.abc import Iterable

from core.search import words
from core.search.filters import Filter
from core.search.ranking.clues import Clue, Pointing
from core.search.ranking.trait_words import columns_mentioned
from core.search.understanding import cues
from models.traits.questions import Option, questions


def mentioned(option: Option, text: str) -> bool:
    return option.column in columns_mentioned(text)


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
