"""Checks of the library's database, folders and disk."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from core.errors import LibraryError
from core.library.care import repair
from core.library.care.checks.finding import Finding
from core.library.library import Library
from core.library.store import layout

REPAIR = "`thatphoto doctor --repair` sets it aside and keeps what can still be read."
_LITTLE_ROOM = 500e6


def database(directory: Path) -> Finding:
    path = directory / layout.DATABASE
    try:
        if directory.exists() and not directory.is_dir():
            raise LibraryError(f"{directory} is not a folder")
        if not path.exists():
            advice = "Start one with `thatphoto index FOLDER`."
            return Finding("library", "warning", f"there is none in {directory} yet", advice)
        damage = repair.damage(directory)
    except (LibraryError, OSError) as error:
        return Finding("library", "error", str(error))
    if damage:
        return Finding("library", "error", f"{path} is damaged: {damage}", REPAIR)
    return Finding("library", "ok", f"{path} is sound")


def contents(library: Library) -> Iterator[Finding]:
    status, directory = library.status(), library.directory
    counts = f"{status.photos:,} photos, {status.pending:,} not indexed yet"
    if status.pending:
        yield Finding("photos", "warning", counts, "Run `thatphoto index`, or open the window.")
    else:
        yield Finding("photos", "ok", counts)
    for folder in library.folders():
        if folder.offline:
            yield Finding(
                "folder",
                "warning",
                f"{folder.path} was missing, empty or unmounted at the last scan",
                "Plug its drive in. If it moved, run `thatphoto folders move OLD NEW`; "
                "if you emptied it, `thatphoto folders prune FOLDER`.",
            )
    if not layout.is_private(directory):
        yield Finding(
            "privacy",
            "warning",
            f"other users can open {directory}",
            "Give the library a folder of its own, on a disk that has permissions.",
        )
    for aside in library.set_aside():
        advice = "Delete it once you miss nothing."
        yield Finding("set aside", "warning", f"{aside} holds a damaged database", advice)


def disk(directory: Path) -> Finding:
    existing = next(path for path in (directory, *directory.parents) if os.path.exists(path))
    free = shutil.disk_usage(existing).free
    detail = f"{free / 1e9:,.1f} GB free for the library"
    if free < _LITTLE_ROOM:
        return Finding("disk", "warning", detail, "Indexing stops when the disk is full.")
    return Finding("disk", "ok", detail)
