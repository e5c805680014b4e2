"""An immutable hnswlib snapshot of the vectors, in the library's cache."""

import json
import threading
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from models.storage import replacing


class Graph:
    """Labels are the vectors' ids, which the database never reuses."""

    def __init__(self, path: Path, library_id: str) -> None:
        self._path, self._about_path = path, path.with_suffix(".json")
        self._library_id = library_id
        self._lock = threading.Lock()
        self._index: Any = None
        self._loaded: dict[str, Any] | None = None

    def newest(self) -> int:
        """The highest id in the snapshot; 0 if there is no sound one."""
        with self._lock:
            return self._load()

    def search(self, query: np.ndarray, count: int) -> tuple[np.ndarray, int] | None:
        """The ids of about the ``count`` nearest vectors, and the snapshot's highest id."""
        with self._lock:
            newest = self._load()
            if not newest:
                return None
            count = min(count, self._index.element_count)
            self._index.set_ef(count)
            try:
                return self._index.knn_query(query, count)[0][0].astype(np.int64), newest
            except RuntimeError:  # Fewer than that could be reached.
                return None

    def build(self, ids: np.ndarray, matrix: np.ndarray) -> None:
        import hnswlib

        index = hnswlib.Index("ip", matrix.shape[1])
        index.init_index(len(ids), M=16, ef_construction=100)
        index.add_items(matrix, ids)
        with replacing(self._path) as partial:
            index.save_index(str(partial))
            # hnswlib ignores write errors.
            if partial.stat().st_size != index.index_file_size():
                raise OSError(f"could not write all of {self._path}; is the disk full?")
            about = {
                "library": self._library_id,
                "dimension": matrix.shape[1],
                "newest": int(ids.max()),
                "checksum": _checksum(partial),
            }
        with replacing(self._about_path) as partial:
            partial.write_text(json.dumps(about))
        with self._lock:
            self._index, self._loaded = index, about

    def _load(self) -> int:
        try:
            about = json.loads(self._about_path.read_text())
            if about != self._loaded:
                self._index, self._loaded = None, about
                # hnswlib trusts its file, and a damaged one can crash the process.
                sound = about["checksum"] == _checksum(self._path)
                if sound and about["library"] == self._library_id:
                    import hnswlib

                    index = hnswlib.Index("ip", about["dimension"])
                    index.load_index(str(self._path))
                    self._index = index
            return 0 if self._index is None else int(about["newest"])
        except (OSError, ValueError, KeyError, TypeError, RuntimeError):
            return 0


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 22):
            checksum = zlib.crc32(block, checksum)
    return checksum
