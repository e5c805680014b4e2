"""Compares what photos show with the description. It starts both the query and the scores."""

import numpy as np

from core.search.ranking.stage import Batch, Stage
from models.encoders.base import unit

# The weight of a description in another language, beside its English gloss.
OWN_WORDS = 1.0


class Scene(Stage):
    def steer(self, query: np.ndarray | None) -> np.ndarray | None:
        if not self.intent.description:
            return query
        own, english = self.intent.description, self.intent.english(self.intent.description)
        texts = [(english, 1.0), *self.intent.support]
        if own != english:
            texts.append((own, OWN_WORDS))
        vectors = [weight * self.inputs.embedder.text(text) for text, weight in texts]
        return unit(np.sum(vectors, axis=0))

    def compared(self) -> list[np.ndarray]:
        return [self.inputs.space.query] if self.inputs.space else []

    def score(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        space = self.inputs.space
        return batch.times(space.query) if space else scores

    def needs_scan(self) -> bool:
        return False
