"""Takes some of the lead from photos that score high on any text."""

import numpy as np

from core.search.ranking.stage import Batch, Stage

# The share of a photo's level that is subtracted; docs/benchmarks.md says how it was chosen.
LEVEL = 0.5


class Levelling(Stage):
    def score(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        if self.intent.description:
            scores -= LEVEL * (batch.levels - self.inputs.mean_level)
        return scores

    def needs_scan(self) -> bool:
        return False  # The graph holds each photo's level.
