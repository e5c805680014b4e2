"""A slider over a stretch of time, which goes straight to where it is pressed."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from desktop_app.ui import theme

_KNOB, _TRACK = 6, 4


class SeekBar(QSlider):
    sought = Signal(float)
    """The user chose this many seconds."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._mark: float | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(24)
        self.setSingleStep(1000)
        self.setPageStep(10_000)
        self.actionTriggered.connect(lambda: self.sought.emit(self.sliderPosition() / 1000))

    def show_position(self, seconds: float, duration: float) -> None:
        self.setMaximum(min(round(duration * 1000), 2**31 - 1))
        if not self.isSliderDown():
            self.setValue(min(round(seconds * 1000), self.maximum()))

    def mark(self, seconds: float | None) -> None:
        """Keeps a moment in sight, so that the user can go back to it."""
        self._mark = seconds
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - _KNOB) / max(1, self.width() - 2 * _KNOB)
            self.setSliderPosition(round(max(0, min(1, share)) * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, now = self.height() / 2, self._x(self.sliderPosition())
        tone = "accent" if self.isEnabled() else "faint"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for end, colour in ((self.width() - _KNOB, "pressed"), (now, tone)):
                painter.setBrush(theme.colour(colour))
                track = QRectF(_KNOB, middle - _TRACK / 2, end - _KNOB, _TRACK)
                painter.drawRoundedRect(track, _TRACK / 2, _TRACK / 2)
            if self._mark is not None:
                painter.setBrush(theme.colour("marker"))
                notch = QRectF(self._x(self._mark * 1000) - 1.5, middle - 7, 3, 14)
                painter.drawRoundedRect(notch, 1.5, 1.5)
            painter.setBrush(theme.colour("text" if self.hasFocus() else tone))
            painter.drawEllipse(QPointF(now, middle), _KNOB, _KNOB)

    def _x(self, value: float) -> float:
        return _KNOB + (self.width() - 2 * _KNOB) * min(1, value / max(1, self.maximum()))
