"""Which photos have a heart. A change shows at once, and is taken back if it cannot be saved."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.values import Collection, Photo
from desktop_app.ui.collection.monitor import CollectionMonitor
from desktop_app.ui.translation import tr


class Favourites(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, monitor: CollectionMonitor, collection: Collection) -> None:
        super().__init__(monitor)
        self.ids: frozenset[int] = frozenset()
        self._monitor, self._collection = monitor, collection
        self._unsaved: deque[tuple[frozenset[int], bool]] = deque()
        monitor.changed.connect(self._update)

    def holds(self, photos: Sequence[Photo]) -> bool:
        """Whether there are some, and all are favourites."""
        return 0 < len(photos) <= len(self.ids) and all(photo.id in self.ids for photo in photos)

    def toggle(self, photos: Sequence[Photo]) -> None:
        """Where only some have a heart, all get one."""
        self.set(photos, not self.holds(photos))

    def set(self, photos: Sequence[Photo], favourite: bool) -> None:
        photos = list(photos)
        self._unsaved.append((frozenset(photo.id for photo in photos), favourite))
        self._update()
        job = partial(self._collection.favourites.set, photos, favourite)
        self._monitor.write(job, self._settled, self._refused)

    def _settled(self, _result: None = None) -> None:
        self._unsaved.popleft()
        self._update()

    def _refused(self, reason: str) -> None:
        self._settled()
        self.failed.emit(tr("The favourites were not changed. {reason}", reason=reason))

    def _update(self) -> None:
        ids = self._monitor.contents.favourite_ids
        for changed, favourite in self._unsaved:
            ids = ids | changed if favourite else ids - changed
        if ids != self.ids:
            self.ids = ids
            self.changed.emit()
