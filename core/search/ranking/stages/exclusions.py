"""Lowers the photos that show something ruled out, and seeks its opposite. It removes none."""

from functools import cached_property

import numpy as np

from core.search import words
from core.search.ranking.stage import Batch, Stage
from core.search.ranking.stages.examples import LIKE

# docs/benchmarks.md says how these were chosen. Two are beside the description's unit vector:
WITHOUT = 0.2
OPPOSITE = 0.45
# The share of a photo's lead on the thing that it loses.
PENALTY = 0.7


class Exclusions(Stage):
    def steer(self, query: np.ndarray | None) -> np.ndarray | None:
        if query is None:
            return None
        text = self.inputs.embedder.text
        for thing in self._things:
            if opposite := words.opposite(thing):
                # Their difference holds the state alone, without what both say of the subject.
                query = query + OPPOSITE * (text(opposite) - text(thing))
            elif self._overlaps(thing):
                query = query - WITHOUT * text(thing)
        return query

    def compared(self) -> list[np.ndarray]:
        return self._ruled_out

    def score(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        # Scores between photos spread wider than those between a text and a photo.
        scale = LIKE if self.intent.like and not self.intent.description else 1
        for thing in self._ruled_out:
            # How far above its level each photo scores on the thing; 0 for most.
            scores -= PENALTY * (batch.times(thing) - batch.levels).clip(0) / scale
        return scores

    def needs_scan(self) -> bool:
        return bool(self.intent.without)

    @cached_property
    def _things(self) -> list[str]:
        return list(map(self.intent.english, self.intent.without))

    @cached_property
    def _ruled_out(self) -> list[np.ndarray]:
        return [self.inputs.embedder.text(t) for t in self._things if not self._overlaps(t)]

    def _overlaps(self, thing: str) -> bool:
        """Such a thing only tilts the query: "no other dogs" must not count against every dog."""
        described = self.intent.english(self.intent.description)
        return bool(words.content(thing) & words.content(described))
