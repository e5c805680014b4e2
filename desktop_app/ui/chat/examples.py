"""Keeps the first messages on offer in step with the library."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from core.values import speaking
from core.workspace import Workspace
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.translation import language
from desktop_app.ui.worker import Worker


class Examples(QObject):
    """Chosen again only when the library has changed much, so that they hold still."""

    found = Signal(object)

    def __init__(self, parent: QObject, workspace: Workspace, monitor: LibraryMonitor) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._worker = Worker(self, "examples")
        self._basis: tuple[int, int, bool] | None = None
        self._monitor = monitor
        monitor.changed.connect(self._follow)

    def _follow(self) -> None:
        assert self._monitor.overview is not None
        status = self._monitor.overview.status
        held = status.photos + status.videos
        now = (held, held - status.pending, status.pending == 0)
        if self._basis is not None:
            factor = 1.1 if now[2] and not self._basis[2] else 2
            counts = zip(self._basis[:2], now[:2], strict=True)
            if all(max(pair) <= factor * min(pair) for pair in counts):
                return
        self._basis = now
        self._worker.submit(self._choose, self.found.emit)

    def _choose(self) -> Sequence[str]:
        with speaking(language()):
            return self._workspace.examples()
