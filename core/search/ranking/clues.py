"""What a user gives when words run out: the closest of some photos, or the answer to a question."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.search.filters import Filter


@dataclass(frozen=True)
class Pointing:
    """None of the photos ``shown`` is the one in mind, and ``closest`` is the nearest of them."""

    closest: str
    shown: tuple[str, ...]


@dataclass(frozen=True)
class Alternative:
    """One answer to a question. ``text`` is in English, and ``filter`` is None for looks."""

    text: str
    filter: Filter | None = None


@dataclass(frozen=True)
class Inquiry:
    """A question that narrows a search. ``topic`` is a kind of filter, or the name of a trait."""

    topic: str
    alternatives: tuple[Alternative, ...]


@dataclass(frozen=True)
class Answering:
    """``chosen`` is None if the user was not sure."""

    inquiry: Inquiry
    chosen: Alternative | None = None
    shown: tuple[str, ...] = ()
    """The photos that the user had probably looked through by then."""


Clue = Pointing | Answering


def telling(clues: Iterable[Clue]) -> bool:
    """Whether they change the results. By itself, "not sure" does not."""
    return any(isinstance(clue, Pointing) or clue.chosen for clue in clues)


def pointings(clues: Iterable[Clue]) -> list[Pointing]:
    return [clue for clue in clues if isinstance(clue, Pointing)]


def answerings(clues: Iterable[Clue]) -> list[Answering]:
    return [clue for clue in clues if isinstance(clue, Answering)]


def facts_told(clues: Iterable[Clue]) -> list[Filter]:
    return [c.chosen.filter for c in answerings(clues) if c.chosen and c.chosen.filter]


def looks_told(clues: Iterable[Clue]) -> list[str]:
    return [c.chosen.text for c in answerings(clues) if c.chosen and not c.chosen.filter]
