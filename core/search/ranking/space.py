"""The query, and the space in which photos are compared with it."""

from dataclasses import dataclass

import numpy as np

from models.cast.transform import Transform


@dataclass(frozen=True, eq=False)
class Space:
    """``transform`` is None where photos are compared with the query as they are."""

    query: np.ndarray
    transform: Transform | None = None
    by_clues: Transform | None = None
    """It leaves the description's scores as they are, and changes the photos' probabilities."""

    def scores(self, photos: np.ndarray) -> np.ndarray:
        """Of unit vectors, on the scale of their products with the query."""
        if self.transform is None:
            return np.asarray(photos @ self.query)
        return self.transform.scores(self.query, photos) * np.linalg.norm(self.query)

    def reshaping(self, photos: np.ndarray) -> np.ndarray:
        """What the transform adds to their scores."""
        return np.asarray(self.scores(photos) - photos @ self.query)

    def direction(self, typical: np.ndarray) -> np.ndarray:
        """A vector whose products with photos near ``typical`` rank them much as ``scores``."""
        if self.transform is None:
            return self.query
        return self.transform.direction(self.query, typical) * np.linalg.norm(self.query)
