"""The rows of files and of their contents, as the indexer reads and writes them."""

import json
import os
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from sqlite_utils import Database as Connection

from core.library.database import GENERATION, Database
from core.library.photo import Metadata

# A photo that comes back within this time, from the bin or another drive, needs no inference.
_KEEP_LOST_VECTORS_SECONDS = 30 * 24 * 3600
AWAITS_VECTOR = (
    "kind = 'photo' AND NOT EXISTS "
    "(SELECT 1 FROM vectors WHERE vectors.sha256 = files.sha256 AND encoder = ?)"
)


@dataclass(frozen=True)
class FileRecord:
    folder_id: int
    path: str
    size: int
    stamp: str
    sidecars: str
    kind: Literal["photo", "video", "skipped"]
    reason: str | None = None
    meta: Metadata | None = None


class KnownFile(NamedTuple):
    stamp: str
    sidecars: str
    offline: bool


class PendingFile(NamedTuple):
    id: int
    path: str
    stamp: str


def stamp_of(status: os.stat_result) -> str:
    """Changes whenever the file does. The change time catches editors that restore the other."""
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def load_metadata(taken: str | None, stored: str) -> Metadata:
    fields = {k: tuple(v) if isinstance(v, list) else v for k, v in json.loads(stored).items()}
    return Metadata(taken=datetime.fromisoformat(taken) if taken else None, **fields)  # type: ignore[arg-type]


def _dump_metadata(meta: Metadata | None) -> tuple[str | None, str | None]:
    if meta is None:
        return None, None
    fields = {k: v for k, v in asdict(meta).items() if k != "taken" and v not in (None, ())}
    return meta.taken.isoformat() if meta.taken else None, json.dumps(fields)


class Files:
    def __init__(self, database: Database) -> None:
        self._database = database

    def known(self, folder_id: int) -> dict[str, KnownFile]:
        sql = "SELECT path, stamp, sidecars, offline FROM files WHERE folder_id = ?"
        rows = self._database.rows(sql, [folder_id])
        return {os.fsdecode(row[0]): KnownFile(*row[1:]) for row in rows}

    def save(self, records: Sequence[FileRecord]) -> None:
        """A file keeps its content when only a sidecar changed. Removed folders get no files."""
        with self._database.write() as db:
            db.conn.executemany(
                f"""INSERT INTO files (path, size, stamp, sidecars, kind, reason, taken, metadata,
                                       folder_id, generation)
                SELECT ?, ?, ?, ?, ?, ?, ?, ?, id, {GENERATION} FROM folders WHERE id = ?
                ON CONFLICT (path) DO UPDATE SET
                    sha256 = CASE WHEN stamp = excluded.stamp THEN sha256 END,
                    size = excluded.size, stamp = excluded.stamp, sidecars = excluded.sidecars,
                    kind = excluded.kind, reason = excluded.reason, taken = excluded.taken,
                    metadata = excluded.metadata, folder_id = excluded.folder_id,
                    generation = excluded.generation""",
                [
                    (
                        *(os.fsencode(r.path), r.size, r.stamp, r.sidecars, r.kind, r.reason),
                        *_dump_metadata(r.meta),
                        r.folder_id,
                    )
                    for r in records
                ],
            )

    def forget(self, paths: Iterable[str]) -> None:
        with self._database.write() as db:
            db.conn.executemany("DELETE FROM files WHERE path = ?", zip(map(os.fsencode, paths)))

    def mark_offline(self, states: Mapping[str, bool]) -> None:
        with self._database.write() as db:
            db.conn.executemany(
                f"UPDATE files SET offline = ?, generation = {GENERATION} WHERE path = ?",
                [(offline, os.fsencode(path)) for path, offline in states.items()],
            )

    def pending(self, encoder: str) -> list[PendingFile]:
        """Reachable photos without a vector, newest first."""
        rows = self._database.rows(
            f"""SELECT id, path, stamp FROM files WHERE NOT offline AND {AWAITS_VECTOR}
            ORDER BY taken DESC, path""",
            [encoder],
        )
        return [PendingFile(number, os.fsdecode(path), stamp) for number, path, stamp in rows]

    def link(self, db: Connection, file: PendingFile, sha256: str) -> bool:
        """Gives the file its content. False if its folder was removed meanwhile."""
        sql = f"UPDATE files SET sha256 = ?, generation = {GENERATION} WHERE id = ?"
        linked = bool(db.execute(sql, [sha256, file.id]).rowcount)
        if linked:
            db.execute("INSERT OR REPLACE INTO contents VALUES (?, NULL)", [sha256])
        return linked

    def skip(self, db: Connection, file: PendingFile, reason: str, retry: bool) -> None:
        db.execute(
            f"""UPDATE files SET kind = 'skipped', reason = ?, stamp = ?, generation = {GENERATION}
            WHERE id = ?""",
            [reason, "" if retry else file.stamp, file.id],
        )

    def unused_contents(self) -> dict[str, int | None]:
        """Contents that no file has, and since when, if that was noticed before."""
        sql = """SELECT sha256, lost_at FROM contents
            WHERE NOT EXISTS (SELECT 1 FROM files WHERE files.sha256 = contents.sha256)"""
        return dict(self._database.rows(sql))

    def release_unused_contents(self, at_once: Collection[str] = ()) -> list[str]:
        """Deletes the vectors of contents lost long ago or `at_once`; returns the newly lost."""
        now = int(time.time())
        unused = self.unused_contents()
        lost = [sha256 for sha256, since in unused.items() if since is None]
        expired = [
            (sha256,)
            for sha256, since in unused.items()
            if sha256 in at_once or now - (since or now) > _KEEP_LOST_VECTORS_SECONDS
        ]
        if lost or expired:
            with self._database.write() as db:
                marks = [(now, sha256) for sha256 in lost]
                db.conn.executemany("UPDATE contents SET lost_at = ? WHERE sha256 = ?", marks)
                db.conn.executemany("DELETE FROM vectors WHERE sha256 = ?", expired)
                db.conn.executemany("DELETE FROM contents WHERE sha256 = ?", expired)
        return lost
