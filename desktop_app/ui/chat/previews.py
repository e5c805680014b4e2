"""Small pictures of example photos, which may lie outside the library."""

from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from core.values import Library, example_name, split_frame
from desktop_app.ui import wording
from desktop_app.ui.drives import Drives
from desktop_app.ui.photos import pictures, tiles
from desktop_app.ui.worker import Worker

SIZE = QSize(192, 192)
CACHE_SIZE = 64


class Previews(QObject):
    loaded = Signal(object, QPixmap)

    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self._library = library
        self._worker = Worker(self, "previews")
        self._drives = Drives(self, "previews")
        self._cache: dict[str, QPixmap] = {}

    def request(self, path: str) -> None:
        """The last picture stands in while it is read again, since the file may have changed."""
        if path in self._cache:
            self.loaded.emit(path, self._cache[path])
        self._worker.submit(partial(self._read_stored, path), partial(self._take_stored, path))

    def _read_stored(self, path: str) -> QImage:
        catalog, (file, at) = self._library.catalog(), split_frame(path, ask_disk=False)
        if (index := catalog.index_of(file)) is None:
            return QImage()
        return pictures.tile(pictures.stored_jpeg(self._library, catalog.photos[index], at), SIZE)

    def _take_stored(self, path: str, image: QImage) -> None:
        if image.isNull():
            job = partial(_read_original, path)
            self._drives.worker_near(path).submit(job, partial(self._store, path))
        else:
            self._store(path, image)

    def _store(self, path: str, image: QImage) -> None:
        pixmap = QPixmap.fromImage(image)
        # A file that could not be read may be readable the next time.
        if not pixmap.isNull():
            self._cache[path] = pixmap
        if len(self._cache) > CACHE_SIZE:
            del self._cache[next(iter(self._cache))]
        self.loaded.emit(path, self._cache.get(path, pixmap))


def _read_original(path: str) -> QImage:
    file, at = split_frame(path)
    return pictures.sharp_tile(file, SIZE.width(), SIZE, at)


class Preview(QWidget):
    def __init__(self, previews: Previews, path: str, side: int) -> None:
        super().__init__()
        self._path = path
        self._pixmap: QPixmap | None = None
        self.setFixedSize(side, side)
        self.setToolTip(wording.tooltip(example_name(path)))
        previews.loaded.connect(self._take)
        previews.request(path)

    def _take(self, path: str, pixmap: QPixmap) -> None:
        if path == self._path:
            size = self.size() * self.devicePixelRatioF()
            smooth = Qt.TransformationMode.SmoothTransformation
            self._pixmap = pixmap.scaled(size, pictures.WITHIN, smooth) if pixmap else pixmap
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            tiles.paint_picture(painter, self.rect(), self._pixmap)
