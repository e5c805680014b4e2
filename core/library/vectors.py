"""One encoder's vectors: stored in SQLite, mirrored in memory, found through hnswlib."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from sqlite_utils import Database as Connection

from core.library.database import Database
from core.library.graph import Graph
from models.storage import slug

STORED_TYPE = np.dtype("<f2")
# Below this an exact scan takes no longer than a walk of the graph.
GRAPH_FROM = 50_000
_LONGEST_TAIL = 0.1


@dataclass(frozen=True, eq=False)
class VectorTable:
    """Rows are only ever appended while ``epoch`` stays the same."""

    ids: np.ndarray = field(default_factory=lambda: np.empty(0, np.int64))
    matrix: np.ndarray = field(default_factory=lambda: np.empty((0, 0), np.float32))
    row_of: Mapping[str, int] = field(default_factory=dict)
    epoch: int = 0


class Vectors:
    def __init__(self, database: Database, encoder: str, cache: Path) -> None:
        self.encoder = encoder
        self._database = database
        self._graph = Graph(cache / f"{slug(encoder)}.hnsw", database.setting("id"))
        self._table = VectorTable()
        self._buffer = self._table.matrix
        self._lock = threading.Lock()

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

    def table(self) -> VectorTable:
        """The current vectors. Only those added since the last call are read."""
        with self._lock, self._database.read() as db:
            table = self._table
            last = int(table.ids[-1]) if len(table.ids) else 0
            sql = "SELECT count(*) FROM vectors WHERE encoder = ? AND id <= ?"
            if db.execute(sql, [self.encoder, last]).fetchone()[0] != len(table.ids):
                table, last = VectorTable(epoch=table.epoch + 1), 0
                self._buffer = table.matrix
            sql = "SELECT id, sha256, vector FROM vectors WHERE encoder = ? AND id > ? ORDER BY id"
            rows = db.execute(sql, [self.encoder, last]).fetchall()
            self._table = self._appended(table, rows) if rows else table
            return self._table

    def candidates(self, table: VectorTable, query: np.ndarray, count: int) -> np.ndarray | None:
        """Rows likely to hold the best ``count``: the graph's, and all newer than the graph.

        None means that there is no graph, and every row is a candidate.
        """
        found = self._graph.search(query, count) if len(table.ids) >= GRAPH_FROM else None
        if found is None:
            return None
        ids, newest = found
        return np.flatnonzero(np.isin(table.ids, ids) | (table.ids > newest))

    def update_graph(self) -> None:
        """Rebuilds a graph that is missing, damaged or far behind. The indexer calls this."""
        sql = "SELECT count(*), total(id > ?) FROM vectors WHERE encoder = ?"
        [(count, tail)] = self._database.rows(sql, [self._graph.newest(), self.encoder])
        if count >= GRAPH_FROM and tail > count * _LONGEST_TAIL:
            table = self.table()
            self._graph.build(table.ids, table.matrix)

    def _appended(self, table: VectorTable, rows: list[tuple[int, str, bytes]]) -> VectorTable:
        ids, keys, blobs = zip(*rows, strict=True)
        new = np.frombuffer(b"".join(blobs), STORED_TYPE).reshape(len(rows), -1)
        start, end = len(table.ids), len(table.ids) + len(rows)
        if end > len(self._buffer):
            self._buffer = np.empty((end + start // 2, new.shape[1]), np.float32)
            if start:
                self._buffer[:start] = table.matrix
        self._buffer[start:end] = new
        row_of = {**table.row_of, **dict(zip(keys, range(start, end), strict=True))}
        return VectorTable(np.append(table.ids, ids), self._buffer[:end], row_of, table.epoch)
