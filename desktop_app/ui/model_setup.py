"""Fetches and loads the models in the background, and shows how that is going."""

import time
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFrame

from core.errors import CancelledError
from core.workspace import Workspace
from desktop_app.ui.controls import Button, Label, ProgressBar, column, restyle, row
from desktop_app.ui.worker import Worker


class ModelSetup(QObject):
    """``label`` is empty unless a download is under way, and ``error`` unless one has failed."""

    changed = Signal()
    encoder_prepared = Signal()

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self.label = self.error = ""
        self.done = self.total = 0
        self.can_search = False
        self._workspace = workspace
        self._worker = Worker(self, "models")
        self._reported = ("", 0.0)

    def start(self) -> None:
        self._show("", 0, 0)
        self._worker.submit(self._prepare, lambda _: self._show("", 0, 0), self._failed)

    def dismiss(self) -> None:
        self._show("", 0, 0)

    def _prepare(self) -> None:
        workspace = self._workspace
        if not workspace.encoder_ready():
            self._report("Getting the search model", 0, 0)
            workspace.prepare_encoder(self._report)
            self._worker.post(self.encoder_prepared.emit)
            self._report("Loading the search model", 0, 0)
        workspace.warm_up()
        self._worker.post(partial(setattr, self, "can_search", True))
        if not workspace.language_ready():
            self._report("Getting the language model", 0, 0)
            workspace.prepare_language(self._report)
            workspace.warm_up()

    def _report(self, label: str, done: int, total: int) -> None:
        if self._worker.stopped:
            raise CancelledError
        last_label, last_time = self._reported
        if label != last_label or done in (0, total) or time.monotonic() > last_time + 0.1:
            self._reported = (label, time.monotonic())
            self._worker.post(partial(self._show, label, done, total))

    def _show(self, label: str, done: int, total: int) -> None:
        self.label, self.done, self.total, self.error = label, done, total, ""
        self.changed.emit()

    def _failed(self, reason: str) -> None:
        self.label, self.error = "", reason
        self.changed.emit()


class SetupBanner(QFrame):
    def __init__(self, setup: ModelSetup) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._setup = setup
        self.title = Label(role="strong", wrap=True)
        self.detail = Label(role="small", wrap=True)
        self.bar = ProgressBar()
        self.retry = Button("Retry", setup.start)
        self._dismiss = Button("Not now", setup.dismiss, "flat")
        layout = row(margins=(14, 10, 14, 12))
        layout.addLayout(column(self.title, self.detail, self.bar, spacing=5), 1)
        layout.addWidget(self._dismiss)
        layout.addWidget(self.retry)
        self.setLayout(layout)
        self.hide()
        setup.changed.connect(self._update)

    def _update(self) -> None:
        setup, failed = self._setup, bool(self._setup.error)
        if failed:
            self.title.setText(
                "Search works, but follows the conversation less well without the language model"
                if setup.can_search
                else "The search model could not be set up"
            )
            self.detail.setText(setup.error)
        else:
            share = f" · {100 * setup.done // setup.total}%" if setup.total else "…"
            self.title.setText(setup.label + share)
            self.detail.setText(
                "Searching works without it. It makes follow-ups more exact."
                if setup.can_search
                else "This is needed once. After that, everything works offline."
            )
            self.bar.set_progress(setup.done, setup.total)
        self.bar.setVisible(not failed)
        self.retry.setVisible(failed)
        self._dismiss.setVisible(failed and setup.can_search)
        restyle(self, "failed", failed)
        self.setVisible(failed or bool(setup.label))
