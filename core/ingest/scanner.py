"""Walks a folder and lists its photos and videos, without opening them."""

import fnmatch
import os
import re
import stat
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field

import resources
from core.ingest import formats
from core.ingest.metadata import find_sidecars
from core.library.files import stamp_of
from core.library.folders import is_inside

# Windows' offline, recall-on-open and recall-on-data-access attributes; macOS's dataless flag.
_WINDOWS_PLACEHOLDER = 0x1000 | 0x40000 | 0x400000
_MACOS_PLACEHOLDER = 0x40000000
_IN_CLOUD = "kept in the cloud and not downloaded"
# Beside its originals, an Apple Photos library holds several previews of each.
_APPLE_LIBRARY, _APPLE_ORIGINALS = ".photoslibrary", ("originals", "Masters")
_IGNORED = re.compile(
    "|".join(map(fnmatch.translate, resources.lines("words/ignored_names.txt"))), re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Found:
    path: str
    size: int = 0
    modified: float = 0.0
    stamp: str = ""
    sidecars: tuple[str, ...] = ()
    sidecar_stamp: str = ""
    video: bool = False
    problem: str | None = None

    @property
    def in_cloud(self) -> bool:
        return self.problem == _IN_CLOUD


@dataclass
class Scan:
    """Nothing is known about what lies below the ``unlisted`` folders."""

    files: list[Found] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)
    mounts: dict[str, bool] = field(default_factory=dict)
    """Folders that can go away with a drive, and whether each is a link."""


def is_ignored(name: str) -> bool:
    """Hidden files, and the folders where systems keep their bins and previews."""
    return bool(_IGNORED.match(name))


def scan(root: str, elsewhere: Collection[str], tick: Callable[[int], None]) -> Scan:
    """Lists ``root`` except the folders ``elsewhere``. ``tick`` gets the count so far."""
    result = Scan()
    queue = deque([root])
    covered = [root, *elsewhere]
    visited = set()
    while queue:
        tick(len(result.files))
        folder = queue.popleft()
        try:
            real = os.path.realpath(folder)
            # Links are followed once, and only to places that no scan reaches by itself.
            linked = folder != root and real != folder
            if real in visited or (linked and any(is_inside(real, path) for path in covered)):
                continue
            visited.add(real)
            if folder != root and ((link := os.path.islink(folder)) or os.path.ismount(folder)):
                result.mounts[folder] = link
            with os.scandir(folder) as listing:
                entries = {entry.name: entry for entry in listing if not is_ignored(entry.name)}
        except OSError as error:
            result.unlisted.append(folder)
            result.files.append(Found(folder, problem=f"cannot list the folder: {error.strerror}"))
            continue
        if folder.endswith(_APPLE_LIBRARY):
            entries = {name: entries[name] for name in _APPLE_ORIGINALS if name in entries}
        for name in sorted(entries):
            if _is_folder(entries[name]):
                if entries[name].path not in elsewhere:
                    queue.append(entries[name].path)
            elif found := _examine(entries[name], entries):
                result.files.append(found)
    return result


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A link that loops.
        return False


def _examine(entry: os.DirEntry[str], siblings: dict[str, os.DirEntry[str]]) -> Found | None:
    extension = os.path.splitext(entry.name)[1].lower()
    video = extension in formats.VIDEO_EXTENSIONS
    if extension and not video and extension not in formats.PHOTO_EXTENSIONS:
        return None
    try:
        status = entry.stat()
        problem = _why_not_to_open(status)
        if not extension and (problem or not _starts_like_a_photo(entry.path)):
            return None
    except OSError as error:
        reason = "a link to a missing file" if entry.is_symlink() else error.strerror
        return Found(entry.path, problem=reason) if extension else None
    sidecars = {}
    for name in () if video else find_sidecars(entry.name, siblings.keys()):
        with suppress(OSError):
            if not _why_not_to_open(siblings[name].stat()):
                sidecars[siblings[name].path] = stamp_of(siblings[name].stat())
    return Found(
        entry.path,
        status.st_size,
        status.st_mtime,
        stamp_of(status),
        tuple(sidecars),
        " ".join(sidecars.values()),
        video,
        problem,
    )


def _why_not_to_open(status: os.stat_result) -> str | None:
    if not stat.S_ISREG(status.st_mode):
        return "not a regular file"
    if (
        getattr(status, "st_file_attributes", 0) & _WINDOWS_PLACEHOLDER
        or getattr(status, "st_flags", 0) & _MACOS_PLACEHOLDER
    ):
        return _IN_CLOUD
    return None


def _starts_like_a_photo(path: str) -> bool:
    with open(path, "rb") as file:
        return formats.looks_like_photo(file.read(32))
