"""Has the models work on a message while it is still being typed."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from core.values import Conversation, Request, speaking
from core.workspace import Workspace
from desktop_app.ui.chat.composer import Composer
from desktop_app.ui.session import ChatSession
from desktop_app.ui.translation import language
from desktop_app.ui.worker import Worker
from models import devices

# Longer than the time between two keys, or between the last one and Enter.
PAUSE_SECONDS = 0.3


class Lookahead(QObject):
    """On threads of its own, so that a message sent meanwhile gets its first results at once.

    The message is searched after each key. The language model takes every core, so it begins only
    in a pause or, unless the computer is on battery, after a space. It goes on until Enter, as
    only a finished answer saves much.
    ``pointing`` adds to a request the photos on screen that it may speak of.
    """

    def __init__(
        self,
        parent: QObject,
        workspace: Workspace,
        session: ChatSession,
        composer: Composer,
        pointing: Callable[[Request], Request],
    ) -> None:
        super().__init__(parent)
        self._workspace, self._session = workspace, session
        self._composer, self._pointing = composer, pointing
        self._searcher, self._reader = Worker(self, "typing"), Worker(self, "lookahead")
        self._photos: dict[str, threading.Event] = {}
        self._setting, self._message = _Work(), _Work()
        self._to_read: Request | None = None
        # Sending empties the box and adds a turn. Only what holds after both is worked on.
        self._settled = QTimer(self, singleShot=True, interval=0)
        self._settled.timeout.connect(self._begin)
        composer.attached.connect(self._attached)
        composer.detached.connect(self._detached)
        composer.edited.connect(self._changed)
        session.changed.connect(self._changed)

    def stop(self) -> None:
        for cancel in (self._setting.cancel, self._message.cancel, *self._photos.values()):
            cancel.set()

    def _attached(self, path: str) -> None:
        cancel = self._photos.setdefault(path, threading.Event())
        self._read(partial(self._workspace.conversation().look_at, path), cancel)

    def _detached(self, path: str) -> None:
        if path in self._photos:
            self._photos.pop(path).set()

    def _changed(self) -> None:
        turn, composer = self._session.current, self._composer
        setting = self._session.conversation, turn, bool(turn and turn.waiting), composer.photos
        self._setting.turn_to(setting)
        self._message.turn_to((setting, composer.box.toPlainText()))
        self._settled.start()

    def _begin(self) -> None:
        conversation, request = self._session.conversation, self._composer.request()
        if not (request.say or request.like):
            return
        request = self._pointing(request)
        if cancel := self._setting.begin():
            self._read(partial(conversation.read_ahead, replace(request, say="")), cancel)
        if request.say and (cancel := self._message.begin()):
            self._composer.searched_ahead = self._composer.request()
            spaced = self._composer.box.toPlainText()[-1].isspace()
            search = partial(self._search, conversation, request, spaced, self._setting.cancel)
            self._searcher.submit(partial(_unless_cancelled, search, cancel))

    def _search(
        self,
        conversation: Conversation,
        request: Request,
        spaced: bool,
        sent: threading.Event,
        cancel: threading.Event,
    ) -> None:
        # Indexing waits between the keys too, or each batch would outdate the results.
        with self._workspace.pacer.searching():
            conversation.search_ahead(request, cancel)
            if (spaced and not devices.on_battery()) or not cancel.wait(PAUSE_SECONDS):
                self._to_read = request
                self._read(partial(self._read_if_latest, conversation, request), sent)

    def _read_if_latest(
        self, conversation: Conversation, request: Request, sent: threading.Event
    ) -> None:
        if request is self._to_read:
            conversation.read_ahead(request, sent)

    def _read(self, job: Callable[[threading.Event], None], cancel: threading.Event) -> None:
        self._reader.submit(partial(_unless_cancelled, job, cancel))


class _Work:
    """It is begun once for a subject, and cancelled when the subject changes."""

    def __init__(self) -> None:
        self.cancel = threading.Event()
        self._subject: object = None
        self._begun = False

    def turn_to(self, subject: object) -> None:
        if subject != self._subject:
            self.cancel.set()
            self.cancel, self._subject, self._begun = threading.Event(), subject, False

    def begin(self) -> threading.Event | None:
        """The event that will cancel it. None if it was begun before."""
        begun, self._begun = self._begun, True
        return None if begun else self.cancel


def _unless_cancelled(job: Callable[[threading.Event], None], cancel: threading.Event) -> None:
    if not cancel.is_set():
        with speaking(language()):
            job(cancel)
