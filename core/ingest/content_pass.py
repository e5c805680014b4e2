"""The second pass of indexing: one read and one decode of a photo serve all that it lacks."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field
from typing import Any

from sqlite_utils import Database as Connection

from core.errors import BrokenModelError, TransientError, UnreadableError
from core.ingest.analysers.analyser import Analyser
from core.ingest.jobs import Jobs, NotTriedError
from core.ingest.progress import Meter, Progress
from core.library.library import Library
from core.library.store.analyses import Analysis
from core.library.store.files import PendingFile
from core.media import decoders
from core.media.decode import DECODE_SIDE
from core.media.thumbnail import SIDE, thumbnail
from core.pacing import Pacer
from models import devices

_SECONDS_BETWEEN_SETTLING = 10


@dataclass
class _Loaded:
    """Holds only what the library lacks. A result is an ``UnreadableError`` if it failed."""

    sha256: str = ""
    thumbnail: bytes | None = None
    results: dict[Analyser, Any] = field(default_factory=dict)


# None: the file changed or went since it was scanned.
_Outcomes = list[tuple[PendingFile, _Loaded | UnreadableError | None]]


class ContentPass:
    def __init__(
        self,
        library: Library,
        analysers: Sequence[Analyser],
        batch: int,
        pacer: Pacer,
        report: Callable[[Progress], None],
    ) -> None:
        self._library, self._analysers, self._batch = library, analysers, batch
        self._pacer, self._report = pacer, report
        self._huge = threading.Lock()
        limits = [limit for analyser in analysers if (limit := analyser.most_workers())]
        self._worker: AbstractContextManager[object] = (
            threading.Semaphore(min(limits)) if limits else nullcontext()
        )
        self.analysed: Counter[str] = Counter()
        """How many contents each analyser has done."""
        self.broken: dict[Analyser, str] = {}
        """Those whose model does not load, with the cause."""
        self._arguments = {analyser: analyser.begin() for analyser in analysers}

    def run(self, files: Sequence[PendingFile], interrupted: Callable[[], bool]) -> bool:
        """Returns whether all ``files`` were dealt with. Each batch is committed by itself."""
        left = self._library.files.count([a.pending_files() for a in self._analysers])
        first = next((a.name for a, count in zip(self._analysers, left, strict=True) if count), "")
        meter = Meter("embedding", len(files), self._report, first)
        complete, settled = True, time.monotonic()
        jobs = Jobs(files, self._load, ahead=max(16, 2 * self._batch))
        with closing(jobs.results(self._batch, self._pacer.step)) as groups:
            for batch in (batch for group in groups for batch in self._batches(group)):
                self._pacer.step()
                wanted = self._store(batch)
                complete &= all(outcome is not None for _, outcome in batch)
                meter.advance(len(batch))
                if not wanted or any(a.outdated() for a in self._analysers) or interrupted():
                    return False
                if time.monotonic() > settled + _SECONDS_BETWEEN_SETTLING:
                    for analyser in self._analysers:
                        analyser.settle(self._pacer.step)
                    devices.release_memory(gpu=False)
                    settled = time.monotonic()
        return complete or bool(self.broken)

    def _load(self, file: PendingFile, cancel: threading.Event) -> _Loaded | None:
        """An analyser that fails, even by ending its worker, costs the photo nothing else."""
        loaded = _Loaded()
        running: Analyser | None = None

        def job(decoder: decoders.Decoder) -> _Loaded | None:
            nonlocal running
            running = None
            # A video may be gigabytes long, so one that is unchanged is not hashed again.
            if file.kind == "video" and file.sha256:
                loaded.sha256 = decoder.call("unchanged", file.path, file.stamp) and file.sha256
            else:
                loaded.sha256 = decoder.call("read", file.path, file.stamp)
            if not loaded.sha256:
                return None
            left = [a for a in self._analysers if a not in loaded.results and a not in self.broken]
            left = [a for a in left if file.kind in a.kinds and self._awaits(a, loaded.sha256)]
            lacks_thumbnail = not self._library.thumbnails.has(loaded.sha256)
            if file.kind == "video":
                if lacks_thumbnail and not loaded.thumbnail:
                    loaded.thumbnail = thumbnail(decoder.call("frame", file.path, SIDE, None))
                for running in left:
                    address = _address(running, "analyse_video")
                    arguments = running.side, running.most_frames, *self._arguments[running]
                    loaded.results[running] = decoder.call(
                        "analyse_video", file.path, address, *arguments
                    )
                return loaded
            if left or lacks_thumbnail:
                side = max((analyser.side for analyser in left), default=DECODE_SIDE)
                loaded.thumbnail = decoder.call("reduce", lacks_thumbnail, side)
            for running in left:
                loaded.results[running] = decoder.call(
                    "analyse", _address(running, "analyse"), *self._arguments[running]
                )
            return loaded

        if file.sha256 and self.broken and len(self.broken) == len(self._analysers):
            return None
        with self._huge if file.huge else nullcontext(), self._worker:
            self._pacer.step()
            if cancel.is_set():
                return None
            while True:
                try:
                    return decoders.pool.run(job, cancel)
                except UnreadableError as error:
                    if running is None:
                        raise
                    loaded.results[running] = error
                    if isinstance(error, BrokenModelError):
                        self.broken[running] = str(error)

    def _awaits(self, analyser: Analyser, sha256: str) -> bool:
        return self._library.files.meets(sha256, analyser.pending())

    def _batches(self, group: _Outcomes) -> Iterator[_Outcomes]:
        """Only files that were analysed count towards a batch, and a video's frames fill one."""
        start = analysed = 0
        for end, (file, outcome) in enumerate(group, 1):
            if isinstance(outcome, _Loaded) and outcome.results:
                analysed += self._batch if file.kind == "video" else 1
            if analysed >= self._batch or end == len(group):
                yield group[start:end]
                start, analysed = end, 0

    def _store(self, batch: _Outcomes) -> bool:
        """False if some of the files have left the library meanwhile."""
        files, thumbnails = self._library.files, self._library.thumbnails
        loaded = [outcome for _, outcome in batch if isinstance(outcome, _Loaded)]
        for item in loaded:
            if item.thumbnail:
                thumbnails.put(item.sha256, item.thumbnail)
        finished = {analyser: self._finish(analyser, loaded) for analyser in self._analysers}
        linked, away = set(), {}
        with self._library.database.write() as db:
            for file, outcome in batch:
                if isinstance(outcome, _Loaded):
                    if files.link(db, file, outcome.sha256):
                        linked.add(outcome.sha256)
                elif isinstance(outcome, TransientError) and (
                    file.sha256 or isinstance(outcome, NotTriedError)
                ):
                    away[file.path] = True
                elif outcome is not None:
                    files.skip(db, file, str(outcome), retry=isinstance(outcome, TransientError))
            for analyser, results in finished.items():
                for sha256 in () if analyser.outdated() else results.keys() & linked:
                    self._record(db, analyser, sha256, results[sha256])
        if away:
            files.mark_offline(away)
        unwanted = {item.sha256 for item in loaded} - linked
        thumbnails.remove(unwanted)
        return not unwanted

    def _finish(self, analyser: Analyser, loaded: list[_Loaded]) -> dict[str, Any]:
        """By content, so that copies are finished once."""
        results = {
            item.sha256: item.results[analyser]
            for item in loaded
            if analyser in item.results and self._awaits(analyser, item.sha256)
        }
        if sound := {k: r for k, r in results.items() if not isinstance(r, UnreadableError)}:
            finished = analyser.finish(list(sound.values()), self._pacer.step)
            results.update(zip(sound, finished, strict=True))
            self.analysed[analyser.name] += len(sound)
        # A lack of memory says nothing about the photo, so it stays pending.
        return {k: r for k, r in results.items() if not isinstance(r, TransientError)}

    def _record(self, db: Connection, analyser: Analyser, sha256: str, result: Any) -> None:
        analyses, name, version = self._library.analyses, analyser.name, analyser.version
        analyser.erase(db, sha256)
        if isinstance(result, UnreadableError):
            analyses.record(db, sha256, name, Analysis(version, "failed", str(result)))
        else:
            analyses.record(db, sha256, name, Analysis(version, "done"))
            analyser.store(db, sha256, result)


def _address(analyser: Analyser, method: str) -> str:
    return f"{type(analyser).__module__}:{type(analyser).__qualname__}.{method}"
