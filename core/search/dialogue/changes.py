"""The changes that a command makes to what the user owns. Each gives the one that undoes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from core.errors import RequestError
from core.library.index.catalog import Catalog
from core.library.owned.albums import Album
from core.library.owned.user_data import UserData
from core.library.store.photo import Photo
from core.search.dialogue.phrasing import named
from core.speech import later, plural, quoted, say, sentences

Kind = Literal[
    "favourite",
    "unfavourite",
    "add",
    "take_out",
    "delete",
    "undelete",
    "rename",
    "name_event",
    "naming",
]
_OPPOSITES: dict[Kind, Kind] = {
    "favourite": "unfavourite",
    "unfavourite": "favourite",
    "add": "take_out",
    "take_out": "add",
    "delete": "undelete",
    "undelete": "delete",
}


@dataclass(frozen=True)
class Change:
    """``album`` is an id. ``name`` is the album's or the event's, or the one to give it."""

    kind: Kind
    paths: tuple[str, ...] = ()
    album: str = ""
    name: str = ""
    steps: tuple[str, ...] = ()
    """Of a naming: the ids that ``Naming.undo`` takes."""


def apply(
    change: Change,
    data: UserData,
    catalog: Catalog,
    photos: Sequence[Photo] | None = None,
    undoing: bool = False,
) -> tuple[str, Change | None]:
    """Says what it did. ``photos`` spare it looking up the change's paths.

    When ``undoing``, it leaves no choice of the user's to overrule a rating or a saved search.
    """
    if photos is None:
        photos = [photo for path in change.paths if (photo := catalog.find(path))]
    album = next((a for a in data.albums.all() if a.id == change.album), None)
    if change.kind in ("favourite", "unfavourite"):
        return _heart(change, photos, data, catalog, undoing)
    if change.kind == "name_event":
        return _name_event(change, photos, data, catalog)
    if change.kind == "undelete":
        deleted = data.albums.find_deleted(change.name)
        if deleted is None:
            raise RequestError(
                say("the album “{name}” can no longer be brought back", name=change.name)
            )
        album = data.albums.undelete(deleted)
        return say("Brought back the album “{name}”.", name=album.name), Change(
            "delete", (), album.id, album.name
        )
    if album is None:
        raise RequestError(say("the album “{name}” has been deleted", name=change.name))
    if change.kind == "delete":
        data.albums.delete(album)
        sentence = say(
            "Deleted the album “{name}”. Its photos stay in the library.", name=album.name
        )
        return sentence, Change("undelete", (), album.id, album.name)
    if change.kind == "rename":
        name = data.albums.rename(album, change.name).name
        sentence = say("Renamed “{old}” to “{new}”.", old=album.name, new=name)
        return sentence, replace(change, name=album.name)
    return _file(change, photos, album, data, catalog, undoing)


def _heart(
    change: Change, photos: Sequence[Photo], data: UserData, catalog: Catalog, undoing: bool
) -> tuple[str, Change | None]:
    wanted, favourites = change.kind == "favourite", data.favourites
    due = left = _differing(photos, catalog.ids[favourites.mask(catalog)], wanted)
    if undoing:
        favourites.reset(due)
        left = _differing(due, catalog.ids[favourites.mask(catalog)], wanted)
    if left:
        favourites.set(left, wanted)
    return _outcome(change, photos, due, wanted, say("your favourites"))


def _file(
    change: Change,
    photos: Sequence[Photo],
    album: Album,
    data: UserData,
    catalog: Catalog,
    undoing: bool,
) -> tuple[str, Change | None]:
    wanted, albums = change.kind == "add", data.albums
    due = left = _differing(photos, catalog.ids[albums.mask(album, catalog)], wanted)
    if undoing:
        albums.reset(album, due)
        left = _differing(due, catalog.ids[albums.mask(album, catalog)], wanted)
    if left:
        (albums.add if wanted else albums.take_out)(album, left)
    return _outcome(change, photos, due, wanted, quoted(album.name))


def _differing(photos: Sequence[Photo], held: np.ndarray, wanted: bool) -> list[Photo]:
    ids = set(held.tolist())
    return [photo for photo in photos if (photo.id in ids) != wanted]


def _outcome(
    change: Change, photos: Sequence[Photo], due: Sequence[Photo], adding: bool, where: str
) -> tuple[str, Change | None]:
    """Only the photos that it changed are changed back."""
    if not photos:
        return say("Those photos have been moved or deleted."), None
    if not due:
        fields = {"name": named(photos), "where": where}
        there = plural(
            "{name} is already in {where}.", "They are already in {where}.", len(photos), **fields
        )
        absent = plural(
            "{name} is not in {where}.", "They are not in {where}.", len(photos), **fields
        )
        return there if adding else absent, None
    done = later("Added {photos} to {where}.") if adding else later("Took {photos} out of {where}.")
    sentence = say(done, photos=named(due), where=where)
    if adding and (rest := len(photos) - len(due)):
        there = plural("{count} was there already.", "{count} were there already.", rest)
        sentence = sentences(sentence, there)
    paths = tuple(photo.path for photo in due)
    return sentence, replace(change, kind=_OPPOSITES[change.kind], paths=paths)


def _name_event(
    change: Change, photos: Sequence[Photo], data: UserData, catalog: Catalog
) -> tuple[str, Change | None]:
    index = catalog.index_of(photos[0].path) if photos else None
    event = None if index is None else data.events(catalog).at(index)
    if index is None or event is None:
        return say("That photo is not part of a trip or an event."), None
    earlier = data.event_names.rename(catalog, event, change.name)
    now = data.events(catalog).at(index) or event
    sentence = say("“{old}” is now called “{new}”.", old=event.name, new=now.name)
    return sentence, Change("name_event", (photos[0].path,), name=earlier)
