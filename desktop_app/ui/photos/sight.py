"""Keeps count of the results that the user has had in view, which pointing passes over."""

import numpy as np
from PySide6.QtCore import QObject

from core.values import Photo
from desktop_app.ui.photos.arrangement import Arrangement
from desktop_app.ui.photos.grid_view import GridView


class Sight(QObject):
    """Scrolling down and up again keeps the count. A jump to the end and back adds nothing."""

    def __init__(self, grid: GridView) -> None:
        super().__init__(grid)
        self._grid, self._arrangement = grid, grid.arrangement
        self._reached = 0
        grid.arranged.connect(self._rearranged)
        grid.painted.connect(self._painted)

    @property
    def seen(self) -> int:
        """The number of the last tile that has been in view or scrolled past."""
        return max(self._reached, self._grid.seen())

    def ids(self) -> np.ndarray:
        """Of the photos on those tiles, in order."""
        return _ids(self._grid.arrangement, self.seen)

    def with_closest(self, photo: Photo) -> list[Photo]:
        """Those that pointing at this one passes over. Of the timeline, only those in view."""
        arrangement, first = self._grid.arrangement, self._grid.first_visible()
        listing = arrangement.listing
        if first is None or listing.find(photo) is None:
            return [photo]
        start = arrangement.number(first) - 1 if listing.results is None else 0
        seen = [listing.photos[tile] for tile in arrangement.numbered[start : self.seen].tolist()]
        return seen if any(each.id == photo.id for each in seen) else [*seen, photo]

    def viewed(self, photo: Photo | None) -> None:
        """Stepping through the results in the viewer counts too."""
        listing = self._arrangement.listing
        tile = listing.find(photo) if photo and listing.results is not None else None
        if tile is not None:
            number = self._arrangement.number(self._arrangement.cell(tile))
            self._reached = number if number == self.seen + 1 else self._reached

    def _rearranged(self) -> None:
        before, now = self._arrangement, self._grid.arrangement
        self._arrangement = now
        if now.listing.subject != before.listing.subject:
            self._reached = 0
        elif now is not before and self._reached:
            count = min(self._reached, now.listing.length)
            same = _ids(before, count) == _ids(now, count)
            self._reached = int(np.logical_and.accumulate(same).sum())

    def _painted(self) -> None:
        arrangement, first = self._arrangement, self._grid.first_visible()
        if arrangement.listing.results is None or first is None:
            return
        if arrangement.number(first) <= self._reached + 1:
            self._reached = self.seen


def _ids(arrangement: Arrangement, count: int) -> np.ndarray:
    listing = arrangement.listing
    return listing.ids[listing.folding.tiles[arrangement.numbered[:count]]]
