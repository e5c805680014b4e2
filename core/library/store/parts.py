"""The pieces that analysers find in a content: a box, a line of text, a moment."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from sqlite_utils import Database as Connection

from core.library.store.database import Database

_STORED_TYPE = np.dtype("<f2")
_COLUMNS = "x, y, width, height, at, text, vector"


@dataclass(frozen=True, eq=False)
class Part:
    box: tuple[float, float, float, float] | None = None
    """Left, top, width and height, as fractions of the upright picture."""
    at: float | None = None
    """Seconds into a video."""
    text: str | None = None
    vector: np.ndarray | None = None


class Parts:
    """A part belongs to an analysis, and is deleted with it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, sha256: str, analyser: str) -> list[Part]:
        sql = f"SELECT {_COLUMNS} FROM parts WHERE sha256 = ? AND analyser = ? ORDER BY id"
        return [
            Part(
                None if x is None else (x, y, width, height),
                at,
                text,
                None if vector is None else np.frombuffer(vector, _STORED_TYPE),
            )
            for x, y, width, height, at, text, vector in self._database.rows(
                sql, [sha256, analyser]
            )
        ]

    def add(self, db: Connection, sha256: str, analyser: str, parts: Iterable[Part]) -> None:
        db.conn.executemany(
            f"INSERT INTO parts (sha256, analyser, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(sha256, analyser, *_values(part)) for part in parts],
        )

    def erase(self, db: Connection, sha256: str, analyser: str) -> None:
        db.execute("DELETE FROM parts WHERE sha256 = ? AND analyser = ?", [sha256, analyser])


def _values(part: Part) -> list[float | str | bytes | None]:
    # SQLite would store NumPy's own numbers as bytes.
    numbers = [None if n is None else float(n) for n in (*(part.box or [None] * 4), part.at)]
    vector = None if part.vector is None else part.vector.astype(_STORED_TYPE).tobytes()
    return [*numbers, part.text, vector]
