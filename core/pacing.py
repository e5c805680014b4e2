"""How a search, or the user, holds up indexing."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from core.errors import CancelledError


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
