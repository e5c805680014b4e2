"""The albums, and every change that can be made to them."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from core.values import Album, AlbumSummary, Collection, Intent, Photo
from desktop_app.ui import wording
from desktop_app.ui.collection.monitor import CollectionMonitor
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker

T = TypeVar("T")
Made = Callable[[Album], object]
Failed = Callable[[str], object]


class Albums(QObject):
    """A change says how it went through ``noticed``, unless it is given a ``failed`` of its own."""

    changed = Signal()
    summarised = Signal()
    noticed = Signal(str)
    undo_offered = Signal(str)
    """In place of ``noticed``, for a change that ``undo`` takes back."""

    def __init__(self, monitor: CollectionMonitor, collection: Collection) -> None:
        super().__init__(monitor)
        self.summaries: Mapping[str, AlbumSummary] = {}
        """By the album's id. They come later than ``all``, since a saved search has to run."""
        self._monitor, self._collection = monitor, collection
        self._undo: Callable[[], object] | None = None
        self._searcher = Worker(self, "albums")
        self._summarising = self._outdated = False
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._rested)
        monitor.changed.connect(self.changed)
        monitor.changed.connect(self._summarise)

    @property
    def all(self) -> Sequence[Album]:
        return self._monitor.contents.albums

    @property
    def can_undo(self) -> bool:
        return self._undo is not None

    def with_id(self, album_id: object) -> Album | None:
        return next((album for album in self.all if album.id == album_id), None)

    def holding(self, photo: Photo, found: Callable[[Sequence[Album]], object]) -> None:
        self._searcher.submit(lambda: self._collection.albums_of([photo])[0], found)

    def create(
        self,
        name: str,
        photos: Sequence[Photo] = (),
        made: Made | None = None,
        failed: Failed | None = None,
    ) -> None:
        job = partial(self._collection.albums.create, name, photos)

        def text(album: str) -> str:
            if not photos:
                return tr("Made the album {album}", album=album)
            return tr(
                "Made the album {album} with {n} photo",
                "Made the album {album} with {n} photos",
                len(photos),
                album=album,
            )

        self._write(job, partial(self._made, text, made), failed)

    def save_search(
        self, name: str, intent: Intent, made: Made | None = None, failed: Failed | None = None
    ) -> None:
        job = partial(self._collection.save_search, name, intent)

        def text(album: str) -> str:
            return tr("Made the album {album}, which keeps itself current", album=album)

        self._write(job, partial(self._made, text, made), failed)

    def add(self, album: Album, photos: Sequence[Photo]) -> None:
        name = wording.quoted(album.name)
        text = tr("Added {n} photo to {name}", "Added {n} photos to {name}", len(photos), name=name)
        job = partial(self._collection.albums.add, album, photos)
        self._write(job, lambda _: self.noticed.emit(text))

    def take_out(self, album: Album, photos: Sequence[Photo]) -> None:
        name = wording.quoted(album.name)
        text = tr(
            "Took {n} photo out of {name}", "Took {n} photos out of {name}", len(photos), name=name
        )
        job = partial(self._collection.albums.take_out, album, photos)
        self._write(job, lambda _: self.offer_undo(text, partial(self.add, album, photos)))

    def rename(self, album: Album, name: str) -> None:
        self._write(partial(self._collection.albums.rename, album, name), lambda _: None)

    def delete(self, album: Album) -> None:
        text = tr(
            "Deleted {album}. Its photos stay in the library.", album=wording.quoted(album.name)
        )
        job = partial(self._collection.albums.delete, album)
        self._write(job, lambda _: self.offer_undo(text, partial(self._undelete, album)))

    def undo(self) -> None:
        """Takes back the last ``delete``, ``take_out`` or other change that was offered."""
        undo, self._undo = self._undo, None
        if undo:
            undo()
            self.changed.emit()

    def _undelete(self, album: Album) -> None:
        self._write(
            partial(self._collection.albums.undelete, album),
            lambda back: self.noticed.emit(tr("{album} is back", album=wording.quoted(back.name))),
        )

    def offer_undo(self, text: str, undo: Callable[[], object]) -> None:
        self._undo = undo
        self.undo_offered.emit(text)

    def drop_undo(self) -> None:
        self._undo = None
        self.changed.emit()

    def _made(self, text: Callable[[str], str], made: Made | None, album: Album) -> None:
        self.noticed.emit(text(wording.quoted(album.name)))
        if made:
            made(album)

    def _write(
        self, job: Callable[[], T], done: Callable[[T], object], failed: Failed | None = None
    ) -> None:
        self._monitor.write(job, done, failed or self.noticed.emit)

    def _summarise(self) -> None:
        self._outdated = self._summarising
        if not self._summarising:
            self._summarising, started = True, time.monotonic()
            self._searcher.submit(
                self._collection.summaries,
                partial(self._summarised, started),
                # The monitor reads the same database, and reports what is wrong with it.
                lambda _reason: self._summarised(started, []),
            )

    def _summarised(self, started: float, summaries: Sequence[AlbumSummary]) -> None:
        self.summaries = {summary.album.id: summary for summary in summaries}
        self.summarised.emit()
        # While photos are indexed, saved searches would otherwise run without a pause.
        self._rest.start(min(3000, round(2000 * (time.monotonic() - started))))

    def _rested(self) -> None:
        self._summarising = False
        if self._outdated:
            self._summarise()
