"""The map of where photos were taken, to pan, to zoom and to select an area on."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from core.values import places_of
from desktop_app.ui import theme, wording
from desktop_app.ui.photos import map_markers, map_outlines
from desktop_app.ui.photos.map_geometry import LARGEST, NO_PINS, Cluster, Pins, Viewport, clusters
from desktop_app.ui.photos.map_markers import Marker
from desktop_app.ui.photos.thumbnails import Thumbnails, Wish
from desktop_app.ui.translation import place_name, tr
from desktop_app.ui.widgets.controls import is_enter

Key, Cursor = Qt.Key, Qt.CursorShape
_PANS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_ZOOMS = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Minus: -1}
_PAN_PIXELS = 80
# Of the wheel's turning, two notches double the scale.
_DOUBLING = 240


class MapView(QWidget):
    area_selected = Signal(object)
    """With its ``Edges``."""
    photo_opened = Signal(object)
    selecting_changed = Signal(bool)

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.pins, self.viewport, self.selecting = NO_PINS, Viewport(), False
        self._thumbnails = thumbnails
        self._fitting = True
        """Until the user moves the map, it keeps all the pins in view."""
        self._markers: list[Marker] | None = None
        self._outlines: tuple[object, QPixmap] = None, QPixmap()
        self._hovered: Marker | None = None
        self._pressed: QPointF | None = None
        self._pointer, self._dragged, self._on_marker = QPointF(), False, False
        self.setAccessibleName(tr("Map of where the photos were taken"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(220, 140)
        thumbnails.loaded.connect(self.update)

    @property
    def markers(self) -> list[Marker]:
        if self._markers is None:
            self._markers = list(map(self._marker, clusters(self.pins, self.viewport)))
            size = QSize(map_markers.SIDE, map_markers.SIDE) * self.devicePixelRatioF()
            self._thumbnails.want([Wish(marker.photo, size) for marker in self._markers])
        return self._markers

    def show_pins(self, pins: Pins, fit: bool) -> None:
        self.pins = pins
        self._fitting |= fit
        self._keep_up()

    def fit(self) -> None:
        self._fitting = True
        self._keep_up()

    def zoom(self, doublings: float, at: QPointF | None = None) -> None:
        at = QRectF(self.rect()).center() if at is None else at
        self._move(self.viewport.zoomed(2**doublings, at.x(), at.y()))

    def set_selecting(self, selecting: bool) -> None:
        """While it holds, a drag selects an area."""
        self.selecting, self._pressed = selecting, None
        self._hover(None)
        self.selecting_changed.emit(selecting)

    def _marker(self, cluster: Cluster) -> Marker:
        catalog, rows = self.pins.catalog, self.pins.rows[cluster.members]
        name = ", ".join(map(place_name, places_of(catalog, rows)))
        return Marker(cluster, catalog.photo(rows.item(0)), wording.plain(name))

    def _keep_up(self) -> None:
        viewport = self.viewport.resized(self.width(), self.height())
        self._show(viewport.fitted(self.pins) if self._fitting else viewport)

    def _move(self, viewport: Viewport) -> None:
        self._fitting = False
        self._show(viewport)

    def _show(self, viewport: Viewport) -> None:
        self.viewport, self._markers = viewport, None
        self._hover(None)

    def _open(self, marker: Marker) -> None:
        pins = self.pins.only(marker.cluster.members)
        if pins.can_split() and self.viewport.scale < LARGEST:
            self._move(self.viewport.fitted(pins, 2 * self.viewport.scale, LARGEST))
        elif marker.count in (1, len(self.pins.rows) + self.pins.without_position):
            self.photo_opened.emit(marker.photo)
        else:
            self.area_selected.emit(pins.edges())

    def _select(self, area: QRectF) -> None:
        self.set_selecting(False)
        edges = self.viewport.edges(area.left(), area.top(), area.right(), area.bottom())
        self.area_selected.emit(edges)

    def _band(self) -> QRectF | None:
        if self._pressed is None or not (self.selecting and self._dragged):
            return None
        return QRectF(self._pressed, self._pointer).normalized() & QRectF(self.rect())

    def _marker_at(self, point: QPointF) -> Marker | None:
        return next(
            (m for m in self.markers if m.area.adjusted(-6, -8, 8, 20).contains(point)), None
        )

    def _hover(self, marker: Marker | None) -> None:
        self._hovered = marker
        hand = Cursor.PointingHandCursor if marker else Cursor.OpenHandCursor
        self.setCursor(Cursor.CrossCursor if self.selecting else hand)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keep_up()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.set_selecting(True)
            self._pressed = self._pointer = event.position()
            self._dragged, self._on_marker = False, bool(self._marker_at(self._pointer))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._pressed is None:
            if not self.selecting and (marker := self._marker_at(point)) is not self._hovered:
                self._hover(marker)
            return
        self._dragged |= (
            point - self._pressed
        ).manhattanLength() >= QApplication.startDragDistance()
        if self._dragged:
            step, self._pointer = self._pointer - point, point
            if not self.selecting:
                self._move(self.viewport.panned(step.x(), step.y()))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed is None:
            return
        band, self._pressed = self._band(), None
        if band:
            self._select(band)
        elif self.selecting:
            self.set_selecting(False)
        elif not self._dragged and (marker := self._marker_at(event.position())):
            self._open(marker)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # On a marker, the first click has opened it, and perhaps moved the map.
        if not self._on_marker and event.button() == Qt.MouseButton.LeftButton:
            self.zoom(1, event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(event.angleDelta().y() / _DOUBLING, event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Key(event.key())
        if key in _PANS:
            self._move(self.viewport.panned(*(_PAN_PIXELS * each for each in _PANS[key])))
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key == Key.Key_0:
            self.fit()
        elif is_enter(event):
            self._select(QRectF(self.rect()))
        elif key == Key.Key_Escape and self.selecting:
            self.set_selecting(False)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() == Key.Key_Escape and self.selecting)
            return True
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            marker = self._marker_at(QPointF(event.pos()))
            parts = (marker.name, wording.photos(marker.count)) if marker else ()
            text = wording.tooltip(" · ".join(filter(None, parts)))
            QToolTip.showText(event.globalPos(), text, self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setPointSizeF(0.85 * self.fontInfo().pointSizeF())
            painter.setFont(font)
            map_markers.paint_scale(painter, self.viewport)
            for marker in self.markers:
                picture = self._thumbnails.get(marker.photo)
                map_markers.paint(painter, marker, picture, marker is self._hovered)
            if band := self._band():
                painter.setPen(QPen(tint := theme.colour("accent"), 1.5))
                tint.setAlpha(40)
                painter.setBrush(tint)
                painter.drawRect(band)

    def _backdrop(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if (key := (self.viewport, ratio, theme.colour("land"))) != self._outlines[0]:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            with QPainter(pixmap) as painter:
                map_outlines.paint(painter, self.viewport)
            self._outlines = key, pixmap
        return self._outlines[1]
