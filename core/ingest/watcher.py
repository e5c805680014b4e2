"""Notices that something changed in the folders. What changed is for a scan to find out."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import psutil
from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

from core.ingest import formats
from core.ingest.scanner import is_ignored
from core.library.folders import is_inside

# Opening and closing are left out, or our own reads would count as changes.
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
]
_EXTENSIONS = {
    "",
    *formats.PHOTO_EXTENSIONS,
    *formats.VIDEO_EXTENSIONS,
    *formats.SIDECAR_EXTENSIONS,
}
_NETWORK_SYSTEMS = ("nfs", "cifs", "smb", "afp", "9p", "fuse.", "webdav", "davfs")


class Watcher(events.FileSystemEventHandler):
    def __init__(self, cache: str, on_change: Callable[[], None]) -> None:
        self._cache, self._on_change = cache, on_change
        self._observer = Observer()
        self._identities: dict[str, tuple[int, int] | None] = {}
        self._watches: dict[str, ObservedWatch] = {}
        self.blind = False
        """Whether some folder's changes go unreported: a network share, or past the OS's limit."""
        self._observer.start()

    def follow(self, folders: Sequence[str]) -> None:
        """Watches these folders. One that appears, goes or is remounted counts as a change."""
        identities = {folder: _identity(folder) for folder in folders}
        if identities == self._identities:
            return
        for folder in list(self._watches):
            if identities.get(folder) != self._identities[folder]:
                with suppress(KeyError):
                    self._observer.unschedule(self._watches.pop(folder))
        present = [folder for folder in folders if identities[folder]]
        for folder in set(present) - self._watches.keys():
            with suppress(OSError):
                self._watches[folder] = self._observer.schedule(
                    self, folder, recursive=True, event_filter=_CHANGES
                )
        self._identities = identities
        self.blind = any(f not in self._watches or _on_network(f) for f in present)
        self._on_change()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = map(os.fsdecode, filter(None, (event.src_path, event.dest_path)))
        if any(self._matters(path, event.is_directory) for path in paths):
            self._on_change()

    def _matters(self, path: str, is_folder: bool) -> bool:
        if is_inside(path, self._cache):
            return False
        if not is_folder and os.path.splitext(path)[1].lower() not in _EXTENSIONS:
            return False
        return any(
            is_inside(path, root) and not any(map(is_ignored, Path(path).relative_to(root).parts))
            for root in self._identities
        )

    def close(self) -> None:
        self._observer.stop()
        self._observer.join()


def _identity(folder: str) -> tuple[int, int] | None:
    try:
        status = os.stat(folder)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _on_network(folder: str) -> bool:
    mounts = [
        mount
        for mount in psutil.disk_partitions(all=True)
        if is_inside(folder, mount.mountpoint) or is_inside(mount.mountpoint, folder)
    ]
    return folder.startswith("\\\\") or any(
        mount.fstype.startswith(_NETWORK_SYSTEMS) or "remote" in mount.opts.split(",")
        for mount in mounts
    )
