"""What every filter is, and what reading a message yields."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from core.library.owned.user_data import UserData
from core.search.filters import kinship
from core.search.filters.vocabulary import Vocabulary

_MOST_MASKS = 64

Cut = tuple[int, int, str]
"""Tokens from, tokens to, and the words to put in their place."""


@dataclass(frozen=True)
class Filter:
    """A condition on a photo. ``label`` is the chip's text and shows how the words were read."""

    kind: str
    label: str

    def mask(self, library: Vocabulary) -> np.ndarray:
        """Which of the library's photos pass. The array is shared, and must not be changed."""
        key = self, self._version(library)
        mask = library.masks.get(key)
        if mask is None:
            if len(library.masks) >= _MOST_MASKS:
                library.masks.clear()
            mask = library.masks[key] = self._select(library)
        return mask

    def _select(self, library: Vocabulary) -> np.ndarray:
        raise NotImplementedError

    def _version(self, library: Vocabulary) -> object:
        """Of whatever it selects by, other than the catalog."""
        return None


@dataclass(frozen=True)
class OwnedFilter(Filter):
    """Selects by what the user owns, which changes while the catalog stays the same."""

    def _select(self, library: Vocabulary) -> np.ndarray:
        data = library.user_data
        return self._select_from(data, library) if data else self._none(library)

    def _select_from(self, data: UserData, library: Vocabulary) -> np.ndarray:
        raise NotImplementedError

    def _version(self, library: Vocabulary) -> object:
        return library.user_data and library.user_data.assets.version()

    def _none(self, library: Vocabulary) -> np.ndarray:
        return np.zeros(len(library.catalog), bool)


@dataclass(frozen=True)
class Stranger:
    """Someone who is sought, and whom the library does not know."""

    name: str = ""
    relation: str = ""

    @property
    def spoken(self) -> str:
        return self.name or kinship.spoken(self.relation)


@dataclass(frozen=True)
class Reading:
    """A message taken apart into what is searched by eye and what is looked up."""

    text: str
    """The message without its filter phrases; empty when only filler remains."""
    filters: tuple[Filter, ...] = ()
    """All that are in force after this message."""
    added: tuple[Filter, ...] = ()
    boosts: tuple[Filter, ...] = ()
    """Soft filters for words that are also visual and so stay in ``text``."""
    notes: tuple[str, ...] = ()
    """Whole sentences for the reply."""
    guesses: tuple[Filter, ...] = ()
    """All hedged filters in force after this message. They lift photos, and remove none."""
    anchored: bool = False
    """The message starts afresh from the anchor, so ``filters`` are only those that it gives."""
    strangers: tuple[Stranger, ...] = ()
    remarks: tuple[str, ...] = ()
    """Sentences that say how doubtful words were read. Unlike ``notes``, they report no failure."""
    other_readings: tuple[str, ...] = ()
    """Messages that choose what those words could also mean."""


@dataclass(frozen=True)
class Not(Filter):
    inner: Filter

    def _select(self, library: Vocabulary) -> np.ndarray:
        return ~self.inner.mask(library)

    def _version(self, library: Vocabulary) -> object:
        return self.inner._version(library)


@dataclass(frozen=True)
class AnyOf(Filter):
    options: tuple[Filter, ...]

    def _select(self, library: Vocabulary) -> np.ndarray:
        return np.logical_or.reduce([option.mask(library) for option in self.options])

    def _version(self, library: Vocabulary) -> object:
        return tuple(option._version(library) for option in self.options)


@dataclass(frozen=True)
class Mention:
    """The tokens ``start`` to ``end`` of a message, and what they stand for."""

    start: int
    end: int
    filter: Filter | None = None
    soft: bool = False
    """The words are also visual, so the filter only boosts."""
    note: str = ""
    stand_in: str | None = None
    """What to search for in place of words that gave no filter."""
    negative: bool = False
    """The words themselves rule the filter out, as "another year" does."""
    anchored: bool = False
    """The filter comes from the photo being talked about, and starts a search of its own."""
    stranger: Stranger | None = None
    remarked: bool = False
    """The reply says how the words were read."""
    other: Filter | None = None
    """What they could also mean."""


@dataclass
class Clause:
    """Filters of one kind that were said together, such as "not in Paris or Rome"."""

    start: int
    end: int
    filters: list[Filter]
    named: range
    """From the first mention to the last, without the words around them."""
    either: bool = False
    negative: bool = False
    forget: bool = False
    also: bool = False
    otherwise: bool = False
    """Opens with "or"."""
    together: bool = False
    """Opens with "with" or "and"."""
    correction: bool = False
    hedged: bool = False


def alternatives(filter: Filter) -> tuple[Filter, ...]:
    return filter.options if isinstance(filter, AnyOf) else (filter,)


def any_of(filters: Iterable[Filter]) -> Filter:
    options = tuple(dict.fromkeys(option for f in filters for option in alternatives(f)))
    if len(options) == 1:
        return options[0]
    return AnyOf(options[0].kind, " or ".join(option.label for option in options), options)
