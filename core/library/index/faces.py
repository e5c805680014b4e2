"""The library's faces in memory, as columns that keep up with the database."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from sqlite_utils import Database as Connection

from core.library.index.columns import Lookup
from core.library.store import faces
from core.library.store.database import GENERATION, Database
from core.library.store.photo import content_key
from core.media.metadata.fields import Box
from models.manifest import FaceModelEntry

DIMENSION = 128
_SMALL_COLUMNS = {"id": "i8", "label": "i8", "content": "u8", "box": "4f4", "at": "f8"}
_ROW = np.dtype([*_SMALL_COLUMNS.items(), ("vector", f"<{DIMENSION}f2")])
_CHANGED = f"""SELECT id, coalesce(label, 0), sha256, x, y, width, height, at, vector
    FROM face_groups JOIN parts ON id = face
    WHERE generation > ? AND length(vector) = {2 * DIMENSION}"""
# Programs draw the box of one face from brow to chin, or around the whole head.
_LEAST_SHARE_OF_SMALLER, _LEAST_SHARE_OF_BOTH = 0.5, 0.15


@dataclass(frozen=True, eq=False)
class FaceTable:
    """By id. It also has the faces of photos that went lately, and may come back."""

    model: FaceModelEntry
    ids: np.ndarray
    labels: np.ndarray
    """Equal within a group, and 0 for a face that has yet to be grouped."""
    contents: np.ndarray
    boxes: np.ndarray
    vectors: np.ndarray
    moments: np.ndarray | None = None
    """Seconds into a video; NaN for a face in a photo."""

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def groups(self) -> np.ndarray:
        """As ``labels``, with a group of its own for each face that has none yet."""
        return np.where(self.labels > 0, self.labels, self.ids)

    @cached_property
    def by_content(self) -> Lookup:
        return Lookup(self.contents)

    def moment(self, row: int) -> float | None:
        if self.moments is None or row >= len(self) or np.isnan(self.moments[row]):
            return None
        return float(self.moments[row])

    def floats(self, rows: np.ndarray) -> np.ndarray:
        return self.vectors[rows].astype(np.float32)

    def at(self, contents: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        """The row of the face that each box is drawn around, or -1."""
        asked, rows = self.by_content.find(contents)
        fit = overlap(boxes[asked], self.boxes[rows])
        best_last = np.argsort(fit)[np.count_nonzero(fit == 0) :]
        found = np.full(len(contents), -1)
        found[asked[best_last]] = rows[best_last]
        return found

    def rows_of(self, faces: Sequence[tuple[str | None, Box | None]]) -> np.ndarray:
        """As ``at``, for faces given by their photo's SHA-256 and their box."""
        contents = np.array([content_key(sha256) for sha256, _ in faces], np.uint64)
        return self.at(contents, np.array([box for _, box in faces], np.float32).reshape(-1, 4))


def overlap(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The intersection over the union of pairs of boxes; 0 if they are not around one face."""
    ends = np.minimum(first[..., :2] + first[..., 2:], second[..., :2] + second[..., 2:])
    common = (ends - np.maximum(first[..., :2], second[..., :2])).clip(0).prod(axis=-1)
    one, other = first[..., 2:].prod(axis=-1), second[..., 2:].prod(axis=-1)
    share = common / np.maximum(one + other - common, 1e-12)
    same = common >= _LEAST_SHARE_OF_SMALLER * np.minimum(one, other)
    return np.where(same & (share >= _LEAST_SHARE_OF_BOTH), share, 0)


class FaceReader:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = np.empty(0, _ROW)
        self._table: FaceTable | None = None
        self._generation = -1
        self._lock = threading.Lock()

    def current(self) -> FaceTable:
        """The same object for as long as no face changes."""
        with self._lock:
            model = faces.chosen_model(self._database).entry
            with self._database.read() as db:
                (generation,) = db.execute(f"SELECT {GENERATION}").fetchone()
                rows = self._rows if generation == self._generation else self._updated(db)
            if self._table is None or rows is not self._rows or model != self._table.model:
                ids, labels, contents, boxes, at = (rows[name].copy() for name in _SMALL_COLUMNS)
                self._table = FaceTable(model, ids, labels, contents, boxes, rows["vector"], at)
            self._rows, self._generation = rows, generation
            return self._table

    def group_new(self, step: Callable[[], None] = lambda: None) -> None:
        """Groups the faces that have no group yet."""
        if not self._database.rows("SELECT 1 FROM face_groups WHERE label IS NULL LIMIT 1"):
            return
        # SciPy is slow to import, and a search has no use for it.
        from core.library.index.face_grouping import regrouped

        table = self.current()
        labels = regrouped(table, step)
        moved = labels != table.labels
        rows = zip(labels[moved].tolist(), table.ids[moved].tolist(), strict=True)
        faces.set_groups(self._database, rows)

    def _updated(self, db: Connection) -> np.ndarray:
        changed = np.fromiter(
            (
                (face, label, content_key(sha256), box, at, np.frombuffer(vector, "<f2"))
                for face, label, sha256, *box, at, vector in db.execute(
                    _CHANGED, [self._generation]
                )
            ),
            _ROW,
        )
        rows = self._rows
        if len(changed):
            rows = np.concatenate([rows[~np.isin(rows["id"], changed["id"])], changed])
            rows = rows[np.argsort(rows["id"], kind="stable")]
        if len(rows) > db["face_groups"].count:
            (present,) = db.execute("SELECT group_concat(face) FROM face_groups").fetchone()
            rows = rows[np.isin(rows["id"], np.fromstring(present or "", np.int64, sep=","))]
        return rows
