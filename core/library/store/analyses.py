"""Which analyser has looked at which content, in which version, and with what outcome."""

from typing import Literal, NamedTuple

from sqlite_utils import Database as Connection

from core.library.store.database import Database


class Analysis(NamedTuple):
    version: int
    outcome: Literal["done", "failed"]
    reason: str | None = None


class Analyses:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, sha256: str, analyser: str) -> Analysis | None:
        sql = "SELECT version, outcome, reason FROM analyses WHERE sha256 = ? AND analyser = ?"
        rows = self._database.rows(sql, [sha256, analyser])
        return Analysis(*rows[0]) if rows else None

    def record(self, db: Connection, sha256: str, analyser: str, analysis: Analysis) -> None:
        db.execute(
            """INSERT INTO analyses VALUES (?, ?, ?, ?, ?) ON CONFLICT (sha256, analyser) DO UPDATE
            SET version = excluded.version, outcome = excluded.outcome, reason = excluded.reason""",
            [sha256, analyser, *analysis],
        )
