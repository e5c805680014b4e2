"""One encoder's vectors: stored in SQLite, and mirrored as one matrix in memory and the cache."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import mode
from typing import ClassVar

import numpy as np
from sqlite_utils import Database as Connection

from core.errors import LibraryError
from core.library.index.cache import Cache, Entry, worth_saving
from core.library.index.matrix import Matrix
from core.library.store.database import DELETIONS, GENERATION, Database
from core.library.store.photo import content_key
from models.storage import slug

STORED_TYPE = np.dtype("<f2")
_BLOCK = 4096
_LENGTH_TOLERANCE = 0.1


@dataclass(frozen=True, eq=False)
class VectorTable:
    """Rows are only ever appended while ``epoch`` stays the same.

    ``keys`` are those of the contents, and ``by_key`` lists the rows in their order.
    """

    ids: np.ndarray = field(default_factory=lambda: np.empty(0, np.int64))
    keys: np.ndarray = field(default_factory=lambda: np.empty(0, np.uint64))
    by_key: np.ndarray = field(default_factory=lambda: np.empty(0, np.int64))
    matrix: Matrix = field(default_factory=Matrix)
    epoch: object = field(default_factory=object)

    def __len__(self) -> int:
        return len(self.ids)

    def rows_of(self, keys: np.ndarray) -> np.ndarray:
        """The row of each content; -1 for one without a vector."""
        if not len(self):
            return np.full(len(keys), -1)
        # Looked up in order, a million keys stay in the processor's cache.
        order, rows = np.argsort(keys), np.empty(len(keys), np.int64)
        at = np.searchsorted(self.keys, keys[order], sorter=self.by_key)
        rows[order] = self.by_key.take(at, mode="clip")
        return np.where(self.keys[rows] == keys, rows, -1)

    def vector_of(self, sha256: str) -> np.ndarray | None:
        [row] = self.rows_of(np.array([content_key(sha256)], np.uint64))
        return self.matrix[row] if row >= 0 else None


class MirroredVectors:
    """Reads the database's table ``source``, whose rows are never changed."""

    source: ClassVar[str]
    mapped = False
    """Whether the cache's matrix is used where it lies, which suits a short-lived process."""

    def __init__(self, database: Database, encoder: str, cache: Cache) -> None:
        self.encoder = encoder
        self._database, self._cache = database, cache
        self._name = f"{slug(encoder)}/{self.source}-matrix"
        self._table: VectorTable | None = None
        self._generation = -1
        self._deletions = 0
        self._unsaved = 0
        self._garbled: set[str] = set()
        self._lock = threading.Lock()

    def table(self) -> VectorTable:
        """The current vectors. Only those added since the last call, or the cache, are read.

        One that is garbled is deleted, so that indexing makes it again. Until then it is zero.
        """
        table = self._table_as_stored()
        if garbled := list(self._garbled):
            with suppress(LibraryError):
                with self._database.write() as db:
                    sql = f"DELETE FROM {self.source} WHERE sha256 = ? AND encoder = ?"
                    db.conn.executemany(sql, [(sha256, self.encoder) for sha256 in garbled])
                self._garbled.difference_update(garbled)
                return self._table_as_stored()
        return table

    def exact(self, table: VectorTable, rows: np.ndarray) -> np.ndarray:
        """As ``table.matrix[rows]``, but without the rounding of a coded matrix."""
        vectors = table.matrix[rows]
        if not table.matrix.coded:
            return vectors
        sql = f"""SELECT key, CAST(vector AS BLOB) FROM json_each(?)
            CROSS JOIN {self.source} AS stored ON stored.id = value"""
        if found := self._database.rows(sql, [str(table.ids[rows].tolist())]):
            positions, blobs = zip(*found, strict=True)
            block, garbled = _decoded(blobs, vectors.shape[1])
            vectors[np.delete(positions, garbled)] = np.delete(block, garbled, axis=0)
        return vectors

    def _table_as_stored(self) -> VectorTable:
        with self._lock:
            # A failure leaves no table, since it may leave the matrix half extended.
            known, self._table = self._table, None
            table = self._load() if known is None else known
            with self._database.read() as db:
                (generation,) = db.execute(f"SELECT {GENERATION}").fetchone()
                read = 0
                if known is None or generation != self._generation:
                    table, read = self._updated(table, db, from_cache=known is None)
            self._table, self._generation = table, generation
            self._unsaved += read
            # Spares the next process a long read, without slowing a search for a few rows.
            if worth_saving(read, len(table)):
                self._save(table)
            return table

    def update_cache(self) -> None:
        """Writes outside the lock, so that searches need not wait."""
        table = self.table()
        if worth_saving(self._unsaved if self._cache.stamp(self._name) else len(table), len(table)):
            self._save(table)

    def holds(self, table: VectorTable) -> bool:
        """Whether none of the table's vectors has been deleted."""
        with self._database.read() as db:
            return self._count(table, db) == len(table)

    @staticmethod
    def _key(number: int, sha256: str) -> int:
        """Tells a row from all others, given its id and its content."""
        return content_key(sha256)

    def _count(self, table: VectorTable, db: Connection) -> int:
        sql = f"SELECT count(*) FROM {self.source} WHERE encoder = ? AND id <= ?"
        return int(db.execute(sql, [self.encoder, _last_id(table)]).fetchone()[0])

    def _updated(
        self, table: VectorTable, db: Connection, from_cache: bool
    ) -> tuple[VectorTable, int]:
        """Also returns how many rows it had to read."""
        (deletions,) = db.execute(f"SELECT {DELETIONS}").fetchone()
        if from_cache or deletions != self._deletions:
            if (present := self._count(table, db)) < len(table):
                table = self._without_deleted(table, db)
                self._unsaved += present  # So that the indexer takes them out of the cache too.
            if present != len(table) or not self._agrees(table, db):
                table = VectorTable()
        self._deletions = deletions
        longer = self._appended(table, db)
        return longer, len(longer) - len(table)

    def _agrees(self, table: VectorTable, db: Connection) -> bool:
        """A database restored from a backup has the same id, but its last rows are others."""
        last = db.execute(f"SELECT id, sha256 FROM {self.source} WHERE id = ?", [_last_id(table)])
        return table.keys[-1:].tolist() == [self._key(*row) for row in last.fetchall()]

    def _without_deleted(self, table: VectorTable, db: Connection) -> VectorTable:
        sql = f"SELECT group_concat(id) FROM {self.source} WHERE encoder = ?"
        (present,) = db.execute(sql, [self.encoder]).fetchone()
        remaining = np.isin(table.ids, np.fromstring(present or "", np.int64, sep=","))
        keys, matrix = table.keys[remaining], table.matrix.only(remaining)
        by_key = (np.cumsum(remaining) - 1)[table.by_key[remaining[table.by_key]]]
        return VectorTable(table.ids[remaining], keys, by_key, matrix)

    def _appended(self, table: VectorTable, db: Connection) -> VectorTable:
        where = f"FROM {self.source} WHERE encoder = ? AND id > ?"
        given = [self.encoder, _last_id(table)]
        (count,) = db.execute(f"SELECT count(*) {where}", given).fetchone()
        if not count:
            return table
        start, end = len(table), len(table) + count
        ids = np.concatenate([table.ids, np.empty(count, np.int64)])
        keys = np.concatenate([table.keys, np.empty(count, np.uint64)])
        cursor = db.execute(f"SELECT id, sha256, CAST(vector AS BLOB) {where} ORDER BY id", given)

        def blocks(dimension: int) -> Iterator[np.ndarray]:
            for at in range(start, end, _BLOCK):
                numbers, hashes, blobs = zip(*cursor.fetchmany(_BLOCK), strict=True)
                block, garbled = _decoded(blobs, dimension)
                self._garbled.update(hashes[row] for row in garbled)
                rows, dimension = slice(at, at + len(block)), block.shape[1]
                ids[rows], keys[rows] = numbers, list(map(self._key, numbers, hashes))
                yield block

        matrix = table.matrix.extended(blocks(table.matrix.shape[1]), count)
        new = start + np.argsort(keys[start:])
        indices = np.searchsorted(table.keys, keys[new], sorter=table.by_key)
        return VectorTable(ids, keys, np.insert(table.by_key, indices, new), matrix, table.epoch)

    def _load(self) -> VectorTable:
        if entry := self._cache.load(self._name):
            with suppress(OSError):  # Another process has just replaced it.
                ids, keys, by_key = (entry.arrays[name] for name in ("ids", "keys", "by_key"))
                matrix = Matrix.read(entry, entry.attached["rows"], self.mapped)
                return VectorTable(ids, keys, by_key, matrix)
        return VectorTable()

    def _save(self, table: VectorTable) -> None:
        # Earlier releases kept floats there, which take four times the room.
        self._cache.remove(f"{slug(self.encoder)}/{self.source}")
        arrays = {"ids": table.ids, "keys": table.keys, "by_key": table.by_key}
        entry, unsaved = Entry(arrays | table.matrix.arrays()), self._unsaved
        if self._cache.save(self._name, entry, lambda: self.holds(table), rows=table.matrix.write):
            self._unsaved -= unsaved


class Vectors(MirroredVectors):
    """The scene vectors, of which a content has one."""

    source = "vectors"

    def has(self, sha256: str) -> bool:
        sql = "SELECT 1 FROM vectors WHERE sha256 = ? AND encoder = ?"
        return bool(self._database.rows(sql, [sha256, self.encoder]))

    def dimension(self) -> int | None:
        sql = "SELECT length(vector) FROM vectors WHERE encoder = ? LIMIT 1"
        rows = self._database.rows(sql, [self.encoder])
        return rows[0][0] // STORED_TYPE.itemsize if rows else None

    def add(self, db: Connection, vectors: Mapping[str, np.ndarray]) -> int:
        """Stores those that are new, within the caller's transaction, and counts them."""
        return db.conn.executemany(
            "INSERT OR IGNORE INTO vectors (encoder, sha256, vector) VALUES (?, ?, ?)",
            [(self.encoder, key, v.astype(STORED_TYPE).tobytes()) for key, v in vectors.items()],
        ).rowcount

    def forget(self) -> None:
        """Deletes all of this encoder's vectors, and what the cache made of them."""
        with self._database.write() as db:
            db.execute("DELETE FROM vectors WHERE encoder = ?", [self.encoder])
            db.execute("DELETE FROM moments WHERE encoder = ?", [self.encoder])
        self._cache.remove(slug(self.encoder))

    def by_hash(self) -> dict[str, np.ndarray]:
        sql = "SELECT sha256, vector FROM vectors WHERE encoder = ?"
        rows = self._database.rows(sql, [self.encoder])
        return {sha256: np.frombuffer(blob, STORED_TYPE) for sha256, blob in rows}


def _decoded(blobs: Sequence[bytes], dimension: int) -> tuple[np.ndarray, list[int]]:
    """With zeros for the rows that are no unit vectors, and the numbers of those rows."""
    dimension = dimension or max(1, mode(map(len, blobs)) // STORED_TYPE.itemsize)
    zeros = bytes(dimension * STORED_TYPE.itemsize)
    joined = b"".join(blob if len(blob) == len(zeros) else zeros for blob in blobs)
    block = np.frombuffer(joined, STORED_TYPE).reshape(-1, dimension).astype(np.float32)
    with np.errstate(all="ignore"):
        garbled = ~(np.abs(np.einsum("ij,ij->i", block, block) - 1) < _LENGTH_TOLERANCE)
    block[garbled] = 0
    return block, np.flatnonzero(garbled).tolist()


def _last_id(table: VectorTable) -> int:
    return int(table.ids[-1]) if len(table) else 0
