"""Lowers the photos that show something ruled out. It removes none."""

from functools import cached_property

import numpy as np

from core.search import words
from core.search.ranking.stage import Batch, Stage
from core.search.ranking.stages.examples import LIKE

# Beside the description's unit vector; docs/benchmarks.md says how it was chosen.
WITHOUT = 0.2
OPPOSITE = 0.2


class Exclusions(Stage):
    def steer(self, query: np.ndarray | None) -> np.ndarray | None:
        if query is None:
            return None
        for thing in filter(self._overlaps, self.intent.without):
            query = query - WITHOUT * self.inputs.embedder.text(thing)
        for opposite in filter(None, map(words.opposite, self.intent.without)):
            query = query + OPPOSITE * self.inputs.embedder.text(opposite)
        return query

    def score(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        # Scores between photos spread wider than those between a text and a photo.
        scale = LIKE if self.intent.like and not self.intent.description else 1
        for thing in self._ruled_out:
            # How far above its level each photo scores on the thing; 0 for most.
            scores -= np.maximum(0, batch.times(thing) - batch.levels) / scale
        return scores

    def needs_scan(self) -> bool:
        return bool(self.intent.without)

    @cached_property
    def _ruled_out(self) -> list[np.ndarray]:
        return [self.inputs.embedder.text(t) for t in self.intent.without if not self._overlaps(t)]

    def _overlaps(self, thing: str) -> bool:
        """Such a thing only tilts the query: "no other dogs" must not count against every dog."""
        return bool(words.content(thing) & words.content(self.intent.description))
