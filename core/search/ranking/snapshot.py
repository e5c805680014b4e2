"""The library as one search sees it: photos, their vectors, and what the filters make of them."""

import copy
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from core.library.index.catalog import Catalog
from core.library.index.stacks import spare_raws
from core.library.index.texts import Texts
from core.library.index.vectors import VectorTable
from core.library.owned.user_data import UserData
from core.search.filters import Filter, Vocabulary, asks_for_videos
from core.search.ranking.frame_paths import split_frame
from core.search.ranking.intent import Intent

_SAMPLE = 4096


class LaggingError(Exception):
    """The message is about files that a lagging snapshot lacks, and needs a current one."""


class Snapshot:
    """Arrays here follow ``photos``. ``rows`` points into the vector table, or is -1.

    What still holds of an ``earlier`` snapshot is not worked out again.
    """

    def __init__(
        self,
        catalog: Catalog,
        table: VectorTable,
        earlier: "Snapshot | None" = None,
        user_data: UserData | None = None,
        texts: Texts | None = None,
    ) -> None:
        self.catalog, self.table, self.photos = catalog, table, catalog.photos
        self.rows: np.ndarray = _rows(catalog, table, earlier)
        self.embedded = self.rows >= 0
        self.searched = int(np.count_nonzero(self.embedded))
        self.pending = len(catalog) - self.searched
        self.arrivals = 0
        """Files that are ``pending``, but not yet in its catalog."""
        self._whole: Snapshot | None = None
        """The one with the videos, if this one leaves them out."""
        self._folds_pairs = False
        self._statistics: Snapshot | None = None
        """The one that this is a view of, which keeps the sample for all its views."""
        self._indices: dict[str, int | None] = {}
        self.vocabulary: Vocabulary = Vocabulary(self.photos, user_data, texts)
        if earlier and catalog.filters_like(earlier.catalog):
            self.vocabulary, self._indices = earlier.vocabulary, earlier._indices
            self.vocabulary.follow(catalog)

    def lagging(self, arrivals: int) -> "Snapshot":
        """It counts so many new files, which have no vector, and knows no more of them."""
        view = copy.copy(self)
        view.arrivals, view.pending, view._statistics = arrivals, self.pending + arrivals, self
        return view

    def without_videos(self) -> "Snapshot":
        """With the same indices. No video passes its filters, or is counted."""
        if self._whole or not self.catalog.videos.any():
            return self
        photos, stills = copy.copy(self), ~self.catalog.videos
        photos._whole, photos._statistics = self, self._statistics or self
        photos.searched = int(np.count_nonzero(self.embedded & stills))
        photos.pending = int(np.count_nonzero(stills)) - photos.searched + self.arrivals
        return photos

    def with_pairs_folded(self) -> "Snapshot":
        """With the same indices. A RAW file does not pass filters that its JPEG passes."""
        folded = copy.copy(self)
        folded._folds_pairs, folded._statistics = True, self._statistics or self
        return folded

    def for_intent(self, intent: Intent) -> "Snapshot":
        """With the videos again, if the intent asks for them."""
        asked = asks_for_videos((*intent.filters, *intent.guesses))
        return self._whole if self._whole and asked else self

    @cached_property
    def sample(self) -> np.ndarray:
        """Rows spread evenly over the library, for its statistics."""
        rows = self.rows[self.embedded]
        return rows[:: len(rows) // _SAMPLE + 1].copy()

    @cached_property
    def sample_vectors(self) -> np.ndarray:
        if self._statistics:
            return self._statistics.sample_vectors
        return np.asarray(self.table.matrix[self.sample])

    @cached_property
    def mean(self) -> np.ndarray:
        return np.asarray(self.sample_vectors.mean(axis=0))

    def index_of(self, path: str) -> int | None:
        """Of a frame, its video's."""
        return self.catalog.index_of(split_frame(path)[0])

    def indices_of(self, paths: Sequence[str]) -> np.ndarray:
        """Of those that are still there. Each turn asks again for all that were passed over."""
        known = self._indices
        known.update({path: self.index_of(path) for path in paths if path not in known})
        return np.array([at for path in paths if (at := known[path]) is not None], int)

    def mask(self, condition: Filter) -> np.ndarray:
        return condition.mask(self.vocabulary)

    def passing(self, filters: Iterable[Filter]) -> np.ndarray:
        passing = ~self.catalog.videos if self._whole else np.ones(len(self.catalog), bool)
        for condition in filters:
            passing &= self.mask(condition)
        if self._folds_pairs:
            passing &= ~spare_raws(self.catalog, passing & self.embedded)
        return passing


def _rows(catalog: Catalog, table: VectorTable, earlier: Snapshot | None) -> np.ndarray:
    if not (earlier and earlier.searched and len(table)):
        return table.rows_of(catalog.content)
    if catalog.ids is earlier.catalog.ids:
        rows = earlier.rows.copy()
    else:
        by_id = np.full(earlier.catalog.ids.max() + 1, -1, np.int32)
        by_id[earlier.catalog.ids] = earlier.rows
        rows = by_id.take(catalog.ids, mode="clip").astype(np.int64)
    wrong = np.flatnonzero(
        (table.keys.take(rows, mode="clip") != catalog.content) | (rows < 0) | (rows >= len(table))
    )
    rows[wrong] = -1
    hashed = wrong[catalog.content[wrong] != 0]
    rows[hashed] = table.rows_of(catalog.content[hashed])
    return rows
