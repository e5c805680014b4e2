"""Square tiles for the grid, made by a pool of threads and kept in a bounded cache."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QPixmap

from core.errors import UnreadableError
from core.library.library import Library
from core.library.photo import Photo
from desktop_app.ui import pictures
from desktop_app.ui.worker import Worker

THREADS = 3
BUDGET = 192 * 2**20


@dataclass(frozen=True)
class _Tile:
    pixmap: QPixmap
    version: tuple[object, ...]
    soft: bool
    """The stored thumbnail was too small for this screen, and the original can do better."""

    @property
    def cost(self) -> int:
        return 4 * self.pixmap.width() * self.pixmap.height() + 1024


class Thumbnails(QObject):
    loaded = Signal()

    def __init__(self, parent: QObject, library: Library, budget: int = BUDGET) -> None:
        super().__init__(parent)
        self.used = 0
        self._library = library
        self._budget = budget
        self._worker = Worker(self, "thumbnails", THREADS)
        self._tiles: OrderedDict[str, _Tile] = OrderedDict()
        self._loading: set[str] = set()
        self._visible: Sequence[Photo] = ()
        self._nearby: Sequence[Photo] = ()
        self._side = 0

    def get(self, photo: Photo) -> QPixmap | None:
        """None until loaded, and a null pixmap if it cannot be. It may be of an earlier size."""
        tile = self._tiles.get(photo.path)
        if tile is None:
            return None
        self._tiles.move_to_end(photo.path)
        return tile.pixmap

    def want(self, visible: Sequence[Photo], nearby: Sequence[Photo], side: int) -> None:
        """Replaces earlier wishes, so photos that were scrolled past are never loaded."""
        self._visible, self._side = visible, side
        # Tiles that would evict each other would be loaded for ever.
        room = self._budget // (4 * side * side + 1024) - len(visible) - THREADS
        self._nearby = nearby[: max(0, room // 2)]
        self._feed()

    def _version(self, photo: Photo) -> tuple[object, ...]:
        return (photo.size, photo.sha256, photo.offline, self._side)

    def _feed(self) -> None:
        for photos, sharpen in (
            (self._visible, False),
            (self._nearby, False),
            (self._visible, True),
        ):
            for photo in photos:
                # Originals are slow, so they never take every thread.
                if len(self._loading) >= (1 if sharpen else 2 * THREADS):
                    return
                tile = self._tiles.get(photo.path)
                missing = tile is None or tile.version != self._version(photo)
                if photo.path not in self._loading and (
                    missing or (sharpen and tile and tile.soft)
                ):
                    self._load(photo, sharpen)

    def _load(self, photo: Photo, sharpen: bool) -> None:
        self._loading.add(photo.path)
        store = partial(self._store, photo.path, self._version(photo))
        self._worker.submit(
            partial(_make, self._library, photo, self._side, sharpen),
            lambda made: store(*made),
            lambda _reason: store(QImage(), False),
        )

    def _store(self, path: str, version: tuple[object, ...], image: QImage, soft: bool) -> None:
        self._loading.discard(path)
        if (old := self._tiles.pop(path, None)) is not None:
            self.used -= old.cost
        tile = self._tiles[path] = _Tile(QPixmap.fromImage(image), version, soft)
        self.used += tile.cost
        if self.used > self._budget:
            self._evict()
        self.loaded.emit()
        self._feed()

    def _evict(self) -> None:
        visible = {photo.path for photo in self._visible}
        for path in [path for path in self._tiles if path not in visible]:
            if self.used <= self._budget:
                break
            self.used -= self._tiles.pop(path).cost


def _make(library: Library, photo: Photo, side: int, sharpen: bool) -> tuple[QImage, bool]:
    if sharpen:
        try:
            return pictures.square(pictures.original(photo.path, side), side), False
        except UnreadableError:
            pass
    tile = pictures.square(pictures.thumbnail(library, photo), side)
    possible = min(side, photo.meta.width, photo.meta.height)
    return tile, not sharpen and not photo.offline and 0 < tile.width() < 0.85 * possible
