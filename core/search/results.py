"""A ranking that may span the whole library, without an object for each photo."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

import numpy as np

from core.library.photo import Photo


@dataclass(frozen=True, slots=True)
class Result:
    photo: Photo
    score: float
    match: bool


class Results(Sequence[Result]):
    """``order`` indexes ``photos``, which are newest first; ``scores`` follow ``order``."""

    def __init__(
        self, photos: Sequence[Photo], order: np.ndarray, scores: np.ndarray, matches: int
    ) -> None:
        self._photos, self._scores = photos, scores
        self.order, self.matches = order, matches

    def __len__(self) -> int:
        return len(self.order)

    @overload
    def __getitem__(self, index: int) -> Result: ...

    @overload
    def __getitem__(self, index: slice) -> list[Result]: ...

    def __getitem__(self, index: int | slice) -> Result | list[Result]:
        places = range(len(self))[index]
        return self._at(places) if isinstance(places, int) else [self._at(at) for at in places]

    def newest_first(self) -> "Results":
        places = np.lexsort((self.order, np.arange(len(self)) >= self.matches))
        return Results(self._photos, self.order[places], self._scores[places], self.matches)

    def _at(self, place: int) -> Result:
        photo = self._photos[self.order[place]]
        return Result(photo, float(self._scores[place]), place < self.matches)
