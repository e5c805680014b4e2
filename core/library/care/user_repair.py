"""Checks ``user.db``, and replaces a damaged one by its latest sound dated copy."""

import shutil
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from core.errors import DamagedUserDataError, LibraryError
from core.library.care.checks.finding import Finding
from core.library.owned import copies
from core.library.owned.database import check_format, explained
from core.library.store import layout, locks
from core.library.store.upgrade import connect
from models.storage import replacing

REPAIR = "`thatphoto doctor --repair` sets it aside and goes back to its latest dated copy."


def check(directory: Path) -> Finding:
    path = directory / layout.USER_DATABASE
    if not path.exists():
        if latest := copies.newest_first(directory)[:1]:
            advice = f"`thatphoto restore {latest[0]}` brings back its latest dated copy."
            return Finding("albums", "warning", f"{path} is missing", advice)
        return Finding("albums", "ok", "there are no albums, favourites or conversations yet")
    try:
        _verify(path)
    except DamagedUserDataError as error:
        return Finding("albums", "error", f"{path} is damaged: {error.cause}", REPAIR)
    except LibraryError as error:
        return Finding("albums", "error", str(error))
    if orphans := _of_another_database(directory):
        advice = f"`thatphoto restore {orphans[0]}` merges it. Then delete the copies of that name."
        return Finding("albums", "warning", f"{path} has replaced an earlier one", advice)
    return Finding("albums", "ok", f"{path} is sound")


def repair(directory: Path) -> str:
    """Returns what it did. The damaged file is in place until the copy replaces it whole."""
    path = directory / layout.USER_DATABASE
    with explained(path), closing(locks.hold(directory, alone=True)):
        copy = next(filter(_is_sound, copies.newest_first(directory)), None)
        prefix = time.strftime(f"{layout.USER_DATABASE}.damaged-%Y-%m-%d-")
        aside = Path(tempfile.mkdtemp(prefix=prefix, dir=directory))
        shutil.copy2(path, aside)
        with suppress(FileNotFoundError):
            shutil.move(f"{path}-journal", aside)
        if copy is None:
            path.unlink()
            done = "No dated copy is sound; `thatphoto restore FILE` reads a backup"
        else:
            with replacing(path) as partial:
                shutil.copy2(copy, partial)
            done = f"Albums, favourites and conversations are back to {copy.name}"
    return f"{done}. The damaged file is in {aside}."


def _of_another_database(directory: Path) -> list[Path]:
    with closing(connect(directory / layout.USER_DATABASE, "ro")) as db:
        ours = copies.mark_of(db)
    return [path for path in copies.newest_first(directory) if not path.stem.endswith(ours)]


def _verify(path: Path) -> None:
    with explained(path), closing(connect(path)) as db:
        check_format(db, path)
        [(verdict,)] = db.execute("PRAGMA integrity_check(1)").fetchall()
        if verdict != "ok":
            raise DamagedUserDataError(path, verdict.rpartition("\n")[2])
        if db.execute("PRAGMA foreign_key_check").fetchone():
            raise DamagedUserDataError(path, "a row refers to one that is missing")


def _is_sound(path: Path) -> bool:
    try:
        _verify(path)
    except LibraryError:
        return False
    return True
