"""How far indexing has come."""

import statistics
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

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
    analyser: str = ""
    """While "embedding", the first analyser that has photos left."""


class Meter:
    """Reports one phase, with the time left at the recent pace."""

    def __init__(
        self, phase: Phase, total: int, report: Callable[[Progress], None], analyser: str = ""
    ) -> None:
        self._start = Progress(phase, 0, total, analyser=analyser)
        self._total, self._report = total, report
        self._done = 0
        # Starts empty, since the first batch also loads the model.
        self._last: float | None = None
        self._paces: deque[float] = deque(maxlen=30)
        report(self._start)

    def advance(self, count: int) -> None:
        self._done += count
        now = time.monotonic()
        left = None
        if self._last is not None and count:
            self._paces.append((now - self._last) / count)
            # The median leaves out the batches that waited for a search.
            left = statistics.median(self._paces) * (self._total - self._done)
        self._last = now
        self._report(replace(self._start, done=self._done, seconds_left=left))
