"""Creates the database or brings it to today's format, safe from a kill at any moment."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import sqlite_utils

from core.errors import DamagedLibraryError, LibraryError
from core.library.store import network
from core.library.store.layout import DATABASE, clear_derived
from core.library.store.schema import migrations
from models.storage import replace

_SMALLEST_PAGE = 512


def connect(path: Path, mode: str = "rw") -> sqlite_utils.Database:
    """Never creates the file, so a database that has gone is not replaced by an empty one."""
    # An empty authority lets the path of a Windows share through.
    address = f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), '/:')}?mode={mode}"
    connection = sqlite3.connect(address, timeout=60, check_same_thread=False, uri=True)
    return sqlite_utils.Database(connection, execute_plugins=False)


def upgrade(directory: Path) -> None:
    """The caller holds the migration lock."""
    path = directory / DATABASE
    if not path.exists():
        with drafting(path) as draft:
            migrations.apply(draft)
    refuse_if_cut_short(directory)
    with closing(connect(path)) as db:
        applied = applied_migrations(db, directory)
        _choose_journal(db, directory)
        if not migrations.pending(db):
            return
        if applied:
            [(verdict,)] = db.execute("PRAGMA quick_check(1)").fetchall()
            if verdict != "ok":
                raise DamagedLibraryError(directory, verdict)
            with drafting(path.with_suffix(f".{applied[-1]}.bak")) as backup:
                db.conn.backup(backup.conn)
            clear_derived(directory)
        migrations.apply(db)


def _choose_journal(db: sqlite_utils.Database, directory: Path) -> None:
    """The write-ahead log needs shared memory, which a network share does not give."""
    mode = "delete" if network.is_shared(str(directory)) else "wal"
    if db.journal_mode != mode:
        db.conn.execute(f"PRAGMA journal_mode = {mode}")


@contextmanager
def drafting(destination: Path) -> Iterator[sqlite_utils.Database]:
    """A new private database that appears at ``destination`` whole, or not at all."""
    partial = destination.with_name(f"{DATABASE}.partial")
    try:
        remove(partial)
        partial.touch(0o600)
        with closing(connect(partial)) as db:
            db.conn.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
            yield db
            _choose_journal(db, destination.parent)
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        # SQLite would apply the log of an earlier database to this one.
        for log in companions(destination):
            log.unlink(missing_ok=True)
        replace(partial, destination)
    finally:
        remove(partial)


def companions(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "-journal")]


def remove(path: Path) -> None:
    for file in (*companions(path), path):
        file.unlink(missing_ok=True)


def refuse_if_cut_short(directory: Path) -> None:
    """SQLite would take such a file for a new database, and delete its log."""
    if (directory / DATABASE).stat().st_size < _SMALLEST_PAGE:
        raise DamagedLibraryError(directory, "the file is empty or cut short")


def applied_migrations(db: sqlite_utils.Database, directory: Path) -> list[str]:
    """Refuses the database of a newer release, or of another program."""
    applied = [migration.name for migration in migrations.applied(db)]
    refuse_if_newer(applied, directory)
    if not applied and (tables := set(db.table_names()) - {migrations.migrations_table}):
        if {"folders", "contents", "vectors"} <= tables:
            raise DamagedLibraryError(directory, "it does not say which format it has")
        raise LibraryError(
            f"{directory / DATABASE} belongs to another program; choose another folder"
        )
    return applied


def refuse_if_newer(applied: Iterable[str], directory: Path) -> None:
    with closing(sqlite_utils.Database(memory=True, execute_plugins=False)) as empty:
        known = {migration.name for migration in migrations.pending(empty)}
    if not known.issuperset(applied):
        raise LibraryError(
            f"the library in {directory} was made by a newer ThatPhoto; upgrade to open it"
        )
