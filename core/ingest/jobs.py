"""Works through many files at once, a little ahead of whoever takes the results."""

import os
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, Protocol, TypeVar

from core.errors import StalledError, UnreadableError
from core.media.opening import NO_ANSWER

# Results keep their order, except that they wait only this long for a slow file.
PATIENCE_SECONDS = 2.0
_MOST_AT_ONCE = 12
_POLL_SECONDS = 0.1


class InFolder(Protocol):
    @property
    def folder_id(self) -> int: ...


Item = TypeVar("Item", bound=InFolder)
Result = TypeVar("Result")


class NotTriedError(StalledError):
    """Other files of the same folder stalled, one after another."""


class Jobs(Generic[Item, Result]):
    """No folder gets every thread, so one that hangs does not stop the others.

    ``work`` receives an item, and an event that is set once its result is no longer wanted.
    """

    def __init__(
        self, items: Sequence[Item], work: Callable[[Item, threading.Event], Result], ahead: int
    ) -> None:
        self._items, self._work, self._ahead = items, work, ahead
        # More than the cores, because on a share they mostly wait.
        self._width = min(2 + len(items) // 128, (os.cpu_count() or 1) + 2, _MOST_AT_ONCE)
        self._waiting: dict[int, deque[int]] = {}
        for number, item in enumerate(items):
            self._waiting.setdefault(item.folder_id, deque()).append(number)
        self._started: dict[int, float] = {}
        self._done: dict[int, Any] = {}
        self._busy: Counter[int] = Counter()
        self._stalls: Counter[int] = Counter()
        self._changed = threading.Condition()
        self._cancel = threading.Event()

    def results(
        self, at_least: int, step: Callable[[], None]
    ) -> Generator[list[tuple[Item, Result | UnreadableError]], None, None]:
        """Yields groups of items with their results. Close it to stop the work."""
        left = len(self._items)
        for _ in range(min(left, self._width + (len(self._waiting) > 1))):
            threading.Thread(target=self._serve, name="photos", daemon=True).start()
        try:
            while left:
                group = self._gather(min(at_least, left), step)
                left -= len(group)
                yield group
        finally:
            with self._changed:
                self._cancel.set()
                self._changed.notify_all()

    def _gather(self, count: int, step: Callable[[], None]) -> list[tuple[Item, Any]]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            step()
            with self._changed:
                now = time.monotonic()
                awaited = [n for n, at in self._started.items() if now - at < PATIENCE_SECONDS]
                first = min(awaited, default=len(self._items))
                ready = sorted(number for number in self._done if number < first)
                if len(ready) >= count or (ready and now > deadline):
                    # What is left over from whole batches waits for the next.
                    del ready[len(ready) // count * count or len(ready) :]
                    group = [(self._items[number], self._done.pop(number)) for number in ready]
                    self._changed.notify_all()
                    break
                self._changed.wait(_POLL_SECONDS)
        for _, result in group:
            if isinstance(result, Exception) and not isinstance(result, UnreadableError):
                raise result
        return group

    def _serve(self) -> None:
        while (number := self._take()) is not None:
            item = self._items[number]
            result: Any = NotTriedError(NO_ANSWER)
            # A few stalls may be bad sectors. When every thread has stalled twice, it is the drive.
            if self._stalls[item.folder_id] < 2 * self._width:
                try:
                    result = self._work(item, self._cancel)
                except Exception as error:
                    result = error
            with self._changed:
                stalled = isinstance(result, StalledError)
                self._stalls[item.folder_id] = self._stalls[item.folder_id] + 1 if stalled else 0
                self._busy[item.folder_id] -= 1
                del self._started[number]
                self._done[number] = result
                self._changed.notify_all()

    def _take(self) -> int | None:
        with self._changed:
            while self._waiting and not self._cancel.is_set():
                free = [folder for folder in self._waiting if self._busy[folder] < self._width]
                if free and len(self._done) < self._ahead:
                    folder = min(free, key=lambda folder: self._waiting[folder][0])
                    number = self._waiting[folder].popleft()
                    if not self._waiting[folder]:
                        del self._waiting[folder]
                    self._busy[folder] += 1
                    self._started[number] = time.monotonic()
                    return number
                self._changed.wait()
        return None
