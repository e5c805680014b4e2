"""Connections to the library's SQLite file, which several threads and processes share."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import sqlite_utils
from filelock import FileLock

from core.errors import LibraryError
from core.library.schema import migrations

GENERATION = "(SELECT value FROM settings WHERE key = 'generation')"


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._idle: list[sqlite_utils.Database] = []
        with FileLock(path.with_name("migration.lock")), self._connection() as db:
            self._migrate(db)

    def rows(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        with self._connection() as db:
            return db.execute(sql, parameters).fetchall()

    @contextmanager
    def read(self) -> Iterator[sqlite_utils.Database]:
        """Several queries that see one state of the library."""
        with self._connection() as db, db.atomic():
            yield db

    @contextmanager
    def write(self) -> Iterator[sqlite_utils.Database]:
        """A short transaction that advances the generation."""
        with self._connection() as db:
            db.conn.execute("BEGIN IMMEDIATE")
            try:
                db.execute("UPDATE settings SET value = value + 1 WHERE key = 'generation'")
                yield db
                db.commit()
            finally:
                db.rollback()

    def setting(self, key: str) -> Any:
        rows = self.rows("SELECT value FROM settings WHERE key = ?", [key])
        return rows[0][0] if rows else None

    def set_setting(self, key: str, value: Any) -> None:
        with self.write() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [key, value])

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _connection(self) -> Iterator[sqlite_utils.Database]:
        """Lends a connection to the calling thread alone."""
        try:
            try:
                db = self._idle.pop()
            except IndexError:
                db = self._connect()
            try:
                yield db
            finally:
                self._idle.append(db)
        except sqlite3.Error as error:
            raise LibraryError(f"cannot use the library database {self._path}: {error}") from error

    def _connect(self) -> sqlite_utils.Database:
        connection = sqlite3.connect(self._path, timeout=60, check_same_thread=False)
        for pragma in ("foreign_keys = ON", "synchronous = NORMAL"):
            connection.execute(f"PRAGMA {pragma}")
        return sqlite_utils.Database(connection, execute_plugins=False)

    def _migrate(self, db: sqlite_utils.Database) -> None:
        applied = [migration.name for migration in migrations.applied(db)]
        with closing(sqlite_utils.Database(memory=True, execute_plugins=False)) as empty:
            known = {migration.name for migration in migrations.pending(empty)}
        if not known.issuperset(applied):
            raise LibraryError(
                f"the library in {self._path.parent} was made by a newer ThatPhoto; "
                "upgrade to open it"
            )
        if not migrations.pending(db):
            return
        if applied:
            with closing(sqlite3.connect(self._path.with_suffix(f".{applied[-1]}.bak"))) as backup:
                db.conn.backup(backup)
        db.enable_wal()
        migrations.apply(db)
