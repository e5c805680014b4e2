"""How high each photo scores on any query, which calibration takes off its scores."""

import threading
import zlib

import numpy as np

from core.library.index.cache import Cache, Entry, worth_saving
from core.library.index.vectors import MirroredVectors, VectorTable
from models.storage import Report, slug

_BEST = 32
_BLOCK = 4096


class Levels:
    """A photo's level is the mean of its 32 best scores on the bank of generic queries."""

    def __init__(
        self, bank: np.ndarray, vectors: MirroredVectors, cache: Cache, name: str = "levels"
    ) -> None:
        self._bank, self._vectors, self._cache = bank, vectors, cache
        self._name, self._digest = f"{slug(vectors.encoder)}/{name}", zlib.crc32(bank.tobytes())
        self._epoch: object = None
        self._keys = np.empty(0, np.uint64)
        self._known = np.empty((2, 0), np.float32)
        """Levels and spreads, for the rows of ``_keys``; NaN until one is first needed."""
        self._unsaved = 0
        self._lock = threading.Lock()

    def of(self, table: VectorTable, rows: np.ndarray) -> np.ndarray:
        with self._lock:
            self._follow(table)
            levels = self._known[0].take(rows)
            missing = rows[np.isnan(levels)]
            if not len(missing):
                return np.asarray(levels)
            self._compute(table, missing)
            if worth_saving(len(missing), len(table)):
                self._save(table)
            return np.asarray(self._known[0].take(rows))

    def spread(self, table: VectorTable, rows: np.ndarray) -> float:
        """The rows' mean standard deviation of scores on the bank."""
        with self._lock:
            self._follow(table)
            self._compute(table, rows[np.isnan(self._known[1, rows])])
            return float(self._known[1, rows].mean())

    def update_cache(self, table: VectorTable, report: Report) -> None:
        """Works out every level, a block at a time so that searches need not wait."""
        for start in range(0, len(table), _BLOCK):
            report("Calibrating", 0, 0)
            self.spread(table, np.arange(start, min(start + _BLOCK, len(table))))
        with self._lock:
            self._follow(table)
            unsaved = self._unsaved if self._cache.stamp(self._name) else len(table)
            if worth_saving(unsaved, len(table)):
                self._save(table)

    def _follow(self, table: VectorTable) -> None:
        if self._epoch is table.epoch and len(table) <= len(self._keys):
            return
        entry = self._cache.load(self._name) if self._epoch is None else None
        if entry and entry.about == self._digest:
            self._keys, self._known = entry.arrays["keys"], entry.arrays["known"]
        known = np.full((2, len(table)), np.nan, np.float32)
        if self._epoch is table.epoch or np.array_equal(self._keys, table.keys[: len(self._keys)]):
            known[:, : len(self._keys)] = self._known
        else:
            rows = table.rows_of(self._keys)
            known[:, rows[rows >= 0]] = self._known[:, rows >= 0]
        self._epoch, self._keys, self._known = table.epoch, table.keys, known

    def _compute(self, table: VectorTable, rows: np.ndarray) -> None:
        for start in range(0, len(rows), _BLOCK):
            block = rows[start : start + _BLOCK]
            scores = table.matrix[block] @ self._bank.T
            self._known[1, block] = scores.std(axis=1)
            self._known[0, block] = np.partition(scores, -_BEST, axis=1)[:, -_BEST:].mean(axis=1)
        self._unsaved += len(rows)

    def _save(self, table: VectorTable) -> None:
        rows = len(table)
        entry = Entry({"keys": table.keys, "known": self._known[:, :rows]}, self._digest)
        if self._cache.save(self._name, entry, lambda: self._vectors.holds(table)) is not None:
            self._unsaved = 0
