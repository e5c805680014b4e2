"""The vectors of the frames that were sampled from each video."""

from collections.abc import Iterable

import numpy as np
from sqlite_utils import Database as Connection

from core.library.store.database import Database
from core.library.store.parts import Part

_STORED_TYPE = np.dtype("<f2")


class Moments:
    """Each encoder has its own. Ids rise and are never reused, and no row is ever changed."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, sha256: str, encoder: str) -> list[Part]:
        """In order of time, each with ``at`` and ``vector``."""
        sql = "SELECT at, vector FROM moments WHERE sha256 = ? AND encoder = ? ORDER BY at"
        rows = self._database.rows(sql, [sha256, encoder])
        return [Part(at=at, vector=np.frombuffer(blob, _STORED_TYPE)) for at, blob in rows]

    def add(
        self, db: Connection, sha256: str, encoder: str, moments: Iterable[tuple[float, np.ndarray]]
    ) -> None:
        """Replaces those that the video has from this encoder."""
        db.execute("DELETE FROM moments WHERE sha256 = ? AND encoder = ?", [sha256, encoder])
        db.conn.executemany(
            "INSERT INTO moments (sha256, encoder, at, vector) VALUES (?, ?, ?, ?)",
            [(sha256, encoder, float(at), v.astype(_STORED_TYPE).tobytes()) for at, v in moments],
        )
