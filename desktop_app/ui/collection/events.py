"""The library's trips and occasions, and their renaming."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.values import Catalog, Collection, Event, Events, Photo
from desktop_app.ui import wording
from desktop_app.ui.collection.monitor import CollectionMonitor
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker


@dataclass(frozen=True)
class Cover:
    event: Event
    photo: Photo


class EventList(QObject):
    changed = Signal()
    noticed = Signal(str)
    renamed = Signal(str, object)
    """What to say, and the call that takes it back."""

    def __init__(
        self, monitor: CollectionMonitor, collection: Collection, library: LibraryMonitor
    ) -> None:
        super().__init__(monitor)
        self.covers: Sequence[Cover] = ()
        """Newest first."""
        self.known = False
        self._monitor, self._collection, self._library = monitor, collection, library
        self._worker = Worker(self, "events")
        self._asked = 0
        for source in (monitor, library):
            source.changed.connect(self._read)

    def of(self, catalog: Catalog) -> Events:
        """Slow, so for a worker thread."""
        return self._collection.events(catalog)

    def holding(self, photo: Photo, found: Callable[[Event | None], object]) -> None:
        self._worker.submit(partial(self._collection.event_of, photo), found)

    def rename(
        self, event: Event, name: str, done: Callable[[], object], failed: Callable[[str], object]
    ) -> None:
        """An empty name goes back to the made one."""

        def renamed(earlier: str) -> None:
            done()
            old = wording.quoted(wording.event_name(event))
            if name.strip():
                text = tr("Renamed {old} to {new}", old=old, new=wording.quoted(name.strip()))
            else:
                text = tr("Renamed {old} by its place and date", old=old)
            self.renamed.emit(text, partial(self._name_back, event, earlier))

        if name.strip() == wording.event_name(event):
            done()
        else:
            job = partial(self._collection.rename_event, event, name)
            self._monitor.write(job, renamed, failed)

    def _name_back(self, event: Event, earlier: str) -> None:
        job = partial(self._collection.rename_event, event, earlier)
        text = tr("It is {name} again", name=wording.quoted(wording.event_name(event)))
        self._monitor.write(job, lambda _: self.noticed.emit(text), self.noticed.emit)

    def _read(self) -> None:
        if overview := self._library.overview:
            self._asked += 1
            self._worker.submit(partial(self._covers, overview.catalog, self._asked), self._show)

    def _covers(self, catalog: Catalog, asked: int) -> list[Cover] | None:
        if asked != self._asked:
            return None
        return [Cover(event, catalog.photo(event.cover)) for event in self.of(catalog).all]

    def _show(self, covers: list[Cover] | None) -> None:
        if covers is not None and (covers != self.covers or not self.known):
            self.covers, self.known = covers, True
            self.changed.emit()
