"""What the models need of a search's texts and example photos, remembered between turns."""

import os
from functools import cached_property, lru_cache

import numpy as np
from PIL.Image import Image

import resources
from core.errors import RequestError, UnreadableError
from core.library.index.thumbnails import Thumbnails
from core.media import decoders
from core.media.decode import DECODE_SIDE
from core.media.stamps import stamp_of
from core.media.thumbnail import thumbnail
from core.search.ranking.snapshot import Snapshot
from models.encoders import bank
from models.encoders.base import Encoder

# A true caption beats nearly all of the bank's generic queries; a made-up one need not.
_GROUNDED_PERCENTILE = 80


class Embedder:
    def __init__(self, encoder: Encoder, thumbnails: Thumbnails) -> None:
        self.encoder, self._thumbnails = encoder, thumbnails
        self._text = lru_cache(maxsize=512)(lambda text: encoder.encode_texts([text])[0])
        self._decoded = lru_cache(maxsize=4)(_decode)
        self._by_content: dict[str, np.ndarray] = {}
        self._last_known: dict[str, np.ndarray] = {}

    @cached_property
    def bank(self) -> np.ndarray:
        return bank.load(self.encoder)

    @cached_property
    def _bank_rows(self) -> dict[str, int]:
        return {text: row for row, text in enumerate(resources.lines("words/bank.txt"))}

    def text(self, text: str) -> np.ndarray:
        row = self._bank_rows.get(text)
        return np.asarray(self._text(text) if row is None else self.bank[row])

    def photo(self, path: str, snapshot: Snapshot) -> np.ndarray:
        """The stored vector if there is one, so that a photo on an unplugged drive works too."""
        index = snapshot.index_of(path)
        if index is not None and snapshot.embedded[index]:
            self._last_known[path] = snapshot.table.matrix[snapshot.rows[index]].copy()
        # A conversation goes on when its example photo is moved or deleted.
        elif os.path.exists(path) or path not in self._last_known:
            self._last_known[path] = self._file_vector(path, snapshot)
        return self._last_known[path]

    def picture(self, path: str, snapshot: Snapshot) -> bytes:
        """The photo as the language model sees it: its thumbnail."""
        photo = snapshot.catalog.find(path)
        return (photo and self._thumbnails.get(photo)) or thumbnail(self._opened(path)[1])

    def shows(self, path: str, caption: str | None, snapshot: Snapshot) -> bool:
        """False if the encoder finds the caption foreign to the photo."""
        if not caption:
            return True
        vector = self.photo(path, snapshot)
        return bool(
            vector @ self.text(caption) >= np.percentile(self.bank @ vector, _GROUNDED_PERCENTILE)
        )

    def _file_vector(self, path: str, snapshot: Snapshot) -> np.ndarray:
        sha256, image = self._opened(path)
        if (stored := snapshot.table.vector_of(sha256)) is not None:
            return stored
        if sha256 not in self._by_content:
            self._by_content[sha256] = self.encoder.encode_images([image])[0]
        return self._by_content[sha256]

    def _opened(self, path: str) -> tuple[str, Image]:
        try:
            return self._decoded(path, stamp_of(os.stat(path)))
        except (OSError, ValueError, UnreadableError) as error:
            reason = getattr(error, "strerror", None) or error
            raise RequestError(f"cannot use the photo {path}: {reason}") from error


def _decode(path: str, stamp: str) -> tuple[str, Image]:
    """The file's hash and pixels. The stamp only tells cached calls apart."""
    return decoders.pool.run(lambda d: (d.call("read", path, None), d.call("decode", DECODE_SIDE)))
