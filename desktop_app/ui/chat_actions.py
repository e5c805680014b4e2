"""Carries out what a command in the chat leaves to the window."""

from collections.abc import Callable
from weakref import WeakSet

from PySide6.QtCore import QObject

from core.values import Action, Conversation, Photo, Turn
from desktop_app.ui.photos.sharing import Sharing
from desktop_app.ui.session import ChatSession


class ChatActions(QObject):
    def __init__(
        self, session: ChatSession, sharing: Sharing, view: Callable[[Photo], object]
    ) -> None:
        super().__init__(session)
        self._session, self._sharing, self._view = session, sharing, view
        self._finished: WeakSet[Turn] = WeakSet()
        session.grew.connect(self._grew)

    def _grew(self, conversation: Conversation) -> None:
        """A turn that the user has already moved on from loses its action for good."""
        fresh = {turn for turn in conversation.turns if not turn.waiting} - set(self._finished)
        self._finished |= fresh
        turn = self._session.current
        if turn and turn in fresh and turn.answer and turn.answer.action:
            self._carry_out(turn.answer.action)

    def _carry_out(self, action: Action) -> None:
        match action.kind:
            case "open":
                self._view(action.photos[0])
            case "reveal":
                self._sharing.reveal(action.photos[0])
            case "export":
                self._sharing.export(action.photos)
