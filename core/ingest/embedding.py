"""The second pass of indexing: each photo is read once, for its hash, thumbnail and vector."""

import hashlib
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from PIL.Image import Image

from core.errors import UnreadableError
from core.ingest.decode import decode
from core.ingest.progress import Meter, Pacer, Progress
from core.library.files import PendingFile, stamp_of
from core.library.library import Library
from models.encoders.base import Encoder

# Twice the encoders' usual input, so that a reduced decode does not show in the vector.
DECODE_SIDE = 448
_LARGEST_READ = 256 << 20


@dataclass(frozen=True)
class _Loaded:
    """With neither a hash nor a reason, the file changed or went since it was scanned."""

    file: PendingFile
    sha256: str | None = None
    image: Image | None = None
    reason: str | None = None
    retry: bool = False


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
        self.embedded = 0

    def run(self, files: Sequence[PendingFile], interrupted: Callable[[], bool]) -> bool:
        """Returns whether all ``files`` were dealt with. Each batch is committed by itself."""
        meter = Meter("embedding", len(files), self._report)
        complete = True
        with ThreadPoolExecutor(min(self._batch, os.cpu_count() or 1), "decode") as pool:
            ahead = pool.map(self._load, files[: self._batch])
            for start in range(self._batch, len(files) + self._batch, self._batch):
                loaded = list(ahead)
                self._pacer.step()
                ahead = pool.map(self._load, files[start : start + self._batch])
                wanted = self._store(loaded)
                complete &= all(item.sha256 or item.reason for item in loaded)
                meter.advance(len(loaded))
                if not wanted or interrupted():
                    # The next batch is already read, and would leave thumbnails behind.
                    unstored = (item.sha256 for item in ahead if item.sha256)
                    self._library.thumbnails.remove(k for k in unstored if not self._vectors.has(k))
                    return False
        return complete

    def _load(self, file: PendingFile) -> _Loaded:
        try:
            if stamp_of(status := os.stat(file.path)) != file.stamp:
                return _Loaded(file)
            with open(file.path, "rb") as opened:
                data = opened.read() if status.st_size <= _LARGEST_READ else None
                digest = hashlib.sha256(data) if data else hashlib.file_digest(opened, "sha256")
            if stamp_of(os.stat(file.path)) != file.stamp:
                return _Loaded(file)
            sha256 = digest.hexdigest()
            if self._vectors.has(sha256) and self._library.thumbnails.has(sha256):
                return _Loaded(file, sha256)
            image = decode(file.path, DECODE_SIDE, data)
        except FileNotFoundError:
            return _Loaded(file)
        except OSError as error:
            return _Loaded(file, reason=error.strerror or str(error), retry=True)
        except UnreadableError as error:
            return _Loaded(file, reason=str(error))
        self._library.thumbnails.put(sha256, image)
        return _Loaded(file, sha256, image)

    def _store(self, loaded: list[_Loaded]) -> bool:
        """False if some of the files have left the library meanwhile."""
        images = {
            item.sha256: item.image
            for item in loaded
            if item.sha256 and item.image and not self._vectors.has(item.sha256)
        }
        vectors: dict[str, np.ndarray] = {}
        if images:
            encoded = self._encoder.encode_images(list(images.values()))
            vectors.update(zip(images, encoded, strict=True))
        files = self._library.files
        linked = set()
        with self._library.database.write() as db:
            for item in loaded:
                if item.sha256 and files.link(db, item.file, item.sha256):
                    linked.add(item.sha256)
                elif item.reason:
                    files.skip(db, item.file, item.reason, item.retry)
            self._vectors.add(db, {key: vectors[key] for key in vectors.keys() & linked})
        self.embedded += len(images)
        unwanted = {item.sha256 for item in loaded if item.sha256} - linked
        self._library.thumbnails.remove(unwanted)
        return not unwanted
