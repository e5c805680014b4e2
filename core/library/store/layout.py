"""What a library's folder holds, and how that is hidden from other users."""

import fnmatch
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from core.errors import LibraryError

DATABASE = "library.db"
BACKUPS = "library.[0-9][0-9][0-9]_*.bak"
SET_ASIDE = "damaged-library-*"
USER_DATABASE = "user.db"
USER_SET_ASIDE = "user.db.damaged-*"
USER_COPIES = "user-copies"
# Hidden, so that a library inside a photo folder does not index them.
PASTED = ".pasted"
# The folders in cache/ that hold copies of the database's rows or vectors, text about photos,
# faces, or pieces of videos.
DERIVED = ("search", "graphs", "training", "portraits", "frames", "motion")
_OURS = (
    *(DATABASE, f"{DATABASE}-*", f"{DATABASE}.partial*", BACKUPS, SET_ASIDE, "cache"),
    *(f"{USER_DATABASE}*", USER_COPIES, "user.lock"),
    *("erase.lock", "index.lock", "migration.lock", "open.lock", "window.lock"),
    *("window.ini", PASTED, ".inbox", "cast"),
)


@contextmanager
def opening(directory: Path) -> Iterator[None]:
    """Names the library as the cause of what the system refuses."""
    try:
        yield
    except OSError as error:
        problem = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise LibraryError(f"cannot open the library in {directory}: {problem}") from error


def make_private(directory: Path) -> None:
    """Creates the folder if need be. One that also holds other things keeps its permissions."""
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(OSError):  # A full disk can do without a cache.
        (directory / "cache").mkdir(mode=0o700, exist_ok=True)
    names = os.listdir(directory)
    ours = [name for name in names if any(fnmatch.fnmatchcase(name, mine) for mine in _OURS)]
    for name in ours:
        _close_to_others(directory / name)
    if len(ours) == len(names):
        _close_to_others(directory)


def is_private(path: Path) -> bool:
    """Windows has no such bits; there, the user's data folder is private to begin with."""
    return os.name == "nt" or not path.stat().st_mode & 0o077


def clear_derived(directory: Path) -> None:
    for name in DERIVED:
        shutil.rmtree(directory / "cache" / name, ignore_errors=True)


def _close_to_others(path: Path) -> None:
    # FAT and some shares have no permissions. The sticky bit marks a common folder, like /tmp.
    with suppress(OSError):
        status = path.stat()
        common = status.st_mode & stat.S_ISVTX
        if not is_private(path) and not common and status.st_uid == os.geteuid():
            path.chmod(stat.S_IMODE(status.st_mode) & ~0o077)
