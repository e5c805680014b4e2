"""Opens the favourites or an album as a conversation, and tells which one a search lies in."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from core.values import Album, AlbumFilter, Collection, Filter, Intent, Request
from desktop_app.ui.collection.albums import Albums
from desktop_app.ui.session import ChatSession


@dataclass(frozen=True)
class Scope:
    """What the photos on screen are drawn from. An album goes before the favourites."""

    album: Album | None = None
    favourites: bool = False
    searched: bool = False
    """Whether a search narrows them further."""

    @property
    def name(self) -> str:
        """Empty for the library."""
        return self.album.name if self.album else "Favourites" if self.favourites else ""


class Navigator(QObject):
    def __init__(self, albums: Albums, collection: Collection, session: ChatSession) -> None:
        super().__init__(albums)
        self._albums, self._collection, self._session = albums, collection, session
        albums.changed.connect(self._follow_album)

    def show_library(self) -> None:
        self._session.clear()

    def show_favourites(self) -> None:
        self._session.start(Request(add=self._collection.filter(None)))

    def show_album(self, album: Album) -> None:
        self._session.start(Request(add=self._collection.filter(album)))

    def scope_of(self, intent: Intent | None) -> Scope:
        if intent is None:
            return Scope()
        albums = (self._albums.with_id(_album_id(each)) for each in intent.filters)
        album = next(filter(None, albums), None)
        favourites = not album and self._collection.filter(None) in intent.filters
        return Scope(
            album, favourites, intent.visual or len(intent.filters) > bool(album or favourites)
        )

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
