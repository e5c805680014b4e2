"""A ranking that may span the whole library, without an object for each photo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.library.index.catalog import Catalog
from core.library.index.lazy_sequence import LazySequence
from core.library.store.parts import Part
from core.library.store.photo import Photo
from core.search.ranking.frame_paths import frame_path


@dataclass(frozen=True, slots=True)
class Result:
    photo: Photo
    score: float
    match: bool
    part: Part | None = None
    """The moment of a video, or the line of text, that it was found by."""

    @property
    def example(self) -> str:
        """What "more like this" puts in ``like``: of a video, the frame that was found."""
        at = self.part.at if self.part else None
        return self.photo.path if at is None else frame_path(self.photo.path, at)


class Results(LazySequence[Result]):
    """``order`` holds indices in ``catalog``, best first; ``scores`` follow it."""

    def __init__(
        self, photos: Sequence[Photo], order: np.ndarray, scores: np.ndarray, matches: int
    ) -> None:
        self.catalog, self.matches = Catalog.of(photos), matches
        self._order, self._scores = order, scores
        self.chances = scores
        """After clues, each photo's probability. A varied screen puts these out of order."""
        self._part_of: Callable[[int], Part | None] = lambda index: None

    def found_by(self, part_of: Callable[[int], Part | None]) -> "Results":
        """Has ``part_of`` asked for each result's part, with its index in the catalog."""
        self._part_of = self.head._part_of = part_of
        return self

    @property
    def order(self) -> np.ndarray:
        return self._order

    @property
    def scores(self) -> np.ndarray:
        return self._scores

    def __len__(self) -> int:
        return len(self._order)

    @property
    def head(self) -> "Results":
        """As many of the best as can be had without ranking any more."""
        return self

    def best(self, count: int) -> np.ndarray:
        """The start of ``order``."""
        return (self._order if count <= len(self._order) else self.order)[:count]

    def first(self, count: int) -> "Results":
        source = self.head if count <= len(self.head) else self
        return Results(
            self.catalog.photos, source.order[:count], source.scores[:count], self.matches
        ).found_by(self._part_of)

    def newest_first(self) -> "Results":
        """The matches newest first, then the weaker photos. Of each, the undated come last."""
        undated = np.isnat(self.catalog.known_dates[self.order])
        weaker = np.arange(len(self)) >= self.matches
        return self.reordered(np.lexsort((self.order, undated, weaker)))

    def reordered(self, positions: np.ndarray) -> "Results":
        order, scores = self.order[positions], self.scores[positions]
        return Results(self.catalog.photos, order, scores, self.matches).found_by(self._part_of)

    def _at(self, index: int) -> Result:
        ranked = index < len(self._order)
        order, scores = (self._order, self._scores) if ranked else (self.order, self.scores)
        photo, part = self.catalog.photo(order.item(index)), self._part_of(order.item(index))
        return Result(photo, scores.item(index), index < self.matches, part)


class Continued(Results):
    """The best photos, ranked. The other photos are ranked when someone first looks past them."""

    def __init__(self, head: Results, length: int, everything: Callable[[], Results]) -> None:
        super().__init__(head.catalog.photos, head.order, head.scores, head.matches)
        self._head, self._length, self._everything = head, length, everything

    @property
    def head(self) -> Results:
        return self._head

    @property
    def order(self) -> np.ndarray:
        return self._whole[0]

    @property
    def scores(self) -> np.ndarray:
        return self._whole[1]

    def __len__(self) -> int:
        return self._length

    @cached_property
    def _whole(self) -> tuple[np.ndarray, np.ndarray]:
        everything, other = self._everything(), np.ones(len(self.catalog), bool)
        other[self._order] = False
        rest = other.take(everything.order)
        scores = np.minimum(everything.scores[rest], self._scores[-1])
        return np.append(self._order, everything.order[rest]), np.append(self._scores, scores)
