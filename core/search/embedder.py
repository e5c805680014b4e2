"""Vectors for the texts and example photos of a search, remembered between turns."""

import os
from functools import cached_property, lru_cache

import numpy as np

import resources
from core.errors import RequestError, UnreadableError
from core.ingest.decode import decode
from core.ingest.embedding import DECODE_SIDE
from core.library.files import stamp_of
from core.search import bank
from core.search.snapshot import Snapshot
from models.encoders.base import Encoder


class Embedder:
    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        self._text = lru_cache(maxsize=512)(lambda text: encoder.encode_texts([text])[0])
        self._file = lru_cache(maxsize=64)(self._encode_file)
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
        place = snapshot.place_of(path)
        try:
            if place is not None and snapshot.embedded[place]:
                vector = snapshot.table.matrix[snapshot.rows[place]].copy()
            else:
                vector = self._file(path, stamp_of(os.stat(path)))
        except (OSError, ValueError, UnreadableError) as error:
            # A conversation goes on when its example photo is moved or deleted.
            if path in self._last_known:
                return self._last_known[path]
            reason = getattr(error, "strerror", None) or error
            raise RequestError(f"cannot use the photo {path}: {reason}") from error
        self._last_known[path] = vector
        return vector

    def _encode_file(self, path: str, stamp: str) -> np.ndarray:
        return np.asarray(self.encoder.encode_images([decode(path, DECODE_SIDE)])[0])
