"""The folders that the user added. A file belongs to the innermost one that holds it."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from sqlite_utils import Database as Connection

from core.errors import LibraryError
from core.library.store.database import GENERATION, Database
from core.library.store.files import erase_contents


@dataclass(frozen=True)
class Folder:
    path: str
    photos: int
    offline: bool
    id: int = 0


def is_inside(path: str, folder: str) -> bool:
    """Whether ``path`` is ``folder`` or lies below it."""
    return os.path.join(path, "").startswith(os.path.join(folder, ""))


class Folders:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Folder]:
        rows = self._database.rows(
            """SELECT path, (SELECT count(*) FROM files WHERE folder_id = folders.id
                AND kind = 'photo'), offline, id FROM folders ORDER BY path"""
        )
        return [Folder(os.fsdecode(p), count, bool(off), number) for p, count, off, number in rows]

    def check(self, path: str | Path) -> str:
        """The real path of a folder that can be added, or already was."""
        real = os.path.realpath(os.path.expanduser(path))
        if not os.path.isdir(real) and self._find(real) is None:
            problem = "is not a folder" if os.path.exists(real) else "does not exist"
            raise LibraryError(f"{path} {problem}")
        return real

    def add(self, path: str | Path) -> None:
        real = self.check(path)
        if self._find(real):
            return
        with self._database.write() as db:
            outer = self._around(real)
            db.execute("INSERT OR IGNORE INTO folders (path) VALUES (?)", [os.fsencode(real)])
            if outer:
                prefix = os.fsencode(os.path.join(real, ""))
                db.execute(
                    f"""UPDATE files SET generation = {GENERATION},
                        folder_id = (SELECT id FROM folders WHERE path = ?)
                    WHERE folder_id = ? AND substr(path, 1, ?) = ?""",
                    [os.fsencode(real), outer.id, len(prefix), prefix],
                )

    def get(self, path: str | Path) -> Folder:
        full = os.path.abspath(os.path.expanduser(path))
        folder = self._find(full) or self._find(os.path.realpath(full))
        if folder is None:
            raise LibraryError(f"{path} is not one of the library's folders")
        return folder

    def remove(self, db: Connection, folder: Folder) -> list[str]:
        """Deletes it with the contents that nothing else has, and returns those.

        Deleted photos no longer say which folder they were in, so their contents go as well.
        """
        if outer := self._around(folder.path):
            sql = f"UPDATE files SET folder_id = ?, generation = {GENERATION} WHERE folder_id = ?"
            db.execute(sql, [outer.id, folder.id])
        rows = db.execute(
            """SELECT sha256 FROM (
                SELECT sha256 FROM files WHERE folder_id = :id AND sha256 IS NOT NULL
                UNION SELECT sha256 FROM contents WHERE lost_at IS NOT NULL
            ) AS leaving WHERE NOT EXISTS
                (SELECT 1 FROM files WHERE sha256 = leaving.sha256 AND folder_id != :id)""",
            {"id": folder.id},
        ).fetchall()
        db.execute("DELETE FROM folders WHERE id = ?", [folder.id])
        contents = [sha256 for (sha256,) in rows]
        erase_contents(db, contents)
        return contents

    def prune(self, path: str | Path) -> int:
        """Treats the folder's offline files as deleted, and returns how many were photos."""
        folder = self.get(path)
        missing = not os.path.isdir(folder.path)
        with self._database.write() as db:
            sql = "SELECT count(*) FROM files WHERE folder_id = ? AND offline AND kind = 'photo'"
            (count,) = db.execute(sql, [folder.id]).fetchone()
            db.execute("DELETE FROM files WHERE folder_id = ? AND offline", [folder.id])
            db.execute("UPDATE folders SET offline = ? WHERE id = ?", [missing, folder.id])
        return int(count)

    def mounts(self, folder: Folder) -> dict[str, bool]:
        rows = self._database.rows("SELECT mounts FROM folders WHERE id = ?", [folder.id])
        return dict(json.loads(rows[0][0])) if rows else {}

    def update(self, folder: Folder, offline: bool, mounts: dict[str, bool]) -> None:
        if offline != folder.offline or mounts != self.mounts(folder):
            with self._database.write() as db:
                sql = "UPDATE folders SET offline = ?, mounts = ? WHERE id = ?"
                db.execute(sql, [offline, json.dumps(mounts), folder.id])

    def _find(self, path: str) -> Folder | None:
        """On Windows, in any letter case."""
        wanted = os.path.normcase(path)
        return next((f for f in self.all() if os.path.normcase(f.path) == wanted), None)

    def _around(self, path: str) -> Folder | None:
        outer = [f for f in self.all() if f.path != path and is_inside(path, f.path)]
        return max(outer, key=lambda folder: len(folder.path), default=None)
