"""Keeps a repair from replacing the database under those who have it open."""

import sqlite3
from pathlib import Path

from core.errors import LibraryError


def hold(directory: Path, alone: bool = False) -> sqlite3.Connection:
    """A lock that lasts until it is closed, or its process ends.

    It is SQLite's own, on an empty file: the one shared lock that every platform has.
    """
    lock = sqlite3.connect(
        directory / "open.lock", timeout=2, isolation_level=None, check_same_thread=False
    )
    try:
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
        lock.execute("SELECT * FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            (directory / "open.lock").write_bytes(b"")
            return hold(directory, alone)
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        state = "still open: close its window and commands" if alone else "being repaired: wait"
        raise LibraryError(f"the library in {directory} is {state}, then try again") from error
    return lock
