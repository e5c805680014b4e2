"""The connection to ``user.db``, whose every commit is on the disk before it returns."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlite_utils import Database as Connection

from core.errors import DamagedUserDataError, LibraryError
from core.library.owned import copies
from core.library.owned.schema import migrations
from core.library.store.database import transaction
from core.library.store.layout import USER_DATABASE
from core.library.store.upgrade import connect
from models.storage import replacing

_PRAGMAS = """PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
    PRAGMA cell_size_check = ON"""
_SECONDS_BETWEEN_COPIES = 300


class UserDatabase:
    """Opened on first use. Threads take turns at one connection; processes may share the file."""

    def __init__(self, directory: Path) -> None:
        self.directory, self.path = directory, directory / USER_DATABASE
        self._db: Connection | None = None
        self._lock = threading.RLock()
        self._next_copy, self._uncopied = 0.0, False

    def rows(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        with self._connection() as db:
            return db.execute(sql, parameters).fetchall()

    def generation(self) -> int:
        """Rises with each change to the albums, favourites or people."""
        rows = self.rows("SELECT value FROM settings WHERE key = 'generation'")
        if not rows:
            raise DamagedUserDataError(self.path, "its settings are missing")
        return int(rows[0][0])

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Several queries that see one state."""
        with self._connection() as db, db.atomic():
            yield db

    @contextmanager
    def write(self, advance: bool = True) -> Iterator[Connection]:
        """A transaction. It must ``advance`` the generation unless only conversations change."""
        with self._connection() as db:
            with transaction(db, advance):
                yield db
            self._uncopied = True
            if time.monotonic() >= self._next_copy:
                self._copy(db)

    def scrub(self) -> None:
        """Rewrites the file, so that no trace of deleted rows is left in it."""
        with self._connection() as db:
            db.conn.execute("VACUUM")

    def close(self) -> None:
        with self._lock:
            db, self._db = self._db, None
            if db:
                if self._uncopied:
                    self._copy(db)
                db.close()

    def _copy(self, db: Connection) -> None:
        self._next_copy = time.monotonic() + _SECONDS_BETWEEN_COPIES
        # The change itself is safe, so a disk too full for a copy must not fail it.
        with suppress(OSError, sqlite3.Error):
            copies.save(db, self.directory)
            self._uncopied = False

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        with self._lock, explained(self.path):
            self._db = self._db or self._open()
            yield self._db

    def _open(self) -> Connection:
        with FileLock(self.directory / "user.lock"):
            if not self.path.exists():
                _create(self.path)
            db = connect(self.path)
            try:
                db.conn.executescript(_PRAGMAS)
                check_format(db, self.path)
                migrations.apply(db)
            except BaseException:
                db.close()
                raise
        return db


def check_format(db: Connection, path: Path) -> None:
    """Refuses the file of a newer release, and one that SQLite would take for a new database."""
    applied = {migration.name for migration in migrations.applied(db)}
    if not applied:
        raise DamagedUserDataError(path, "it is empty, or does not say which format it has")
    with closing(Connection(memory=True, execute_plugins=False)) as empty:
        if applied - {migration.name for migration in migrations.pending(empty)}:
            raise LibraryError(f"{path} was written by a newer ThatPhoto; upgrade to open it")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Puts SQLite's failures into words that say what to do."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise DamagedUserDataError(path, "it holds garbled text") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith(
            ("no such", "Could not decode", "unsupported file format")
        ):
            raise DamagedUserDataError(path, error) from error
        raise LibraryError(f"cannot use {path}: {error}; what was saved before is safe") from error
    except OSError as error:
        raise LibraryError(f"cannot use {path}: {error.strerror}") from error


def _create(path: Path) -> None:
    """It appears whole, so an empty file always means damage."""
    with replacing(path) as partial:
        partial.touch(0o600)
        with closing(connect(partial)) as db:
            db.conn.execute("PRAGMA journal_mode = MEMORY")
            migrations.apply(db)
        # SQLite would apply the journal of an earlier database to this one.
        with suppress(FileNotFoundError):
            os.unlink(f"{path}-journal")
