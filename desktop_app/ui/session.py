"""Runs the conversation's slow steps on a worker thread, and signals what they change."""

import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.values import Answer, Conversation, Fields, Intent, Request, Turn, speaking
from core.workspace import Workspace
from desktop_app.ui.translation import language
from desktop_app.ui.worker import Worker

STREAM_MS = 100


class ChatSession(QObject):
    changed = Signal()
    reasoned = Signal()
    """Only a turn's reasoning has grown."""
    refused = Signal(object)
    grew = Signal(object)
    """A conversation has a new turn, or has had one taken back."""
    left = Signal(object)
    """A conversation gave way to another."""

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self.conversation = workspace.conversation()
        self._workspace = workspace
        self._worker = Worker(self, "chat")
        self._cancel = threading.Event()
        self._refreshing = False
        self._stream = QTimer(self, singleShot=True, interval=STREAM_MS)
        self._stream.timeout.connect(self.reasoned)

    @property
    def current(self) -> Turn | None:
        return self.conversation.current

    @property
    def shown(self) -> Turn | None:
        return self.conversation.shown

    @property
    def step(self) -> Turn | None:
        """The current turn if it is the last, and has pointed at a photo or answered a question."""
        turn = self.current
        return turn if turn and not self.conversation.later and _gave_a_clue(turn) else None

    def undo_step(self) -> None:
        """Returns to the screen and the question before it."""
        if not (turn := self.step):
            return
        if turn.follows:
            self.cancel()
            self.conversation.take_back()
            self._update()
            self.grew.emit(self.conversation)
        else:
            self.clear()

    def send(self, request: Request, after: Turn | None = None) -> None:
        """Continues from ``after``, or else from the current turn."""
        self.cancel()
        self._cancel = cancel = threading.Event()
        conversation, post = self.conversation, self._worker.post
        turn = conversation.add(request, after)

        def on_first(answer: Answer) -> None:
            post(partial(self._answered, turn, answer, False))

        def on_reasoning(fields: Fields) -> None:
            post(partial(self._reasoning_grew, turn, fields))

        def answer() -> Answer:
            # A conversation has the window's language until a message shows another.
            with speaking(language()):
                return conversation.answer(turn, on_first, cancel, on_reasoning)

        self._worker.submit(
            answer,
            partial(self._finished, conversation, turn),
            partial(self._failed, turn),
        )
        self.changed.emit()

    def select(self, turn: Turn) -> None:
        if self.conversation.select(turn):
            self._update()

    def clear(self) -> None:
        self.show(self._workspace.conversation())

    def start(self, request: Request) -> None:
        """Sends the first request of a new conversation."""
        self._switch_to(self._workspace.conversation())
        self.send(request)

    def show(self, conversation: Conversation) -> None:
        self._switch_to(conversation)
        self._update()

    def wait(self, seconds: float) -> None:
        """After the worker has been stopped, lets a cancelled request finish its turn."""
        self._worker.threads[0].join(seconds)

    def cancel(self) -> None:
        self._cancel.set()

    def library_changed(self) -> None:
        self.conversation.library_changed()
        self._refresh()

    def language_arrived(self) -> None:
        """Asks the last message again, if rules alone had to answer it."""
        turn = self.current
        if not turn or not turn.outcome or turn.waiting or self.conversation.later:
            return
        if turn.act == "search" and turn.outcome.understanding.awaits_model:
            self.conversation.take_back()
            self.send(turn.request)

    def search_again(self, affected: Callable[[Intent], bool]) -> None:
        """Like ``library_changed``, for some turns. One not yet understood may be among them."""
        for turn in self.conversation.turns:
            turn.stale |= turn.intent is None or affected(turn.intent)
        self._refresh()

    def _switch_to(self, conversation: Conversation) -> None:
        self.cancel()
        self.left.emit(self.conversation)
        self.conversation = conversation

    def _reasoning_grew(self, turn: Turn, fields: Fields) -> None:
        turn.reasoning = fields
        if not self._stream.isActive():
            self._stream.start()

    def _answered(self, turn: Turn, answer: Answer, final: bool) -> None:
        turn.show(answer, final)
        # The likeliest photos come first, whatever the order was.
        turn.by_date &= not _gave_a_clue(turn)
        self._update()

    def _finished(self, conversation: Conversation, turn: Turn, answer: Answer) -> None:
        self._answered(turn, answer, final=True)
        self.grew.emit(conversation)

    def _failed(self, turn: Turn, reason: str) -> None:
        turn.refuse(reason)
        self.changed.emit()
        if turn is self.current:
            self.refused.emit(turn.request)

    def _update(self) -> None:
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        if not self._refreshing and (turn := self.conversation.take_stale()):
            self._refreshing = True
            self._worker.submit(
                partial(self.conversation.refresh, turn),
                partial(self._refreshed, turn),
                partial(self._refreshed, turn, None),
            )

    def _refreshed(self, turn: Turn, answer: Answer | None, reason: str = "") -> None:
        self._refreshing = False
        if answer:
            turn.show(answer)
        elif not turn.answer:
            turn.refresh_error = reason
        self._update()


def _gave_a_clue(turn: Turn) -> bool:
    before = (turn.follows and turn.follows.intent) or Intent()
    clues = turn.intent.clues if turn.intent and turn.act == "search" else ()
    return bool(clues) and clues != before.clues and clues[:-1] == before.clues
