"""Dated copies of ``user.db``: one for each of the last days on which it changed."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from sqlite_utils import Database as Connection

from core.library.store.layout import USER_COPIES
from core.library.store.upgrade import connect
from models.storage import replacing

MOST = 10


def newest_first(directory: Path) -> list[Path]:
    found = (directory / USER_COPIES).glob("user-*.db")
    return sorted(found, reverse=True)


def mark_of(db: Connection) -> str:
    [(mark,)] = db.execute("SELECT substr(value, 1, 8) FROM settings WHERE key = 'id'")
    return str(mark)


def save(db: Connection, directory: Path) -> None:
    """A copy is named after its database too, so that a new, empty one replaces none."""
    folder = directory / USER_COPIES
    folder.mkdir(mode=0o700, exist_ok=True)
    with replacing(folder / f"user-{date.today()}-{mark_of(db)}.db") as partial:
        partial.touch(0o600)
        with closing(connect(partial)) as copy:
            copy.conn.execute("PRAGMA journal_mode = OFF")
            db.conn.backup(copy.conn)
            if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("a damaged copy must not replace a sound one")
    for old in newest_first(directory)[MOST:]:
        with suppress(PermissionError):  # Windows keeps a file that is open, until the next copy.
            old.unlink()


def erase_conversations(directory: Path, uids: Sequence[str]) -> None:
    for path in newest_first(directory):
        with suppress(sqlite3.Error), closing(connect(path)) as copy, copy.conn:
            copy.conn.execute("PRAGMA secure_delete = ON")
            copy.conn.executemany("DELETE FROM conversations WHERE uid = ?", zip(uids))
