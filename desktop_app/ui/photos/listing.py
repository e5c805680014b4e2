"""The tiles to show, in order and under their headings. Making one is for a worker thread."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

import numpy as np

from core.values import (
    Catalog,
    Events,
    Folding,
    LazySequence,
    Part,
    Photo,
    Result,
    Results,
    Stacks,
    Turn,
    frame_path,
)
from desktop_app.ui.photos import headings
from desktop_app.ui.photos.headings import Section
from desktop_app.ui.translation import tr

T = TypeVar("T")
_WHOLE = Part()
Subject = tuple[Turn | None, bool]
"""Whose photos they are (None for the library's), and whether they go by date."""


class Picked(LazySequence[T]):
    """Some of the items, fetched only when asked for."""

    def __init__(self, items: Sequence[T], indexes: np.ndarray) -> None:
        self._items, self._indexes = items, indexes

    def __len__(self) -> int:
        return len(self._indexes)

    def _at(self, index: int) -> T:
        return self._items[int(self._indexes[index])]


@dataclass(frozen=True, eq=False)
class Listing:
    """A listing with the ``subject`` of the one on screen is an update of it.

    ``photos``, ``shapes``, ``results`` and ``scores`` have an entry for each tile; ``ids`` has one
    for each photo, those inside stacks included.
    """

    subject: Subject
    photos: Sequence[Photo]
    shapes: np.ndarray
    """Widths divided by heights."""
    ids: np.ndarray
    folding: Folding
    sections: Sequence[Section] = (Section(0),)
    results: Sequence[Result] | None = None
    """Set where the photos come from a search. Only those are numbered."""
    scores: np.ndarray | None = None
    matches: int = 0
    """How many of the first tiles are a search's matches."""
    day: date | None = None
    """The one that has a heading of its own."""
    videos: int = 0
    """How many of the library's ``ids`` are of videos."""
    _parts: dict[int, Part] = field(default_factory=dict, init=False)

    @property
    def length(self) -> int:
        return len(self.photos)

    def part(self, tile: int) -> Part:
        """The moment or the line that a tile was found by. It is empty if there is none."""
        if self.results is not None and tile not in self._parts:  # Finding it may read the library.
            self._parts[tile] = self.results[tile].part or _WHOLE
        return self._parts.get(tile, _WHOLE)

    def example(self, tile: int) -> str:
        """What stands for the tile in a search: its file, or the frame that it shows."""
        path, at = self.photos[tile].path, self.part(tile).at
        return path if at is None else frame_path(path, at)

    def find(self, photo: Photo) -> int | None:
        """The tile that shows the photo, or the stack that holds it."""
        return self.find_all([photo])[0]

    def find_all(self, photos: Sequence[Photo]) -> list[int | None]:
        found = np.flatnonzero(np.isin(self.ids, [photo.id for photo in photos]))
        tiles = dict(
            zip(self.ids[found].tolist(), self.folding.tile_of[found].tolist(), strict=True)
        )
        return [tiles.get(photo.id) for photo in photos]

    def count(self, tile: int) -> int:
        """The count to show on a tile: its stack's, on the first tile of one, and otherwise 0."""
        count, leads = int(self.folding.counts[tile]), self.folding.leads
        return count if count > 1 and (tile == 0 or leads[tile] != leads[tile - 1]) else 0

    def stack_of(self, tile: int) -> set[int]:
        """The ids of all the photos that fold together with a tile's."""
        leads = self.folding.leads
        return set(self.ids[leads[self.folding.tile_of] == leads[tile]].tolist())


EMPTY = Listing((None, False), (), np.empty(0), np.empty(0, int), Folding.flat(0))


def of_library(
    subject: Subject,
    catalog: Catalog,
    opened: Collection[int] | None,
    day: date | None = None,
    events: Events | None = None,
    stacked: bool = True,
) -> Listing:
    """The stacks with a photo in ``opened`` are opened out, and None folds nothing.

    Unless ``stacked``, only RAW+JPEG pairs fold.
    """
    events = events or Events(np.full(len(catalog), -1), ())
    taken = catalog.known_dates
    indices = headings.gathered(taken, events, day)
    folding = _folding(catalog, indices, opened, stacked)
    sections = headings.of_timeline(taken, folding, day, events, indices, catalog.videos[indices])
    shown, ids = indices[folding.tiles], catalog.ids[indices]
    photos, shapes = Picked(catalog.photos, shown), _shapes(catalog, shown)
    videos = int(np.count_nonzero(catalog.videos))
    return Listing(
        subject, photos, shapes, ids, folding, sections or EMPTY.sections, day=day, videos=videos
    )


def of_results(
    subject: Subject, results: Results, opened: Collection[int] | None, stacked: bool = True
) -> Listing:
    """The matches, then the weaker photos. A stack stands where the first of its photos would."""
    catalog = results.catalog
    folding = _folding(catalog, results.order, opened, stacked)
    weaker = int(np.searchsorted(folding.leads, results.matches))
    _, dated = subject
    taken, videos = catalog.known_dates[results.order], catalog.videos[results.order]
    months = headings.of_matches(taken, folding, weaker, videos) if dated else ()
    first = Section(0, tr("Best match") if 1 == weaker < len(folding.tiles) else "")
    shown = results.order[folding.tiles]
    rest = Section(weaker, tr("Weaker matches") if weaker else tr("Closest photos"))
    return Listing(
        subject,
        Picked(catalog.photos, shown),
        _shapes(catalog, shown),
        catalog.ids[results.order],
        folding,
        (*(months or [first]), rest),
        Picked(results, folding.tiles),
        results.scores[folding.tiles],
        weaker,
    )


def of_photo(photo: Photo) -> Listing:
    return Listing(EMPTY.subject, [photo], np.ones(1), np.array([photo.id]), Folding.flat(1))


def _shapes(catalog: Catalog, indices: np.ndarray) -> np.ndarray:
    return np.maximum(1, catalog.width[indices]) / np.maximum(1, catalog.height[indices])


def _folding(
    catalog: Catalog, indices: np.ndarray, opened: Collection[int] | None, stacked: bool
) -> Folding:
    if opened is None:
        return Folding.flat(len(indices))
    stacks = Stacks.of(catalog) if stacked else Stacks.of(catalog).only_pairs()
    return stacks.fold(indices, np.isin(catalog.ids[indices], list(opened)))
