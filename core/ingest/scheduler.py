"""Brings a library up to date with its folders."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from core import priority
from core.errors import CancelledError
from core.ingest.analyser_set import AnalyserSet
from core.ingest.analysers.analyser import Analyser
from core.ingest.analysers.header import HeaderPass
from core.ingest.analysers.scene import Scene
from core.ingest.analysers.video import Video
from core.ingest.content_pass import ContentPass
from core.ingest.discovery import stalls
from core.ingest.progress import Progress
from core.library.library import Library
from core.library.store.condition import UNHASHED, one_of
from core.library.store.files import PendingFile
from core.pacing import Pacer
from models import devices
from models.encoders.base import GPU_BATCH, Encoder

# Long enough for the disks of a sleeping NAS to spin up.
WAKE_SECONDS = 25.0
# Photos to a commit. Cores idle at the end of each batch, and a pause loses the one under way.
_CPU_BATCH = min(max(16, 4 * devices.cpu_threads()), GPU_BATCH)
_SLOW_BATCH = 2
_MOST_ROUNDS = 30
_ANALYSING_PER_SCAN = 20
# Up to this many new photos share one decode. With more, all become searchable first.
_BACKLOG = 100
# After so many photos in idle time, another indexer gets its turn.
_IDLE_PHOTOS = 16


class OnBatteryError(CancelledError):
    """The library is set to pause on battery, and the computer is unplugged."""


class Scheduler:
    """``updated`` is called after each update, for what follows the files."""

    def __init__(
        self,
        library: Library,
        encoder: Encoder,
        pacer: Pacer,
        report: Callable[[Progress], None],
        updated: Callable[[], None] = lambda: None,
    ) -> None:
        self._library, self._encoder = library, encoder
        self._pacer, self._report = pacer, report
        self._updated = updated
        self._passed_over: dict[Analyser, str] = {}
        self.analysers = AnalyserSet(library, encoder)
        self.embedded = 0

    def needs_encoder(self) -> bool:
        return any(isinstance(analyser, Scene | Video) for analyser in self.analysers.chosen())

    def notes(self) -> list[str]:
        """What the last update could not do."""
        return [
            f"The analyser '{analyser.name}' was passed over, because {reason}".strip()
            for analyser, reason in self._passed_over.items()
        ]

    def catch_up(self) -> None:
        """Updates until nothing is left, or only files that never stop changing.

        Someone is waiting for this, so it goes on even on battery.
        """
        for _ in range(_MOST_ROUNDS):
            answers = stalls.late_answers()
            if self._update(lambda: False, lambda: None) and not self._drive_woke(answers):
                return

    def update(self, changed: Callable[[], bool] = lambda: False) -> bool:
        """One scan and the analyses that it calls for. Returns whether nothing is left.

        Analysing can take hours, so it gives way to a new scan when ``changed`` says so.
        """
        self._mind_the_battery()
        return self._update(changed, self._mind_the_battery)

    def use_idle_time(self, changed: Callable[[], bool]) -> bool:
        """Does a little of what was put off, and reports nothing. Returns whether it did any."""
        self._mind_the_battery()
        return self._do_put_off(changed, lambda progress: None, _IDLE_PHOTOS)

    def finish_put_off(self) -> None:
        self._do_put_off(lambda: False, self._report, None)

    def _do_put_off(
        self, changed: Callable[[], bool], report: Callable[[Progress], None], most: int | None
    ) -> bool:
        for analyser in self.analysers.put_off():
            if pending := self._library.files.pending([analyser.pending_files()])[:most]:
                contents = ContentPass(self._library, [analyser], _SLOW_BATCH, self._pacer, report)
                with self._exclusive():
                    contents.run(pending, changed)
                if most and contents.analysed.total():
                    return True
        return False

    def _update(self, changed: Callable[[], bool], between_batches: Callable[[], None]) -> bool:
        library = self._library

        def interrupted() -> bool:
            between_batches()
            # On a first run, an encoder that arrives must not wait for every photo's text.
            if self.analysers.chosen() != chosen or any(a.ready() for a in awaited):
                return True
            return time.monotonic() > next_scan and changed()

        with self._exclusive():
            started = time.monotonic()
            library.scene_index(self._encoder).drop_garbled()
            complete = HeaderPass(library, self._pacer, self._report).run()
            next_scan = started + (time.monotonic() - started) * _ANALYSING_PER_SCAN
            spare = library.thumbnails.intact(self._pacer.step)
            used = library.files.contents()
            without_thumbnail, spare = used - spare, spare - used
            chosen = self.analysers.chosen()
            ready = [analyser for analyser in chosen if analyser.ready()]
            awaited = [analyser for analyser in chosen if analyser not in ready]
            self._passed_over = {a: f"its model is missing. {a.advice()}" for a in awaited}
            for together in self._passes(ready):
                if pending := self._pending(together, without_thumbnail):
                    used.clear()
                    complete &= self._analyse(together, pending, interrupted)
                    used, without_thumbnail = library.files.contents(), set()
                for analyser in together:
                    analyser.settle(self._pacer.step)
                if complete:
                    library.files.release_unused_contents()
                    library.thumbnails.remove(spare - used)
                    library.thumbnails.frames.keep_only(used)
                    library.portraits.keep_only(used)
                    library.motion_clips.forget_departed()
                    priority.in_background(self._update_cache, self._stop)
                elif interrupted():
                    break
        self._updated()
        return complete

    def _passes(self, ready: list[Analyser]) -> list[list[Analyser]]:
        """The analysers that share each decode of the photos."""
        quick, last = [a for a in ready if not a.slow], [[a] for a in ready if a.slow]
        if len(quick) > 1 and self._library.files.count([quick[0].pending_files()])[0] > _BACKLOG:
            return [quick[:1], quick, *last]
        return [quick, *last] if quick or not last else last

    def _stop(self) -> None:
        self._pacer.set(stopped=True)

    def _pending(self, ready: list[Analyser], without_thumbnail: set[str]) -> list[PendingFile]:
        conditions = [analyser.pending_files() for analyser in ready]
        # While the encoder downloads, hashing the new photos would mean reading them all twice.
        if not any(isinstance(analyser, Scene) for analyser in self._passed_over):
            conditions.append(UNHASHED)
        return self._library.files.pending([*conditions, one_of(without_thumbnail)])

    def _analyse(
        self, ready: list[Analyser], pending: list[PendingFile], interrupted: Callable[[], bool]
    ) -> bool:
        if any(analyser.slow for analyser in ready):
            batch = _SLOW_BATCH
        else:
            batch = GPU_BATCH if self._encoder.on_gpu() else _CPU_BATCH
        contents = ContentPass(self._library, ready, batch, self._pacer, self._report)
        devices.release_memory(gpu=False)  # The scan held every path at once.
        try:
            return contents.run(pending, interrupted)
        finally:
            self.embedded += contents.analysed[Scene.name]
            self._passed_over |= {a: f"{cause}." for a, cause in contents.broken.items()}

    def _update_cache(self) -> None:
        def step(_label: str, done: int, total: int) -> None:
            self._pacer.step()
            if total:
                self._report(Progress("linking", done, total))

        self._library.scene_index(self._encoder).update_cache(step)

    def _mind_the_battery(self) -> None:
        if self._library.settings.pauses_on_battery() and devices.on_battery():
            raise OnBatteryError

    def _drive_woke(self, answers: int) -> bool:
        """Gives drives that have only just stalled the time to answer."""
        while stalls.late_answers() == answers and any(
            time.monotonic() - since < WAKE_SECONDS for since in stalls.unanswered().values()
        ):
            self._pacer.step()
            time.sleep(0.1)
        return stalls.late_answers() != answers

    @contextmanager
    def _exclusive(self) -> Iterator[None]:
        lock = FileLock(self._library.directory / "index.lock")
        while not lock.is_locked:
            self._pacer.step()
            try:
                lock.acquire(timeout=0.25)
            except Timeout:
                self._report(Progress("waiting"))
        try:
            yield
        finally:
            lock.release()
