"""The photos gathered across searches. They are followed when their files move."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QSettings, Signal

from core.values import Catalog, Photo
from desktop_app.ui import wording
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker

CAPACITY = 2000
Entries = dict[str, int]
"""The catalog's ``content`` of each photo by its path, or 0 while that is unknown."""


class Tray(QObject):
    changed = Signal()
    noticed = Signal(str)

    def __init__(self, parent: QObject, monitor: LibraryMonitor) -> None:
        super().__init__(parent)
        self.photos: Sequence[Photo] = ()
        """In the order they were added, less any that the library does not hold now."""
        self._entries: Entries = {}
        self._edits = 0
        self._monitor = monitor
        self._worker = Worker(self, "tray")
        monitor.changed.connect(self._follow)

    def holds(self, photos: Sequence[Photo]) -> bool:
        """Whether there are some, and all are in the tray."""
        return len(photos) > 0 and all(photo.path in self._entries for photo in photos)

    def toggle(self, photos: Sequence[Photo]) -> None:
        (self.remove if self.holds(photos) else self.add)(photos)

    def add(self, photos: Sequence[Photo]) -> None:
        # A selection of the whole library is refused without reading all of it.
        new = [photo for photo in photos[: CAPACITY + 1] if photo.path not in self._entries]
        if len(self.photos) + len(new) > CAPACITY:
            most = wording.number(CAPACITY)
            self.noticed.emit(
                tr("The tray holds up to {most} photos. An album holds more.", most=most)
            )
        else:
            self._set(self._entries | {photo.path: 0 for photo in new}, [*self.photos, *new])

    def remove(self, photos: Sequence[Photo]) -> None:
        paths = {photo.path for photo in photos}
        self._set(
            {path: content for path, content in self._entries.items() if path not in paths},
            [photo for photo in self.photos if photo.path not in paths],
        )

    def clear(self) -> None:
        self._set({}, [])

    def save_settings(self, settings: QSettings) -> None:
        # As ASCII, since Qt would lose the bytes of a name that is not UTF-8.
        settings.setValue("tray", json.dumps(self._entries))

    def restore_settings(self, settings: QSettings) -> None:
        with suppress(ValueError, TypeError, AttributeError):
            saved = json.loads(str(settings.value("tray")))
            self._entries = {path: int(content) for path, content in saved.items()}

    def _set(self, entries: Entries, photos: Sequence[Photo]) -> None:
        self._entries, self.photos = entries, photos
        self._edits += 1
        self.changed.emit()
        self._follow()

    def _follow(self) -> None:
        if self._entries and (overview := self._monitor.overview):
            job = partial(_located, self._entries, overview.catalog)
            self._worker.submit(job, partial(self._followed, self._edits))

    def _followed(self, edits: int, found: tuple[Entries, list[Photo]]) -> None:
        if edits == self._edits:
            self._entries, photos = found
            if photos != self.photos:
                self.photos = photos
                self.changed.emit()


def _located(entries: Mapping[str, int], catalog: Catalog) -> tuple[Entries, list[Photo]]:
    located: Entries = {}
    photos: dict[str, Photo] = {}
    for path, content in entries.items():
        index = catalog.index_of(path)
        if index is None and content:
            index = next(iter(np.flatnonzero(catalog.content == content).tolist()), None)
        if index is None:
            located[path] = content
        else:
            photo = catalog.photo(index)
            located[photo.path], photos[photo.path] = int(catalog.content[index]), photo
    return located, list(photos.values())
