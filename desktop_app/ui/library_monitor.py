"""Keeps the window's picture of the library current, and drives the indexer."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.ingest.service import IndexService, Progress
from core.library.folders import Folder
from core.library.library import Skipped, Status
from core.workspace import Workspace
from desktop_app.ui.listing import Listing
from desktop_app.ui.worker import Worker

POLL_MS = 500
LIBRARY = "library"


@dataclass(frozen=True)
class Snapshot:
    status: Status
    folders: Sequence[Folder]
    listing: Listing


class LibraryMonitor(QObject):
    changed = Signal()
    progressed = Signal()
    failed = Signal(str)
    skipped_listed = Signal(object)

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self.snapshot: Snapshot | None = None
        self.progress: Progress | None = None
        self.paused = False
        self._workspace = workspace
        self._library = workspace.library
        self._worker = Worker(self, "library")
        self._service: IndexService | None = None
        self._generation: int | None = None
        self._reading = False
        self._rest_until = 0.0
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)

    def start(self, folders: Sequence[str]) -> None:
        for folder in folders:
            self._run(partial(self._library.add_folder, folder))
        self._run(self._start_service)
        self._poll()
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._worker.stop()

    def stop_indexing(self) -> None:
        """Blocks until the indexer has finished its batch."""
        for thread in self._worker.threads:
            thread.join()
        if self._service is not None:
            self._service.stop()

    def add_folder(self, path: str) -> None:
        self._edit(partial(self._library.add_folder, path))

    def remove_folder(self, path: str) -> None:
        self._edit(partial(self._library.remove_folder, path))

    def rescan(self) -> None:
        self._run(lambda: self._service.rescan() if self._service else None)

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._run(partial(self._pause_service, paused))
        self.progressed.emit()

    def list_skipped(self) -> None:
        def listed(skipped: Sequence[Skipped]) -> None:
            self.skipped_listed.emit(skipped)

        self._worker.submit(self._library.skipped, listed, self.failed.emit)

    def _run(self, job: Callable[[], object]) -> None:
        self._worker.submit(job, failed=self.failed.emit)

    def _edit(self, job: Callable[[], object]) -> None:
        self._run(job)
        self._worker.submit(self._read, self._publish)
        self.rescan()

    def _start_service(self) -> None:
        self._service = self._workspace.indexing(
            lambda progress: self._worker.post(partial(self._set_progress, progress))
        )
        self._service.start()

    def _pause_service(self, paused: bool) -> None:
        if self._service is not None:
            (self._service.pause if paused else self._service.resume)()

    def _set_progress(self, progress: Progress) -> None:
        self.progress = progress
        self.progressed.emit()

    def _poll(self) -> None:
        if not self._reading and time.monotonic() >= self._rest_until:
            self._reading = True
            self._worker.submit(self._read, self._publish, self._unreadable)

    def _read(self) -> Snapshot | None:
        generation = self._library.generation()
        if generation == self._generation:
            return None
        started = time.monotonic()
        listing = Listing.of_photos(LIBRARY, self._library.catalog().photos).located()
        snapshot = Snapshot(self._library.status(), self._library.folders(), listing)
        self._generation = generation
        # A large library takes a while to read. Leave most of the time to the indexer.
        self._rest_until = started + 10 * (time.monotonic() - started)
        return snapshot

    def _publish(self, snapshot: Snapshot | None) -> None:
        self._reading = False
        if snapshot is not None:
            self.snapshot = snapshot
            self.changed.emit()

    def _unreadable(self, reason: str) -> None:
        self._reading, self._rest_until = False, time.monotonic() + 10
        self.failed.emit(reason)
