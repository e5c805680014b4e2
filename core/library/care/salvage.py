"""Fills a new database with the rows of a damaged one that still make sense."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sqlite_utils import Database as Connection

from core.library.care import ownership
from core.library.store import root_pages, upgrade
from core.library.store.files import load_metadata

_MIGRATIONS = "_sqlite_migrations"
# Any other table is left empty, for indexing to fill again.
_RECOVERED = (_MIGRATIONS, "settings", "folders", "files", "vectors", "conversations")
_SHA256 = re.compile("[0-9a-f]{64}")
_FILE_COLUMNS = (
    "folder_id, path, size, stamp, sidecars, kind, reason, offline, sha256, taken, metadata"
)


def salvage(damaged: Path, backups: Sequence[Path], db: Connection) -> None:
    """Backups supply vectors, and folders that were lost."""
    # The rows of sqlite_sequence, which are named after tables, look like settings.
    reserved = {"generation", "id", root_pages.SETTING, *db.table_names()}
    backed_up: dict[int, bytes] = {}
    with db.atomic():
        for table, rowid, row in _sound_rows(damaged):
            if table == _MIGRATIONS:
                upgrade.refuse_if_newer([row[2]], damaged.parent)
            elif table == "settings" and row[0] not in reserved:
                _insert(db, table, row)
            elif table == "folders":
                _insert(db, table, [rowid, *row[1:3], row[3] if is_json(row[3]) else "{}"])
            elif table == "conversations":
                _insert(db, table, [rowid, *row[1:]])
            elif table == "files":
                _recover_file(db, row[1:12])
            elif table == "vectors":
                _insert(db, table, row)
        for backup in backups:
            for table, rowid, row in _sound_rows(backup):
                if table == "folders":
                    backed_up[rowid] = row[1]
                elif table == "vectors":
                    _insert(db, table, row)
        _restore_folders(db, backed_up)
        db.execute("INSERT OR IGNORE INTO contents SELECT sha256, NULL FROM files")
        _restore_encoder(db)


def is_vector(blob: object) -> bool:
    """Damage seldom leaves a vector its unit length."""
    if not isinstance(blob, bytes) or len(blob) % 2:
        return False
    with np.errstate(all="ignore"):
        vector = np.frombuffer(blob, "<f2").astype(np.float32)
        return bool(abs(vector @ vector - 1) < 0.01)


def is_json(text: Any) -> bool:
    try:
        return isinstance(json.loads(text), dict | list)
    except (TypeError, ValueError):
        return False


def is_metadata(taken: Any, stored: Any) -> bool:
    try:
        load_metadata(taken, stored)
    except (AttributeError, TypeError, ValueError):
        return False
    return True


def _is_path(path: bytes) -> bool:
    return b"\0" not in path and os.path.isabs(path)


def _insert(db: Connection, table: str, values: Sequence[Any]) -> None:
    db.conn.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(values))})", values)


def _sound_rows(path: Path) -> Iterator[tuple[str, int, list[Any]]]:
    for tables, rowid, row in ownership.rows(path, _RECOVERED):
        if (table := _shaped_like(row)) and table in tables:
            yield table, rowid, row


def _shaped_like(row: list[Any]) -> str | None:
    match row:
        case [None, "thatphoto", str(name), str()] if re.fullmatch(r"\d{3}_\w+", name):
            return _MIGRATIONS
        case [str(), _]:
            return "settings"
        case [None, bytes(path), 0 | 1, str()] if _is_path(path):
            return "folders"
        case [None, str(), int() | float(), str(turns)] if is_json(turns):
            return "conversations"
        case [None, int(), bytes(path), int(), str(), str(), *_] if _is_path(path):
            return "files"
        case [None, str(), str(sha256), blob] if _SHA256.fullmatch(sha256) and is_vector(blob):
            return "vectors"
    return None


def _recover_file(db: Connection, row: list[Any]) -> None:
    """Photos on a drive that is away cannot be scanned again. The rest are checked by a scan."""
    match row:
        case [*head, _, kind, _, 0 | 1 as offline, str() | None as sha256, taken, stored] if (
            len(head) == 4 and kind in ("photo", "video", "clip") and is_metadata(taken, stored)
        ):
            sha256 = sha256 if _SHA256.fullmatch(sha256 or "") else None
            # Sidecars that seem to have changed have the header read again, but not the file.
            values = [*head, "?", kind, None, offline, sha256, taken, stored, 0]
            _insert(db, f"files ({_FILE_COLUMNS}, generation)", values)


def _restore_folders(db: Connection, backed_up: dict[int, bytes]) -> None:
    """A lost folder is taken from a backup, or else is the one that holds all of its photos."""
    lost = "folder_id NOT IN (SELECT id FROM folders)"
    sql = f"SELECT folder_id, min(path), max(path) FROM files WHERE {lost} GROUP BY folder_id"
    found = {} if db["folders"].count or db["files"].count else dict(backed_up)
    for number, first, last in db.execute(sql).fetchall():
        common = os.path.commonpath([os.path.dirname(first), os.path.dirname(last)])
        if number in backed_up or common != os.path.dirname(common):
            found[number] = backed_up.get(number, common)
    for number, path in found.items():
        _insert(db, "folders (id, path)", [number, path])
    db.execute(f"DELETE FROM files WHERE {lost}")


def _restore_encoder(db: Connection) -> None:
    db.execute(
        """INSERT OR IGNORE INTO settings
        SELECT 'encoder', encoder FROM vectors GROUP BY encoder ORDER BY count(*) DESC LIMIT 1"""
    )
