"""One turn's calibrated scores, and how many photos they make matches."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from core.library.index.graph import Graph
from core.library.index.levels import Levels
from core.library.index.vectors import products
from core.search import words
from core.search.ranking.calibration import leading, match_bar
from core.search.ranking.embedder import Embedder
from core.search.ranking.intent import Intent
from core.search.ranking.results import Continued, Results
from core.search.ranking.snapshot import Snapshot
from core.search.ranking.space import Space

# Weights beside the description's unit vector; docs/benchmarks.md says how they were chosen.
LIKE = 0.3
LEVEL = 0.5
# In standard deviations of a photo's scores on the bank.
BOOST = 0.3
# With example photos no absolute bar exists: this much of the way from the mean to the best.
MATCH_WITH_EXAMPLES = 0.6
# Of more photos than this, only the finalists are scored in the turn's own space.
SCORED_WHOLE = 12_000
FINALISTS = 4000

Products = Callable[[np.ndarray], np.ndarray]
"""Gives the products of some photos with a vector."""


def overlaps(thing: str, intent: Intent) -> bool:
    """Such an exclusion only tilts the query: "no other dogs" must not count against every dog."""
    return bool(words.content(thing) & words.content(intent.description))


class Scored(NamedTuple):
    """The bar is calibrated in the plain space: it says how many match, and CAST says which."""

    plain: np.ndarray
    final: np.ndarray
    bar: float

    @property
    def matches(self) -> int:
        return int(np.count_nonzero(self.plain >= self.bar))


class Scorer:
    """Without a ``space``, as in "Paris, without people", only the things ruled out count."""

    def __init__(
        self,
        intent: Intent,
        space: Space | None,
        snapshot: Snapshot,
        embedder: Embedder,
        levels: Levels,
    ) -> None:
        self._intent, self._space, self._snapshot = intent, space, snapshot
        self._levels = levels
        self._ruled_out = [embedder.text(t) for t in intent.without if not overlaps(t, intent)]
        if intent.description:
            self._description = embedder.text(intent.description)
            self._sample_levels = levels.of(snapshot.table, snapshot.sample)
            self._usual = self._sample_levels.mean()
            self._spread = levels.spread(snapshot.table, snapshot.sample)

    def ranked(
        self, indices: np.ndarray, graph: Graph | None = None, near: np.ndarray | None = None
    ) -> Results:
        """``near`` masks the photos that are finalists whatever their first score."""
        if len(indices) <= SCORED_WHOLE:
            scored = self.scored(indices, len(indices))
            return self.ordered(indices, scored.final, scored.matches)
        scores = self.estimates(indices, graph)
        best = _highest(scores, FINALISTS)
        if near is not None:
            best = np.union1d(best, np.flatnonzero(near.take(indices)))
        scored = self.scored(indices[best], len(indices))
        scores[best] = scored.plain
        matches = int(np.count_nonzero(scores >= scored.bar))
        head = self.ordered(indices[best], scored.final, matches).first(FINALISTS)
        return Continued(head, len(indices), partial(self.ordered, indices, scores, matches))

    def scored(self, indices: np.ndarray, compared: int) -> Scored:
        """By whole vectors. ``indices`` hold the best of ``compared`` photos."""
        rows, space = self._snapshot.rows.take(indices), self._space
        vectors = self._snapshot.table.matrix[rows]
        scores = self._scores(rows, vectors.__matmul__)
        bar = self._bar(scores, compared)
        final = scores = scores + self._lift(indices)
        if space and space.transform:
            final = (scores + space.scores(vectors) - vectors @ space.query).astype(np.float32)
        return Scored(scores, final, bar)

    def estimates(self, indices: np.ndarray, graph: Graph | None) -> np.ndarray:
        """Plain scores by a scan, which are exact unless the graph has sketches."""
        table, rows = self._snapshot.table, self._snapshot.rows.take(indices)
        scan = partial(graph.estimates, table) if graph else partial(products, table.matrix)
        scores = self._scores(rows, partial(scan, rows))
        scores += self._lift(indices)
        return scores

    def ordered(self, indices: np.ndarray, scores: np.ndarray, matches: int) -> Results:
        order = _descending(scores)
        return Results(self._snapshot.photos, indices.take(order), scores.take(order), matches)

    def _scores(self, rows: np.ndarray, times: Products) -> np.ndarray:
        intent, space = self._intent, self._space
        scores = times(space.query) if space else np.zeros(len(rows))
        scores = scores.astype(np.float32, copy=False)
        if not intent.description and not self._ruled_out:
            return scores
        levels = self._levels.of(self._snapshot.table, rows)
        # Scores between photos spread wider than those between a text and a photo.
        scale = LIKE if intent.like and not intent.description else 1
        for thing in self._ruled_out:
            # How far above its level each photo scores on the thing; 0 for most.
            scores -= np.maximum(0, times(thing) - levels) / scale
        if intent.description:
            scores -= LEVEL * (levels - self._usual)
        return scores

    def _lift(self, indices: np.ndarray) -> np.ndarray | np.float32:
        lift: np.ndarray | np.float32 = np.float32(0)
        for boost in self._intent.boosts if self._intent.description else ():
            lift = lift + np.float32(BOOST * self._spread) * self._snapshot.mask(boost).take(
                indices
            )
        return lift

    def _bar(self, scores: np.ndarray, compared: int) -> float:
        """The score that makes a match, given the best ones before boosts."""
        intent, snapshot, best = self._intent, self._snapshot, float(scores.max())
        if self._space is None:
            return 0
        query = self._space.query
        typical = float(snapshot.mean @ query)
        if intent.like:
            return min(best, typical + MATCH_WITH_EXAMPLES * (best - typical))
        # Exclusions shift every score, which says nothing about any one photo.
        zero = self._usual + typical - snapshot.mean @ self._description
        library = snapshot.sample_vectors @ query - LEVEL * (self._sample_levels - self._usual)
        best, lead = (np.array([best, leading(scores, compared)]) - zero) / self._spread
        return float(zero + self._spread * match_bar(best, lead, (library - zero) / self._spread))


def _highest(scores: np.ndarray, count: int) -> np.ndarray:
    at_least = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
    return at_least[_descending(scores[at_least])[:count]]


def _descending(scores: np.ndarray) -> np.ndarray:
    """Several times quicker than a stable argsort: it sorts score and index as one integer."""
    bits = (0 - scores).view(np.int32)
    packed = np.empty((len(scores), 2), "<i4")
    packed[:, 0] = np.arange(len(scores), dtype=np.int32)
    packed[:, 1] = bits ^ ((bits >> 31) & 0x7FFFFFFF)
    packed.view("<i8").sort(axis=0)
    return packed[:, 0].astype(np.intp)
