"""Brings a library up to date with its folders."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from core.ingest.embedding import EmbeddingPass
from core.ingest.headers import HeaderPass
from core.ingest.progress import Pacer, Progress
from core.library.library import Library
from models import devices
from models.encoders.base import Encoder

# Small batches cost a CPU nothing, and a search waits for the one under way.
_CPU_BATCH, _GPU_BATCH = 2, 32
_MOST_ROUNDS = 30
_EMBEDDING_PER_SCAN = 20


class Indexer:
    def __init__(
        self,
        library: Library,
        encoder: Encoder,
        device: str | None,
        pacer: Pacer,
        report: Callable[[Progress], None],
    ) -> None:
        self._library, self._encoder, self._device = library, encoder, device
        self._pacer, self._report = pacer, report
        self.embedded = 0

    def catch_up(self) -> None:
        """Updates until nothing is left, or only files that never stop changing."""
        for _ in range(_MOST_ROUNDS):
            if self.update():
                return

    def update(self, changed: Callable[[], bool] = lambda: False) -> bool:
        """One scan and the embedding that it calls for. Returns whether nothing is left.

        Embedding can take hours, so it gives way to a new scan when ``changed`` says so.
        """
        library = self._library
        with self._exclusive():
            started = time.monotonic()
            complete = HeaderPass(library, self._pacer, self._report).run()
            next_scan = started + (time.monotonic() - started) * _EMBEDDING_PER_SCAN
            pending = library.files.pending(self._encoder.name)
            if pending and not self._encoder.ready():
                return complete
            if pending:
                batch = _CPU_BATCH if devices.choose(self._device) == "cpu" else _GPU_BATCH
                embedding = EmbeddingPass(library, self._encoder, batch, self._pacer, self._report)
                complete &= embedding.run(
                    pending, lambda: time.monotonic() > next_scan and changed()
                )
                self.embedded += embedding.embedded
            if complete:
                library.thumbnails.remove(library.files.release_unused_contents())
                library.vectors(self._encoder.name).update_graph()
        return complete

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
