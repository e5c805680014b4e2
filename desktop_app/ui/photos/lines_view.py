"""The viewer's picture, with lines of text that can be selected."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen

from core.values import Part
from desktop_app.ui import theme
from desktop_app.ui.people.labelled_view import LabelledView

_PADDING = 3


class LinesView(LabelledView):
    """A drag that starts on a line selects whole lines, in reading order. Any other one pans."""

    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[Part] = ()
        self.matched: Part | None = None
        self.selected = range(0)
        self._anchor: int | None = None

    def show_lines(self, lines: Sequence[Part], matched: Part | None) -> None:
        self.lines, self._anchor = [line for line in lines if line.box], None
        self.matched = matched if matched and matched.box and matched.text else None
        self.select(range(0))

    def select(self, lines: range) -> None:
        self.selected = lines
        self.update()
        self.selection_changed.emit()

    def selected_text(self) -> str:
        return "\n".join(self.lines[index].text or "" for index in self.selected)

    def line_area(self, line: Part) -> QRectF:
        assert line.box is not None
        return self.area_of(line.box).adjusted(-_PADDING, -_PADDING, _PADDING, _PADDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.levels or self.frame is not None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.matched:
                painter.setPen(QPen(theme.colour("marker"), 2))
                self._wash(painter, [self.matched], "marker", 56)
            painter.setPen(Qt.PenStyle.NoPen)
            self._wash(painter, [self.lines[index] for index in self.selected], "accent", 84)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        line = self._line_at(event.position()) if left else None
        if line is None:
            super().mousePressEvent(event)
            if left:
                self.select(range(0))
            return
        extending = self.selected and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        self._anchor = self.selected[0 if line >= self.selected[0] else -1] if extending else line
        self._select_to(line)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._anchor is not None:
            self._select_to(self._nearest(point))
            return
        super().mouseMoveEvent(event)
        if not event.buttons() and self._line_at(point) is not None:
            self.setCursor(Qt.CursorShape.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._anchor = None
        super().mouseReleaseEvent(event)

    def _wash(self, painter: QPainter, lines: Sequence[Part], tone: str, alpha: int) -> None:
        colour = theme.colour(tone)
        colour.setAlpha(alpha)
        painter.setBrush(colour)
        # As one shape, or it would be darker where two lines overlap.
        shape = QPainterPath()
        shape.setFillRule(Qt.FillRule.WindingFill)
        for line in lines:
            shape.addRoundedRect(self.line_area(line), 4, 4)
        painter.drawPath(shape)

    def _select_to(self, line: int) -> None:
        assert self._anchor is not None
        self.select(range(min(line, self._anchor), max(line, self._anchor) + 1))

    def _line_at(self, point: QPointF) -> int | None:
        if not self.lines or self.frame is not None or self._label_at(point):
            return None
        nearest = self._nearest(point)
        return nearest if self.line_area(self.lines[nearest]).contains(point) else None

    def _nearest(self, point: QPointF) -> int:
        def distance(index: int) -> tuple[float, float]:
            area = self.line_area(self.lines[index])
            across = max(0, area.left() - point.x(), point.x() - area.right())
            down = max(0, area.top() - point.y(), point.y() - area.bottom())
            # Beside a short line, that line is meant. The boxes of slanting lines overlap.
            return across + 10 * down, abs(area.center().y() - point.y())

        return min(range(len(self.lines)), key=distance)
