"""Erases the copies of deleted rows: in the caches, the backups, free pages and the log."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from sqlite_utils import Database as Connection

from core.errors import LibraryError
from core.library.store import layout, texts, upgrade
from core.library.store.database import GENERATION, Database


class Eraser:
    """Each step is a setting until it is done, so a kill or a full disk only puts it off."""

    def __init__(self, database: Database, directory: Path) -> None:
        self._database, self._directory = database, directory

    def order(self, db: Connection) -> None:
        """Called within the transaction that deletes the rows."""
        for key in self._steps():
            db.execute(f"INSERT OR REPLACE INTO settings VALUES (?, {GENERATION})", [key])

    def finish(self, wait: bool) -> bool:
        """Whether all is done. Without ``wait``, it leaves the work to a process that is at it."""
        database, lock = self._database, self._directory / "erase.lock"
        for key, step in self._steps().items():
            with suppress(LibraryError, OSError):
                if not (ordered := database.setting(key)):
                    continue
                with FileLock(lock, timeout=-1 if wait else 0):
                    if step():
                        with database.write(advance=False) as db:
                            sql = "DELETE FROM settings WHERE key = ? AND value = ?"
                            db.execute(sql, [key, ordered])
        return not any(map(database.setting, self._steps()))

    def _steps(self) -> dict[str, Callable[[], bool]]:
        return {"erase_copies": self._delete_copies, "erase_pages": self._scrub}

    def _scrub(self) -> bool:
        with self._database.write(advance=False) as db:
            texts.drop_deleted(db)
        return self._database.scrub()

    def _delete_copies(self) -> bool:
        layout.clear_derived(self._directory)
        for backup in self._directory.glob(layout.BACKUPS):
            upgrade.remove(backup)
        return True
