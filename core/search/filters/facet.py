"""What a kind of filter provides. Each kind is a subclass of ``Facet``, in ``facets/``."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from core.search.filters.base import Clause, Cut, Filter, Mention, Not, any_of
from core.search.filters.message import Message
from core.search.filters.vocabulary import Vocabulary


@dataclass(frozen=True)
class Setting:
    """What a message is read against. ``filters`` are those in force, with the guesses."""

    vocabulary: Vocabulary
    filters: tuple[Filter, ...]
    today: date
    day_first: bool | None


@dataclass(frozen=True)
class Finder:
    """A word goes to the first finder that wants it, and the lowest ``precedence`` asks first."""

    precedence: int
    find: Callable[[Message, Setting], Iterable[Mention]]


@dataclass(frozen=True)
class Reset:
    """Words that take filters back. Each text lists its phrases with commas between them."""

    alone: str = ""
    """Enough by themselves, as "anywhere" is."""
    after_forget: str = ""
    """As "date" in "forget the date"."""
    descriptive: bool = False
    """With nothing to take back, the words stay in the description, as "anyone" does."""
    reduce: Callable[[Filter], Filter | None] = lambda filter: None
    """What is left of a filter: "any year" leaves July of July 2019."""


class Facet:
    """A new kind needs ``kind``, ``types`` and ``finders``. The rest have defaults."""

    kind: ClassVar[str]
    """The ``kind`` of its filters."""
    types: ClassVar[tuple[tuple[str, type[Filter]], ...]] = ()
    """Its filters, by the names they are saved under. Those and their fields' names must last."""
    finders: ClassVar[tuple[Finder, ...]] = ()
    resets: ClassVar[tuple[Reset, ...]] = ()
    icon: ClassVar[str] = "tag"
    several: ClassVar[bool] = False
    """A photo has one date and one place, but it can have many tags."""
    negation: ClassVar[str] = "not"
    """Opens the chip of a filter that is ruled out."""
    negating_roles: ClassVar[tuple[str, ...]] = ()
    """More words that rule one out, as in "outside France"."""
    and_widens: ClassVar[bool] = False
    """A message that opens with "and" means "also", as "and Rome" does."""
    lists_without_and: ClassVar[bool] = False
    """Two in a row make a list, as "Anna Ben" does."""
    records_inclusion: ClassVar[bool] = False
    """Lifting a ban with "include" still sets a filter, which other kinds do not."""
    takes_of: ClassVar[bool] = False
    """The "of" in "screenshots of a map" is no part of the description."""

    def amend(
        self, message: Message, vocabulary: Vocabulary, filters: tuple[Filter, ...]
    ) -> tuple[tuple[Filter, ...], list[Cut], list[str]]:
        """Changes the filters in force before any finder runs; also gives cuts and notes."""
        return filters, [], []

    def qualified(self, first: Filter, second: Filter, vocabulary: Vocabulary) -> Filter | None:
        """One filter for two neighbours that name one thing, such as "Paris, France"."""
        return None

    def completed(self, filters: list[Filter]) -> list[Filter]:
        """The filters of one clause, each with what the others imply."""
        return filters

    def covers(self, outer: Filter, inner: Filter, vocabulary: Vocabulary) -> bool:
        """Whether ruling out ``outer`` rules out ``inner``."""
        return outer == inner

    def without(self, old: Filter, ruled_out: Filter) -> Filter | None:
        """What is left of ``old`` when ``ruled_out`` covers it."""
        return None

    def combine(
        self, current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
    ) -> list[Filter]:
        """All filters in force after a clause that asks for some of this kind.

        ``again`` says that this message has already set one.
        """
        olds, others = self.split(current)
        wish = any_of(clause.filters)
        if olds and (clause.otherwise or (clause.also and not self.several)):
            return [*others, *olds[:-1], any_of([olds[-1], wish])]
        if self.several:
            new = [wish] if clause.either else clause.filters
            return [*others, *(() if clause.correction else olds), *new]
        if olds and again and not clause.correction:
            # "Paris in France" says one place twice, and "from Paris to Rome" names two.
            same = self.covers(wish, olds[-1], vocabulary)
            return current if same else [*others, *olds[:-1], any_of([olds[-1], wish])]
        return [*others, wish]

    def split(self, filters: list[Filter]) -> tuple[list[Filter], list[Filter]]:
        """Those that ask for something of this kind, and all the others."""
        own = [f for f in filters if f.kind == self.kind and not isinstance(f, Not)]
        return own, [f for f in filters if f not in own]
