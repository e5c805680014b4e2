"""All that the cache keeps of one encoder's vectors: matrices, levels and graph."""

from functools import cached_property

import numpy as np

from core.library.index.cache import Cache, worth_saving
from core.library.index.catalog_reader import CatalogReader
from core.library.index.graph import Graph, GraphStore
from core.library.index.levels import Levels
from core.library.index.moments import MomentVectors
from core.library.index.vectors import Vectors, VectorTable
from models.encoders import bank
from models.encoders.base import Encoder
from models.storage import Report, silent


class SceneIndex:
    """Indexing brings it up to date, and searches read it."""

    def __init__(
        self,
        encoder: Encoder,
        vectors: Vectors,
        moments: MomentVectors,
        catalogs: CatalogReader,
        cache: Cache,
    ) -> None:
        self.vectors, self.moments = vectors, moments
        self._encoder, self._catalogs, self._cache = encoder, catalogs, cache
        self._graphs = GraphStore(vectors, cache)
        self._warm = False

    @cached_property
    def levels(self) -> Levels:
        return Levels(self._bank, self.vectors, self._cache)

    @cached_property
    def moment_levels(self) -> Levels:
        return Levels(self._bank, self.moments, self._cache, "moment-levels")

    def warm_up(self) -> None:
        """Loads the graph. Without this searches scan, which for a few is quicker than loading."""
        self._warm = True
        self.moments.current()
        self.graph(self.vectors.table())

    def drop_garbled(self) -> None:
        """Reading the rows finds the garbled ones, and leaves them for indexing to make again."""
        self._catalogs.current()
        self.vectors.table()
        self.moments.table()

    def graph(self, table: VectorTable) -> Graph | None:
        return self._graphs.current(table) if self._warm else None

    def update_cache(self, report: Report = silent) -> None:
        """Brings all that a search reads from the cache up to date, with no inference.

        ``report`` is called often, and may wait. Only the slow part, the graph, has a total.
        """
        self._catalogs.update_cache()
        report("Caching", 0, 0)
        self.vectors.update_cache()
        table = self.vectors.table()
        if worth_saving(len(table), 0) and self._encoder.ready():
            self.levels.update_cache(table, report)
            self._graphs.update(self._bank, self.levels.of, report)
            self.graph(table)
        self.moments.update_cache()
        frames = self.moments.table()
        if worth_saving(len(frames), 0) and self._encoder.ready():
            self.moment_levels.update_cache(frames, report)

    @cached_property
    def _bank(self) -> np.ndarray:
        return bank.load(self._encoder)
