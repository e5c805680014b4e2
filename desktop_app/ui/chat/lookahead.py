"""Has the models encode a photo while its change is still being typed."""

import threading
from functools import partial

from PySide6.QtCore import QObject

from core.workspace import Workspace
from desktop_app.ui.worker import Worker


class Lookahead(QObject):
    """On a thread of its own, so that a message sent meanwhile gets its first results at once."""

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._worker = Worker(self, "lookahead")
        self._cancels: dict[str, threading.Event] = {}

    def start(self, path: str) -> None:
        cancel = self._cancels.setdefault(path, threading.Event())
        self._worker.submit(partial(self._look, path, cancel))

    def cancel(self, path: str) -> None:
        if path in self._cancels:
            self._cancels.pop(path).set()

    def stop(self) -> None:
        for path in list(self._cancels):
            self.cancel(path)

    def _look(self, path: str, cancel: threading.Event) -> None:
        if not cancel.is_set():
            self._workspace.conversation().look_at(path, cancel)
