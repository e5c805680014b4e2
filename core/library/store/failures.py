"""SQLite's failures, in words that say what to do."""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from core.errors import DamagedLibraryError, LibraryError
from core.library.store.layout import DATABASE

_NEARLY_FULL = 1 << 20


@contextmanager
def explained(directory: Path) -> Iterator[None]:
    try:
        yield
    except (UnicodeDecodeError, json.JSONDecodeError) as error:
        raise DamagedLibraryError(directory, "it holds garbled text") from error
    except sqlite3.Error as error:
        raise _explanation(directory, error) from error


def _explanation(directory: Path, error: sqlite3.Error) -> LibraryError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if str(error).startswith("Could not decode"):
        return DamagedLibraryError(directory, "it holds garbled text")
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith(
        ("no such table", "unsupported file format")
    ):
        return DamagedLibraryError(directory, error)
    if code == sqlite3.SQLITE_FULL or (
        code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN) and _is_full(directory)
    ):
        return LibraryError(
            f"the disk that holds {directory} is full; what was saved before is safe. "
            "Free some space and try again"
        )
    advice = {
        sqlite3.SQLITE_BUSY: "; another program has been writing to it for a minute",
        sqlite3.SQLITE_IOERR: "; is the disk full, over its quota, or failing?",
    }.get(code, "")
    return LibraryError(f"cannot use the library database {directory / DATABASE}: {error}{advice}")


def _is_full(directory: Path) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(directory).free < _NEARLY_FULL
    return False
