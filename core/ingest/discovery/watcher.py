"""Notices that something changed in the folders. What changed is for a scan to find out."""

import os
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver

from core.ingest.discovery import letters
from core.ingest.discovery.ignoring import Ignoring, is_litter
from core.library.store import network
from core.library.store.folders import is_inside
from core.media import formats

# Opening and closing are left out, or our own reads would count as changes.
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileAttribEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
    events.EventsLostEvent,
]
_EXTENSIONS = {
    "",
    *formats.PHOTO_EXTENSIONS,
    *formats.VIDEO_EXTENSIONS,
    *formats.SIDECAR_EXTENSIONS,
}


class Watcher:
    def __init__(self, cache: str, on_change: Callable[[], None], poll_seconds: float) -> None:
        self._cache, self._on_change, self._poll_seconds = cache, on_change, poll_seconds
        self._watches: dict[str, _Watch] = {}
        self._ignored: Sequence[str] = ()

    @property
    def blind(self) -> bool:
        """Whether some folder's changes go unreported: a network share, or past the OS's limit."""
        return any(watch.blind for watch in self._watches.values())

    def follow(self, folders: Sequence[str], ignored: Sequence[str] = ()) -> None:
        """Watches these folders. One that appears, goes or is remounted counts as a change."""
        self._ignored = ignored
        if self._watches.keys() == set(folders):
            return
        for folder in self._watches.keys() - set(folders):
            self._watches.pop(folder).closed.set()
        for folder in set(folders) - self._watches.keys():
            self._watches[folder] = _Watch(
                folder, self._matters, self._on_change, self._poll_seconds
            )
        # A watch that is set up later costs a second scan.
        _wait_briefly([watch.settled for watch in self._watches.values()])
        self._on_change()

    def close(self) -> None:
        for watch in self._watches.values():
            watch.closed.set()
        _wait_briefly([watch.ended for watch in self._watches.values()])

    def _matters(self, folder: str, path: str, is_folder: bool) -> bool:
        if is_inside(path, self._cache) or not is_inside(path, folder):
            return False
        if not is_folder and os.path.splitext(path)[1].lower() not in _EXTENSIONS:
            return False
        names, ignoring = Path(path).relative_to(folder).parts, Ignoring(folder, self._ignored)
        _, *steps = accumulate(names, os.path.join, initial=folder)
        return not any(map(is_litter, names)) and not any(map(ignoring.matches, steps))


class _Watch(events.FileSystemEventHandler):
    """One folder, on a thread of its own: any call on a dead mount may hang."""

    def __init__(
        self,
        folder: str,
        matters: Callable[[str, str, bool], bool],
        on_change: Callable[[], None],
        poll_seconds: float,
    ) -> None:
        self._folder, self._matters, self._on_change = folder, matters, on_change
        self._observer: BaseObserver | None = None
        self.blind = True
        self.settled, self.closed, self.ended = (threading.Event() for _ in range(3))
        threading.Thread(target=self._run, args=(poll_seconds,), name="watch", daemon=True).start()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = map(os.fsdecode, filter(None, (event.src_path, event.dest_path)))
        if any(self._matters(self._folder, path, event.is_directory) for path in paths):
            self._on_change()

    def on_events_lost(self, event: events.EventsLostEvent) -> None:
        self._on_change()

    def _run(self, poll_seconds: float) -> None:
        watched: object = "nothing yet"
        while not self.closed.is_set():
            identity = _identity(self._folder)
            # A folder that is away may come back under another letter.
            if (state := identity or letters.connected()) != watched:
                self._stop()
                self.blind = bool(identity) and (
                    not self._start() or network.is_shared(self._folder, or_below=True)
                )
                watched = state
                self._on_change()
                self.settled.set()
            self.closed.wait(poll_seconds)
        self._stop()
        self.ended.set()

    def _start(self) -> bool:
        if letters.is_removable(self._folder):  # Windows would refuse to eject it.
            return False
        self._observer = Observer()
        with suppress(OSError):
            self._observer.start()
            self._observer.schedule(self, self._folder, recursive=True, event_filter=_CHANGES)
            return True
        return False

    def _stop(self) -> None:
        if self._observer is not None:
            self._observer.stop()
            self._observer.join()
            self._observer = None


def _wait_briefly(signals: Sequence[threading.Event]) -> None:
    deadline = time.monotonic() + 1
    for signal in signals:
        signal.wait(deadline - time.monotonic())


def _identity(folder: str) -> tuple[int, int] | None:
    try:
        status = os.stat(folder)
    except OSError:
        return None
    return status.st_dev, status.st_ino
