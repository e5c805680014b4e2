"""Small pictures of example photos, which may lie outside the library."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from core.errors import UnreadableError
from core.library.library import Library
from desktop_app.ui import pictures, tiles, wording
from desktop_app.ui.worker import Worker

SIDE = 192
KEPT = 64


class Previews(QObject):
    loaded = Signal(object, QPixmap)

    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self._library = library
        self._worker = Worker(self, "previews")
        self._kept: dict[str, QPixmap] = {}

    def request(self, path: str) -> None:
        if path in self._kept:
            self.loaded.emit(path, self._kept[path])
        else:
            self._worker.submit(partial(self._read, path), partial(self._store, path))

    def _read(self, path: str) -> QImage:
        try:
            image = pictures.original(path, SIDE)
        except UnreadableError:
            photo = self._library.catalog().find(path)
            image = pictures.thumbnail(self._library, photo) if photo else QImage()
        return pictures.square(image, SIDE)

    def _store(self, path: str, image: QImage) -> None:
        pixmap = QPixmap.fromImage(image)
        # A file that could not be read may be readable the next time.
        if not pixmap.isNull():
            self._kept[path] = pixmap
        if len(self._kept) > KEPT:
            del self._kept[next(iter(self._kept))]
        self.loaded.emit(path, pixmap)


class Preview(QWidget):
    def __init__(self, previews: Previews, path: str, side: int) -> None:
        super().__init__()
        self._path = path
        self._pixmap: QPixmap | None = None
        self.setFixedSize(side, side)
        self.setToolTip(wording.tooltip(wording.file_name(path)))
        previews.loaded.connect(self._take)
        previews.request(path)

    def _take(self, path: str, pixmap: QPixmap) -> None:
        if path == self._path:
            side = round(self.width() * self.devicePixelRatioF())
            self._pixmap = QPixmap.fromImage(pictures.square(pixmap.toImage(), side))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            tiles.paint_picture(painter, self.rect(), self._pixmap)
