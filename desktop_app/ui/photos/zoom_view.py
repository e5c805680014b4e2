"""Shows one image, fitted to the window or zoomed and panned."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from core.values import Box
from desktop_app.ui.photos import pictures

MARGIN = 16
MAX_SCALE = 8.0


def halvings(image: QImage) -> list[QImage]:
    """The image and ever smaller copies, because Qt's painter aliases when it shrinks by much."""
    levels = [] if image.isNull() else [image]
    while levels and max(levels[-1].width(), levels[-1].height()) > 800:
        last = levels[-1]
        levels.append(pictures.resized(last, last.width() // 2, last.height() // 2))
    return levels


class ZoomView(QWidget):
    """``scale`` is in window pixels for one pixel of the photo."""

    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.levels: Sequence[QImage] = ()
        self.frame: QImage | None = None
        """A moving picture's, which is shown instead."""
        self._size, self._most_fitted = QSizeF(1, 1), 2.0
        self._scale: float | None = None
        self._offset = QPointF()
        self._grip: QPointF | None = None

    @property
    def scale(self) -> float:
        return self._scale or self._fitting()

    @property
    def fitted(self) -> bool:
        return self._scale is None

    def start(self, width: int, height: int, most_fitted: float = 2.0) -> None:
        """Prepares for another photo. Its images may then come in any resolution."""
        self._size, self.levels = QSizeF(max(1, width), max(1, height)), ()
        self.frame, self._most_fitted = None, most_fitted
        self.fit()

    def set_levels(self, levels: Sequence[QImage]) -> None:
        self.levels = levels
        self.update()

    def set_frame(self, frame: QImage | None) -> None:
        self.frame = frame
        self.update()

    def fit(self) -> None:
        self._scale = None
        self._pan(QPointF())

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        old, new = self.scale, min(self.scale * factor, MAX_SCALE)
        if new <= self._fitting() * 1.001:
            self.fit()
            return
        fixed = QPointF() if around is None else around - QRectF(self.rect()).center()
        self._scale = new
        self._pan(fixed + (self._offset - fixed) * (new / old))

    def pan_by(self, x: float, y: float) -> None:
        self._pan(self._offset + QPointF(x, y))

    def picture_area(self) -> QRectF:
        area = QRectF(QPointF(), self._size * self.scale)
        area.moveCenter(QRectF(self.rect()).center() + self._offset)
        return area

    def area_of(self, box: Box) -> QRectF:
        photo, (left, top, width, height) = self.picture_area(), box
        across, down = photo.width(), photo.height()
        corner = photo.x() + left * across, photo.y() + top * down
        return QRectF(*corner, width * across, height * down)

    def show_cursor(self, clickable: bool = False) -> None:
        shapes = Qt.CursorShape
        usual = shapes.ArrowCursor if self.fitted else shapes.OpenHandCursor
        self.setCursor(shapes.PointingHandCursor if clickable else usual)

    def _fitting(self) -> float:
        width, height = (max(1, side - 2 * MARGIN) for side in (self.width(), self.height()))
        return min(width / self._size.width(), height / self._size.height(), self._most_fitted)

    def _pan(self, offset: QPointF) -> None:
        spare = (self._size * self.scale - QSizeF(self.size())).expandedTo(QSizeF(0, 0)) / 2
        self._offset = QPointF(
            max(-spare.width(), min(spare.width(), offset.x())),
            max(-spare.height(), min(spare.height(), offset.y())),
        )
        self.show_cursor()
        self.zoomed.emit()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (levels := self.levels if self.frame is None else [self.frame]):
            return
        target = self.picture_area()
        needed = target.width() * self.devicePixelRatioF()
        image = next((i for i in reversed(levels) if i.width() >= needed), levels[0])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(target, image)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.zoom(1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        touchpad = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._pan(self._offset + QPointF(event.pixelDelta()))
        else:
            self.zoom(1.25 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position() - self._offset

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and event.buttons() & Qt.MouseButton.LeftButton:
            self._pan(event.position() - self._grip)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.fitted:
            self.zoom(max(2, 1 / self.devicePixelRatioF() / self.scale), event.position())
        else:
            self.fit()
