"""Follows folders to a new path, keeping all that is known of their photos."""

import json
import os
from pathlib import Path

from sqlite_utils import Database as Connection

from core.errors import LibraryError
from core.library.store.database import GENERATION, Database
from core.library.store.folders import Folder, Folders, is_inside
from models.paths import long_path

_SAMPLE = 200


def move(database: Database, roots: Folders, old: str | Path, new: str | Path) -> None:
    """``old`` is an added folder, or a folder that holds some."""
    source = os.path.abspath(os.path.expanduser(old))
    if not _within(roots, source):
        source = os.path.realpath(source)
    if not (moved := _within(roots, source)):
        raise LibraryError(f"{old} is not one of the library's folders, and holds none")
    target = roots.check(new)
    if source == target:
        return

    def there(path: str) -> str:
        return os.path.normpath(os.path.join(target, os.path.relpath(path, source)))

    for folder in moved:
        sql = "SELECT path FROM files WHERE folder_id = ? AND kind != 'skipped' ORDER BY random()"
        sample = database.rows(f"{sql} LIMIT {_SAMPLE}", [folder.id])
        # The next scan of a wrong folder would take every photo for deleted.
        wanted = (long_path(there(os.fsdecode(path))) for (path,) in sample)
        if sample and not any(map(os.path.exists, wanted)):
            raise LibraryError(f"{there(folder.path)} does not hold the photos of {folder.path}")

    with database.write() as db:
        # The folders get new ids, so that a scan under way saves nothing under the old paths.
        mounts = {folder: roots.mounts(folder) for folder in _within(roots, source)}
        for folder in mounts:  # A number in place of its path frees that for another.
            db.execute("UPDATE folders SET path = ? WHERE id = ?", [folder.id, folder.id])
            _move_files(db, folder, source, target)
        for folder, below in mounts.items():
            db.execute(
                "INSERT OR IGNORE INTO folders (path, mounts) VALUES (?, ?)",
                [
                    os.fsencode(there(folder.path)),
                    json.dumps(
                        {there(p): link for p, link in below.items() if is_inside(p, source)}
                    ),
                ],
            )
        _adopt(db, target)
        db.conn.executemany("DELETE FROM folders WHERE id = ?", [[f.id] for f in mounts])


def _within(roots: Folders, parent: str) -> list[Folder]:
    return [folder for folder in roots.all() if is_inside(folder.path, parent)]


def _prefix(folder: str | bytes) -> bytes:
    return os.path.join(os.fsencode(folder), b"")


def _move_files(db: Connection, folder: Folder, source: str, target: str) -> None:
    """A row that was already made at the new path gives way."""
    start, prefix = len(_prefix(source)), _prefix(target)
    rows = db.execute("SELECT id, path FROM files WHERE folder_id = ?", [folder.id]).fetchall()
    db.conn.executemany(
        "UPDATE OR REPLACE files SET path = ?, offline = 0 WHERE id = ?",
        [(prefix + path[start:], number) for number, path in rows],
    )


def _adopt(db: Connection, target: str) -> None:
    """Gives each file below ``target`` to the innermost folder that holds it."""
    sql = "SELECT id, path FROM folders WHERE typeof(path) = 'blob' ORDER BY length(path)"
    for number, path in db.execute(sql).fetchall():
        if is_inside(os.fsdecode(path), target):
            db.execute(
                f"""UPDATE files SET folder_id = ?, generation = {GENERATION}
                WHERE substr(path, 1, ?) = ?""",
                [number, len(_prefix(path)), _prefix(path)],
            )
