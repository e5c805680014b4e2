"""Walks a folder and lists its photos and videos, without opening them."""

import os
import stat
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field

from core.ingest.discovery.ignoring import Ignoring, is_litter
from core.ingest.discovery.stalls import Caller
from core.library.store.folders import is_inside
from core.media import formats
from core.media.metadata.sidecars import find_sidecars
from core.media.shared_files import open_shared
from core.media.stamps import stamp_of
from models.paths import long_path, plain_path

# Windows' offline, recall-on-open and recall-on-data-access attributes; macOS's dataless flag.
_WINDOWS_PLACEHOLDER = 0x1000 | 0x40000 | 0x400000
_MACOS_PLACEHOLDER = 0x40000000
_IN_CLOUD = "kept in the cloud and not downloaded"
# Beside its originals, an Apple Photos library holds several previews of each.
_APPLE_LIBRARY, _APPLE_ORIGINALS = ".photoslibrary", ("originals", "Masters")
_SIDECARS = tuple(formats.SIDECAR_EXTENSIONS)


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
    out_of_reach: bool = False
    """The problem says nothing about the photo itself."""


@dataclass
class Scan:
    """Nothing is known about what lies below the ``unlisted`` folders."""

    files: list[Found] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)
    mounts: dict[str, bool] = field(default_factory=dict)
    """Folders that can go away with a drive, and whether each is a link. One may hold the root."""


def scan(
    root: str,
    elsewhere: Collection[str],
    ignoring: Ignoring,
    caller: Caller,
    tick: Callable[[int], None],
) -> Scan:
    """Lists ``root`` except the folders ``elsewhere``. ``tick`` gets the count so far."""
    result = Scan()
    queue = deque([root])
    covered = [root, *elsewhere]
    visited = set()
    while queue:
        tick(len(result.files))
        folder = queue.popleft()
        try:
            real, link, mount = caller.call(folder, _locate, folder)
            # Links are followed once, and only to folders that no scan reaches by itself.
            linked = folder != root and real != folder
            if real in visited or (linked and any(is_inside(real, path) for path in covered)):
                continue
            visited.add(real)
            if folder != root and (link or mount):
                result.mounts[folder] = link
            elif folder == root and (drive := caller.call(root, _mount_around, root)):
                result.mounts[drive] = False
            listing = caller.call(folder, _list, folder, ignoring, caller.alive)
        except OSError as error:
            result.unlisted.append(folder)
            problem = f"cannot list the folder: {error.strerror}"
            result.files.append(Found(folder, problem=problem, out_of_reach=True))
            if isinstance(error, TimeoutError):
                _try_above(folder, root, caller)
            continue
        # A link may lead into a hung mount, which should not take its neighbours with it.
        for entry in listing.links:
            try:
                caller.call(_path(entry), listing.add, entry)
            except OSError:
                listing.folders.append(_path(entry))
        result.files += listing.files
        queue += [path for path in sorted(listing.folders) if path not in elsewhere]
    return result


@dataclass
class _Listing:
    sidecars: dict[str, os.DirEntry[str]]
    links: list[os.DirEntry[str]] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)
    files: list[Found] = field(default_factory=list)

    def add(self, entry: os.DirEntry[str]) -> None:
        if _is_folder(entry):
            self.folders.append(_path(entry))
        elif found := _examine(entry, self.sidecars):
            self.files.append(found)


def _try_above(stalled: str, root: str, caller: Caller) -> None:
    """If a whole share has gone, this spares each of its other folders a wait of its own."""
    while stalled != root:
        stalled = os.path.dirname(stalled)
        with suppress(OSError):
            caller.call(stalled, os.stat, stalled)
            return


def _locate(folder: str) -> tuple[str, bool, bool]:
    real = folder = long_path(folder)
    with suppress(OSError):  # Some of Windows' virtual drives can list a folder but not name it.
        real = os.path.realpath(folder)
    return plain_path(real), os.path.islink(folder), os.path.ismount(folder)


def _path(entry: os.DirEntry[str]) -> str:
    return plain_path(entry.path)


def _mount_around(folder: str) -> str | None:
    """None on the system's own disk, and on a drive letter: neither leaves a folder behind."""
    while (parent := os.path.dirname(folder)) != folder:
        if os.path.ismount(folder):
            return folder
        folder = parent
    return None


def _list(folder: str, ignoring: Ignoring, alive: Callable[[], None]) -> _Listing:
    entries = {}
    with os.scandir(long_path(folder)) as stream:
        for entry in stream:
            alive()
            if not is_litter(entry.name) and not ignoring.matches(_path(entry)):
                entries[entry.name] = entry
    if folder.endswith(_APPLE_LIBRARY):
        entries = {name: entries[name] for name in _APPLE_ORIGINALS if name in entries}
    listing = _Listing({name: e for name, e in entries.items() if name.lower().endswith(_SIDECARS)})
    for name in sorted(entries):
        alive()
        if entries[name].is_symlink():
            listing.links.append(entries[name])
        else:
            listing.add(entries[name])
    return listing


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
        link = entry.is_symlink()
        if not extension or (isinstance(error, FileNotFoundError) and not link):
            return None
        reason = "a link to a missing file" if link else error.strerror
        return Found(_path(entry), problem=reason, out_of_reach=not link)
    sidecars = {}
    for name in find_sidecars(entry.name, siblings.keys()) if siblings else ():
        with suppress(OSError):
            if not _why_not_to_open(siblings[name].stat()):
                sidecars[_path(siblings[name])] = stamp_of(siblings[name].stat())
    return Found(
        _path(entry),
        status.st_size,
        status.st_mtime,
        stamp_of(status),
        tuple(sidecars),
        " ".join(sidecars.values()),
        video,
        problem,
        problem == _IN_CLOUD,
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
    with open_shared(path) as file:
        return formats.looks_like_photo(file.read(32))
