"""Albums: photos that the user gathered, or a search that gathers them anew each time."""

import itertools
import time
import unicodedata
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
from sqlite_utils import Database as Connection

from core.errors import RequestError
from core.library.index.catalog import Catalog
from core.library.owned.assets import Assets, forget_unused, store
from core.library.owned.database import UserDatabase
from core.library.store.photo import Photo
from core.speech import later, say

LONGEST_NAME = 200
_UNNAMED = {
    "album": later("an album needs a name"),
    "event": later("an event needs a name"),
    "person": later("a person needs a name"),
}
_NAME_OF = {
    "album": later("the album's name"),
    "event": later("the event's name"),
    "person": later("the person's name"),
}
UNDO_DAYS = 30
_SELECT = "SELECT id, name, search FROM albums"


class NameTakenError(RequestError):
    """Another album has the name."""


@dataclass(frozen=True)
class Album:
    """One with a ``search``, in its stored form, keeps itself current."""

    id: str
    name: str
    search: str | None = None


class Albums:
    """``matches`` gives the ids of the files that a stored search finds."""

    def __init__(
        self, database: UserDatabase, assets: Assets, matches: Callable[[str], np.ndarray]
    ) -> None:
        self._database, self._assets, self._matches = database, assets, matches

    def all(self) -> list[Album]:
        """By name."""
        with self._database.read() as db:
            return existing(db)

    def find(self, name: str) -> Album | None:
        """Whatever the name's case and spacing."""
        return named(self.all(), name)

    def get(self, name: str) -> Album:
        if album := self.find(name):
            return album
        raise RequestError(say("there is no album called “{name}”", name=name))

    def file_ids(self, album: Album) -> np.ndarray:
        """What the user put in or took out overrules the album's search."""
        sql = "SELECT asset, included FROM album_photos WHERE album = ?"
        rows = self._database.rows(sql, [album.id])
        put_in = self._assets.file_ids(asset for asset, included in rows if included)
        if not album.search:
            return put_in
        left_out = self._assets.file_ids(asset for asset, included in rows if not included)
        return np.union1d(put_in, np.setdiff1d(self._matches(album.search), left_out))

    def mask(self, album: Album, catalog: Catalog) -> np.ndarray:
        return np.isin(catalog.ids, self.file_ids(album))

    def filed(self, catalog: Catalog) -> np.ndarray:
        """The photos that the user has put in any album."""
        rows = self._database.rows(
            """SELECT DISTINCT asset FROM album_photos JOIN albums ON album = albums.id
            WHERE included AND deleted IS NULL"""
        )
        return np.isin(catalog.ids, self._assets.file_ids(asset for (asset,) in rows))

    def create(self, name: str, photos: Sequence[Photo] = (), search: str | None = None) -> Album:
        album = Album(uuid.uuid4().hex, checked_name(name), search)
        assets = self._assets.identify(photos)
        with self._database.write() as db:
            _refuse_if_taken(db, album)
            db.execute("INSERT INTO albums VALUES (?, ?, ?, NULL)", [album.id, album.name, search])
            _set_included(db, album, [store(db, asset) for asset in assets], included=True)
        return album

    def add(self, album: Album, photos: Sequence[Photo]) -> None:
        self._change(album, photos, included=True)

    def add_by_name(self, name: str, photos: Sequence[Photo]) -> Album:
        """Makes the album if it is new."""
        with suppress(NameTakenError):
            return self.create(name, photos)
        self.add(album := self.get(name), photos)
        return album

    def take_out(self, album: Album, photos: Sequence[Photo]) -> None:
        self._change(album, photos, included=False)

    def reset(self, album: Album, photos: Sequence[Photo]) -> None:
        """Forgets that they were put in or taken out, so that the album's search decides again."""
        rows = [(album.id, asset.id) for asset in self._assets.identify(photos)]
        with self._database.write() as db:
            db.conn.executemany("DELETE FROM album_photos WHERE album = ? AND asset = ?", rows)
            forget_unused(db)

    def rename(self, album: Album, name: str) -> Album:
        renamed = replace(album, name=checked_name(name))
        with self._database.write() as db:
            _refuse_if_taken(db, renamed)
            db.execute("UPDATE albums SET name = ? WHERE id = ?", [renamed.name, album.id])
        return renamed

    def delete(self, album: Album) -> None:
        """``undelete`` brings it back for at least ``UNDO_DAYS``."""
        now = time.time()
        with self._database.write() as db:
            db.execute("UPDATE albums SET deleted = ? WHERE id = ?", [now, album.id])
            db.execute("DELETE FROM albums WHERE deleted < ?", [now - UNDO_DAYS * 86_400])
            forget_unused(db)

    def find_deleted(self, name: str) -> Album | None:
        """The last of that name to be deleted."""
        rows = self._database.rows(f"{_SELECT} WHERE deleted IS NOT NULL ORDER BY deleted DESC")
        return named([Album(*row) for row in rows], name)

    def undelete(self, album: Album) -> Album:
        with self._database.write() as db:
            return revive(db, album)

    def _change(self, album: Album, photos: Sequence[Photo], included: bool) -> None:
        assets = self._assets.identify(photos)
        with self._database.write() as db:
            if all(other.id != album.id for other in existing(db)):
                raise RequestError(say("the album “{name}” has been deleted", name=album.name))
            _set_included(db, album, [store(db, asset) for asset in assets], included)
            if not included and not album.search:
                db.execute("DELETE FROM album_photos WHERE album = ? AND NOT included", [album.id])
                forget_unused(db)


def checked_name(name: str, of: str = "album") -> str:
    """Any text will do, on one line."""
    tidy = _tidy(name)
    if not tidy:
        raise RequestError(say(_UNNAMED[of]))
    if len(tidy) > LONGEST_NAME:
        problem = later("{name} has {count} characters, and the limit is {limit}")
        raise RequestError(
            say(problem, name=say(_NAME_OF[of]), count=len(tidy), limit=LONGEST_NAME)
        )
    if any(unicodedata.category(character) == "Cs" or character == "\0" for character in tidy):
        raise RequestError(say("{name} holds bytes that are not text", name=say(_NAME_OF[of])))
    return tidy


def named(albums: Sequence[Album], name: str) -> Album | None:
    wanted = _tidy(name).casefold()
    return next((album for album in albums if album.name.casefold() == wanted), None)


def existing(db: Connection) -> list[Album]:
    albums = (Album(*row) for row in db.execute(f"{_SELECT} WHERE deleted IS NULL"))
    return sorted(albums, key=lambda album: album.name.casefold())


def revive(db: Connection, album: Album) -> Album:
    """If its name has been taken since, it comes back as "Name (2)"."""
    others = [other for other in existing(db) if other.id != album.id]
    numbered = (f"{album.name[: LONGEST_NAME - 8]} ({number})" for number in itertools.count(2))
    name = next(n for n in itertools.chain([album.name], numbered) if not named(others, n))
    db.execute("UPDATE albums SET name = ?, deleted = NULL WHERE id = ?", [name, album.id])
    return replace(album, name=name)


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _refuse_if_taken(db: Connection, album: Album) -> None:
    other = named(existing(db), album.name)
    if other and other.id != album.id:
        raise NameTakenError(say("there is already an album called “{name}”", name=other.name))


def _set_included(db: Connection, album: Album, assets: Sequence[int], included: bool) -> None:
    rows = [(album.id, asset, included) for asset in assets]
    db.conn.executemany("INSERT OR REPLACE INTO album_photos VALUES (?, ?, ?)", rows)
