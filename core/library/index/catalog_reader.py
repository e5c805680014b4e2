"""Keeps a catalog up with the database: a cached copy, and the rows written since."""

import os
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np
from sqlite_utils import Database as Connection

from core.errors import LibraryError
from core.library.index.cache import Cache, Entry, worth_saving
from core.library.index.catalog import Catalog
from core.library.store.database import DELETIONS, GENERATION, Database
from core.library.store.files import LISTED, Files, load_metadata
from core.library.store.folders import is_inside
from core.library.store.photo import Photo

_NAME = "catalog"
_SELECT = f"""SELECT {LISTED}, id, path, folder_id, size, sha256,
    CAST(taken AS BLOB), CAST(metadata AS BLOB), offline, clip FROM files"""
_WITNESSES = 16
# Rows that are objects at one time, at over a kilobyte each.
_LOT = 20_000
# A smaller catalog takes up new files too quickly for anyone to notice.
LAGS_FROM = 50_000
_MOST_ARRIVALS = 10_000
_BETWEEN_WRITES_SECONDS = 3
_GARBLED = (AttributeError, OverflowError, TypeError, ValueError)


@dataclass(frozen=True)
class _Reading:
    """``folders`` maps each folder's id to the outermost one around it.

    ``files`` and ``last_id`` cover files of every kind, and serve to notice deletions.
    They are compared with the database unless its ``deletions`` are known to be the same.
    """

    catalog: Catalog
    folders: dict[int, str]
    generation: int = -1
    files: int = 0
    last_id: int = 0
    deletions: int | None = None


class CatalogReader:
    def __init__(self, database: Database, cache: Cache) -> None:
        self._database, self._cache = database, cache
        self._reading: _Reading | None = None
        self._states: WeakKeyDictionary[Catalog, tuple[int, int, int | None]] = WeakKeyDictionary()
        """The generation, the last id and the deletions that each catalog in use was read at."""
        self._unsaved = 0
        self._lock = threading.Lock()

    def current(self) -> Catalog:
        with self._lock:
            read = self._catch_up()
            assert self._reading
            # Spares the next process a long read, without slowing a search for a few rows.
            if worth_saving(read, len(self._reading.catalog)):
                self._save(self._reading)
            return self._reading.catalog

    def arrivals(self, catalog: Catalog) -> int | None:
        """How many files a large catalog lacks, while their headers are still being read.

        None if they are many, one has been read further, or anything else has changed.
        """
        if len(catalog) < LAGS_FROM or not self._database.written_within(_BETWEEN_WRITES_SECONDS):
            return None
        generation, last_id, deletions = self._states[catalog]
        [(rows, listed, others, deleted)] = self._database.rows(
            f"""SELECT count(*), total(listed), total(other), {DELETIONS} FROM
            (SELECT {LISTED} AS listed, id <= ? OR sha256 IS NOT NULL AS other
            FROM files WHERE generation > ? LIMIT {_MOST_ARRIVALS})""",
            [last_id, generation],
        )
        return None if others or deleted != deletions or rows == _MOST_ARRIVALS else int(listed)

    def update_cache(self) -> None:
        """Writes outside the lock, so that searches need not wait."""
        rows, reading = len(self.current()), self._reading
        if reading and worth_saving(self._unsaved if self._cache.stamp(_NAME) else rows, rows):
            self._save(reading)

    def _catch_up(self) -> int:
        """Returns how many rows it had to read."""
        # Loaded first, so that the database cannot be behind it.
        known = self._reading or self._load()
        with self._database.read() as db:
            (generation,) = db.execute(f"SELECT {GENERATION}").fetchone()
            if self._reading and self._reading.generation == generation:
                return 0
            folders = _outermost(db)
            usable = known and known.folders.items() <= folders.items()
            if known and usable and not self._reading:
                usable = known.generation <= generation and _agrees(known, db)
            if not known or not usable:
                known = _Reading(Catalog.of(), folders)
            reading, read, garbled = _updated(known, db, generation, folders)
        self._states[reading.catalog] = generation, reading.last_id, reading.deletions
        self._reading = reading
        if garbled:
            with suppress(LibraryError):  # A search must go on with a full disk too.
                Files(self._database).drop_garbled(garbled)
        self._unsaved += read
        return read

    def _load(self) -> _Reading | None:
        entry = self._cache.load(_NAME)
        if entry is None:
            return None
        values, folders, *counts = entry.about
        return _Reading(Catalog.from_arrays(entry.arrays, values), dict(folders), *counts)

    def _save(self, reading: _Reading) -> None:
        def current() -> bool:
            with self._database.read() as db:
                return reading.folders.items() <= _outermost(db).items()

        arrays, values = reading.catalog.to_arrays()
        counts = reading.generation, reading.files, reading.last_id
        entry = Entry(arrays, [values, list(reading.folders.items()), *counts])
        if self._cache.save(_NAME, entry, current) is not None:
            self._unsaved = 0


def _updated(
    known: _Reading, db: Connection, generation: int, folders: dict[int, str]
) -> tuple[_Reading, int, list[int]]:
    """Also returns how many rows it read, and the ids of those that it left out as garbled."""
    # In the catalog's order, so that each lot of a long read goes to its end.
    sql = "SELECT id FROM files WHERE generation > ? ORDER BY taken DESC"
    changed = np.fromiter((number for (number,) in db.execute(sql, [known.generation])), np.int64)
    remaining = ~np.isin(known.catalog.ids, changed[changed <= known.last_id])
    files = expected = known.files + int(np.count_nonzero(changed > known.last_id))
    (deletions,) = db.execute(f"SELECT {DELETIONS}").fetchone()
    if deletions != known.deletions:
        (files,) = db.execute("SELECT count(*) FROM files").fetchone()
    # Ids are never reused, so the count alone says whether any row went.
    if files != expected:
        (present,) = db.execute("SELECT group_concat(id) FROM files").fetchone()
        remaining &= np.isin(known.catalog.ids, np.fromstring(present or "", np.int64, sep=","))
    catalog, garbled = known.catalog, []
    for lot in np.array_split(changed, len(changed) // _LOT + 1):
        catalog, left_out = _with_rows(catalog, remaining, db, lot, folders)
        remaining = np.ones(len(catalog), bool)
        garbled += left_out
    last_id = int(changed.max(initial=known.last_id))
    return _Reading(catalog, folders, generation, files, last_id, deletions), len(changed), garbled


def _with_rows(
    catalog: Catalog,
    remaining: np.ndarray,
    db: Connection,
    ids: np.ndarray,
    folders: dict[int, str],
) -> tuple[Catalog, list[int]]:
    """Also returns the ids of the garbled rows."""
    photos, garbled = [], []
    sql = f"{_SELECT} WHERE id IN (SELECT value FROM json_each(?))"
    for listed, *row in db.execute(sql, [str(ids.tolist())]):
        if photo := listed and _photo(row, folders):
            photos.append(photo)
        elif listed:
            garbled.append(row[0])
    try:
        return catalog.changed(remaining, photos), garbled
    except _GARBLED:
        unfit = {photo.id for photo in photos if not _fits_the_columns(photo)}
        fit = [photo for photo in photos if photo.id not in unfit]
        return catalog.changed(remaining, fit), [*garbled, *unfit]


def _fits_the_columns(photo: Photo) -> bool:
    with suppress(*_GARBLED):
        return bool(Catalog.of([photo]))
    return False


def _agrees(cached: _Reading, db: Connection) -> bool:
    """A database restored from a backup has the same id, but its last rows are others."""
    sql = f"{_SELECT} WHERE generation <= ? ORDER BY generation DESC LIMIT {_WITNESSES}"
    for listed, *row in db.execute(sql, [cached.generation]).fetchall():
        if row[2] not in cached.folders:
            return False
        indices = np.flatnonzero(cached.catalog.ids == row[0]).tolist()
        expected = [_photo(row, cached.folders)] if listed else []
        if list(map(cached.catalog.photo, indices)) != expected:
            return False
    return True


def _photo(row: list, folders: dict[int, str]) -> Photo | None:
    number, path, folder, size, sha256, taken, metadata, offline, clip = row
    try:
        meta = load_metadata(taken and taken.decode(), metadata)
    except _GARBLED:
        return None
    if clip:
        meta = replace(meta, motion=True)
    return Photo(number, os.fsdecode(path), folders[folder], size, sha256, meta, bool(offline))


def _outermost(db: Connection) -> dict[int, str]:
    rows = db.execute("SELECT id, path FROM folders ORDER BY path")
    paths = {number: os.fsdecode(path) for number, path in rows}
    return {
        number: next(outer for outer in paths.values() if is_inside(path, outer))
        for number, path in paths.items()
    }
