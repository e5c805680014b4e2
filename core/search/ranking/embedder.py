"""What the models need of a search's texts and example photos, remembered between turns."""

import hashlib
import os
import threading
from collections.abc import Iterable
from contextlib import ExitStack
from functools import cached_property, lru_cache

import numpy as np
from PIL.Image import Image

import resources
from core.errors import RequestError, UnreadableError
from core.library.index.thumbnails import Thumbnails
from core.library.store.moments import Moments
from core.media import decoders
from core.media.decode import DECODE_SIDE
from core.media.stamps import stamp_of
from core.media.thumbnail import thumbnail
from core.search.ranking.frame_paths import split_frame
from core.search.ranking.snapshot import Snapshot
from core.speech import say
from models.encoders import bank
from models.encoders.base import Encoder
from models.paths import long_path
from models.traits import probes

# A true caption beats nearly all of the bank's generic queries; a made-up one need not.
_GROUNDED_PERCENTILE = 80
# A frame this many seconds from a sampled one is that one.
_SAME_FRAME = 0.02
# Each key that is typed makes a text or two.
_MOST_TEXTS = 2048


class _Slot:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.vector: np.ndarray | None = None


class Embedder:
    def __init__(self, encoder: Encoder, thumbnails: Thumbnails, moments: Moments) -> None:
        self.encoder, self._thumbnails, self._moments = encoder, thumbnails, moments
        self._slot = lru_cache(maxsize=_MOST_TEXTS)(lambda text: _Slot())
        self._encoding_a_photo = threading.Lock()
        self._decoded = lru_cache(maxsize=4)(_decode)
        self._by_content: dict[str, np.ndarray] = {}
        self._last_known: dict[str, np.ndarray] = {}

    @cached_property
    def bank(self) -> np.ndarray:
        return bank.load(self.encoder)

    @cached_property
    def probes(self) -> probes.Probes:
        return probes.load(self.encoder)

    @cached_property
    def _bank_rows(self) -> dict[str, int]:
        return {text: row for row, text in enumerate(resources.lines("words/bank.txt"))}

    def text(self, text: str) -> np.ndarray:
        row = self._bank_rows.get(text)
        return np.asarray(self._encoded([text])[text].vector if row is None else self.bank[row])

    def encode_together(self, texts: Iterable[str]) -> None:
        """Those that are about to be needed. Side by side, two take hardly longer than one."""
        self._encoded(sorted({text for text in texts if text not in self._bank_rows}))

    def photo(self, path: str, snapshot: Snapshot) -> np.ndarray:
        """The stored vector if there is one, so that a photo on an unplugged drive works too."""
        index = snapshot.index_of(path)
        if split_frame(path)[1] is not None:
            self._last_known[path] = self._frame(path, snapshot)
        elif index is not None and snapshot.embedded[index]:
            self._last_known[path] = snapshot.table.matrix[snapshot.rows[index]].copy()
        # A conversation goes on when its example photo is moved or deleted.
        elif os.path.exists(long_path(path)) or path not in self._last_known:
            self._last_known[path] = self._file_vector(path, snapshot)
        return self._last_known[path]

    def picture(self, path: str, snapshot: Snapshot) -> bytes:
        """The photo as the language model sees it: its thumbnail."""
        file, at = split_frame(path)
        photo, thumbnails = snapshot.catalog.find(file), self._thumbnails
        known = photo and (thumbnails.get(photo) if at is None else thumbnails.at(photo, at))
        return known or thumbnail(self._opened(path)[1])

    def shows(self, path: str, caption: str | None, snapshot: Snapshot) -> bool:
        """False if the encoder finds the caption foreign to the photo."""
        if not caption:
            return True
        vector = self.photo(path, snapshot)
        return bool(
            vector @ self.text(caption) >= np.percentile(self.bank @ vector, _GROUNDED_PERCENTILE)
        )

    def _encoded(self, texts: list[str]) -> dict[str, _Slot]:
        """Waits for those that another thread is encoding. They are sorted, against deadlock."""
        slots = {text: self._slot(text) for text in texts}
        with ExitStack() as held:
            for slot in slots.values():
                if slot.vector is None:
                    held.enter_context(slot.lock)
            if new := [text for text, slot in slots.items() if slot.vector is None]:
                for text, vector in zip(new, self.encoder.encode_texts(new), strict=True):
                    slots[text].vector = vector
        return slots

    def _frame(self, path: str, snapshot: Snapshot) -> np.ndarray:
        """While the video is away, the nearest of its sampled frames stands in."""
        file, at = split_frame(path)
        video = snapshot.catalog.find(file)
        stored = self._moments.of(video.sha256 or "", self.encoder.name) if video else []
        gaps = [abs((moment.at or 0) - (at or 0)) for moment in stored]
        present = not (video and video.offline) and os.path.exists(long_path(file))
        if not present and path in self._last_known:
            return self._last_known[path]
        if gaps and (min(gaps) <= _SAME_FRAME or not present):
            return np.asarray(stored[gaps.index(min(gaps))].vector, np.float32)
        return self._file_vector(path, snapshot)

    def _file_vector(self, path: str, snapshot: Snapshot) -> np.ndarray:
        sha256, image = self._opened(path)
        if sha256 and (stored := snapshot.table.vector_of(sha256)) is not None:
            return stored
        content = sha256 or hashlib.sha256(image.tobytes()).hexdigest()
        with self._encoding_a_photo:
            if content not in self._by_content:
                self._by_content[content] = self.encoder.encode_images([image])[0]
        return self._by_content[content]

    def _opened(self, path: str) -> tuple[str | None, Image]:
        file, at = split_frame(path)
        try:
            return self._decoded(file, at, stamp_of(os.stat(long_path(file))))
        except (OSError, ValueError, UnreadableError) as error:
            reason = getattr(error, "strerror", None) or error
            raise RequestError(
                say("cannot use the photo {file}: {reason}", file=file, reason=reason)
            ) from error


def _decode(path: str, at: float | None, stamp: str) -> tuple[str | None, Image]:
    """The hash and pixels of a photo, or just a video's frame, since hashing one takes long.

    The stamp only tells cached calls apart.
    """

    def job(decoder: decoders.Decoder) -> tuple[str | None, Image]:
        if sha256 := decoder.call("read", path, None, False):
            return sha256, decoder.call("decode", DECODE_SIDE)
        return None, decoder.call("frame", path, DECODE_SIDE, at)

    return decoders.pool.run(job)
