"""Where the grid's cells lie, measured from the top of the scrolled content."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect

from desktop_app.ui.listing import Arrangement

LEFT, RIGHT, TOP, BOTTOM = 20, 8, 4, 20
GAP = 6
DIVIDER = 48


def columns_for(width: int, tile: int) -> int:
    return max(1, round((width - LEFT - RIGHT + GAP) / (tile + GAP)))


@dataclass(frozen=True)
class Geometry:
    arrangement: Arrangement
    width: int
    lead: int = 0
    """Extra room at the top, which keeps a pinned photo still when the divider passes it."""

    @property
    def pitch(self) -> int:
        return max(GAP + 1, (self.width - LEFT - RIGHT + GAP) // self.arrangement.columns)

    @property
    def height(self) -> int:
        cells = self.arrangement.cells
        return self.rect(cells - 1).bottom() + BOTTOM if cells else 0

    def rect(self, cell: int) -> QRect:
        line, place = divmod(cell, self.arrangement.columns)
        below = self.arrangement.divided and cell >= self.arrangement.split
        top = TOP + self.lead + line * self.pitch + DIVIDER * below
        return QRect(LEFT + place * self.pitch, top, self.pitch - GAP, self.pitch - GAP)

    def divider(self) -> QRect:
        top = self.rect(self.arrangement.split).top() - DIVIDER
        return QRect(LEFT, top, self.arrangement.columns * self.pitch - GAP, DIVIDER)

    def between(self, top: int, bottom: int) -> range:
        """The cells that may show between two heights."""
        columns, start = self.arrangement.columns, TOP + self.lead
        first = max(0, (top - start - DIVIDER * self.arrangement.divided) // self.pitch)
        last = (bottom - start) // self.pitch
        return range(first * columns, min((last + 1) * columns, self.arrangement.cells))

    def cell_at(self, point: QPoint) -> int | None:
        for cell in self.between(point.y(), point.y()):
            if self.rect(cell).contains(point) and self.arrangement.photo(cell):
                return cell
        return None
