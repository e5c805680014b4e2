"""Keeps a library up to date in the background."""

import math
import threading
import time
from collections.abc import Callable
from typing import Protocol

from core.errors import CancelledError, ThatPhotoError
from core.ingest.discovery import stalls
from core.ingest.discovery.watcher import Watcher
from core.ingest.progress import Progress
from core.ingest.scheduler import OnBatteryError
from core.library.library import Library
from core.pacing import Pacer
from models import devices

POLL_SECONDS = 2.0
GATHER_SECONDS = 0.3
BLIND_RESCAN_SECONDS = 180
# Even a watched folder drops events when too many come at once.
WATCHED_RESCAN_SECONDS = 1800


class Updater(Protocol):
    def update(self, changed: Callable[[], bool]) -> bool: ...
    def use_idle_time(self, changed: Callable[[], bool]) -> bool: ...


class IndexService:
    """Scans at start, after a change or a remount, on request, and every few minutes."""

    def __init__(
        self, library: Library, scheduler: Updater, pacer: Pacer, report: Callable[[Progress], None]
    ) -> None:
        self._library, self._pacer, self._report = library, pacer, report
        self._scheduler = scheduler
        self._due = threading.Event()
        self._idle_work = False
        self._thread = threading.Thread(target=self._run, name="indexer", daemon=True)

    @property
    def paused(self) -> bool:
        return self._pacer.paused

    def start(self) -> None:
        self._pacer.set(stopped=False)
        self._thread.start()

    def stop(self) -> bool:
        """Waits for the batch under way, within reason, and returns whether it has ended."""
        self._pacer.set(stopped=True)
        self._due.set()
        if self._thread.is_alive():
            self._thread.join(timeout=10)
        return not self._thread.is_alive()

    def pause(self) -> None:
        self._pacer.set(paused=True)

    def resume(self) -> None:
        self._pacer.set(paused=False)
        self.rescan()

    def rescan(self) -> None:
        self._due.set()

    def _run(self) -> None:
        watcher = Watcher(str(self._library.cache), self.rescan, POLL_SECONDS)
        scanned, circumstances = -math.inf, None
        try:
            while not self._pacer.stopped:
                interval = BLIND_RESCAN_SECONDS if watcher.blind else WATCHED_RESCAN_SECONDS
                try:
                    ignored = self._library.settings.ignore_patterns()
                    watcher.follow([folder.path for folder in self._library.folders()], ignored)
                    now = ignored, self._library.settings.analysers_off(), stalls.late_answers()
                    if now != circumstances:
                        circumstances = now
                        self.rescan()
                    if not self.paused and (
                        self._due.is_set() or time.monotonic() - scanned > interval
                    ):
                        self._due.clear()
                        scanned = time.monotonic()
                        self._update()
                    elif self._idle_work and not self.paused:
                        self._idle_work = False  # After an error, it waits for the next scan.
                        self._idle_work = self._scheduler.use_idle_time(self._due.is_set)
                except OnBatteryError:
                    scanned = -math.inf
                    self._report(Progress("waiting", on_battery=True))
                except CancelledError:
                    continue
                except (ThatPhotoError, OSError) as error:
                    self._report(Progress("idle", error=str(error)))
                except Exception as error:  # Or the folders would go unwatched, with nothing said.
                    reason = f"indexing stopped unexpectedly: {error!r}"
                    self._report(Progress("idle", error=reason))
                if self._due.wait(POLL_SECONDS) and not self._pacer.stopped:
                    time.sleep(GATHER_SECONDS)
        finally:
            watcher.close()

    def _update(self) -> None:
        if self._scheduler.update(self._due.is_set):
            devices.release_memory()  # A scan holds every path at once.
            self._report(Progress("idle"))
            self._idle_work = True
        else:
            self.rescan()
