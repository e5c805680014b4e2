"""Keeps the answer that was worked out while a message was typed, until the message is sent."""

from collections.abc import Callable
from concurrent.futures import Future

from core.search.dialogue.answer import Answer


class Prepared:
    """It holds one answer, and gives it out once.

    ``version`` stands for the state of the library, and ``search`` for all else that it rests on.
    """

    def __init__(self) -> None:
        self._last: tuple[object, Future[Answer | None]] | None = None

    def make(self, version: object, search: object, work: Callable[[], Answer]) -> Answer:
        answer = self._waited_for((version, search))
        future: Future[Answer | None] = Future()
        self._last = (version, search), future
        try:
            answer = answer or work()
            return answer
        finally:
            future.set_result(answer)

    def take(self, version: object, search: object, work: Callable[[], Answer]) -> Answer:
        """Waits if this very answer is being made. Any other is dropped, and ``work`` is done."""
        answer = self._waited_for((version, search))
        self._last = None
        return answer or work()

    def _waited_for(self, key: object) -> Answer | None:
        last = self._last
        return last[1].result() if last and last[0] == key else None
