"""Tells a drive that is unplugged from photos that were deleted."""

import os
from collections.abc import Collection, Mapping

from core.ingest.discovery.ignoring import is_litter
from core.ingest.discovery.scanner import Scan
from core.ingest.discovery.stalls import Caller
from core.library.store.folders import Folder, is_inside
from models.paths import long_path

# The last photo or two of a folder are more likely deleted than unplugged.
_FEWEST_LOST = 3


def unplugged(
    folder: Folder, mounts: Mapping[str, bool], scan: Scan, known: Collection[str], caller: Caller
) -> tuple[bool, dict[str, bool]]:
    """Whether the whole folder is away, and which of the last scan's ``mounts`` are.

    A mount point often stays behind: empty, or with what a program wrote while the drive was away.
    ``known`` are the paths of the library's files in the folder.
    """

    def lost_every_file(path: str) -> bool:
        below = {file for file in known if is_inside(file, path)}
        return bool(below) and below.isdisjoint(found.path for found in scan.files)

    def is_away(path: str, link: bool) -> bool:
        try:
            if link and not caller.call(path, os.path.islink, path):
                return False  # A link that is itself gone was deleted on purpose.
            if not link and not caller.call(path, os.path.ismount, path) and lost_every_file(path):
                return True
        except OSError:
            return True
        return not is_inside(folder.path, path) and _is_empty(path, caller)

    def holds_only_strays() -> bool:
        """Photos that were sorted into other folders keep their names, or at least their number."""
        if len(known) < _FEWEST_LOST or 2 * len(scan.files) >= len(known):
            return False
        names = set(map(os.path.basename, known))
        return names.isdisjoint(os.path.basename(found.path) for found in scan.files)

    emptied = folder.photos > 0 and (_is_empty(folder.path, caller) or holds_only_strays())
    if folder.path in scan.unlisted or emptied:
        return True, dict(mounts)
    away = {path: link for path, link in mounts.items() if is_away(path, link)}
    if any(is_inside(folder.path, path) for path in away):
        return True, dict(mounts)
    return False, away


def _is_empty(folder: str, caller: Caller) -> bool:
    """Or out of reach. Stops at the first name: listing a whole share would look like a stall."""

    def only_litter() -> bool:
        with os.scandir(long_path(folder)) as entries:
            return all(is_litter(entry.name) for entry in entries)

    try:
        return caller.call(folder, only_litter)
    except OSError:
        return True
