"""Pictures for tiles, made by a pool of threads and kept in a bounded cache."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QImage, QPixmap

from core.errors import UnreadableError
from core.library.library import Library
from core.library.photo import Photo
from desktop_app.ui import pictures
from desktop_app.ui.drives import Drives
from desktop_app.ui.worker import Worker

THREADS = 2
BUDGET = 128 * 2**20
Wish = tuple[Photo, QSize]
"""A photo, and the size of its tile in the screen's own pixels."""


@dataclass(frozen=True)
class _Tile:
    pixmap: QPixmap | None
    version: tuple[object, ...]
    improvable: bool
    """The stored thumbnail is missing or too small for this screen, so the original is due."""

    @property
    def cost(self) -> int:
        return _cost(self.pixmap.size() if self.pixmap else QSize(0, 0))


class Thumbnails(QObject):
    """Stored thumbnails and originals have threads of their own, since only the latter can hang."""

    loaded = Signal()

    def __init__(self, parent: QObject, library: Library, budget: int = BUDGET) -> None:
        super().__init__(parent)
        self.used = 0
        self._library, self._budget = library, budget
        self._worker = Worker(self, "thumbnails", THREADS)
        self._drives = Drives(self, "originals", THREADS)
        self._tiles: OrderedDict[str, _Tile] = OrderedDict()
        self._loading: set[str] = set()
        self._improving: dict[str, str] = {}
        self._visible: Sequence[Wish] = ()
        self._nearby: Sequence[Wish] = ()
        self._due: list[Wish] = []

    def get(self, photo: Photo) -> QPixmap | None:
        """None until loaded, and a null pixmap if it cannot be. It may be of an earlier size."""
        tile = self._tiles.get(photo.path)
        if tile is None:
            return None
        self._tiles.move_to_end(photo.path)
        return tile.pixmap

    def want(self, visible: Sequence[Wish], nearby: Sequence[Wish] = ()) -> None:
        """Replaces earlier wishes, so photos that were scrolled past are never loaded."""
        # Tiles that would evict each other would be loaded for ever.
        largest = max((_cost(size) for _, size in (*visible, *nearby)), default=1)
        room = self._budget // largest - len(visible) - THREADS
        self._visible, self._nearby = visible, nearby[: max(0, room // 2)]
        self._due = [*reversed(self._nearby), *reversed(visible)]
        self._feed()

    def _feed(self) -> None:
        while self._due and len(self._loading) < 4 * THREADS:
            photo, size = self._due.pop()
            if photo.path not in self._loading and not self._current(photo, size):
                self._loading.add(photo.path)
                done = partial(self._take_stored, photo, size)
                job = partial(_from_store, self._library, photo, size)
                self._worker.submit(job, done, partial(_without_image, done))
        if not self._loading:
            self._improve()

    def _improve(self) -> None:
        busy = Counter(self._improving.values())
        for photo, size in self._visible:
            if busy[photo.folder] < THREADS and photo.path not in self._improving:
                tile = self._current(photo, size)
                if tile and tile.improvable:
                    busy[photo.folder] += 1
                    self._improving[photo.path] = photo.folder
                    done = partial(self._take_original, photo, size)
                    job = partial(_from_original, self._library, photo, size, tile.pixmap is None)
                    worker = self._drives.worker(photo.folder)
                    worker.submit(job, done, partial(_without_image, done))

    def _current(self, photo: Photo, size: QSize) -> _Tile | None:
        tile = self._tiles.get(photo.path)
        return tile if tile and tile.version == _version(photo, size) else None

    def _take_stored(self, photo: Photo, size: QSize, image: QImage) -> None:
        self._loading.discard(photo.path)
        if not image.isNull():
            self._store(photo, size, QPixmap.fromImage(image), _is_soft(image, photo, size))
        elif photo.offline:
            self._store(photo, size, QPixmap(), False)
        else:
            self._store(photo, size, self.get(photo) or None, True)

    def _take_original(self, photo: Photo, size: QSize, image: QImage) -> None:
        del self._improving[photo.path]
        if tile := self._current(photo, size):
            pixmap = QPixmap.fromImage(image) or tile.pixmap or QPixmap()
            self._store(photo, size, pixmap, tile.pixmap is None and _is_soft(image, photo, size))
        else:
            self._feed()

    def _store(self, photo: Photo, size: QSize, pixmap: QPixmap | None, improvable: bool) -> None:
        if (old := self._tiles.pop(photo.path, None)) is not None:
            self.used -= old.cost
        tile = self._tiles[photo.path] = _Tile(pixmap, _version(photo, size), improvable)
        self.used += tile.cost
        if self.used > self._budget:
            self._evict()
        self.loaded.emit()
        self._feed()

    def _evict(self) -> None:
        visible = {photo.path for photo, _ in self._visible}
        for path in [path for path in self._tiles if path not in visible]:
            # Well below the budget, so that the next tiles need no search.
            if self.used <= 0.95 * self._budget:
                break
            self.used -= self._tiles.pop(path).cost


def _without_image(done: Callable[[QImage], None], _reason: str) -> None:
    done(QImage())


def _cost(size: QSize) -> int:
    return 4 * size.width() * size.height() + 4096


def _version(photo: Photo, size: QSize) -> tuple[object, ...]:
    return (photo.size, photo.sha256, photo.offline, size.width(), size.height())


def _is_soft(image: QImage, photo: Photo, size: QSize) -> bool:
    possible = size.scaled(photo.meta.width, photo.meta.height, pictures.WITHIN).boundedTo(size)
    return not photo.offline and 0 < image.width() < 0.85 * possible.width()


def _from_store(library: Library, photo: Photo, size: QSize) -> QImage:
    return pictures.cropped(pictures.stored(library, photo), size)


def _from_original(library: Library, photo: Photo, size: QSize, missing: bool) -> QImage:
    if missing:
        return pictures.cropped(QImage.fromData(library.thumbnails.get(photo) or b""), size)
    try:
        meta = photo.meta
        scale = max(size.width() / meta.width, size.height() / meta.height)
        side = round(scale * min(meta.width, meta.height))
        return pictures.cropped(pictures.original(photo.path, side), size)
    except UnreadableError:
        return QImage()
