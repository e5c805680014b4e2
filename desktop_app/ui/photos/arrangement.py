"""The cell of the grid that each tile of a listing takes."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from core.values import Photo, Result
from desktop_app.ui.photos.headings import Section
from desktop_app.ui.photos.listing import Listing, Picked


class Arrangement:
    """Cells are numbered along the rows, and each section starts a new row.

    ``pins`` holds tiles to cells, and the other tiles flow around them.
    """

    def __init__(
        self, listing: Listing, columns: int, pins: Mapping[int, int] | None = None
    ) -> None:
        self.listing, self.columns = listing, columns
        self.pins = dict(sorted((pins or {}).items()))
        self._lifted = sorted(self.pins.values())
        self.sections: list[Section] = []
        """Those that have tiles. ``starts`` are their first cells."""
        self.starts: list[int] = []
        # How many unpinned tiles come before each section, and then how many there are.
        self._before = [0]
        self._ends: list[int] = []
        end = 0
        stops = [section.start for section in listing.sections[1:]] + [listing.length]
        for section, stop in zip(listing.sections, stops, strict=True):
            if count := self._unpinned(stop) - self._before[-1]:
                start = -(-end // columns) * columns
                self.sections.append(section)
                self.starts.append(start)
                self._before.append(self._before[-1] + count)
                self._ends.append(end := self._end(start, count))
        self.cells = max(end, max(self.pins, default=-1) + 1)

    def section_at(self, cell: int) -> int:
        return bisect_right(self.starts, cell) - 1

    def photo(self, cell: int) -> Photo | None:
        tile = self.tile(cell)
        return None if tile is None else self.listing.photos[tile]

    def tile(self, cell: int) -> int | None:
        """The position in the listing of a cell's photo; None for an empty cell."""
        if cell in self.pins:
            return self.pins[cell]
        tile, section = self._flowing(cell), self.section_at(cell)
        if tile == self._before[section + 1]:
            return None
        for lifted in self._lifted:
            tile += lifted <= tile
        return tile

    def cell(self, tile: int) -> int:
        """The inverse of ``tile``."""
        for cell, pinned in self.pins.items():
            if pinned == tile:
                return cell
        offset = self._unpinned(tile)
        section = bisect_right(self._before, offset) - 1
        return self._end(self.starts[section], offset - self._before[section] + 1) - 1

    def number(self, cell: int) -> int:
        """How many photos lie in the cells up to this one: the number on its tile."""
        return self._flowing(cell + 1) + sum(pin <= cell for pin in self.pins)

    @cached_property
    def numbered(self) -> np.ndarray:
        """The tiles in the order of their numbers."""
        flowing = np.delete(np.arange(self.listing.length), self._lifted)
        indices = np.array([self._flowing(cell) for cell in self.pins], int)
        return np.insert(flowing, indices, list(self.pins.values()))

    @cached_property
    def shapes(self) -> np.ndarray:
        """Each cell's photo's width divided by its height, row by row. NaN for an empty cell."""
        steps = np.zeros(-(-self.cells // self.columns) * self.columns + 1, int)
        steps[self.starts] += 1
        steps[self._ends] -= 1
        filled = np.cumsum(steps[:-1]) > 0
        filled[list(self.pins)] = True
        shapes = np.full(len(filled), np.nan)
        shapes[filled] = self.listing.shapes[self.numbered]
        return shapes.reshape(-1, self.columns)

    def shown(self) -> Sequence[Result] | None:
        results = self.listing.results
        return None if results is None else Picked(results, self.numbered)

    def step(self, cell: int, direction: int) -> int | None:
        """The next cell with a photo, forward (1) or back (-1)."""
        cells = range(cell + direction, self.cells if direction > 0 else -1, direction)
        return next((other for other in cells if self.tile(other) is not None), None)

    def _unpinned(self, tile: int) -> int:
        return tile - sum(lifted < tile for lifted in self._lifted)

    def _flowing(self, cell: int) -> int:
        """How many unpinned tiles lie in the cells before this one."""
        if (section := self.section_at(cell)) < 0:
            return 0
        start = self.starts[section]
        free = cell - start
        for pin in self.pins:
            free -= start <= pin < cell
        return min(self._before[section] + free, self._before[section + 1])

    def _end(self, start: int, tiles: int) -> int:
        end = start + tiles
        for pin in self.pins:
            end += start <= pin < end
        return end
