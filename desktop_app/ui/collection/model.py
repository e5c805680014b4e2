"""Favourites, albums, events and the tray as commands, apart from any widget."""

from PySide6.QtCore import QObject, Signal

from core.values import Collection, Conversation, Intent
from desktop_app.ui.collection.albums import Albums
from desktop_app.ui.collection.events import EventList
from desktop_app.ui.collection.favourites import Favourites
from desktop_app.ui.collection.monitor import CollectionMonitor
from desktop_app.ui.collection.navigator import Navigator
from desktop_app.ui.collection.tray import Tray
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.session import ChatSession


class CollectionModel(QObject):
    noticed = Signal(str)

    def __init__(
        self, parent: QObject, collection: Collection, library: LibraryMonitor, session: ChatSession
    ) -> None:
        super().__init__(parent)
        self.monitor = CollectionMonitor(self, collection)
        self.favourites = Favourites(self.monitor, collection)
        self.albums = Albums(self.monitor, collection)
        self.events = EventList(self.monitor, collection, library)
        self.events.renamed.connect(self.albums.offer_undo)
        self.navigator = Navigator(self.albums, self.events, collection, session)
        self.tray = Tray(self, library)
        self.monitor.changed.connect(lambda: session.search_again(_depends_on_collection))
        # Not before, or the two would race to read a large library.
        library.changed.connect(self.monitor.start)
        session.grew.connect(self._follow_commands)
        for failing in (self.monitor, self.favourites):
            failing.failed.connect(self.noticed)
        for noticing in (self.albums, self.events, self.tray):
            noticing.noticed.connect(self.noticed)

    def _follow_commands(self, conversation: Conversation) -> None:
        if any(turn.act == "command" for turn in conversation.turns):
            self.monitor.catch_up()


def _depends_on_collection(intent: Intent) -> bool:
    return any(each.kind in ("album", "favourite") for each in (*intent.filters, *intent.boosts))
