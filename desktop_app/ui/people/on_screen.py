"""Repeats a slow reading when it is out of date, but only while something on screen shows it."""

import math
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from desktop_app.ui.worker import Worker

_MOST_REST_SECONDS = 10


class OnScreen(QObject):
    def __init__(
        self,
        worker: Worker,
        read: Callable[[], Any],
        show: Callable[[Any], object],
        failed: Callable[[str], object],
    ) -> None:
        super().__init__(worker)
        self._worker, self._read, self._show, self._failed = worker, read, show, failed
        self._widgets: list[QWidget] = []
        self._outdated, self._reading, self._urgent = True, False, False
        self._discarding, self._problem = False, ""
        self._rest_until = 0.0
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._start)

    def serve(self, widget: QWidget) -> None:
        self._widgets.append(widget)
        widget.installEventFilter(self)

    def outdate(self, at_once: bool = False) -> None:
        """``at_once`` is for the user's own change, which must not wait for a rest to end."""
        self._outdated = True
        self._urgent |= at_once
        self._start()

    def discard(self) -> None:
        """Reads again, and does not show a reading that is under way."""
        self._discarding = self._reading
        self.outdate(at_once=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.outdate(at_once=True)
        return False

    def _start(self) -> None:
        if not self._outdated or self._reading or not any(w.isVisible() for w in self._widgets):
            return
        if not self._urgent and (left := self._rest_until - time.monotonic()) > 0:
            self._rest.start(math.ceil(1000 * left))
        else:
            self._rest.stop()
            self._outdated, self._reading, self._urgent = False, True, False
            started = time.monotonic()
            done, failed = partial(self._done, started), partial(self._unreadable, started)
            self._worker.submit(self._read, done, failed)

    def _done(self, started: float, result: object) -> None:
        self._problem = ""
        if not self._discarding:
            self._show(result)
        self._finish(started)

    def _unreadable(self, started: float, reason: str) -> None:
        if reason != self._problem:
            self._problem = reason
            self._failed(reason)
        self._finish(started)

    def _finish(self, started: float) -> None:
        self._reading = self._discarding = False
        # Indexing outdates the reading all the time, and needs the processor more.
        now = time.monotonic()
        self._rest_until = now + min(_MOST_REST_SECONDS, 10 * (now - started))
        self._start()
