"""Gives a model's memory back when it has not been used for a while. It loads again on use."""

import threading
from functools import partial
from typing import Any, TypeVar, cast

T = TypeVar("T")

IMAGE_TOWER_SECONDS = 60.0
# After an example photo from outside the library, when the language model wants the room.
EXAMPLE_SECONDS = 3.0
# Long enough to look through the results before saying more.
LANGUAGE_MODEL_SECONDS = 300.0


class IdleTimer:
    """Calls a model's method ``unload`` once ``use`` has not run for ``seconds``."""

    def __init__(self, seconds: float, use: str, unload: str) -> None:
        self._seconds, self.use, self._unload = seconds, use, unload
        self._lock = threading.Lock()
        self._running = 0
        self._used: list[object] = []
        self._timer: threading.Timer | None = None
        self._closed = False

    def watching(self, model: T) -> T:
        """A stand-in for the model, whose use this timer sees."""
        return cast(T, _Watched(model, self))

    def call(self, model: object, *arguments: Any, **options: Any) -> Any:
        with self._lock:
            self._running += 1
            if model not in self._used:
                self._used.append(model)
        try:
            return getattr(model, self.use)(*arguments, **options)
        finally:
            with self._lock:
                self._running -= 1
                if self._timer:
                    self._timer.cancel()
                if not self._closed:
                    self._timer = threading.Timer(self._seconds, self._expire)
                    self._timer.daemon = True
                    self._timer.start()

    def close(self) -> None:
        with self._lock:
            self._closed, timer = True, self._timer
        if timer:
            timer.cancel()
            timer.join()

    def _expire(self) -> None:
        with self._lock:
            if not self._running and self._timer is threading.current_thread():
                while self._used:
                    getattr(self._used.pop(), self._unload)()


class _Watched:
    def __init__(self, model: object, timer: IdleTimer) -> None:
        self._model, self._timer = model, timer

    def __getattr__(self, name: str) -> Any:
        if name == self._timer.use:
            return partial(self._timer.call, self._model)
        return getattr(self._model, name)
