"""Checks a library's database, and replaces a damaged one by what can be read of it."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from sqlite_utils import Database as Connection

from core.errors import DamagedLibraryError, LibraryError
from core.library.care import salvage
from core.library.store import layout, locks, texts, upgrade
from core.library.store.failures import explained
from core.library.store.schema import migrations

_READ = "kind = 'photo' OR metadata IS NOT NULL"


@dataclass(frozen=True)
class Repair:
    """Where the damaged files are now, and what was recovered from them."""

    set_aside: str
    folders: int
    photos: int
    vectors: int
    conversations: int

    def summary(self) -> str:
        rest = "Indexing restores the rest" if self.folders else "Add your folders again"
        return (
            f"Recovered folders: {self.folders:,}; photos: {self.photos:,}; "
            f"vectors: {self.vectors:,}; conversations: {self.conversations:,}. "
            f"{rest}. The damaged database is in {self.set_aside}."
        )


def damage(directory: Path) -> str | None:
    """What is wrong with the database, found by reading all of it and writing nothing."""
    try:
        upgrade.refuse_if_cut_short(directory)
        with (
            explained(directory),
            closing(upgrade.connect(directory / layout.DATABASE, "ro")) as db,
            db.atomic(),
        ):
            return _first_fault(db) if upgrade.applied_migrations(db, directory) else None
    except DamagedLibraryError as error:
        return error.cause


def repair(directory: Path) -> Repair | None:
    """None if nothing is wrong. Until its last step, a failure or a kill changes nothing."""
    directory = Path(os.path.realpath(directory.expanduser()))
    path = directory / layout.DATABASE
    try:
        if not path.exists() or damage(directory) is None:
            return None
        with (
            explained(directory),
            closing(locks.hold(directory, alone=True)),
            FileLock(directory / "migration.lock"),
        ):
            if damage(directory) is None:  # Another repair came first.
                return None
            with upgrade.drafting(path) as db:
                migrations.apply(db)
                salvage.salvage(path, sorted(directory.glob(layout.BACKUPS)), db)
                counts = [db[t].count for t in ("folders", "files", "vectors", "conversations")]
                layout.clear_derived(directory)
                aside = _set_aside(path)
    except OSError as error:
        raise LibraryError(f"cannot repair the library in {directory}: {error.strerror}") from error
    return Repair(str(aside), *counts)


def _first_fault(db: Connection) -> str | None:
    [(verdict,)] = db.execute("PRAGMA integrity_check(1)").fetchall()
    if verdict != "ok":
        return str(verdict).rpartition("\n")[2]
    if db.execute("PRAGMA foreign_key_check").fetchone():
        return "a row belongs to another that is missing"
    if not db.execute(
        "SELECT 1 FROM settings WHERE key = 'generation' AND typeof(value) = 'integer'"
    ).fetchone():
        return "its settings are missing"
    checks: list[tuple[str, Callable[..., bool], str]] = [
        ("a vector", salvage.is_vector, "vector FROM vectors"),
        ("a photo's row", salvage.is_metadata, f"taken, metadata FROM files WHERE {_READ}"),
        ("a folder", salvage.is_json, "mounts FROM folders"),
        ("a content hash", bool, "sha256 FROM contents"),
    ]
    if db["conversations"].exists():
        checks.append(("a conversation", salvage.is_json, "turns FROM conversations"))
    if db["moments"].exists():
        checks.append(("a moment of a video", salvage.is_vector, "vector FROM moments"))
    for what, sound, columns in checks:
        if not all(sound(*row) for row in db.execute(f"SELECT {columns}")):
            return f"{what} is garbled"
    if db["texts"].exists() and not texts.index_is_whole(db):
        return "the index of words is garbled"
    return None


def _set_aside(path: Path) -> Path:
    """Links or copies, so that there is no moment without a database."""
    prefix = layout.SET_ASIDE.replace("*", time.strftime("%Y-%m-%d-"))
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=path.parent))
    try:
        for file in filter(Path.exists, (path, *upgrade.companions(path))):
            try:
                os.link(file, folder / file.name)
            except OSError:
                shutil.copy2(file, folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder
