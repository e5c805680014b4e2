"""The chat as the window shows it, kept in step with a conversation on a worker thread."""

import threading
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.values import Answer, Fields, Request, Turn
from core.workspace import Workspace
from desktop_app.ui.worker import Worker

STREAM_MS = 100


@dataclass(eq=False)
class Exchange:
    """A request and what has come of it. While it is ``waiting``, an answer is provisional."""

    request: Request
    answer: Answer | None = None
    error: str = ""
    waiting: bool = True
    stale: bool = False
    reasoning: Fields = ()
    """What the model has written so far, even if the answer does not use it."""
    position: int = 0
    """The first result in view."""
    dated: bool = False
    """Whether its results are shown by date."""
    turn: Turn | None = None
    """Only the worker changes it. A refused request makes none."""
    problem: str = ""
    """Why a reopened turn cannot be searched again."""

    @property
    def told(self) -> Answer | None:
        """For the chat alone: a reopened turn has its intent and reply before its results."""
        return self.answer or (self.turn.answer if self.turn and not self.waiting else None)


@dataclass(eq=False)
class Chat:
    """``number`` is its id in the history, once it has been saved."""

    exchanges: list[Exchange] = field(default_factory=list)
    number: int | None = None
    deleted: bool = False


class ChatSession(QObject):
    changed = Signal()
    reasoned = Signal()
    """Only an exchange's reasoning has grown."""
    refused = Signal(object)
    grew = Signal(object)
    """A chat has a new turn."""
    left = Signal(object)
    """A chat gave way to another."""

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self.chat = Chat()
        self.current: Exchange | None = None
        self._workspace = workspace
        self._worker = Worker(self, "chat")
        self._cancel = threading.Event()
        self._refreshing = False
        self._stream = QTimer(self, singleShot=True, interval=STREAM_MS)
        self._stream.timeout.connect(self.reasoned)

    @property
    def exchanges(self) -> list[Exchange]:
        return self.chat.exchanges

    @property
    def shown(self) -> Exchange | None:
        """Whose results to show: the current exchange or, until it has some, the one before."""
        return next((e for e in reversed(self._up_to(self.current)) if e.answer), None)

    @property
    def later(self) -> list[Exchange]:
        """The exchanges that the next message will replace."""
        return [e for e in self.exchanges[len(self._up_to(self.current)) :] if not e.error]

    def send(self, request: Request, after: Exchange | None = None) -> None:
        """Continues from ``after``, or else from the current exchange."""
        self.cancel()
        self._cancel = cancel = threading.Event()
        # A fresh start depends on no turn, so it need not cost the later ones.
        history = self.exchanges if request.new else self._up_to(after or self.current)
        history = [exchange for exchange in history if not exchange.error]
        exchange = Exchange(request if history else replace(request, new=True))
        exchange.dated = not exchange.request.new and history[-1].dated
        self.chat.exchanges, self.current = [*history, exchange], exchange
        self._worker.submit(
            partial(self._ask, exchange, history, cancel),
            partial(self._finished, self.chat, exchange),
            partial(self._failed, exchange),
        )
        self.changed.emit()

    def select(self, exchange: Exchange) -> None:
        if exchange is not self.current and exchange in self.exchanges and not exchange.error:
            self.current = exchange
            self._refresh()
            self.changed.emit()

    def clear(self) -> None:
        self.show(Chat())

    def show(self, chat: Chat) -> None:
        self.cancel()
        self.left.emit(self.chat)
        self.chat, self.current = chat, chat.exchanges[-1] if chat.exchanges else None
        self._refresh()
        self.changed.emit()

    def wait(self, seconds: float) -> None:
        """After the worker has been stopped, lets a cancelled request finish its turn."""
        self._worker.threads[0].join(seconds)

    def cancel(self) -> None:
        self._cancel.set()

    def library_changed(self) -> None:
        for exchange in self.exchanges:
            exchange.stale = True
        self._refresh()

    def _up_to(self, last: Exchange | None) -> list[Exchange]:
        return self.exchanges[: self.exchanges.index(last) + 1] if last in self.exchanges else []

    def _ask(self, exchange: Exchange, history: list[Exchange], cancel: threading.Event) -> Answer:
        # Made anew each time, as the models can be changed in between.
        conversation = self._workspace.conversation()
        conversation.turns = [earlier.turn for earlier in history if earlier.turn]

        def on_first(answer: Answer) -> None:
            self._worker.post(partial(self._answered, exchange, True, answer))

        def on_reasoning(fields: Fields) -> None:
            self._worker.post(partial(self._reasoning_grew, exchange, fields))

        answer = conversation.ask(exchange.request, on_first, cancel, on_reasoning)
        exchange.turn = conversation.turns[-1]
        return answer

    def _reasoning_grew(self, exchange: Exchange, fields: Fields) -> None:
        exchange.reasoning = fields
        if not self._stream.isActive():
            self._stream.start()

    def _answered(self, exchange: Exchange, provisional: bool, answer: Answer) -> None:
        exchange.answer, exchange.waiting = answer, provisional
        exchange.reasoning = answer.reasoning or exchange.reasoning
        self._refresh()
        self.changed.emit()

    def _finished(self, chat: Chat, exchange: Exchange, answer: Answer) -> None:
        self._answered(exchange, False, answer)
        self.grew.emit(chat)

    def _failed(self, exchange: Exchange, reason: str) -> None:
        exchange.answer, exchange.error, exchange.waiting = None, reason, False
        self.changed.emit()
        if exchange is self.current:
            self.refused.emit(exchange.request)

    def _refresh(self) -> None:
        exchange = self.current if self.current and self.current.turn else self.shown
        busy = self._refreshing or any(other.waiting for other in self.exchanges)
        if exchange and exchange.stale and not busy:
            exchange.stale, self._refreshing = False, True
            self._worker.submit(
                partial(self._search_again, exchange),
                partial(self._refreshed, exchange),
                partial(self._refreshed, exchange, None),
            )

    def _search_again(self, exchange: Exchange) -> Answer | None:
        if exchange.turn is None:
            return None
        conversation = self._workspace.conversation()
        conversation.turns = [exchange.turn]
        answer = conversation.refresh(0)
        exchange.turn = conversation.turns[0]
        return answer

    def _refreshed(self, exchange: Exchange, answer: Answer | None, problem: str = "") -> None:
        self._refreshing, exchange.answer = False, answer or exchange.answer
        exchange.problem = "" if exchange.answer else problem
        self._refresh()
        self.changed.emit()
