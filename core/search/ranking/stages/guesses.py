"""Lifts the photos of a date, a place or a person that the user is not sure of."""

import numpy as np

from core.search.ranking.stage import Batch, Stage

# In standard deviations of a photo's scores on the bank. Matches lie within 0.8 of the best, so
# most of the guessed ones come first, while a wrong guess leaves a clear winner on top.
GUESS = 0.5


class Guesses(Stage):
    def lift(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        for guess in self.intent.guesses:
            step = np.float32(GUESS * self.inputs.spread)
            scores += batch.put(step * self.snapshot.mask(guess).take(batch.indices))
        return scores

    def needs_scan(self) -> bool:
        return bool(self.intent.guesses)
