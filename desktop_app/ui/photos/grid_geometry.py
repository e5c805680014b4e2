"""Where the grid's cells and headings lie, measured from the top of the scrolled content."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from PySide6.QtCore import QPoint, QRect, QSize

from core.values import Photo
from desktop_app.ui.photos.arrangement import Arrangement

LEFT, RIGHT, TOP, BOTTOM = 20, 8, 6, 20
GAP = 8
HEADING = 44
# Most photos are wide, so square cells would leave bands between the rows.
_CELL_HEIGHT = 0.8
_THINNEST = 2.5


def columns_for(width: int, tile: int) -> int:
    return max(2, round((width - LEFT - RIGHT + GAP) / (tile + GAP)))


@dataclass(frozen=True)
class Geometry:
    arrangement: Arrangement
    width: int
    square: bool = False
    lead: int = 0
    """Extra room at the top, which keeps a pinned photo still when a heading passes it."""

    @cached_property
    def cell_size(self) -> QSize:
        side = max(1, (self.width - LEFT - RIGHT + GAP) // self.arrangement.columns - GAP)
        return QSize(side, side if self.square else max(1, round(side * _CELL_HEIGHT)))

    @cached_property
    def pitch(self) -> int:
        """From one row to the next."""
        return self.cell_size.height() + GAP

    @cached_property
    def height(self) -> int:
        cells = self.arrangement.cells
        return self.rect(cells - 1).bottom() + BOTTOM if cells else 0

    @cached_property
    def _headings(self) -> list[int]:
        """The room that headings take above the first section, and down to each one's photos."""
        titles = (HEADING * bool(section.title) for section in self.arrangement.sections)
        return list(accumulate(titles, initial=0))

    def rect(self, cell: int) -> QRect:
        line, column = divmod(cell, self.arrangement.columns)
        corner = QPoint(LEFT + column * (self.cell_size.width() + GAP), self._top(line))
        return QRect(corner, self.cell_size)

    def picture(self, cell: int, photo: Photo) -> QRect:
        """The part of a cell that its photo covers. Only long panoramas lose their ends."""
        area = self.rect(cell)
        if self.square:
            return area
        aspect = max(1, photo.meta.width) / max(1, photo.meta.height)
        aspect = min(max(aspect, 1 / _THINNEST), _THINNEST)
        width = max(1, min(area.width(), round(area.height() * aspect)))
        height = max(1, min(area.height(), round(area.width() / aspect)))
        left, top = (area.width() - width) // 2, (area.height() - height) // 2
        return QRect(area.left() + left, area.top() + top, width, height)

    def heading(self, section: int) -> QRect:
        top = self.rect(self.arrangement.starts[section]).top() - HEADING
        width = self.arrangement.columns * (self.cell_size.width() + GAP) - GAP
        return QRect(LEFT, top, width, HEADING)

    def between(self, top: int, bottom: int) -> range:
        """The cells of the rows that show between two heights."""
        columns, cells = self.arrangement.columns, self.arrangement.cells
        lines = range(-(-cells // columns))
        first = bisect_right(lines, top - self.cell_size.height(), key=self._top)
        last = bisect_right(lines, bottom, key=self._top)
        return range(first * columns, min(last * columns, cells))

    def cell_at(self, point: QPoint) -> int | None:
        for cell in self.between(point.y(), point.y()):
            if self.rect(cell).contains(point) and (photo := self.arrangement.photo(cell)):
                return cell if self.picture(cell, photo).contains(point) else None
        return None

    def _top(self, line: int) -> int:
        section = self.arrangement.section_at(line * self.arrangement.columns)
        return TOP + self.lead + line * self.pitch + self._headings[section + 1]
