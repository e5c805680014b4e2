"""The rows of files and of their contents, as the indexer reads and writes them."""

import json
import os
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlite_utils import Database as Connection

from core.library.store.condition import Condition
from core.library.store.database import GENERATION, Database
from core.media.metadata.fields import HEADER_VERSION, Metadata, NamedFace

# A photo that comes back within this time, from the bin or another drive, needs no inference.
_KEEP_LOST_SECONDS = 30 * 24 * 3600
# The files of the catalog. Earlier releases counted videos without reading them.
LISTED = "kind IN ('photo', 'video') AND metadata IS NOT NULL"
_TURNED = "coalesce(CASE WHEN json_valid({0}) THEN json_extract({0}, '$.turned') END, 0)"
_HUGE = (
    "size > 256e6 OR json_extract(metadata, '$.width') * json_extract(metadata, '$.height') > 64e6"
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
    sha256: str | None = None
    live_id: str | None = None


class KnownFile(NamedTuple):
    stamp: str
    sidecars: str
    offline: bool
    sha256: str | None
    outdated: bool
    """Its header was read by an earlier version of the reader, or its row was garbled."""
    size: int


class PendingFile(NamedTuple):
    id: int
    path: str
    stamp: str
    folder_id: int
    sha256: str | None
    huge: bool
    """Several at once would take gigabytes."""
    kind: str = "photo"


def load_metadata(taken: str | None, stored: str | bytes) -> Metadata:
    fields = {name: tupled(value) for name, value in json.loads(stored).items()}
    fields["named_faces"] = tuple(map(NamedFace._make, fields.get("named_faces", ())))
    return Metadata(taken=datetime.fromisoformat(taken) if taken else None, **fields)


def tupled(value: Any) -> Any:
    """A JSON value with tuples for its lists."""
    return tuple(map(tupled, value)) if isinstance(value, list) else value


def _dump_metadata(meta: Metadata | None) -> tuple[str | None, str | None]:
    if meta is None:
        return None, None
    fields = {k: v for k, v in asdict(meta).items() if k != "taken" and v not in (None, ())}
    return meta.taken.isoformat() if meta.taken else None, json.dumps(fields)


def erase_contents(db: Connection, contents: Sequence[str]) -> None:
    """With all that was worked out about them. Parts go with their analyses."""
    for table in ("vectors", "moments", "analyses", "contents"):
        db.conn.executemany(f"DELETE FROM {table} WHERE sha256 = ?", zip(contents))


class Files:
    def __init__(self, database: Database) -> None:
        self._database = database

    def known(self, folder_id: int) -> dict[str, KnownFile]:
        rows = self._database.rows(
            """SELECT path, stamp, sidecars, offline, sha256, header_version < ?, size
            FROM files WHERE folder_id = ?""",
            [HEADER_VERSION, folder_id],
        )
        return {os.fsdecode(row[0]): KnownFile(*row[1:]) for row in rows}

    def save(self, records: Sequence[FileRecord]) -> None:
        """A file keeps its content when only a sidecar changed, unless that turns it.

        Removed folders get no files.
        """
        with self._database.write() as db:
            db.conn.executemany(
                f"""INSERT INTO files (path, size, stamp, sidecars, kind, reason, taken, metadata,
                                       sha256, header_version, live_id, folder_id, generation)
                SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, id, {GENERATION} FROM folders WHERE id = ?
                ON CONFLICT (path) DO UPDATE SET
                    sha256 = CASE WHEN stamp = excluded.stamp
                        AND {_TURNED.format("metadata")} = {_TURNED.format("excluded.metadata")}
                        THEN sha256 ELSE excluded.sha256 END,
                    size = excluded.size, stamp = excluded.stamp, sidecars = excluded.sidecars,
                    kind = excluded.kind, reason = excluded.reason, taken = excluded.taken,
                    metadata = excluded.metadata, folder_id = excluded.folder_id,
                    live_id = excluded.live_id,
                    header_version = excluded.header_version, generation = excluded.generation""",
                [
                    (
                        *(os.fsencode(r.path), r.size, r.stamp, r.sidecars, r.kind, r.reason),
                        *_dump_metadata(r.meta),
                        r.sha256,
                        HEADER_VERSION,
                        r.live_id,
                        r.folder_id,
                    )
                    for r in records
                ],
            )
            moved = [(record.sha256,) for record in records if record.sha256]
            db.conn.executemany("INSERT OR REPLACE INTO contents VALUES (?, NULL)", moved)

    def drop_garbled(self, ids: Sequence[int] = ()) -> None:
        """Has the headers of these files read again, and of all whose metadata is not JSON."""
        sql = "SELECT id FROM files WHERE metadata IS NOT NULL AND NOT json_valid(metadata)"
        if rows := [*zip(ids), *self._database.rows(sql)]:
            with self._database.write() as db:
                db.conn.executemany(
                    f"""UPDATE files SET metadata = NULL, taken = NULL, header_version = 0,
                    generation = {GENERATION} WHERE id = ?""",
                    rows,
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

    def contents(self) -> set[str]:
        sql = "SELECT sha256 FROM files WHERE sha256 IS NOT NULL"
        return {sha256 for (sha256,) in self._database.rows(sql)}

    def pending(self, conditions: Sequence[Condition]) -> list[PendingFile]:
        """Reachable files that meet a condition, by the first they meet and then newest first."""
        cases = " ".join(f"WHEN {each.sql} THEN {n}" for n, each in enumerate(conditions))
        with self._database.read() as db:
            rows = db.execute(
                f"""SELECT CASE {cases} END AS turn, id, path, stamp, folder_id, sha256,
                    {_HUGE}, kind
                FROM files WHERE NOT offline AND {LISTED} AND turn IS NOT NULL
                ORDER BY turn, taken DESC, path""",
                [value for each in conditions for value in each.values],
            )
            return [PendingFile(file, os.fsdecode(path), *rest) for _, file, path, *rest in rows]

    def count(self, conditions: Sequence[Condition]) -> list[int]:
        """How many photos and videos meet each condition."""
        totals = "".join(f", total({each.sql})" for each in conditions)
        [(_, *counts)] = self._database.rows(
            f"SELECT count(*){totals} FROM files WHERE kind IN ('photo', 'video')",
            [value for each in conditions for value in each.values],
        )
        return list(map(int, counts))

    def meets(self, sha256: str, condition: Condition) -> bool:
        """Also for a content that no file has yet."""
        sql = f"SELECT 1 FROM (SELECT ? AS sha256) AS files WHERE {condition.sql}"
        return bool(self._database.rows(sql, [sha256, *condition.values]))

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

    def release_unused_contents(self) -> None:
        """Notes the contents that no file has any more, and deletes those lost long ago."""
        now = int(time.time())
        unused = self._database.rows(
            """SELECT sha256, lost_at FROM contents
            WHERE NOT EXISTS (SELECT 1 FROM files WHERE files.sha256 = contents.sha256)"""
        )
        lost = [(now, sha256) for sha256, since in unused if since is None]
        expired = [sha256 for sha256, since in unused if now - (since or now) > _KEEP_LOST_SECONDS]
        if lost or expired:
            with self._database.write() as db:
                db.conn.executemany("UPDATE contents SET lost_at = ? WHERE sha256 = ?", lost)
                erase_contents(db, expired)
