"""Opens the favourites, an album or an event as a conversation, and tells which a search is in."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from core.values import Album, AlbumFilter, Collection, Event, Filter, Intent, Request, event_filter
from desktop_app.ui.collection.albums import Albums
from desktop_app.ui.collection.events import EventList
from desktop_app.ui.session import ChatSession


@dataclass(frozen=True)
class Scope:
    """What the photos on screen are drawn from. An album goes first, and an event last."""

    album: Album | None = None
    favourites: bool = False
    searched: bool = False
    """Whether a search narrows them further."""
    event: Event | None = None
    covers: bool = False
    """Whether the page of events is shown in place of photos."""

    @property
    def name(self) -> str:
        """Empty for the library."""
        named = self.album or self.event
        return named.name if named else "Favourites" if self.favourites else ""


class Navigator(QObject):
    moved = Signal()
    """The page of events was opened or left, which changes no search."""

    def __init__(
        self, albums: Albums, events: EventList, collection: Collection, session: ChatSession
    ) -> None:
        super().__init__(albums)
        self._albums, self._collection, self._session = albums, collection, session
        self._events, self._covers = events, False
        albums.changed.connect(self._follow_album)
        session.changed.connect(self._follow_chat)

    def show_library(self) -> None:
        self._session.clear()

    def show_favourites(self) -> None:
        self._session.start(Request(add=self._collection.filter(None)))

    def show_album(self, album: Album) -> None:
        self._session.start(Request(add=self._collection.filter(album)))

    def show_events(self) -> None:
        self._session.clear()
        self._covers = True
        self.moved.emit()

    def show_event(self, event: Event) -> None:
        self._session.start(Request(add=event_filter(event)))

    def scope_of(self, intent: Intent | None) -> Scope:
        if intent is None:
            return Scope(covers=self._covers)
        albums = (self._albums.with_id(_album_id(each)) for each in intent.filters)
        album = next(filter(None, albums), None)
        favourites = not album and self._collection.filter(None) in intent.filters
        event = None if album or favourites else self._event_in(intent)
        searched = intent.visual or len(intent.filters) > bool(album or favourites or event)
        return Scope(album, favourites, searched, event)

    def _event_in(self, intent: Intent) -> Event | None:
        """A filter has the name that its event had when it was opened."""
        events = [cover.event for cover in self._events.covers]
        for each in (each for each in intent.filters if each.kind == "event"):
            alike = [e for e in events if event_filter(replace(e, name=each.label)) == each]
            return next((e for e in alike if e.name == each.label), next(iter(alike), None))
        return None

    def _follow_chat(self) -> None:
        """The covers stay until a search is listed, or the timeline would flash by."""
        shown = self._session.shown
        if shown and (shown.act == "search" or shown.intent != Intent()):
            self._covers = False
        elif self._covers and not self._session.current:
            self._covers = False
            self.moved.emit()

    def _follow_album(self) -> None:
        """An album that was only opened is left when deleted, and gets its new name on its chip."""
        turns = self._session.conversation.turns
        opened = turns[0].request.add if len(turns) == 1 else None
        if opened and _album_id(opened):
            if (album := self._albums.with_id(_album_id(opened))) is None:
                self.show_library()
            elif album.name != opened.label:
                self.show_album(album)
                self._session.conversation.turns[0].position = turns[0].position


def _album_id(search_filter: Filter) -> str | None:
    """None also for a filter that rules an album out, or names several."""
    return search_filter.id if isinstance(search_filter, AlbumFilter) else None
