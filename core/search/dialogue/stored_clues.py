"""The stored form of clues and of questions that narrow a search. The rules of ``stored`` hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from core.search import filters
from core.search.ranking.clues import Alternative, Answering, Clue, Inquiry, Pointing


@dataclass
class _Alternative:
    text: str
    filter: Any = None


@dataclass
class StoredInquiry:
    topic: str
    alternatives: tuple[_Alternative, ...]


@dataclass
class StoredClue:
    """With an ``inquiry`` it is an answer, and ``chosen`` counts the alternatives from 0."""

    shown: tuple[str, ...] = ()
    closest: str = ""
    inquiry: StoredInquiry | None = None
    chosen: int | None = None


def dump_inquiry(inquiry: Inquiry) -> StoredInquiry:
    return StoredInquiry(
        inquiry.topic,
        tuple(
            _Alternative(a.text, a.filter and filters.dump(a.filter)) for a in inquiry.alternatives
        ),
    )


def load_inquiry(form: StoredInquiry) -> Inquiry:
    if len(form.alternatives) < 2:
        raise ValueError("a saved question has no options")
    return Inquiry(
        form.topic,
        tuple(
            Alternative(a.text, filters.load(a.filter) if a.filter else None)
            for a in form.alternatives
        ),
    )


def dump_clue(clue: Clue) -> StoredClue:
    if isinstance(clue, Pointing):
        return StoredClue(clue.shown, clue.closest)
    chosen = clue.inquiry.alternatives.index(clue.chosen) if clue.chosen else None
    return StoredClue(clue.shown, inquiry=dump_inquiry(clue.inquiry), chosen=chosen)


def load_clue(form: StoredClue, moved: Mapping[str, str]) -> Clue:
    shown = tuple(moved.get(path, path) for path in form.shown)
    if form.inquiry is None:
        return Pointing(moved.get(form.closest, form.closest), shown)
    inquiry = load_inquiry(form.inquiry)
    chosen = None if form.chosen is None else inquiry.alternatives[form.chosen]
    return Answering(inquiry, chosen, shown)
