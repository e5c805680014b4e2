"""Fetches and loads the models in the background."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.errors import CancelledError
from core.workspace import Workspace
from desktop_app.ui import wording
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker
from models.errors import NetworkError
from models.storage import Report

RETRY_MS = 10_000


def paced(worker: Worker, show: Report, cancelled: Callable[[], bool] = lambda: False) -> Report:
    """A report for the worker's thread, which shows ten a second and stops a cancelled job."""
    last_label, last_time = "", 0.0

    def report(label: str, done: int, total: int) -> None:
        nonlocal last_label, last_time
        if worker.stopped or cancelled():
            raise CancelledError
        if label != last_label or done in (0, total) or time.monotonic() > last_time + 0.1:
            last_label, last_time = label, time.monotonic()
            worker.post(lambda: None if cancelled() else show(label, done, total))

    return report


class ModelSetup(QObject):
    """Brings the models in order of need.

    ``task`` is empty unless one is on its way, and ``label`` then says which step is running.
    ``error`` is empty unless that has failed.
    """

    changed = Signal()
    encoder_prepared = Signal()
    language_prepared = Signal()
    loaded = Signal()

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self.task = self.label = self.error = ""
        self.done = self.total = 0
        self.can_search = self.awaits_network = False
        self._workspace = workspace
        self._worker = Worker(self, "models")
        self._running = self._encoder_missed = False
        self._next_try = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._next_try.timeout.connect(self._run)

    def start(self) -> None:
        self.dismiss()
        self._run()

    def retry(self) -> None:
        if self.error:
            self.start()

    def dismiss(self) -> None:
        self._next_try.stop()
        self.task = self.label = self.error = ""
        self.awaits_network = False
        self.changed.emit()

    def _run(self) -> None:
        if not self._running:
            self._running = True
            self._worker.submit(self._prepare, self._ended, self._failed)

    def _prepare(self) -> NetworkError | None:
        workspace, post = self._workspace, self._worker.post
        try:
            if not workspace.encoder.ready():
                self._encoder_missed = True
                workspace.prepare_encoder(self._begin(tr("Getting the search model")))
            if self._encoder_missed:  # Another program may have fetched it since our last try.
                self._encoder_missed = False
                post(self.encoder_prepared.emit)
                self._begin(tr("Loading the search model"))
            if not self.can_search:
                workspace.warm_up()
                post(partial(setattr, self, "can_search", True))
                post(self.loaded.emit)
            if not workspace.language.ready():
                workspace.prepare_language(self._begin(tr("Getting the language model")))
                workspace.warm_up()
        except NetworkError as error:
            return error
        post(self.language_prepared.emit)
        return None

    def _begin(self, task: str) -> Report:
        report = paced(self._worker, partial(self._show, task))
        report("", 0, 0)
        return report

    def _show(self, task: str, label: str, done: int, total: int) -> None:
        # A try of our own shows only once something arrives, or the notice would flicker.
        if total or not self.awaits_network:
            self.task, self.label, self.done, self.total = task, label, done, total
            self.error, self.awaits_network = "", False
            self.changed.emit()

    def _ended(self, outage: NetworkError | None) -> None:
        self._running = False
        if outage:
            self._failed(wording.problem(str(outage)), awaits_network=True)
            self._next_try.start()
        else:
            self.dismiss()

    def _failed(self, reason: str, awaits_network: bool = False) -> None:
        self._running, self.awaits_network = False, awaits_network
        self.task, self.label, self.error = "", "", reason
        self.changed.emit()
