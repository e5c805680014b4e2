"""Writes favourites and albums in order, and notices when another program has changed them."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from core.errors import ThatPhotoError
from core.values import Album, Collection
from desktop_app.ui.library_monitor import POLL_MS
from desktop_app.ui.worker import Worker

T = TypeVar("T")


@dataclass(frozen=True)
class Contents:
    favourite_ids: frozenset[int] = frozenset()
    albums: Sequence[Album] = ()


class CollectionMonitor(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, collection: Collection) -> None:
        super().__init__(parent)
        self.contents = Contents()
        self._collection = collection
        self._worker = Worker(self, "collection")
        self._unwritten: deque[Callable[[], object]] = deque()
        self._version: object = None
        self._polling = False
        self._rest_until = 0.0
        self._problem = ""
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)

    def start(self) -> None:
        if not self._timer.isActive():
            self._timer.start()
            self._poll()

    def catch_up(self) -> None:
        """Reads at once what is known to have changed."""
        self._worker.submit(self._read, self._publish)

    def write(
        self, job: Callable[[], T], done: Callable[[T], object], failed: Callable[[str], object]
    ) -> None:
        """``done`` or ``failed`` is called once ``contents`` holds the outcome."""
        outcome: list[Callable[[], object]] = []

        def run() -> T:
            self._unwritten.popleft()
            return job()

        def settle(contents: Contents | None) -> None:
            self._publish(contents)
            outcome[0]()

        self._unwritten.append(job)
        self._worker.submit(
            run,
            lambda result: outcome.append(partial(done, result)),
            lambda reason: outcome.append(partial(failed, reason)),
        )
        self._worker.submit(self._read, settle, lambda _reason: settle(None))

    def finish(self) -> None:
        """Blocks. Once the worker is stopped, writes what it had not."""
        self._worker.threads[0].join()
        for job in self._unwritten:
            with suppress(ThatPhotoError):
                job()

    def _poll(self) -> None:
        if not self._polling and time.monotonic() >= self._rest_until:
            self._polling = True
            self._worker.submit(self._read, self._polled, self._unreadable)

    def _read(self) -> Contents | None:
        if (version := self._collection.version()) == self._version:
            return None
        started = time.monotonic()
        contents = Contents(self._collection.favourite_ids(), self._collection.albums.all())
        self._version = version
        # Indexing changes the version all the time, and needs the processor more.
        self._rest_until = started + 10 * (time.monotonic() - started)
        return contents

    def _polled(self, contents: Contents | None) -> None:
        self._polling, self._problem = False, ""
        self._publish(contents)

    def _publish(self, contents: Contents | None) -> None:
        if contents is not None:
            self.contents = contents
            self.changed.emit()

    def _unreadable(self, reason: str) -> None:
        self._polling = False
        if reason != self._problem:
            self._problem = reason
            self.failed.emit(reason)
