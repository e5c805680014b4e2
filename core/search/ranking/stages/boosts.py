"""Lifts the photos whose tag, caption, folder, date or place a message met in passing."""

import numpy as np

from core.search.ranking.stage import Batch, Stage

# In standard deviations of a photo's scores on the bank.
BOOST = 0.3


class Boosts(Stage):
    def lift(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        if self.intent.description and self.intent.boosts:
            step = np.float32(BOOST * self.inputs.spread)
            masks = (self.snapshot.mask(boost).take(batch.indices) for boost in self.intent.boosts)
            scores += batch.put(np.asarray(sum(step * mask for mask in masks)))
        return scores

    def needs_scan(self) -> bool:
        return bool(self.intent.boosts)
