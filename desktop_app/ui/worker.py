"""Runs blocking work away from the GUI thread, and brings its outcome back."""

import logging
import queue
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from core.errors import CancelledError, ThatPhotoError
from desktop_app.ui import wording
from desktop_app.ui.translation import tr

T = TypeVar("T")
log = logging.getLogger(__name__)


class Worker(QObject):
    """One thread runs its jobs in order. Callbacks run on the GUI thread, until ``stop``.

    The threads are daemons, unlike Qt's pool, so that a stalled download cannot hold up quitting.
    """

    _posted = Signal(object)

    def __init__(self, parent: QObject, name: str, threads: int = 1) -> None:
        super().__init__(parent)
        self.stopped = False
        self._lock = threading.Lock()
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.threads = [
            threading.Thread(target=self._serve, name=f"window-{name}", daemon=True)
            for _ in range(threads)
        ]
        for thread in self.threads:
            thread.start()

    def submit(
        self,
        job: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """``failed`` gets a line to show. A job that raises CancelledError reports nothing."""

        def run() -> None:
            try:
                result = job()
            except CancelledError:
                pass
            except Exception as error:
                reason = _reason(error)
                if failed:
                    self.post(partial(failed, reason))
            else:
                if done:
                    self.post(partial(done, result))

        self._jobs.put(run)

    def post(self, callback: Callable[[], object]) -> None:
        """From any thread, has the GUI thread call ``callback``."""
        with self._lock:
            if not self.stopped:
                self._posted.emit(callback)

    def stop(self) -> None:
        """Drops the waiting jobs. It does not wait for the running ones."""
        with self._lock:
            self.stopped = True
        for _ in self.threads:
            self._jobs.put(None)

    def _serve(self) -> None:
        while (job := self._jobs.get()) is not None and not self.stopped:
            job()

    def _deliver(self, callback: Callable[[], object]) -> None:
        if not self.stopped:
            callback()


def _reason(error: Exception) -> str:
    if isinstance(error, ThatPhotoError):
        return wording.problem(str(error))
    log.error("Background work failed", exc_info=error)
    return tr("Something went wrong: {kind}: {error}", kind=type(error).__name__, error=error)
