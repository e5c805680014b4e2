"""Finds an asset's files among today's, after moves, renames and edits in place."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database as Connection

from core.library.index.catalog import Catalog
from core.library.index.vectors import STORED_TYPE
from core.library.store.files import LISTED
from core.media.metadata.fields import GUESSED_SOURCES

# The cosine of scene vectors at which two contents are one picture, with other tags.
_SAME_PICTURE = 0.98
_FILES = f"""SELECT id, path, sha256,
    CASE WHEN json_valid(metadata) AND json_extract(metadata, '$.taken_source')
        NOT IN {tuple(GUESSED_SOURCES)} THEN substr(taken, 1, 19) END  -- to the second
    FROM files WHERE {LISTED}"""


@dataclass
class Asset:
    """What a person calls "this photo": all of its versions, and where its copies were last."""

    id: int
    taken: str | None
    contents: set[str] = field(default_factory=set)
    paths: set[bytes] = field(default_factory=set)


class File(NamedTuple):
    """``taken`` is a time that the photo states, and ``sha256`` is None until it has been read."""

    id: int
    path: bytes
    sha256: str | None
    taken: str | None


class Found(NamedTuple):
    files: list[File]
    certain: bool
    """False while a file that has not been read yet might change the verdict."""


def find(assets: Sequence[Asset], db: Connection, catalog: Catalog) -> dict[int, Found]:
    """An asset has the files with its contents, and the edits of those."""
    owners = {sha256: asset.id for asset in assets for sha256 in asset.contents}
    copies: dict[int, list[File]] = {asset.id: [] for asset in assets}
    sql = f"{_FILES} AND sha256 IN (SELECT value FROM json_each(?))"
    for row in db.execute(sql, [json.dumps(list(owners))]):
        copies[owners[row[2]]].append(File(*row))
    all_read = not db.execute(f"{_FILES} AND sha256 IS NULL AND NOT offline LIMIT 1").fetchone()
    found = {}
    for asset in assets:
        files = copies[asset.id]
        paths = {file.path for file in files}
        rows = (db.execute(f"{_FILES} AND path = ?", [p]).fetchone() for p in asset.paths - paths)
        others = [File(*row) for row in rows if row and row[2] not in owners]
        moved = bool(paths - asset.paths)
        edits = [file for file in others if _is_edit(file, asset, moved, db)]
        found[asset.id] = Found(files + edits, all_read or not others)
    if gone := [asset for asset in assets if not found[asset.id].files]:
        stills = _stills_by_clip(gone, db)
        for asset in gone:
            files = [file for sha256 in asset.contents for file in stills.get(sha256, ())]
            if files := [file for file in files if file.sha256 not in owners]:
                found[asset.id] = Found(files, all_read)
    lost = [asset for asset in assets if asset.taken and not found[asset.id].files]
    namesakes = _by_name_and_time(lost, db, catalog)
    for asset in lost:
        names = {(os.path.basename(path), asset.taken) for path in asset.paths}
        files = [f for name in names for f in namesakes.get(name, ()) if f.sha256 not in owners]
        found[asset.id] = Found(files, all_read)
    return found


def _is_edit(file: File, asset: Asset, moved: bool, db: Connection) -> bool:
    """Whether other bytes at one of the asset's paths are that photo, and not a successor."""
    if file.taken and file.taken == asset.taken:
        return True
    if not moved and not (file.taken and asset.taken):
        return True
    pairs = db.execute(
        """SELECT new.vector, old.vector FROM vectors AS new JOIN vectors AS old USING (encoder)
        WHERE new.sha256 = ? AND old.sha256 IN (SELECT value FROM json_each(?))""",
        [file.sha256, json.dumps(list(asset.contents))],
    )
    return any(_floats(new) @ _floats(old) >= _SAME_PICTURE for new, old in pairs)


def _floats(vector: bytes) -> np.ndarray:
    return np.frombuffer(vector, STORED_TYPE).astype(np.float32)


def _stills_by_clip(gone: Sequence[Asset], db: Connection) -> dict[str, list[File]]:
    """A video leaves the catalog when its still arrives, which then stands for both."""
    contents = json.dumps([sha256 for asset in gone for sha256 in asset.contents])
    sql = """SELECT id, sha256 FROM files
        WHERE kind = 'clip' AND sha256 IN (SELECT value FROM json_each(?))"""
    found: dict[str, list[File]] = {}
    if clips := dict(db.execute(sql, [contents]).fetchall()):
        sql = "SELECT id, clip FROM files WHERE clip IN (SELECT value FROM json_each(?))"
        for still, clip in db.execute(sql, [json.dumps(list(clips))]).fetchall():
            rows = db.execute(f"{_FILES} AND id = ?", [still])
            found.setdefault(clips[clip], []).extend(map(File._make, rows))
    return found


def _by_name_and_time(
    lost: Sequence[Asset], db: Connection, catalog: Catalog
) -> dict[tuple[bytes, str | None], list[File]]:
    """A photo that was both edited and moved between two scans keeps nothing else."""
    found: dict[tuple[bytes, str | None], list[File]] = {}
    if lost:
        times = np.array([asset.taken for asset in lost], "M8[s]").view(np.int64)
        ids = catalog.ids[np.isin(catalog.taken.astype("M8[s]").view(np.int64), times)]
        sql = f"{_FILES} AND id IN (SELECT value FROM json_each(?))"
        for file in map(File._make, db.execute(sql, [json.dumps(ids.tolist())])):
            found.setdefault((os.path.basename(file.path), file.taken), []).append(file)
    return found
