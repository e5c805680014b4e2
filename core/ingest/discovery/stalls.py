"""File-system calls that may never return, as on a share whose server has gone.

Such a call cannot be interrupted, so it is left behind on its thread. Until it returns, nothing
in this process calls on that path again.
"""

import errno
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from core.library.store.folders import is_inside
from core.media.opening import NO_ANSWER

T = TypeVar("T")

STALL_SECONDS = 5.0
_POLL_SECONDS = 0.1
_stalled: list[tuple[str, float, Future[Any]]] = []


def unanswered() -> dict[str, float]:
    """The paths that a call still hangs in, and since when by ``time.monotonic``."""
    return {path: since for path, since, outcome in _stalled if not outcome.done()}


def late_answers() -> int:
    """How many calls have returned after they were given up. Each is a reason to scan again."""
    return sum(outcome.done() for _, _, outcome in _stalled)


class Caller:
    """Makes calls on a thread that it can abandon. ``step`` may raise to end a wait."""

    def __init__(self, step: Callable[[], None]) -> None:
        self._step = step
        self._calls: queue.SimpleQueue[Any] | None = None
        self._moving = False

    def alive(self) -> None:
        """A long call says so whenever it gets further."""
        self._moving = True

    def call(self, path: str, function: Callable[..., T], *arguments: Any) -> T:
        """Raises ``OSError`` if the call stalls, or an earlier one at or above ``path`` has."""
        if any(is_inside(path, stuck) for stuck in unanswered()):
            raise OSError(errno.ETIMEDOUT, NO_ANSWER)
        if self._calls is None:
            self._calls = queue.SimpleQueue()
            threading.Thread(target=_serve, args=(self._calls,), name="scan", daemon=True).start()
        outcome: Future[T] = Future()
        self._calls.put((outcome, function, arguments))
        # Polls are counted, since the clock also runs while the computer sleeps.
        silence = 0.0
        while silence < STALL_SECONDS:
            try:
                outcome.exception(_POLL_SECONDS)
            except TimeoutError:
                silence, self._moving = 0 if self._moving else silence + _POLL_SECONDS, False
                self._step()
            else:
                return outcome.result()
        _stalled.append((path, time.monotonic(), outcome))
        self.close()
        raise OSError(errno.ETIMEDOUT, NO_ANSWER)

    def close(self) -> None:
        if self._calls is not None:
            self._calls.put(None)
            self._calls = None


def _serve(calls: queue.SimpleQueue[Any]) -> None:
    for outcome, function, arguments in iter(calls.get, None):
        try:
            outcome.set_result(function(*arguments))
        except Exception as error:
            outcome.set_exception(error)
