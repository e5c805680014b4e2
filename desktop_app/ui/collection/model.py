"""Favourites, albums, events, people and the tray as commands, apart from any widget."""

from PySide6.QtCore import QObject, Signal

from core.values import Conversation, Intent
from core.workspace import Workspace
from desktop_app.ui.collection.albums import Albums
from desktop_app.ui.collection.events import EventList
from desktop_app.ui.collection.favourites import Favourites
from desktop_app.ui.collection.monitor import CollectionMonitor
from desktop_app.ui.collection.navigator import Navigator
from desktop_app.ui.collection.tray import Tray
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.session import ChatSession


class CollectionModel(QObject):
    noticed = Signal(str)

    def __init__(
        self, parent: QObject, workspace: Workspace, library: LibraryMonitor, session: ChatSession
    ) -> None:
        super().__init__(parent)
        collection = workspace.collection
        self.monitor = CollectionMonitor(self, collection)
        self.favourites = Favourites(self.monitor, collection)
        self.albums = Albums(self.monitor, collection)
        self.events = EventList(self.monitor, collection, library)
        self.events.renamed.connect(self.albums.offer_undo)
        self.people = PeopleModel(self.monitor, workspace, library)
        self.people.changes.undo_offered.connect(self.albums.offer_undo)
        self.people.changes.forgotten.connect(self.albums.drop_undo)
        self.navigator = Navigator(self.albums, self.events, self.people, collection, session)
        self.tray = Tray(self, library)
        self.monitor.changed.connect(lambda: session.search_again(_depends_on_collection))
        # Not before, or the two would race to read a large library.
        library.changed.connect(self.monitor.start)
        session.grew.connect(self._follow_commands)
        for failing in (self.monitor, self.favourites):
            failing.failed.connect(self.noticed)
        for noticing in (self.albums, self.events, self.people, self.tray):
            noticing.noticed.connect(self.noticed)

    def _follow_commands(self, conversation: Conversation) -> None:
        if any(turn.act == "command" for turn in conversation.turns):
            self.monitor.catch_up()


def _depends_on_collection(intent: Intent) -> bool:
    kinds = ("album", "favourite", "person")
    return any(each.kind in kinds for each in (*intent.filters, *intent.boosts))
