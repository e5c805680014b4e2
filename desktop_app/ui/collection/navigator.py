"""Opens an album, an event or a person as a conversation, and tells which a search is in."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from core.values import (
    Album,
    AlbumFilter,
    Collection,
    Event,
    Filter,
    Intent,
    Person,
    Request,
    event_filter,
    person_filter_for,
)
from desktop_app.ui import wording
from desktop_app.ui.collection.albums import Albums
from desktop_app.ui.collection.events import EventList
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.session import ChatSession
from desktop_app.ui.translation import tr


@dataclass(frozen=True)
class Scope:
    """What the photos on screen are drawn from. An album goes first, and a person last."""

    album: Album | None = None
    favourites: bool = False
    searched: bool = False
    """Whether a search narrows them further."""
    event: Event | None = None
    covers: bool = False
    """Whether the page of events is shown in place of photos."""
    people: bool = False
    """Whether the page of people is."""
    person: Person | None = None

    @property
    def is_page(self) -> bool:
        return self.covers or self.people

    @property
    def name(self) -> str:
        """Empty for the library."""
        if self.person:
            return self.person.name or wording.UNNAMED
        if self.album:
            return self.album.name
        if self.event:
            return wording.event_name(self.event)
        return tr("Favourites") if self.favourites else ""


class Navigator(QObject):
    moved = Signal()
    """The scope may be another, although no search has changed."""
    people_opened = Signal(object)
    """With the person whose faces are to be shown, or None."""

    def __init__(
        self,
        albums: Albums,
        events: EventList,
        people: PeopleModel,
        collection: Collection,
        session: ChatSession,
    ) -> None:
        super().__init__(albums)
        self._albums, self._collection, self._session = albums, collection, session
        self._events, self._people = events, people
        self._page = Scope()
        """What is shown while there is no search."""
        self._opened: dict[Filter, int] = {}
        """The ids of the people who were opened, by their filters."""
        people.changed.connect(self._follow_person)
        albums.changed.connect(self._follow_album)
        session.changed.connect(self._follow_chat)

    def show_library(self) -> None:
        self._session.clear()

    def show_favourites(self) -> None:
        self._session.start(Request(add=self._collection.filter(None)))

    def show_album(self, album: Album) -> None:
        self._session.start(Request(add=self._collection.filter(album)))

    def show_events(self) -> None:
        self._show_page(Scope(covers=True))

    def show_people(self, reviewed: Person | None = None) -> None:
        self._show_page(Scope(people=True))
        self.people_opened.emit(reviewed)

    def show_person(self, person: Person) -> None:
        if (people := self._people.people) and (now := self._present(person.id)):
            opened = person_filter_for(people, now)
            self._opened[opened] = person.id
            self._session.start(Request(add=opened))

    def show_event(self, event: Event) -> None:
        self._session.start(Request(add=event_filter(event)))

    def scope_of(self, intent: Intent | None) -> Scope:
        if intent is None:
            return self._page
        albums = (self._albums.with_id(_album_id(each)) for each in intent.filters)
        album = next(filter(None, albums), None)
        favourites = not album and self._collection.filter(None) in intent.filters
        event = None if album or favourites else self._event_in(intent)
        within = bool(album or favourites or event)
        person = None if within else next(filter(None, map(self._person_of, intent.filters)), None)
        searched = intent.visual or len(intent.filters) > bool(within or person)
        return Scope(album, favourites, searched, event, person=person)

    def _show_page(self, page: Scope) -> None:
        self._session.clear()
        self._page = page
        self.moved.emit()

    def _person_of(self, search_filter: Filter) -> Person | None:
        person_id = self._opened.get(search_filter)
        return None if person_id is None else self._present(person_id)

    def _present(self, person_id: int) -> Person | None:
        person = self._people.get(person_id)
        return person if person and (person.name or person.photos) else None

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
            self._page = Scope()
        elif self._page.is_page and not self._session.current:
            self._page = Scope()
            self.moved.emit()

    def _follow_person(self) -> None:
        """As with an album: a person who is gone is left, and a new name goes on the chip."""
        turns, people = self._session.conversation.turns, self._people.people
        opened = turns[0].request.add if len(turns) == 1 else None
        if people is None:
            self._opened.clear()
        elif opened and opened in self._opened:
            if (person := self._person_of(opened)) is None:
                self.show_people()
            elif person_filter_for(people, person) != opened:
                self.show_person(person)
                self._session.conversation.turns[0].position = turns[0].position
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
