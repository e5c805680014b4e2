"""The library as one search sees it: photos, their vectors, and what the filters make of them."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from core.library.catalog import Catalog
from core.library.vectors import VectorTable
from core.search.filters import Filter, Vocabulary

_MOST_MASKS = 64
_SAMPLE = 4096


class Snapshot:
    """Arrays here follow ``photos``. ``rows`` points into the vector table, or is -1."""

    def __init__(self, catalog: Catalog, table: VectorTable) -> None:
        self.catalog, self.table = catalog, table
        self.photos = catalog.photos
        self.rows = np.array([table.row_of.get(p.sha256 or "", -1) for p in self.photos], np.int64)
        self.embedded = self.rows >= 0
        self.searched = int(self.embedded.sum())
        self.pending = len(self.photos) - self.searched
        self._masks: dict[Filter, np.ndarray] = {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.photos)

    @cached_property
    def sample(self) -> np.ndarray:
        """Rows spread evenly over the library, for its statistics."""
        rows = self.rows[self.embedded]
        return rows[:: len(rows) // _SAMPLE + 1]

    @cached_property
    def sample_vectors(self) -> np.ndarray:
        return np.asarray(self.table.matrix[self.sample])

    @cached_property
    def mean(self) -> np.ndarray:
        return np.asarray(self.sample_vectors.mean(axis=0))

    @cached_property
    def _places(self) -> dict[int, int]:
        return {photo.id: place for place, photo in enumerate(self.photos)}

    def place_of(self, path: str) -> int | None:
        photo = self.catalog.find(path)
        return self._places[photo.id] if photo else None

    def mask(self, condition: Filter) -> np.ndarray:
        mask = self._masks.get(condition)
        if mask is None:
            if len(self._masks) >= _MOST_MASKS:
                self._masks.clear()
            mask = np.fromiter(map(condition.matches, self.photos), bool, len(self.photos))
            self._masks[condition] = mask
        return mask

    def passing(self, filters: Iterable[Filter]) -> np.ndarray:
        passing = np.ones(len(self.photos), bool)
        for condition in filters:
            passing &= self.mask(condition)
        return passing
