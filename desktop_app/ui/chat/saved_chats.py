"""Saves each conversation as it goes, and lists, reopens and deletes the saved ones."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.errors import LibraryError
from core.values import Conversation, ConversationRow, ConversationSummary, History
from desktop_app.ui.session import ChatSession
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker

LAST_TURN_SECONDS = 0.5


class SavedChats(QObject):
    """``deleted`` holds the latest deletion, which can be undone until the window closes."""

    changed = Signal()
    opened = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, history: History, session: ChatSession) -> None:
        super().__init__(parent)
        self.entries: Sequence[ConversationSummary] = ()
        self.deleted: Sequence[ConversationRow] = ()
        self._history, self._session = history, session
        self._worker = Worker(self, "history")
        self._unsaved: set[Conversation] = set()
        session.grew.connect(self._grew)
        session.left.connect(self._left)

    @property
    def current(self) -> int | None:
        return self._session.conversation.id

    def start(self) -> None:
        self._edit(self._history.sweep)

    def reload(self) -> None:
        self._worker.submit(self._history.summaries, self._listed)

    def finish(self) -> None:
        """Blocks. Once the workers are stopped, saves what they had not."""
        self._session.wait(LAST_TURN_SECONDS)
        self._worker.threads[0].join()
        with suppress(LibraryError):
            for conversation in {*self._unsaved, self._session.conversation}:
                self._save(conversation, conversation in self._unsaved)
            self._history.sweep()

    def open(self, number: int) -> None:
        if number == self.current:
            self.opened.emit()
        else:
            job = partial(self._history.open, number)
            self._worker.submit(job, self._show, self.failed.emit)

    def delete(self, numbers: Sequence[int]) -> None:
        if self.current in numbers:
            self._session.conversation.deleted = True
            self._session.clear()

        def delete() -> None:
            self.deleted = self._history.delete(numbers) or self.deleted

        self._edit(delete)

    def undo(self) -> None:
        def restore() -> None:
            self._history.undelete(self.deleted)
            self.deleted = ()

        self._edit(restore)

    def _grew(self, conversation: Conversation) -> None:
        self._unsaved.add(conversation)
        self._edit(partial(self._save, conversation, True), _not_saved)

    def _left(self, conversation: Conversation) -> None:
        if conversation.turns:
            self._edit(partial(self._save, conversation, False), _not_saved)

    def _save(self, conversation: Conversation, touch: bool) -> None:
        self._unsaved.discard(conversation)
        self._history.save(conversation, touch)

    def _edit(self, job: Callable[[], object], failure: Callable[[str], str] = str) -> None:
        self._worker.submit(job, failed=lambda reason: self.failed.emit(failure(reason)))
        self.reload()

    def _listed(self, entries: Sequence[ConversationSummary]) -> None:
        self.entries = entries
        self.changed.emit()

    def _show(self, conversation: Conversation) -> None:
        self._session.show(conversation)
        self.opened.emit()


def _not_saved(reason: str) -> str:
    return tr("The conversation was not saved. {reason}", reason=reason)
