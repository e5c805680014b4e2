"""The photos that the user has kept something about, under ids that outlive ``library.db``."""

import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
from sqlite_utils import Database as Connection

from core.errors import LibraryError, UnreadableError
from core.library.index.catalog_reader import CatalogReader
from core.library.owned import following
from core.library.owned.database import UserDatabase
from core.library.owned.following import Asset, File
from core.library.store.database import Database
from core.library.store.photo import Photo
from core.media import decoders


class Assets:
    def __init__(self, user: UserDatabase, library: Database, catalogs: CatalogReader) -> None:
        self._user, self._library, self._catalogs = user, library, catalogs
        self._files: Mapping[int, list[File]] = {}
        self._version: object = None
        self._lock = threading.Lock()

    def version(self) -> tuple[int, int]:
        """Changes with the library's files, and with all that the user keeps about them."""
        return self._library.setting("generation"), self._user.generation()

    def file_ids(self, assets: Iterable[int]) -> np.ndarray:
        files = self.follow()
        return np.array([file.id for asset in assets for file in files.get(asset, ())], np.int64)

    def follow(self) -> Mapping[int, list[File]]:
        """Each asset's files as they are now. New paths and versions are noted for next time."""
        with self._lock:
            if (version := self.version()) != self._version:
                self._files, self._version = self._followed(), version
            return self._files

    def identify(self, photos: Sequence[Photo]) -> list[Asset]:
        """Each photo's asset; one with the id 0 has yet to be stored by ``store``."""
        owners = {file.id: asset for asset, files in self.follow().items() for file in files}
        return [Asset(owners[p.id], None) if p.id in owners else _new(p) for p in photos]

    def _followed(self) -> dict[int, list[File]]:
        with self._user.read() as db:
            assets = load(db)
        if not assets:
            return {}
        catalog = self._catalogs.current()
        with self._library.read() as db:
            found = following.find(assets, db, catalog)
        changed = []
        for asset in assets:
            files, certain = found[asset.id]
            if files and certain and (seen := _as_seen(asset, files)) != asset:
                changed.append(seen)
        if changed:
            # On a full disk the files are still found, and are noted another time.
            with suppress(LibraryError), self._user.write(advance=False) as db:
                for asset in changed:
                    _update(db, asset)
        return {asset: each.files for asset, each in found.items()}


def load(db: Connection) -> list[Asset]:
    assets = {row[0]: Asset(*row) for row in db.execute("SELECT id, taken FROM assets")}
    for asset, sha256 in db.execute("SELECT asset, sha256 FROM asset_contents"):
        assets[asset].contents.add(sha256)
    for asset, path in db.execute("SELECT asset, path FROM asset_paths"):
        assets[asset].paths.add(path)
    return list(assets.values())


def store(db: Connection, asset: Asset) -> int:
    """Returns the asset's id. A new one joins the stored one that has any of its contents."""
    if asset.id:
        return asset.id
    sql, keys = "SELECT asset FROM asset_contents WHERE sha256 = ?", list[object](asset.contents)
    if not keys:
        sql, keys = "SELECT asset FROM asset_paths WHERE path = ?", list(asset.paths)
    if known := next(filter(None, (db.execute(sql, [key]).fetchone() for key in keys)), None):
        _add_contents(db, known[0], asset.contents)
        return int(known[0])
    [(number,)] = db.execute("INSERT INTO assets VALUES (NULL, NULL) RETURNING id").fetchall()
    _update(db, replace(asset, id=number))
    return int(number)


def forget_unused(db: Connection) -> None:
    db.execute(
        """DELETE FROM assets WHERE id NOT IN
        (SELECT asset FROM favourites UNION SELECT asset FROM album_photos
        UNION SELECT asset FROM event_names
        UNION SELECT asset FROM people_decisions WHERE asset IS NOT NULL)"""
    )


def _new(photo: Photo) -> Asset:
    """A photo that indexing has not read yet is read now, so that a move cannot lose it."""
    sha256, meta = photo.sha256, photo.meta
    if not sha256 and not photo.offline:
        with suppress(UnreadableError):
            sha256 = decoders.pool.run(lambda decoder: decoder.call("read", photo.path, None))
    taken = meta.taken.isoformat("T", "seconds") if meta.taken and not meta.date_guessed else None
    return Asset(0, taken, {sha256} if sha256 else set(), {os.fsencode(photo.path)})


def _as_seen(asset: Asset, files: Sequence[File]) -> Asset:
    return Asset(
        asset.id,
        min((file.taken for file in files if file.taken), default=asset.taken),
        asset.contents | {file.sha256 for file in files if file.sha256},
        {file.path for file in files},
    )


def _update(db: Connection, asset: Asset) -> None:
    if db.execute("UPDATE assets SET taken = ? WHERE id = ?", [asset.taken, asset.id]).rowcount:
        _add_contents(db, asset.id, asset.contents)
        db.execute("DELETE FROM asset_paths WHERE asset = ?", [asset.id])
        rows = [(asset.id, path) for path in asset.paths]
        db.conn.executemany("INSERT INTO asset_paths VALUES (?, ?)", rows)


def _add_contents(db: Connection, asset: int, contents: Iterable[str]) -> None:
    rows = [(sha256, asset) for sha256 in contents]
    db.conn.executemany("INSERT OR IGNORE INTO asset_contents VALUES (?, ?)", rows)
