"""Pictures for tiles, made by a pool of threads and kept in a bounded cache."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QImage, QPixmap

from core.values import Library, Photo, frame_path
from desktop_app.ui.drives import Drives
from desktop_app.ui.photos import pictures
from desktop_app.ui.worker import Worker

THREADS = 2
BUDGET = 80 * 2**20


class Wish:
    """A photo or a video's moment, and the size of its tile in the screen's own pixels."""

    __slots__ = ("at", "cost", "key", "photo", "size", "version")

    def __init__(self, photo: Photo, size: QSize, at: float | None = None) -> None:
        self.at, self.key = at, _key(photo, at)
        self.photo, self.size, self.cost = photo, size, _cost(size)
        self.version = (photo.size, photo.sha256, photo.meta.turned, photo.offline, QSize(size))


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

    def get(self, photo: Photo, at: float | None = None) -> QPixmap | None:
        """None until loaded, and a null pixmap if it cannot be. It may be of an earlier size."""
        tile = self._tiles.get(key := _key(photo, at))
        if tile is None:
            return None
        self._tiles.move_to_end(key)
        return tile.pixmap

    def want(self, visible: Sequence[Wish], nearby: Sequence[Wish] = ()) -> None:
        """Replaces earlier wishes, so photos that were scrolled past are never loaded."""
        # Tiles that would evict each other would be loaded for ever.
        largest = max((wish.cost for wish in (*visible, *nearby)), default=1)
        room = self._budget // largest - len(visible) - THREADS
        self._visible, self._nearby = visible, nearby[: max(0, room // 2)]
        self._due = [*reversed(self._nearby), *reversed(visible)]
        self._feed()

    def _feed(self) -> None:
        while self._due and len(self._loading) < 8 * THREADS:
            wish = self._due.pop()
            if wish.key not in self._loading and not self._current(wish):
                self._loading.add(wish.key)
                _submit(self._worker, partial(_from_store, self._library), wish, self._take_stored)
        if not self._loading:
            self._improve()

    def _improve(self) -> None:
        busy = Counter(self._improving.values())
        for wish in self._visible:
            photo, tile = wish.photo, self._current(wish)
            free = busy[photo.folder] < THREADS and wish.key not in self._improving
            if free and tile and tile.improvable:
                busy[photo.folder] += 1
                self._improving[wish.key] = photo.folder
                job = partial(_made, self._library) if tile.pixmap is None else _from_original
                _submit(self._drives.worker(photo.folder), job, wish, self._take_original)

    def _current(self, wish: Wish) -> _Tile | None:
        tile = self._tiles.get(wish.key)
        return tile if tile and tile.version == wish.version else None

    def _take_stored(self, wish: Wish, image: QImage) -> None:
        self._loading.discard(wish.key)
        if not image.isNull():
            self._store(wish, QPixmap.fromImage(image), _is_soft(image, wish))
        elif wish.photo.offline:
            self._store(wish, self.get(wish.photo, wish.at) or QPixmap(), False)
        else:
            self._store(wish, self.get(wish.photo, wish.at) or None, True)

    def _take_original(self, wish: Wish, image: QImage) -> None:
        del self._improving[wish.key]
        if tile := self._current(wish):
            pixmap = QPixmap.fromImage(image) or tile.pixmap or QPixmap()
            self._store(wish, pixmap, tile.pixmap is None and _is_soft(image, wish))
        else:
            self._feed()

    def _store(self, wish: Wish, pixmap: QPixmap | None, improvable: bool) -> None:
        if (old := self._tiles.pop(wish.key, None)) is not None:
            self.used -= old.cost
        tile = self._tiles[wish.key] = _Tile(pixmap, wish.version, improvable)
        self.used += tile.cost
        if self.used > self._budget:
            self._evict()
        self.loaded.emit()
        self._feed()

    def _evict(self) -> None:
        visible = {wish.key for wish in self._visible}
        for key in [key for key in self._tiles if key not in visible]:
            # Well below the budget, so that the next tiles need no search.
            if self.used <= 0.95 * self._budget:
                break
            self.used -= self._tiles.pop(key).cost


def _submit(
    worker: Worker,
    job: Callable[[Wish], QImage],
    wish: Wish,
    done: Callable[[Wish, QImage], None],
) -> None:
    worker.submit(partial(job, wish), partial(done, wish), lambda _reason: done(wish, QImage()))


def _key(photo: Photo, at: float | None) -> str:
    return photo.path if at is None else frame_path(photo.path, at)


def _cost(size: QSize) -> int:
    return 4 * size.width() * size.height() + 4096


def _is_soft(image: QImage, wish: Wish) -> bool:
    meta, size = wish.photo.meta, wish.size
    possible = size.scaled(meta.width, meta.height, pictures.WITHIN).boundedTo(size)
    return not wish.photo.offline and 0 < image.width() < 0.85 * possible.width()


def _from_store(library: Library, wish: Wish) -> QImage:
    jpeg = pictures.stored_jpeg(library, wish.photo, wish.at)
    if jpeg is None and wish.at is not None and wish.photo.offline:
        jpeg = library.thumbnails.stored(wish.photo)
    return pictures.tile(jpeg, wish.size)


def _made(library: Library, wish: Wish) -> QImage:
    moment = None if wish.at is None else library.thumbnails.at(wish.photo, wish.at)
    return pictures.tile(moment or library.thumbnails.get(wish.photo), wish.size)


def _from_original(wish: Wish) -> QImage:
    meta, size = wish.photo.meta, wish.size
    scale = max(size.width() / meta.width, size.height() / meta.height)
    side = round(scale * min(meta.width, meta.height))
    return pictures.sharp_tile(wish.photo.path, side, size, wish.at)
