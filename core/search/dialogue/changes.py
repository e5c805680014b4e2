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
            raise RequestError(f"the album “{change.name}” can no longer be brought back")
        album = data.albums.undelete(deleted)
        return f"Brought back the album “{album.name}”.", Change("delete", (), album.id, album.name)
    if album is None:
        raise RequestError(f"the album “{change.name}” has been deleted")
    if change.kind == "delete":
        data.albums.delete(album)
        sentence = f"Deleted the album “{album.name}”. Its photos stay in the library."
        return sentence, Change("undelete", (), album.id, album.name)
    if change.kind == "rename":
        name = data.albums.rename(album, change.name).name
        return f"Renamed “{album.name}” to “{name}”.", replace(change, name=album.name)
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
    return _outcome(change, photos, due, wanted, "your favourites")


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
    return _outcome(change, photos, due, wanted, f"“{album.name}”")


def _differing(photos: Sequence[Photo], held: np.ndarray, wanted: bool) -> list[Photo]:
    ids = set(held.tolist())
    return [photo for photo in photos if (photo.id in ids) != wanted]


def _outcome(
    change: Change, photos: Sequence[Photo], due: Sequence[Photo], adding: bool, where: str
) -> tuple[str, Change | None]:
    """Only the photos that it changed are changed back."""
    if not photos:
        return "Those photos have been moved or deleted.", None
    if not due:
        subject = f"{named(photos)} is" if len(photos) == 1 else "They are"
        return f"{subject} {'already' if adding else 'not'} in {where}.", None
    sentence = f"Added {named(due)} to {where}." if adding else f"Took {named(due)} out of {where}."
    if adding and (rest := len(photos) - len(due)):
        sentence += f" {rest:,} {'was' if rest == 1 else 'were'} there already."
    paths = tuple(photo.path for photo in due)
    return sentence, replace(change, kind=_OPPOSITES[change.kind], paths=paths)


def _name_event(
    change: Change, photos: Sequence[Photo], data: UserData, catalog: Catalog
) -> tuple[str, Change | None]:
    index = catalog.index_of(photos[0].path) if photos else None
    event = None if index is None else data.events(catalog).at(index)
    if index is None or event is None:
        return "That photo is not part of a trip or an event.", None
    earlier = data.event_names.rename(catalog, event, change.name)
    now = data.events(catalog).at(index) or event
    return f"“{event.name}” is now called “{now.name}”.", Change(
        "name_event", (photos[0].path,), name=earlier
    )
