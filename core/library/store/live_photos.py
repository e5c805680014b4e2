"""Pairs the two files of each Live Photo. Its clip then leaves the catalog, and its still plays."""

import os
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from sqlite_utils import Database as Connection

from core.library.store.database import GENERATION, Database
from core.media.metadata.zones import apart_by_a_zone

_LONGEST_SECONDS = 6
_CLOSE_SECONDS = 5
_COLUMNS = "id, path, taken, live_id, offline, kind, clip"
_CLIPS = f"""SELECT {_COLUMNS} FROM files WHERE kind = 'clip' OR (kind = 'video' AND
    (live_id IS NOT NULL OR json_extract(metadata, '$.duration') <= {_LONGEST_SECONDS}))"""


class _File(NamedTuple):
    id: int
    path: bytes
    taken: str | None
    live_id: str | None
    offline: bool
    kind: str
    clip: int | None

    @property
    def stem(self) -> bytes:
        """With its folder."""
        return self.path.rpartition(b".")[0].lower()


def pair(database: Database) -> None:
    """Works all pairs out anew, so a clip whose still has gone is a video again."""
    with database.read() as db:
        clips = list(map(_File._make, db.execute(_CLIPS)))
        plays, paired = _pairs(db, clips)
    kinds = {clip: "clip" if clip.id in paired else "video" for clip in clips}
    changed = [(kind, clip.id) for clip, kind in kinds.items() if kind != clip.kind]
    if plays or changed:
        with database.write() as db:
            for column, rows in (("clip", plays), ("kind", changed)):
                sql = f"UPDATE files SET {column} = ?, generation = {GENERATION} WHERE id = ?"
                db.conn.executemany(sql, rows)


def _pairs(db: Connection, clips: Sequence[_File]) -> tuple[list[tuple[int | None, int]], set[int]]:
    """The clip of each still for which that changes, and all clips that have a still."""
    by_id, by_stem = defaultdict(list), defaultdict(list)
    for clip in clips:
        by_stem[clip.stem].append(clip)
        if clip.live_id:
            by_id[clip.live_id].append(clip)
    stills = "kind = 'photo' OR clip IS NOT NULL" if clips else "clip IS NOT NULL"
    plays, paired = [], set[int]()
    for still in map(_File._make, db.execute(f"SELECT {_COLUMNS} FROM files WHERE {stills}")):
        found = []
        if still.kind == "photo":
            namesakes = by_stem.get(still.stem, ())
            found = by_id.get(still.live_id or "", []) + [c for c in namesakes if _fits(still, c)]
        # Copies share one identifier. All of them are clips, and the nearest one plays.
        paired.update(clip.id for clip in found)
        nearest = max(found, key=lambda clip: _nearness(still, clip)).id if found else None
        if nearest != still.clip:
            plays.append((nearest, still.id))
    return plays, paired


def _fits(still: _File, clip: _File) -> bool:
    """A camera's counter wraps, so a name alone says little. Only the clip's time may be UTC."""
    if (still.live_id and clip.live_id) or not (still.taken and clip.taken):
        return False
    times = datetime.fromisoformat(still.taken), datetime.fromisoformat(clip.taken)
    return apart_by_a_zone(*times, _CLOSE_SECONDS)


def _nearness(still: _File, clip: _File) -> tuple[bool, int, bool, int]:
    folders = [os.path.dirname(file.path).split(os.sep.encode()) for file in (still, clip)]
    shared = len(list(takewhile(bool, map(bytes.__eq__, *folders))))
    return clip.stem == still.stem, shared, not clip.offline, -len(folders[1])
