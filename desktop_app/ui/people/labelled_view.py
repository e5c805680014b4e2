"""The viewer's picture, with names on its faces."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from core.values import Face
from desktop_app.ui import theme, wording
from desktop_app.ui.photos.zoom_view import ZoomView
from desktop_app.ui.translation import tr

# Dark enough for white text on a white photo.
_SHADE = QColor(0, 0, 0, 150)
_GAP, _WIDEST = 5, 180
_CLICK = 4


class LabelledView(ZoomView):
    """A face under the pointer is outlined, and offers "Add a name" if it has none."""

    label_clicked = Signal(object, QPoint)
    menu_requested = Signal(object, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.faces: Sequence[Face] = ()
        self.labelled = True
        self._hidden: frozenset[int] = frozenset()
        self._lit: Face | None = None
        self._pressed: QPointF | None = None
        self.setMouseTracking(True)

    def show_faces(self, faces: Sequence[Face], hidden: frozenset[int] = frozenset()) -> None:
        """The ``hidden`` persons get a menu, but no label."""
        self.faces, self._hidden = faces, hidden
        box = self._lit and self._lit.box
        self.light(next((face for face in faces if face.box == box), None))

    def set_labelled(self, labelled: bool) -> None:
        self.labelled = labelled
        self.update()

    def light(self, face: Face | None) -> None:
        self._lit = face
        self.update()

    def box_of(self, face: Face) -> QRectF:
        return self.area_of(face.box)

    def labels(self) -> list[tuple[Face, str, QRectF]]:
        """Each lies under its face, or lower where another is in the way."""
        placed: list[tuple[Face, str, QRectF]] = []
        metrics, view = self.fontMetrics(), QRectF(self.rect())
        # Names first, so that the offer under the pointer moves none of them.
        for face in sorted(self._in_place(), key=lambda each: not each.name):
            wanted = (face.name and self.labelled) or face is self._lit
            box = self.box_of(face)
            if not wanted or face.person in self._hidden or not box.intersects(view):
                continue
            text = wording.plain(face.name or tr("Add a name"))
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST)
            area = QRectF(0, 0, metrics.horizontalAdvance(text) + 18, metrics.height() + 6)
            left = box.intersected(view).center().x() - area.width() / 2
            area.moveLeft(max(_GAP, min(left, view.right() - area.width() - _GAP)))
            area.moveTop(min(box.bottom() + _GAP, view.bottom() - area.height() - _GAP))
            while any(area.intersects(other) for _, _, other in placed):
                area.translate(0, area.height() + 2)
            placed.append((face, text, area))
        return placed

    def face_at(self, point: QPointF) -> Face | None:
        """By its label, or else the smallest that lies there."""
        if face := self._label_at(point):
            return face
        # The margin bridges the way from a face to its label.
        faces = self._in_place()
        near = [f for f in faces if self.box_of(f).adjusted(0, 0, 0, _GAP + 1).contains(point)]
        return min(near, key=lambda face: face.box[2] * face.box[3], default=None)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.levels or self.frame is not None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._lit and self._lit.person not in self._hidden:
                for pen in (QPen(QColor(0, 0, 0, 70), 3.5), QPen(theme.colour("on_accent"), 1.5)):
                    painter.setPen(pen)
                    painter.drawRoundedRect(self.box_of(self._lit), 6, 6)
            for face, text, area in self.labels():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(_SHADE if face.name else theme.colour("accent"))
                painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
                painter.setPen(theme.colour("on_accent"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine
                painter.drawText(area, flags, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = event.position() if left else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            if (face := self.face_at(event.position())) is not self._lit:
                self.light(face)
            self.show_cursor(self._label_at(event.position()) is not None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point, pressed, self._pressed = event.position(), self._pressed, None
        if pressed is None or (point - pressed).manhattanLength() > _CLICK:
            return
        if face := self._label_at(point):
            self.label_clicked.emit(face, event.globalPosition().toPoint())
        else:
            self.light(self.face_at(point))  # A touch screen has no hovering.

    def leaveEvent(self, event: QEvent) -> None:
        self.light(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if face := self.face_at(QPointF(event.pos())):
            self.menu_requested.emit(face, event.globalPos())
        else:
            event.ignore()

    def _in_place(self) -> Sequence[Face]:
        """In a moving picture, no face stays where it was found."""
        return self.faces if self.frame is None else ()

    def _label_at(self, point: QPointF) -> Face | None:
        return next((face for face, _, area in self.labels() if area.contains(point)), None)
