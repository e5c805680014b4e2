"""Fetches and loads the models in the background."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.errors import CancelledError
from core.workspace import Workspace
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker
from models.storage import Report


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
    """``label`` is empty unless a download is under way, and ``error`` unless one has failed."""

    changed = Signal()
    encoder_prepared = Signal()
    loaded = Signal()

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self.label = self.error = ""
        self.done = self.total = 0
        self.can_search = False
        self._workspace = workspace
        self._worker = Worker(self, "models")
        self._report = paced(self._worker, self._show)

    def start(self) -> None:
        self._show("", 0, 0)
        self._worker.submit(self._prepare, lambda _: self._show("", 0, 0), self._failed)

    def retry(self) -> None:
        if self.error:
            self.start()

    def dismiss(self) -> None:
        self._show("", 0, 0)

    def _prepare(self) -> None:
        workspace = self._workspace
        if not workspace.encoder.ready():
            self._report(tr("Getting the search model"), 0, 0)
            workspace.prepare_encoder(self._report)
            self._worker.post(self.encoder_prepared.emit)
            self._report(tr("Loading the search model"), 0, 0)
        workspace.warm_up()
        self._worker.post(partial(setattr, self, "can_search", True))
        self._worker.post(self.loaded.emit)
        if not workspace.language.ready():
            self._report(tr("Getting the language model"), 0, 0)
            workspace.prepare_language(self._report)
            workspace.warm_up()

    def _show(self, label: str, done: int, total: int) -> None:
        self.label, self.done, self.total, self.error = label, done, total, ""
        self.changed.emit()

    def _failed(self, reason: str) -> None:
        self.label, self.error = "", reason
        self.changed.emit()
