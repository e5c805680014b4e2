"""Round pictures of faces, made off the GUI thread and kept in a small cache."""

from collections import Counter, OrderedDict
from functools import partial

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from core.values import Collection, Face
from desktop_app.ui import theme
from desktop_app.ui.drives import Drives
from desktop_app.ui.photos import pictures

THREADS = 2
BUDGET = 32 * 2**20
_MOST_WAITING = 400

Key = tuple[object, ...]
Wish = tuple[Face, int]


class Portraits(QObject):
    """Ask with ``get`` or ``paint``, and again when ``loaded`` says that one has arrived."""

    loaded = Signal()

    def __init__(self, parent: QObject, collection: Collection) -> None:
        super().__init__(parent)
        self._collection = collection
        self._drives = Drives(self, "portraits", THREADS)
        self._cache: OrderedDict[Key, QPixmap] = OrderedDict()
        self._used = self._cleared = 0
        self._asked: dict[Key, Wish] = {}
        self._waiting: dict[Key, Wish] = {}
        self._loading: dict[Key, str] = {}
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._feed)

    def get(self, face: Face, side: int) -> QPixmap | None:
        """``side`` is in the screen's own pixels. None until loaded, and null if it cannot be."""
        key = (face.photo.sha256, face.photo.offline, face.box, face.at, side)
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        self._asked[key] = face, side
        # Made now, since by the timer's turn the window may have stopped its workers.
        self._drives.worker(face.photo.folder)
        self._soon.start()
        return None

    def paint(self, painter: QPainter, area: QRect, face: Face | None) -> None:
        """A figure stands in where there is no face, or no picture of it can be had."""
        side = round(area.width() * painter.device().devicePixelRatioF())
        pixmap = self.get(face, side) if face else QPixmap()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if pixmap:
            painter.drawPixmap(area, pixmap)
        # A pale picture would have no edge on the page.
        edge = theme.colour("text")
        edge.setAlpha(28)
        painter.setPen(edge)
        painter.setBrush(Qt.BrushStyle.NoBrush if pixmap else theme.colour("fill"))
        painter.drawEllipse(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5))
        if pixmap is not None and pixmap.isNull():
            inset = area.width() / 4
            theme.draw_icon(
                painter, "person", "faint", area.x() + inset, area.y() + inset, 2 * inset
            )
        painter.restore()

    def clear(self) -> None:
        """Drops every picture, also those that are on their way."""
        self._cleared += 1
        self._used = 0
        for held in (self._cache, self._asked, self._waiting):
            held.clear()
        self.loaded.emit()

    def _feed(self) -> None:
        # What was asked for last is on screen, and the rest may have been scrolled past.
        wishes = list((self._asked | self._waiting).items())[:_MOST_WAITING]
        self._asked, self._waiting = {}, {}
        busy = Counter(self._loading.values())
        for key, (face, side) in wishes:
            folder = face.photo.folder
            if key in self._loading or key in self._cache:
                continue
            if busy[folder] >= THREADS:
                self._waiting[key] = face, side
                continue
            busy[folder] += 1
            self._loading[key] = folder
            take = partial(self._take, key, self._cleared)
            job = partial(self._read, face, side)
            self._drives.worker(folder).submit(job, take, partial(take, QImage()))

    def _read(self, face: Face, side: int) -> QImage:
        return pictures.square(self._collection.people.crop(face), side)

    def _take(self, key: Key, cleared: int, image: QImage, _reason: str = "") -> None:
        del self._loading[key]
        if cleared == self._cleared:
            self._cache[key] = pixmap = _round(image)
            self._used += _cost(pixmap)
            while self._used > BUDGET:
                self._used -= _cost(self._cache.popitem(last=False)[1])
        self.loaded.emit()
        self._feed()


class Portrait(QWidget):
    """One face, as a widget."""

    def __init__(self, portraits: Portraits, side: int, face: Face | None = None) -> None:
        super().__init__()
        self.face, self._portraits = face, portraits
        self.setFixedSize(side, side)
        portraits.loaded.connect(self.update)

    def show_face(self, face: Face | None) -> None:
        self.face = face
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._portraits.paint(painter, self.rect(), self.face)


def _round(image: QImage) -> QPixmap:
    if image.isNull():
        return QPixmap()
    pixmap = QPixmap(image.size())
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(image))
        painter.drawEllipse(QRectF(pixmap.rect()))
    return pixmap


def _cost(pixmap: QPixmap) -> int:
    return 4 * pixmap.width() * pixmap.height() + 4096
