"""Where the grid's cells and headings lie, measured from the top of the scrolled content.

Every row has the same number of cells, and is as high as its photos must be to fill the width.
"""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPoint, QRect

from desktop_app.ui.photos.arrangement import Arrangement

LEFT, RIGHT, TOP, BOTTOM = 20, 8, 6, 20
GAP = 8
HEADING = 44
# Shapes are widths divided by heights. A photo beyond these loses its ends.
_THINNEST, _USUAL, _WIDEST = 0.45, 4 / 3, 2.5
# The highest row, in column widths. Its photos are cut to fit.
_HIGHEST = 1.6


def columns_for(width: int, tile: int) -> int:
    return max(2, round((width - LEFT - RIGHT + GAP) / (tile + GAP)))


class Row(NamedTuple):
    height: int
    edges: list[int]
    """Where each cell starts, and where one more would."""


@dataclass(frozen=True)
class Geometry:
    arrangement: Arrangement
    width: int
    square: bool = False
    lead: int = 0
    """Extra room at the top, which keeps a pinned photo still when a heading passes it."""
    kept: Mapping[int, Row] = field(default_factory=dict)
    """The rows of pinned photos, which keep their measures whatever else comes to lie in them."""

    @cached_property
    def pitch(self) -> int:
        """From one row of usual photos to the next."""
        side = self._room / self.arrangement.columns
        return round(side if self.square else side / _USUAL) + GAP

    @cached_property
    def height(self) -> int:
        cells = self.arrangement.cells
        return self.rect(cells - 1).bottom() + BOTTOM if cells else 0

    def row(self, line: int) -> Row:
        if line in self.kept:
            return self.kept[line]
        height, shapes = self._heights.item(line), self._shapes[line]
        if (empty := np.isnan(shapes)).any():
            rest = self._room / height - np.nansum(shapes)
            shapes = np.where(empty, max(_THINNEST, rest / empty.sum()), shapes)
        sums = list(accumulate(shapes.tolist(), initial=0))
        edges = [round(self._room * each / sums[-1]) + at * GAP for at, each in enumerate(sums)]
        return Row(height, edges)

    def rect(self, cell: int) -> QRect:
        line, column = divmod(cell, self.arrangement.columns)
        if line >= len(self._heights):
            return QRect()
        height, edges = self.row(line)
        width = max(1, edges[column + 1] - edges[column] - GAP)
        return QRect(LEFT + edges[column], self._top(line), width, height)

    def heading(self, section: int) -> QRect:
        top = self._top(self.arrangement.starts[section] // self.arrangement.columns)
        return QRect(LEFT, top - HEADING, self.width - LEFT - RIGHT, HEADING)

    def between(self, top: int, bottom: int) -> range:
        """The cells of the rows that show between two heights."""
        columns, cells = self.arrangement.columns, self.arrangement.cells
        lines = range(len(self._heights))
        first = bisect_right(lines, top, key=lambda at: self._top(at) + self._heights.item(at))
        last = bisect_right(lines, bottom, key=self._top)
        return range(first * columns, min(last * columns, cells))

    def cell_at(self, point: QPoint) -> int | None:
        for cell in self.between(point.y(), point.y()):
            if self.rect(cell).contains(point) and self.arrangement.tile(cell) is not None:
                return cell
        return None

    @cached_property
    def _room(self) -> int:
        """The width that a row's photos share."""
        columns = self.arrangement.columns
        return max(columns, self.width - LEFT - RIGHT - (columns - 1) * GAP)

    @cached_property
    def _shapes(self) -> np.ndarray:
        limits = (1, 1) if self.square else (_THINNEST, _WIDEST)
        return np.clip(self.arrangement.shapes, *limits)

    @cached_property
    def _heights(self) -> np.ndarray:
        columns, shapes = self.arrangement.columns, self._shapes
        filled = np.where(np.isnan(shapes), 1 if self.square else _USUAL, shapes)
        # At their usual size, a few matches would be lost among the weaker photos.
        if 0 < self.arrangement.listing.matches < columns:
            filled[0, np.isnan(shapes[0])] = _THINNEST
        heights = np.minimum(self._room / filled.sum(axis=1), _HIGHEST * self._room / columns)
        for line, row in self.kept.items():
            heights[line] = row.height
        return np.maximum(1, heights.round().astype(int))

    @cached_property
    def _above(self) -> np.ndarray:
        """The room that the rows above each one take."""
        return np.append(0, np.cumsum(self._heights + GAP))

    @cached_property
    def _headings(self) -> list[int]:
        """The room that headings take above the first section, and down to each one's photos."""
        titles = (HEADING * bool(section.title) for section in self.arrangement.sections)
        return list(accumulate(titles, initial=0))

    def _top(self, line: int) -> int:
        section = self.arrangement.section_at(line * self.arrangement.columns)
        return TOP + self.lead + int(self._above[line]) + self._headings[section + 1]
