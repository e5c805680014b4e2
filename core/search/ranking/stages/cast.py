"""CAST: compares the finalists with the query in the space that the conversation has reshaped."""

import numpy as np

from core.search.ranking.stage import Batch, Stage


class Cast(Stage):
    def reorder(self, scores: np.ndarray, batch: Batch, vectors: np.ndarray) -> np.ndarray:
        space = self.inputs.space
        if space is None or space.transform is None:
            return scores
        return np.asarray(scores + space.scores(vectors) - batch.times(space.query))

    def needs_scan(self) -> bool:
        return False  # The graph is also asked in the reshaped direction.
