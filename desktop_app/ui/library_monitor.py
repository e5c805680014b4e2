"""Keeps the window's picture of the library current, and drives the indexer."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.errors import DamagedLibraryError
from core.values import Catalog, Folder, Progress, Skipped, Status
from core.workspace import Workspace
from desktop_app.ui.worker import Worker

POLL_MS = 500


@dataclass(frozen=True)
class Overview:
    status: Status
    folders: Sequence[Folder]
    catalog: Catalog


class LibraryMonitor(QObject):
    changed = Signal()
    opened = Signal()
    """``has_folders`` may have changed."""
    progressed = Signal()
    failed = Signal(str)
    skipped_listed = Signal(object)
    damaged = Signal()
    switched = Signal()
    """Searches now use another encoder."""

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self.overview: Overview | None = None
        self.progress: Progress | None = None
        self.paused = False
        self.damage: DamagedLibraryError | None = None
        self._has_folders: bool | None = None
        self._adding = 0
        self._library = workspace.library
        self._worker = Worker(self, "library")
        # Apart from reading, and several, since a folder on a dead mount never answers.
        self._editor = Worker(self, "folders", threads=4)
        self.switch = workspace.encoder_switch(
            self._report, lambda: self._worker.post(self.switched.emit)
        )
        self._service = workspace.indexing(self._report, self.switch)
        self._generation: int | None = None
        self._reading = False
        self._rest_until = 0.0
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def has_folders(self) -> bool | None:
        """None until it is known, which is well before a large library's first overview."""
        return True if self._adding else self._has_folders

    def start(self, folders: Sequence[str]) -> None:
        for folder in folders:
            self.add_folder(folder)
        self._worker.submit(self._library.folders, self._listed)
        self._run(self._service.start)
        self._poll()
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._worker.stop()

    def stop_indexing(self) -> None:
        """Blocks until the indexer has finished its batch."""
        for thread in self._worker.threads:
            thread.join()
        self._service.stop()

    def add_folder(self, path: str) -> None:
        def settled() -> None:
            self._adding -= 1

        self._adding += 1
        self._edit(partial(self._library.add_folder, path), settled)
        self.opened.emit()

    def remove_folder(self, path: str) -> None:
        self._edit(partial(self._library.remove_folder, path))

    def move_folder(self, old: str, new: str) -> None:
        self._edit(partial(self._library.move_folder, old, new))

    def prune_folder(self, path: str) -> None:
        self._edit(partial(self._library.prune_folder, path))

    def rescan(self) -> None:
        self._service.rescan()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        (self._service.pause if paused else self._service.resume)()
        self.progressed.emit()

    def list_skipped(self) -> None:
        def listed(skipped: Sequence[Skipped]) -> None:
            self.skipped_listed.emit(skipped)

        self._worker.submit(self._library.skipped, listed, self.failed.emit)

    def _run(self, job: Callable[[], object]) -> None:
        self._worker.submit(job, failed=self.failed.emit)

    def _edit(self, job: Callable[[], object], settled: Callable[[], None] = lambda: None) -> None:
        def listed(folders: Sequence[Folder]) -> None:
            settled()
            self._listed(folders)

        def follow(_result: object = None) -> None:
            self._worker.submit(self._library.folders, listed)
            self._worker.submit(self._read, self._publish)
            self.rescan()

        def failed(reason: str) -> None:
            self.failed.emit(reason)
            follow()

        self._editor.submit(job, follow, failed)

    def _listed(self, folders: Sequence[Folder]) -> None:
        self._has_folders = bool(folders)
        self.opened.emit()

    def _report(self, progress: Progress) -> None:
        self._worker.post(partial(self._set_progress, progress))

    def _set_progress(self, progress: Progress) -> None:
        self.progress = progress
        if progress.phase == "idle":
            self._rest_until = 0
        self.progressed.emit()

    def _poll(self) -> None:
        if cause := self._library.database.damage:
            self._timer.stop()
            self.damage = DamagedLibraryError(self._library.directory, cause)
            self.damaged.emit()
        elif not self._reading and time.monotonic() >= self._rest_until:
            self._reading = True
            self._worker.submit(self._read, self._publish, self._unreadable)

    def _read(self) -> Overview | None:
        generation = self._library.generation()
        if generation == self._generation:
            return None
        started = time.monotonic()
        catalog = self._library.catalog()
        overview = Overview(self._library.status(), self._library.folders(), catalog)
        self._generation = generation
        # A large library takes a while to read. Leave most of the time to the indexer.
        self._rest_until = started + 10 * (time.monotonic() - started)
        return overview

    def _publish(self, overview: Overview | None) -> None:
        self._reading = False
        if overview is not None:
            self.overview = overview
            self._listed(overview.folders)
            self.changed.emit()

    def _unreadable(self, reason: str) -> None:
        self._reading, self._rest_until = False, time.monotonic() + 10
        self.failed.emit(reason)
