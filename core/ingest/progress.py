"""How far indexing has come, and the controls that pause or stop it."""

import statistics
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from core.errors import CancelledError

Phase = Literal["waiting", "scanning", "reading", "embedding", "linking", "idle"]


@dataclass(frozen=True)
class Progress:
    phase: Phase
    done: int = 0
    total: int = 0
    seconds_left: float | None = None
    error: str | None = None
    on_battery: bool = False
    """Whether it is "waiting" for mains power, rather than for another indexer."""


class Pacer:
    """Lets other threads hold the indexer: the user by pausing, a search while it runs."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._searches = 0
        self.paused = False
        self.stopped = False

    def set(self, *, paused: bool | None = None, stopped: bool | None = None) -> None:
        with self._changed:
            self.paused = self.paused if paused is None else paused
            self.stopped = self.stopped if stopped is None else stopped
            self._changed.notify_all()

    @contextmanager
    def searching(self) -> Iterator[None]:
        with self._changed:
            self._searches += 1
        try:
            yield
        finally:
            with self._changed:
                self._searches -= 1
                self._changed.notify_all()

    def step(self) -> None:
        """Waits out searches. Raises ``CancelledError`` on a pause too, to release the lock."""
        with self._changed:
            self._changed.wait_for(lambda: not self._searches or self.stopped or self.paused)
            if self.stopped or self.paused:
                raise CancelledError


class Meter:
    """Reports one phase, with the time left at the recent pace."""

    def __init__(self, phase: Phase, total: int, report: Callable[[Progress], None]) -> None:
        self._phase, self._total, self._report = phase, total, report
        self._done = 0
        # Starts empty, since the first batch also loads the model.
        self._last: float | None = None
        self._paces: deque[float] = deque(maxlen=30)
        report(Progress(phase, 0, total))

    def advance(self, count: int) -> None:
        self._done += count
        now = time.monotonic()
        left = None
        if self._last is not None and count:
            self._paces.append((now - self._last) / count)
            # The median leaves out the batches that waited for a search.
            left = statistics.median(self._paces) * (self._total - self._done)
        self._last = now
        self._report(Progress(self._phase, self._done, self._total, left))
