"""CAST: compares photos with the query in the space that the conversation has reshaped."""

import numpy as np

from core.search.ranking.stage import Batch, Stage


class Cast(Stage):
    def reorder(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        return scores if batch.reshaping is None else scores + batch.reshaping

    def needs_scan(self) -> bool:
        return False  # The graph is also asked in the reshaped direction.
