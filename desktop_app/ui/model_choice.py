"""Changes the models and the device while the window is open."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.workspace import Workspace
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.model_setup import paced
from desktop_app.ui.settings.devices import fall_back_note
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker
from models.storage import Report


class ModelChoice(QObject):
    """``coming`` names the encoder being switched to, and ``label`` a download under way."""

    changed = Signal()
    replaced = Signal()
    noticed = Signal(str)
    moved = Signal()
    """A model runs on another processor than before."""

    def __init__(self, parent: QObject, workspace: Workspace, monitor: LibraryMonitor) -> None:
        super().__init__(parent)
        self.coming = self.label = self.error = self._fetching = ""
        self.done = self.total = 0
        self._workspace, self._monitor = workspace, monitor
        self._worker = Worker(self, "model-choice")
        self._cancel = threading.Event()
        monitor.switched.connect(self._switched)
        workspace.placements.on_move = partial(self._worker.post, self.moved.emit)
        workspace.placements.on_fall_back = lambda cause: self._worker.post(
            partial(self.noticed.emit, fall_back_note(cause))
        )

    def start(self) -> None:
        unfinished = self._monitor.switch.unfinished
        self._worker.submit(unfinished, lambda name: self.choose_encoder(name) if name else None)

    def choose_encoder(self, name: str) -> None:
        self.coming = name
        self._run(partial(self._monitor.switch.begin, name), name)

    def choose_language(self, name: str, projector: Path | None = None) -> None:
        def choose(report: Report) -> None:
            self._workspace.choose_model(name, projector, report)
            self._workspace.reload_language()

        self._run(choose)

    def choose_device(self, device: str) -> None:
        self._run(lambda _report: self._workspace.use_device(device))

    def cancel(self) -> None:
        """Stops the download, or else the switch of encoder."""
        self._cancel.set()
        if self._fetching or not self.label:
            self._worker.submit(self._monitor.switch.cancel, failed=self.noticed.emit)
            self.coming = ""
        self._show("", 0, 0)

    def _run(self, job: Callable[[Report], None], encoder: str = "") -> None:
        def finished(_result: None) -> None:
            self._monitor.rescan()
            if not encoder:
                self.replaced.emit()
            if not cancel.is_set():
                self._show("", 0, 0)

        def failed(reason: str) -> None:
            if not cancel.is_set():
                self.coming = "" if encoder else self.coming
                self.label, self.error = "", reason
                self.changed.emit()
                self.noticed.emit(reason)

        self._cancel = cancel = threading.Event()
        self._fetching = encoder
        self._show(tr("Getting ready"), 0, 0)
        report = paced(self._worker, self._show, cancel.is_set)
        self._worker.submit(partial(job, report), finished, failed)

    def _show(self, label: str, done: int, total: int) -> None:
        self.label, self.done, self.total, self.error = label, done, total, ""
        self.changed.emit()

    def _switched(self) -> None:
        self.coming = ""
        self.changed.emit()
        self.replaced.emit()
        self.noticed.emit(tr("Searches now use {model}.", model=self._workspace.encoder.name))
