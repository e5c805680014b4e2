"""Tells what a window is still doing by itself, so that a test can wait for it to end."""

import threading

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QEvent, QEventLoop, QTimer

from core.errors import CancelledError
from desktop_app.ui.worker import Worker

# Only a failing test waits this long.
PATIENCE_SECONDS = 60
# An animation on a slow machine never leaves the queue empty.
MOST_ROUNDS = 50


def until(qtbot, condition, seconds=PATIENCE_SECONDS):
    """Returns with the condition true and the widgets laid out."""

    def met():
        _deliver_events()
        return bool(condition())

    qtbot.waitUntil(met, timeout=seconds * 1000)


def _deliver_events():
    """Layouts are done and new widgets shown by queued events, each of which may queue more."""
    dispatcher = QAbstractEventDispatcher.instance()
    for _ in range(MOST_ROUNDS):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not dispatcher.processEvents(QEventLoop.ProcessEventsFlag.AllEvents):
            break


class Jobs:
    """Follows each job of every worker, until the GUI thread has had its outcome."""

    def __init__(self, monkeypatch):
        self._open = {}
        submit, post = Worker.submit, Worker.post

        def followed_submit(worker, job, done=None, failed=None):
            end = self._begin(worker)

            def run():
                try:
                    return job()
                except CancelledError:
                    end()
                    raise

            submit(worker, run, _after(end, done), _after(end, failed))

        def followed_post(worker, callback):
            post(worker, _after(self._begin(worker), callback))

        monkeypatch.setattr(Worker, "submit", followed_submit)
        monkeypatch.setattr(Worker, "post", followed_post)

    def busy(self):
        """The names of the workers that have any."""
        workers = [worker for worker in self._open.copy().values() if not worker.stopped]
        return {worker.threads[0].name.removeprefix("window-") for worker in workers}

    def _begin(self, worker):
        self._open[key := object()] = worker
        return lambda: self._open.pop(key)


def _after(first, callback):
    def both(*arguments):
        first()
        if callback:
            callback(*arguments)

    return both


class ScanRequest(threading.Event):
    """The event that the indexer waits on. ``served`` holds from then until the next request."""

    def __init__(self):
        super().__init__()
        self.served, self._changing = False, threading.Lock()

    def set(self):
        with self._changing:
            self.served = False
            super().set()

    def wait(self, timeout=None):
        with self._changing:
            self.served = not self.is_set()
        return super().wait(timeout)


class Background:
    """To be made before the window is started."""

    def __init__(self, window, jobs):
        self._window, self.busy = window, jobs.busy
        self._scan = window.monitor._service._due = ScanRequest()

    def unsettled(self):
        """What is still going on, or None. Each stage feeds the next, hence their order."""
        window, workspace = self._window, self._window._workspace
        if not self._scan.served:
            return "the indexer"
        if busy := self.busy():
            return f"the workers {sorted(busy)}"
        # The monitors are asked to read now, which saves waiting for their timers.
        monitor, collection = window.monitor, window.collection.monitor
        if monitor._generation != workspace.library.generation():
            monitor._rest_until = 0
            monitor._poll()
            return "the library monitor"
        if collection._version != workspace.collection.version():
            collection.catch_up()
            return "the collection monitor"
        for timer in window.findChildren(QTimer):
            if timer.isSingleShot() and timer.isActive() and timer.parent() is not window.toast:
                return f"a timer of {type(timer.parent()).__name__}"
        return None
