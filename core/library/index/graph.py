"""An immutable hnswlib snapshot of the vectors, in the library's cache.

It holds sketches: each vector in the 191 directions that best keep its products with text
queries, and then its level. They make the graph four times smaller and quicker to build.
A search scores its candidates again from whole vectors.
"""

import threading
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from core.library.index.cache import Cache, Entry, worth_saving
from core.library.index.vectors import Vectors, VectorTable
from models.paths import native_path
from models.storage import Report, slug

# Below this an exact scan takes no longer than a walk of the graph.
GRAPH_FROM = 150_000
# The graph takes a kilobyte a photo, more than the vectors. Past this many, searches scan.
GRAPH_UP_TO = 250_000
# All cores. With several, the graph differs a little from one build to the next.
BUILD_THREADS = -1
_DIRECTIONS = 191
_LINKS, _BUILD_BREADTH = 16, 48
# Links chosen by product leave some of many near copies unreachable. The file names no space.
_LINKED_BY, _SEARCHED_BY = "l2", "ip"
_FITTED_ON = 20_000
# Queries unlike any of the examples still count for this much.
_UNFORESEEN = 0.3
_ROWS_PER_STEP = 1000

LevelsOf = Callable[[VectorTable, np.ndarray], np.ndarray]


class Graph:
    """Label ``n`` is the content ``keys[n]``, so no change to the database can make it wrong."""

    def __init__(self, entry: Entry, index: Any) -> None:
        self.keys, self._for_queries = entry.arrays["keys"], entry.arrays["for_queries"]
        self._index = index
        self._placed: tuple[object, int, np.ndarray, np.ndarray] | None = None
        self._lock = threading.Lock()

    def candidates(
        self, table: VectorTable, query: np.ndarray, count: int, level: float = 0
    ) -> np.ndarray | None:
        """The rows of about the ``count`` best, and all that the graph lacks.

        A row scores its product with the query, less ``level`` times its level.
        None if the walk could not reach that many.
        """
        rows, tail = self._place(table)
        count = min(count, len(self.keys))
        with self._lock:
            self._index.set_ef(count)
            try:
                [labels], _ = self._index.knn_query(
                    np.append(query @ self._for_queries, -level), count
                )
            except RuntimeError:
                return None
        found = rows[labels]
        return np.concatenate([found[found >= 0], tail])

    def _place(self, table: VectorTable) -> tuple[np.ndarray, np.ndarray]:
        """The row of each label (-1 for none), and the rows without a label."""
        placed = self._placed
        if placed is None or placed[0] is not table.epoch or placed[1] > len(table):
            rows = table.rows_of(self.keys)
            tail = np.flatnonzero(~np.isin(np.arange(len(table)), rows))
            placed = self._placed = table.epoch, len(table), rows, tail
        _, known, rows, tail = placed
        return rows, np.append(tail, np.arange(known, len(table)))


class GraphStore:
    def __init__(self, vectors: Vectors, cache: Cache) -> None:
        self._vectors, self._cache = vectors, cache
        self._name = f"{slug(vectors.encoder)}/graph"
        self._graph: Graph | None = None
        self._stamp: object = None
        self._checked: tuple[object, int] = None, 0
        """What ``update`` last found sound, and how many rows that covered."""
        self._lock = threading.Lock()

    def current(self, table: VectorTable) -> Graph | None:
        """None if the library has no use for one, or there is no sound one yet."""
        if not _wanted(table):
            self._graph = self._stamp = None
            return None
        # A search scans rather than wait for another thread to load the graph.
        if not self._lock.acquire(blocking=False):
            return None
        try:
            if (stamp := self._cache.stamp(self._name)) != self._stamp:
                self._graph, self._stamp = None, stamp
                if entry := self._cache.load(self._name):
                    self._graph = Graph(entry, _opened(entry, _SEARCHED_BY, 0))
        except (OSError, RuntimeError):  # Another process has just replaced it.
            self._stamp = None
        finally:
            self._lock.release()
        return self._graph

    def update(self, queries: np.ndarray, levels: LevelsOf, report: Report) -> None:
        """Extends a graph that is behind, and rebuilds one that is missing or damaged.

        ``queries`` are vectors of typical texts.
        """
        stamp, table = self._cache.stamp(self._name), self._vectors.table()
        if not GRAPH_FROM <= len(table) <= GRAPH_UP_TO:
            self._cache.remove(self._name)
            return
        checked, covered = self._checked
        lacking = len(table) - covered * (checked == (stamp, table.epoch))
        if not _wanted(table) or not worth_saving(lacking, len(table)):
            return
        old = self._cache.load(self._name)
        rows = table.rows_of(old.arrays["keys"]) if old else np.empty(0, np.int64)
        new = np.flatnonzero(~np.isin(np.arange(len(table)), rows))
        # Directions fitted on a fraction of the library may not suit the rest.
        if old and (len(table) > 2 * old.about or (rows < 0).mean() > 0.25):
            old, new = None, np.arange(len(table))
        if old and not worth_saving(len(new), len(table)):
            self._checked = (stamp, table.epoch), len(table) - len(new)
            return
        try:
            entry, index = _built(old, table, new, queries, levels, report)
        except (OSError, RuntimeError):  # The old one went while it was being read.
            return

        def write_index(path: Path) -> None:
            index.save_index(native_path(path))
            # hnswlib ignores write errors.
            if path.stat().st_size != index.index_file_size():
                raise OSError(f"could not write all of {path}")

        if self._cache.stamp(self._name) == stamp:
            self._cache.save(
                self._name, entry, lambda: self._vectors.holds(table), hnsw=write_index
            )


def _wanted(table: VectorTable) -> bool:
    """Windows has no ready-built hnswlib, so it may be missing."""
    return GRAPH_FROM <= len(table) <= GRAPH_UP_TO and find_spec("hnswlib") is not None


def _built(
    old: Entry | None,
    table: VectorTable,
    new: np.ndarray,
    queries: np.ndarray,
    levels: LevelsOf,
    report: Report,
) -> tuple[Entry, Any]:
    """Works on a copy of its own, since hnswlib cannot be added to while it is searched."""
    import hnswlib

    if old:
        arrays, index = dict(old.arrays), _opened(old, _LINKED_BY, len(new))
    else:
        sample = new[:: len(new) // _FITTED_ON + 1]
        arrays = _fitted(table.matrix[sample], queries)
        arrays["keys"], arrays["level"] = table.keys[:0], levels(table, sample).mean()
        index = hnswlib.Index(_LINKED_BY, arrays["for_photos"].shape[1] + 1)
        index.init_index(len(new), M=_LINKS, ef_construction=_BUILD_BREADTH)
    known = len(arrays["keys"])
    for start in range(0, len(new), _ROWS_PER_STEP):
        report("Linking photos", start, len(new))
        rows = new[start : start + _ROWS_PER_STEP]
        labels = known + start + np.arange(len(rows))
        reduced = (table.matrix[rows] - arrays["mean"]) @ arrays["for_photos"]
        sketches = np.column_stack([reduced, levels(table, rows) - arrays["level"]])
        index.add_items(sketches, labels, BUILD_THREADS)
    arrays["keys"] = np.concatenate([arrays["keys"], table.keys[new]])
    return Entry(arrays, old.about if old else len(table)), index


def _fitted(photos: np.ndarray, queries: np.ndarray) -> dict[str, np.ndarray]:
    """Maps P and Q of low rank that minimise the mean of (q·x − qQ·xP)² over centred photos x.

    With H² the queries' second moment, and W and Λ the leading eigenvectors and values of
    H·cov(x)·H, P = H·W·Λ^-¼ and Q = H⁻¹·W·Λ^¼. Λ cancels in every product with a query. Without
    it a few directions decide all of the graph's links, and recall falls by a third.
    """
    dimension, mean = photos.shape[1], photos.mean(axis=0)
    moment = queries.T @ queries / len(queries) + np.eye(dimension) * _UNFORESEEN / dimension
    values, axes = np.linalg.eigh(moment)
    root, inverse = (axes * values**0.5) @ axes.T, (axes * values**-0.5) @ axes.T
    centred = photos - mean
    variances, directions = np.linalg.eigh(root @ (centred.T @ centred / len(photos)) @ root)
    leading = directions[:, -_DIRECTIONS:]
    scale = np.maximum(variances[-_DIRECTIONS:], 1e-12) ** 0.25
    return {
        "mean": mean,
        "for_photos": (root @ leading / scale).astype(np.float32),
        "for_queries": (inverse @ leading * scale).astype(np.float32),
    }


def _opened(entry: Entry, space: str, room: int) -> Any:
    """hnswlib trusts its file, and a damaged one can crash it: the cache has checked this one."""
    import hnswlib

    index = hnswlib.Index(space, entry.arrays["for_photos"].shape[1] + 1)
    index.load_index(native_path(entry.attached["hnsw"]), len(entry.arrays["keys"]) + room)
    return index
