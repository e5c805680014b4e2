"""Finds the user's albums in a message. A name that no album has is left to the folders."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.library.owned.albums import Album, named
from core.library.owned.user_data import UserData
from core.search.filters.base import Mention, OwnedFilter
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.message import Message
from core.search.filters.phrases import key
from core.search.filters.vocabulary import Vocabulary

_KEYWORDS = ("album", "albums")
_ANY = ("in any", "in an", "without any", "without an", "to any", "to an")
_MOST_TOKENS = 24


@dataclass(frozen=True)
class AlbumFilter(OwnedFilter):
    """The ``id`` follows a rename; the ``name`` finds the album that a restore merged it into."""

    id: str
    name: str

    def album(self, data: UserData) -> Album | None:
        albums = data.albums.all()
        return next((album for album in albums if album.id == self.id), named(albums, self.name))

    def _select_from(self, data: UserData, library: Vocabulary) -> np.ndarray:
        album = self.album(data)
        return data.albums.mask(album, library.catalog) if album else self._none(library)


@dataclass(frozen=True)
class AnyAlbumFilter(OwnedFilter):
    def _select_from(self, data: UserData, library: Vocabulary) -> np.ndarray:
        return data.albums.filed(library.catalog)


def album_filter(album: Album) -> AlbumFilter:
    return AlbumFilter("album", album.name, album.id, album.name)


def find_albums(message: Message, setting: Setting) -> Iterator[Mention]:
    """For "the Pets album", "the Pets or Garden albums" and "album called Pets"."""
    keywords = [at for at, word in enumerate(message.words) if word in _KEYWORDS]
    data = setting.vocabulary.user_data
    albums = data.albums.all() if keywords and data else []
    for at in keywords:
        start = message.after(at + 1, "named") + (message.word(at + 1) == ":")
        if found := _ending_at(message, at, albums):
            yield Mention(found[0], at + 1, album_filter(found[1]))
            while message.has(found[0] - 1, "or", "and") or message.word(found[0] - 1) == ",":
                end = found[0] - 1
                if not (found := _ending_at(message, end, albums)):
                    break
                yield Mention(found[0], end, album_filter(found[1]))
        elif (found := _starting_at(message, start, albums)) and (
            start > at + 1 or not message.has(at - 1, "indefinite")
        ):
            yield Mention(at, found[0], album_filter(found[1]))
        elif message.key(max(at - 2, 0), at) in _ANY or message.word(at - 1) == "no":
            end = at + 1 + (message.word(at + 1) == "yet")
            if message.closed(end):
                start = at - (message.word(at - 1) != "no")
                yield Mention(start, end, AnyAlbumFilter("album", "in any album"))


def _ending_at(message: Message, end: int, albums: list[Album]) -> tuple[int, Album] | None:
    """The longest name that ends here, and where it starts."""
    for start in range(max(0, end - _MOST_TOKENS), end):
        if album := _spelled(message, start, end, albums):
            return None if message.has(start - 1, "indefinite") else (start, album)
    return None


def _starting_at(message: Message, start: int, albums: list[Album]) -> tuple[int, Album] | None:
    for end in range(min(len(message), start + _MOST_TOKENS), start, -1):
        if album := _spelled(message, start, end, albums):
            return end, album
    return None


def _spelled(message: Message, start: int, end: int, albums: list[Album]) -> Album | None:
    """The album whose name is these tokens: to the letter, or else but for accents and marks."""
    if message.quoted(start) == end:
        start, end = start + 1, end - 1
    if exact := named(albums, message.typed(start, end)):
        return exact
    if message.mark(start) or message.mark(end - 1):
        return None
    return next((album for album in albums if key(album.name) == message.key(start, end)), None)


class AlbumFacet(Facet):
    kind = "album"
    types = (("album", AlbumFilter), ("any-album", AnyAlbumFilter))
    finders = (Finder(5, find_albums),)
    resets = (Reset("any album, all albums", "album, albums"),)
    icon = "album"
    and_widens = True
