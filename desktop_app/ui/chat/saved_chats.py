"""Saves each chat as it goes, and lists, reopens and deletes the saved ones."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.errors import LibraryError
from core.values import Entry, History, Row, SavedTurn
from desktop_app.ui.chat.session import Chat, ChatSession, Exchange
from desktop_app.ui.worker import Worker

LAST_TURN_SECONDS = 0.5


class SavedChats(QObject):
    """``deleted`` holds the latest deletion, which can be undone until the window closes."""

    changed = Signal()
    opened = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, history: History, session: ChatSession) -> None:
        super().__init__(parent)
        self.entries: Sequence[Entry] = ()
        self.deleted: Sequence[Row] = ()
        self._history, self._session = history, session
        self._worker = Worker(self, "history")
        self._unsaved: set[Chat] = set()
        session.grew.connect(self._grew)
        session.left.connect(self._left)

    @property
    def current(self) -> int | None:
        return self._session.chat.number

    def start(self) -> None:
        self._edit(self._history.sweep)

    def finish(self) -> None:
        """Blocks. Once the workers are stopped, saves what they had not."""
        self._session.wait(LAST_TURN_SECONDS)
        self._worker.threads[0].join()
        with suppress(LibraryError):
            for chat in {*self._unsaved, self._session.chat}:
                self._save(chat, chat in self._unsaved)
            self._history.sweep()

    def open(self, number: int) -> None:
        if number == self.current:
            self.opened.emit()
        else:
            job = partial(self._history.open, number)
            self._worker.submit(job, partial(self._show, number), self.failed.emit)

    def delete(self, numbers: Sequence[int]) -> None:
        if self.current in numbers:
            self._session.chat.deleted = True
            self._session.clear()

        def delete() -> None:
            self.deleted = self._history.delete(numbers) or self.deleted

        self._edit(delete)

    def undo(self) -> None:
        def restore() -> None:
            self._history.restore(self.deleted)
            self.deleted = ()

        self._edit(restore)

    def _grew(self, chat: Chat) -> None:
        self._unsaved.add(chat)
        self._edit(partial(self._save, chat, True), "The conversation was not saved. ")

    def _left(self, chat: Chat) -> None:
        if chat.exchanges:
            self._edit(partial(self._save, chat, False), "The conversation was not saved. ")

    def _save(self, chat: Chat, touch: bool) -> None:
        self._unsaved.discard(chat)
        turns = [SavedTurn(e.turn, e.position, e.dated) for e in chat.exchanges if e.turn]
        if turns and not chat.deleted:
            chat.number = self._history.save(chat.number, turns, touch)

    def _edit(self, job: Callable[[], object], failure: str = "") -> None:
        self._worker.submit(job, failed=lambda reason: self.failed.emit(failure + reason))
        self._worker.submit(self._history.entries, self._listed)

    def _listed(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.changed.emit()

    def _show(self, number: int, turns: Sequence[SavedTurn]) -> None:
        exchanges = [
            Exchange(
                saved.turn.request,
                waiting=False,
                stale=True,
                reasoning=saved.turn.answer.reasoning,
                position=saved.position,
                dated=saved.dated,
                turn=saved.turn,
            )
            for saved in turns
        ]
        self._session.show(Chat(exchanges, number))
        self.opened.emit()
