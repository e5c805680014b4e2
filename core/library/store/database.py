"""Connections to the library's SQLite file, which several threads and processes share."""

import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlite_utils
from filelock import FileLock

from core.errors import DamagedLibraryError
from core.library.store import locks, root_pages, upgrade
from core.library.store.failures import explained

GENERATION = "(SELECT value FROM settings WHERE key = 'generation')"
# Rises with each file, vector or moment that is deleted. Counting a million rows is slow.
DELETIONS = "coalesce((SELECT value FROM settings WHERE key = 'deletions'), 0)"
_COUNT_DELETIONS = """CREATE TEMP TRIGGER IF NOT EXISTS count_{0} AFTER DELETE ON main.{0} BEGIN
    INSERT INTO settings VALUES ('deletions', 1) ON CONFLICT (key) DO UPDATE SET value = value + 1;
    END"""
_PRAGMAS = """PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
    PRAGMA cell_size_check = ON; PRAGMA journal_size_limit = 16777216;
    PRAGMA recursive_triggers = ON"""


@contextmanager
def transaction(db: sqlite_utils.Database, advance: bool) -> Iterator[None]:
    """Takes the write lock at once. With ``advance``, the database's generation rises."""
    db.conn.execute("BEGIN IMMEDIATE")
    try:
        if advance:
            db.execute("UPDATE settings SET value = value + 1 WHERE key = 'generation'")
        yield
        db.commit()
    finally:
        db.rollback()


class Database:
    """Once it has met damage, it writes no more."""

    def __init__(self, path: Path) -> None:
        self._path, self._directory = path, path.parent
        self._idle: list[sqlite_utils.Database] = []
        self.damage: str | None = None
        """The cause, once a query of any thread has met damage."""
        self._closed = False
        with explained(self._directory):
            self._in_use = locks.hold(self._directory)
            try:
                with FileLock(path.with_name("migration.lock")):
                    upgrade.upgrade(self._directory)
                if not isinstance(self.setting("generation"), int):
                    raise DamagedLibraryError(self._directory, "its settings are missing")
                self._record_root_pages()
            except BaseException:
                self.close()
                raise

    def rows(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        with self._connection() as db:
            return db.execute(sql, parameters).fetchall()

    @contextmanager
    def read(self) -> Iterator[sqlite_utils.Database]:
        """Several queries that see one state of the library."""
        with self._connection() as db, db.atomic():
            yield db

    @contextmanager
    def write(self, advance: bool = True) -> Iterator[sqlite_utils.Database]:
        """A short transaction. It must ``advance`` the generation if it changes the photos."""
        if self.damage:
            raise DamagedLibraryError(self._directory, self.damage)
        with self._connection() as db, transaction(db, advance):
            for table in ("files", "vectors", "moments"):
                db.execute(_COUNT_DELETIONS.format(table))
            yield db

    def setting(self, key: str) -> Any:
        rows = self.rows("SELECT value FROM settings WHERE key = ?", [key])
        return rows[0][0] if rows else None

    def set_setting(self, key: str, value: Any) -> None:
        with self.write() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [key, value])

    def written_within(self, seconds: float) -> bool:
        """By any process, as far as the time of its log shows."""
        with suppress(OSError):
            return abs(time.time() - Path(f"{self._path}-wal").stat().st_mtime) < seconds
        return False

    def scrub(self) -> bool:
        """Rewrites the file and empties its log, so that no trace of deleted rows is left.

        False if there is no room for that now, or a reader is still using the log.
        """
        # Deleting zeroes a row, but not the copies left behind when its page was split.
        roomy = shutil.disk_usage(self._directory).free > 2 * self._path.stat().st_size
        with self._connection() as db:
            if roomy:
                root_pages.forget(db)
                db.conn.execute("VACUUM")
                root_pages.record(db)
            [(busy, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        return roomy and not busy

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().close()
        self._in_use.close()

    def _record_root_pages(self) -> None:
        # A library on a full disk must still open. The next opening tries again.
        with self._connection() as db, suppress(sqlite3.OperationalError):
            root_pages.record(db)

    @contextmanager
    def _connection(self) -> Iterator[sqlite_utils.Database]:
        """Lends a connection to the calling thread alone."""
        try:
            with explained(self._directory):
                try:
                    db = self._idle.pop()
                except IndexError:
                    db = upgrade.connect(self._path)
                    db.conn.executescript(_PRAGMAS)
                    if db.journal_mode != "wal":  # Only that log is safe without waiting.
                        db.conn.execute("PRAGMA synchronous = FULL")
                try:
                    yield db
                finally:
                    if self._closed:
                        db.close()
                    else:
                        self._idle.append(db)
        except DamagedLibraryError as error:
            self.damage = error.cause
            raise
