"""The second pass of indexing: each photo is read once, for its hash, thumbnail and vector."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass
from functools import partial

import numpy as np
from PIL.Image import Image

from core import priority
from core.errors import TransientError, UnreadableError
from core.ingest.jobs import Jobs, NotTriedError
from core.ingest.progress import Meter, Progress
from core.library.library import Library
from core.library.store.files import PendingFile
from core.media import decoders
from core.pacing import Pacer
from models.encoders.base import Encoder


@dataclass(frozen=True)
class _Loaded:
    """Holds only what the library lacks."""

    sha256: str
    thumbnail: bytes | None = None
    image: Image | None = None


# None: the file changed or went since it was scanned.
_Outcomes = list[tuple[PendingFile, _Loaded | UnreadableError | None]]


class EmbeddingPass:
    def __init__(
        self,
        library: Library,
        encoder: Encoder,
        batch: int,
        pacer: Pacer,
        report: Callable[[Progress], None],
    ) -> None:
        self._library, self._encoder, self._batch = library, encoder, batch
        self._pacer, self._report = pacer, report
        self._vectors = library.vectors(encoder.name)
        self._huge = threading.Lock()
        self.embedded = 0

    def run(self, files: Sequence[PendingFile], interrupted: Callable[[], bool]) -> bool:
        """Returns whether all ``files`` were dealt with. Each batch is committed by itself."""
        meter = Meter("embedding", len(files), self._report)
        complete = True
        jobs = Jobs(files, self._load, ahead=max(16, 2 * self._batch))
        with closing(jobs.results(self._batch, self._pacer.step)) as groups:
            for batch in (batch for group in groups for batch in self._batches(group)):
                self._pacer.step()
                wanted = self._store(batch)
                complete &= all(outcome is not None for _, outcome in batch)
                meter.advance(len(batch))
                if not wanted or interrupted():
                    return False
        return complete

    def _load(self, file: PendingFile, cancel: threading.Event) -> _Loaded | None:
        def job(decoder: decoders.Decoder) -> _Loaded | None:
            sha256 = decoder.call("read", file.path, file.stamp)
            if sha256 is None:
                return None
            embedded = self._vectors.has(sha256)
            if embedded and self._library.thumbnails.has(sha256):
                return _Loaded(sha256)
            return _Loaded(sha256, *decoder.call("reduce", not embedded))

        with self._huge if file.huge else nullcontext():
            return decoders.pool.run(job, cancel)

    def _batches(self, group: _Outcomes) -> Iterator[_Outcomes]:
        """Only files that need inference count towards a batch."""
        start = images = 0
        for end, (_, outcome) in enumerate(group, 1):
            images += isinstance(outcome, _Loaded) and outcome.image is not None
            if images == self._batch or end == len(group):
                yield group[start:end]
                start, images = end, 0

    def _store(self, batch: _Outcomes) -> bool:
        """False if some of the files have left the library meanwhile."""
        files, thumbnails = self._library.files, self._library.thumbnails
        loaded = [outcome for _, outcome in batch if isinstance(outcome, _Loaded)]
        for item in loaded:
            if item.thumbnail:
                thumbnails.put(item.sha256, item.thumbnail)
        vectors = self._encode(loaded)
        linked, away = set(), {}
        with self._library.database.write() as db:
            for file, outcome in batch:
                if isinstance(outcome, _Loaded):
                    if files.link(db, file, outcome.sha256):
                        linked.add(outcome.sha256)
                elif isinstance(outcome, TransientError) and (
                    file.hashed or isinstance(outcome, NotTriedError)
                ):
                    away[file.path] = True
                elif outcome is not None:
                    files.skip(db, file, str(outcome), retry=isinstance(outcome, TransientError))
            self._vectors.add(db, {key: vectors[key] for key in vectors.keys() & linked})
        if away:
            files.mark_offline(away)
        self.embedded += len(vectors)
        unwanted = {item.sha256 for item in loaded} - linked
        thumbnails.remove(unwanted)
        return not unwanted

    def _encode(self, loaded: list[_Loaded]) -> dict[str, np.ndarray]:
        images = {i.sha256: i.image for i in loaded if i.image and not self._vectors.has(i.sha256)}
        if not images:
            return {}
        encode = partial(self._encoder.encode_images, list(images.values()))
        return dict(zip(images, priority.in_background(encode), strict=True))
