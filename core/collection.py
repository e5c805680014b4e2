"""The facade for favourites, albums, events, people and their backup, in terms of photos."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from core.errors import RequestError
from core.library.index.catalog import Catalog
from core.library.index.events import Event, Events
from core.library.library import Library
from core.library.owned import event_names
from core.library.owned.albums import Album
from core.library.owned.user_data import UserData
from core.library.store.parts import Part
from core.library.store.photo import Photo
from core.people import PeopleBook
from core.search.dialogue import stored
from core.search.dialogue.saved_searches import SavedSearches
from core.search.filters import Filter, asks_for_videos
from core.search.filters.facets.album import album_filter
from core.search.filters.facets.favourite import FAVOURITES
from core.search.ranking.intent import Intent
from core.search.ranking.ranker import Ranker
from models.paths import long_path


@dataclass(frozen=True)
class AlbumSummary:
    album: Album
    photos: int
    cover: Photo | None
    search: str
    """In words, for an album that keeps itself current."""


class Collection:
    """Reading an album that is a saved search runs that search, and so may load the encoder.

    Where ``videos`` is false, a list holds only the videos that the user put there or asked for.
    """

    def __init__(self, library: Library, ranker: Callable[[], Ranker]) -> None:
        self._library = library
        self.searches = SavedSearches(library, ranker, self.version)
        self.data: UserData = UserData(library, self.searches.matches)
        self.favourites, self.albums = self.data.favourites, self.data.albums
        self.people = PeopleBook(library, self.data)

    def version(self) -> object:
        """Changes whenever favourites, albums, events, people or their photos may have."""
        return self.data.assets.version()

    def photos_at(self, paths: Sequence[str]) -> list[Photo]:
        """Raises ``RequestError`` for a path that is not one of the library's photos."""
        catalog, photos = self._library.catalog(), []
        for path in paths:
            photo = catalog.find(full := os.path.expanduser(path))
            if photo is None and (still := self._library.motion_clips.still_of(full)):
                photo = catalog.find(still)
            if photo is None:
                problem = (
                    "is not one of the library's photos; `thatphoto index FOLDER` adds a folder"
                    if os.path.exists(long_path(path))
                    else "does not exist"
                )
                raise RequestError(f"{path} {problem}")
            file = long_path(photo.path)
            if os.path.isfile(file) and os.path.getsize(file) != photo.size:
                raise RequestError(
                    f"{path} has changed since it was indexed; run `thatphoto index`"
                )
            photos.append(photo)
        return photos

    def photos(self, album: Album | None, videos: bool = True) -> Sequence[Photo]:
        """Those of an album, or else the favourites; newest first."""
        catalog = self._library.catalog()
        return catalog.only(self._held(album, catalog, videos)).photos

    def lines(self, photo: Photo) -> list[Part]:
        """The photo's lines of text, in reading order. There are none until it has been read."""
        return self._library.texts.lines(photo)

    def to_export(self, album: Album | None, videos: bool = True) -> list[Photo]:
        """As ``photos``, with one of each photo's copies: one that is in reach, if any is."""
        reachable_last = sorted(self.photos(album, videos), key=lambda photo: not photo.offline)
        return list({photo.sha256 or photo.path: photo for photo in reachable_last}.values())

    def favourite_ids(self) -> frozenset[int]:
        catalog = self._library.catalog()
        return frozenset(catalog.ids[self.favourites.mask(catalog)].tolist())

    def summaries(self, videos: bool = True) -> list[AlbumSummary]:
        catalog, found = self._library.catalog(), []
        for album in self.albums.all():
            indices = self._held(album, catalog, videos)
            cover = catalog.photo(int(indices[0])) if len(indices) else None
            search = self.searches.load(album.search).title if album.search else ""
            found.append(AlbumSummary(album, len(indices), cover, search))
        return found

    def albums_of(self, photos: Sequence[Photo]) -> list[list[Album]]:
        """For each photo, the albums that hold it."""
        held = [(album, set(self.albums.file_ids(album).tolist())) for album in self.albums.all()]
        return [[album for album, ids in held if photo.id in ids] for photo in photos]

    def events(self, catalog: Catalog | None = None) -> Events:
        """Their indices are those of ``catalog``, or else of the library's as it is now."""
        return self.data.events(self._library.catalog() if catalog is None else catalog)

    def listed_events(self, videos: bool = True) -> Sequence[Event]:
        """Newest first. Without ``videos``, those that have photos, with only these counted."""
        catalog = self._library.catalog()
        events = self.data.events(catalog)
        labels = events.labels[(events.labels >= 0) & (videos | ~catalog.videos)]
        counts = np.bincount(labels, minlength=len(events.all)).tolist()
        return [replace(e, photos=n) for e, n in zip(events.all, counts, strict=True) if n]

    def event_named(self, name: str) -> Event:
        """Whatever the name's case and spacing."""
        # Unlike `events`, this reports a damaged user.db, which may be why the name is unknown.
        events = self.data.event_names.apply(self._library.catalog())
        if event := event_names.named(events, name):
            return event
        raise RequestError(f"there is no event called “{name}”; `thatphoto events` lists them")

    def event_photos(self, event: Event, videos: bool = True) -> Sequence[Photo]:
        """Newest first."""
        catalog = self._library.catalog()
        events = self.data.events(catalog)
        indices = events.indices(events.latest(event))
        return catalog.only(indices if videos else indices[~catalog.videos[indices]]).photos

    def event_of(self, photo: Photo) -> Event | None:
        catalog = self._library.catalog()
        index = catalog.index_of(photo.path)
        return None if index is None else self.data.events(catalog).at(index)

    def rename_event(self, event: Event, name: str) -> str:
        """Returns the name that undoes it. An empty one goes back to the made name."""
        return self.data.event_names.rename(self._library.catalog(), event, name)

    def save_search(self, name: str, intent: Intent) -> Album:
        if not (intent.visual or intent.filters):
            raise RequestError("there is no search to save yet; describe some photos first")
        return self.albums.create(name, search=self.searches.dump(intent))

    def filter(self, album: Album | None) -> Filter:
        """For ``Request.add``: the photos of an album, or else the favourites."""
        return album_filter(album) if album else FAVOURITES

    def back_up(self, destination: Path) -> dict[str, int]:
        from core.library.care import backup

        self.data.follow_files()
        return backup.write(self.data.database, destination).counts()

    def restore(self, source: Path) -> dict[str, int]:
        """Merges a backup in, whole or not at all, and returns what it held."""
        from core.library.care import backup

        found = backup.read(
            source,
            lambda turns: stored.load_conversation(turns, lambda contents: {}),
            lambda search: stored.load_search(search, lambda contents: {}),
        )
        backup.merge(self.data.database, found)
        self.data.follow_files()
        return found.counts()

    def _held(self, album: Album | None, catalog: Catalog, videos: bool) -> np.ndarray:
        """Indices in the catalog. An album costs no more in a large library than in a small one."""
        if album:
            held = catalog.indices_of(self.albums.file_ids(album))
        else:
            held = np.flatnonzero(self.favourites.mask(catalog))
        if videos or not catalog.videos[held].any():
            return held
        if album is None:
            chosen = self.favourites.chosen(catalog)
        elif album.search and not asks_for_videos(self.searches.load(album.search).filters):
            chosen = self.albums.mask(replace(album, search=None), catalog)
        else:
            return held
        return np.asarray(held[chosen[held] | ~catalog.videos[held]])
