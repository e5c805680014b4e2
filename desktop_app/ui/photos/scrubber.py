"""The timeline's scroll bar, marked with years and months."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider

from desktop_app.ui import theme, wording
from desktop_app.ui.photos import tiles
from desktop_app.ui.photos.grid_view import GridView
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Label, frame, row

_MARGIN, _DOTS = 14, 9


class Scrubber(QAbstractSlider):
    """Its value is the number of the month or event at the top of the grid."""

    def __init__(self, grid: GridView) -> None:
        super().__init__()
        self._grid, self._bar = grid, grid.verticalScrollBar()
        self._tops: list[int] = []
        self._marks: list[tuple[int, str, int]] = []
        self._pointer: int | None = None
        self._following = False
        self.label = Label()
        self._bubble = frame("toast", row(self.label, margins=(12, 5, 12, 5)))
        self._bubble.setParent(grid)
        self._bubble.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._bubble.hide()
        self.setOrientation(Qt.Orientation.Vertical)
        self.setInvertedControls(True)
        self.setPageStep(12)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0000") + 2 * _DOTS + 4)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Month"))
        grid.arranged.connect(self._measure)
        self._bar.valueChanged.connect(self._follow)
        self.valueChanged.connect(self._go)

    def _measure(self) -> None:
        sections = range(len(self._grid.arrangement.sections))
        self._tops = [self._grid.cells.heading(section).top() for section in sections]
        self._marks = []
        self._follow()

    def _follow(self) -> None:
        self._following = True
        self.setRange(0, max(0, len(self._tops) - 1))
        self.setValue(self._month_at(self._bar.value()))
        self._following = False
        self.setAccessibleDescription(self._title(self.value()))
        self.update()

    def _go(self, month: int) -> None:
        if not self._following:
            self._bar.setValue(self._tops[month])

    def _month_at(self, scroll: int) -> int:
        return max(0, bisect_right(self._tops, scroll + tiles.RADIUS) - 1)

    def _title(self, month: int) -> str:
        sections = self._grid.arrangement.sections
        return wording.shortened(sections[month].title, 40) if month < len(sections) else ""

    def _y(self, scroll: int) -> int:
        return _MARGIN + round(scroll * self._track() / max(1, self._grid.cells.height))

    def _track(self) -> int:
        return max(1, self.height() - 2 * _MARGIN)

    def _scroll_at(self, y: int) -> int:
        """The year whose label is there; else a month's start if one is within a pixel."""
        for mark, year, top in self._marks:
            if year and abs(mark - y) <= self.fontMetrics().height() // 3:
                return top
        pixel = self._grid.cells.height / self._track()
        scroll = round((y - _MARGIN) * pixel)
        month = bisect_left(self._tops, scroll - pixel)
        near = month < len(self._tops) and self._tops[month] <= scroll + pixel
        return self._tops[month] if near else scroll

    def _fitting_marks(self, line: int) -> Iterator[tuple[int, str, int]]:
        """Where each month's dot goes, its year if that begins and has room, and its top."""
        year, dotted, labelled = None, -line, -line
        for top, section in zip(self._tops, self._grid.arrangement.sections, strict=False):
            y = self._y(top)
            if section.since and section.since.year != year and y - labelled > line + 2:
                year, dotted, labelled = section.since.year, y, y
                yield y, str(year), top
            elif y - dotted > 5:
                dotted = y
                yield y, "", top

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._marks = []

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = y = max(_MARGIN, min(self.height() - _MARGIN, round(event.position().y())))
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._bar.setValue(self._scroll_at(y))
        self.label.setText(self._title(self._month_at(self._scroll_at(y))))
        self._bubble.adjustSize()
        size = self._bubble.size()
        self._bubble.move(self._grid.width() - size.width(), y - size.height() // 2)
        self._bubble.show()
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self._bubble.hide()
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._grid.wheelEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        dots = self.width() - _DOTS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(tiles.small(self.font()))
            line = painter.fontMetrics().height()
            self._marks = self._marks or list(self._fitting_marks(line))
            painter.setPen(theme.colour("muted"))
            for y, year, _ in self._marks:
                if year:
                    area = QRect(0, y - line // 2, dots - 8, line)
                    painter.drawText(area, Qt.AlignmentFlag.AlignRight, year)
            pen = QPen(theme.colour("faint"), 3, c=Qt.PenCapStyle.RoundCap)
            painter.setPen(pen)
            painter.drawPoints([QPointF(dots, y) for y, *_ in self._marks])
            top = self._y(self._bar.value())
            height = max(8, self._y(self._bar.value() + self._bar.pageStep()) - top)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("accent"))
            half = 4 if self.hasFocus() or self._pointer is not None else 2.5
            painter.drawRoundedRect(QRectF(dots - half, top - 3, 2 * half, height + 6), half, half)
