"""Moves the query towards the liked photos, and away from the disliked ones."""

import numpy as np

from core.search.ranking.stage import Stage

# Weights beside the description's unit vector; docs/benchmarks.md says how they were chosen.
LIKE = 0.3
LIKE_DESCRIBED = 0.2
UNLIKE = 0.05


class Examples(Stage):
    def steer(self, query: np.ndarray | None) -> np.ndarray | None:
        intent = self.intent
        if intent.like:
            liked = self._mean(intent.like)
            weight = LIKE_DESCRIBED if intent.described else LIKE
            query = liked if query is None else query + weight * (liked - self.snapshot.mean)
        if intent.unlike and query is not None:
            query = query - UNLIKE * (self._mean(intent.unlike) - self.snapshot.mean)
        return query

    def needs_scan(self) -> bool:
        return False

    def _mean(self, paths: tuple[str, ...]) -> np.ndarray:
        vectors = [self.inputs.embedder.photo(path, self.snapshot) for path in paths]
        return np.asarray(np.mean(vectors, axis=0))
