"""Runs the stages over photos, and counts how many of their scores make matches."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from core.library.store.parts import Part
from core.search.ranking.calibration import leading, match_bar, outliers
from core.search.ranking.results import Continued, Results
from core.search.ranking.space import Space
from core.search.ranking.stage import Batch, Inputs
from core.search.ranking.stages import STAGES
from core.search.ranking.stages.levelling import LEVEL

# With example photos no absolute bar exists: this much of the way from the mean to the best.
MATCH_WITH_EXAMPLES = 0.6
# Of more photos than this, only the finalists are scored in the turn's own space.
SCORED_WHOLE = 12_000
FINALISTS = 4000
# So many times as many are looked through for those that CAST may raise.
_IN_REACH = 10
# Where the vectors in memory are rounded, this many of the best are read from the database.
EXACT = 50


class Scored(NamedTuple):
    """``plain`` scores say how many photos match, and the reordered ``final`` ones say which."""

    plain: np.ndarray
    final: np.ndarray
    bar: float

    @property
    def matches(self) -> int:
        return int((self.plain >= self.bar).sum())


class Scorer:
    """Without a ``space``, as in "Paris, without people", only the things ruled out count."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs, self._snapshot = inputs, inputs.snapshot
        self._stages = [stage(inputs) for stage in STAGES]

    def needs_scan(self) -> bool:
        return any(stage.needs_scan() for stage in self._stages)

    def compared(self) -> list[np.ndarray]:
        return [vector for stage in self._stages for vector in stage.compared()]

    def candidates(self, indices: np.ndarray, most: int) -> np.ndarray:
        return np.concatenate([stage.candidates(indices, most) for stage in self._stages])

    def part(self, index: int) -> Part | None:
        return next(filter(None, (stage.part(index) for stage in self._stages)), None)

    def placed(self, results: Results, passing: np.ndarray) -> Results:
        for stage in self._stages:
            results = stage.place(results, passing, self._of_any)
        return results

    def _of_any(self, indices: np.ndarray) -> np.ndarray:
        """A photo without a vector scores as a typical one does on any text."""
        scores, embedded = np.zeros(len(indices), np.float32), self._snapshot.embedded[indices]
        if embedded.any():
            scores[:] = self.inputs.mean_level
            scores[embedded] = self.scored(indices[embedded], len(indices)).final
        return scores

    def ranked(self, indices: np.ndarray, near: np.ndarray | None = None) -> Results:
        """``near`` masks the photos that are finalists whatever their first score."""
        if len(indices) <= SCORED_WHOLE:
            scored = self.scored(indices, len(indices))
            return self.ordered(indices, scored.final, scored.matches)
        scores = self.estimates(indices)
        best = _highest(scores, FINALISTS)
        if near is not None:
            best = np.union1d(best, np.flatnonzero(near.take(indices)))
        elif (space := self.inputs.space) and space.transform:
            best = np.union1d(best, self._raised(indices, scores, space))
        scored = self.scored(indices[best], len(indices))
        scores[best] = scored.plain
        matches = int(np.count_nonzero(scores >= scored.bar))
        head = self.ordered(indices[best], scored.final, matches).first(FINALISTS)
        return Continued(head, len(indices), partial(self.ordered, indices, scores, matches))

    def scored(self, indices: np.ndarray, compared: int) -> Scored:
        """By whole vectors. ``indices`` hold the best of ``compared`` photos."""
        table, rows = self._snapshot.table, self._snapshot.rows.take(indices)
        times = partial(table.matrix.products, rows)
        reshaping = self._reshaping(lambda: table.matrix[rows])
        scored = self.of(Batch(self.inputs, indices, rows, times, reshaping), compared)
        if table.matrix.coded:
            best = _highest(scored.final, EXACT)
            vectors = self.inputs.index.vectors.exact(table, rows[best])
            reshaping = self._reshaping(lambda: vectors)
            batch = Batch(self.inputs, indices[best], rows[best], vectors.__matmul__, reshaping)
            scored.plain[best] = self._lifted(self._scores(batch), batch)
            scored.final[best] = self._reordered(scored.plain[best], batch)
        return scored

    def of(self, batch: Batch, compared: int) -> Scored:
        """Runs the three steps that score, on whichever processor holds the batch."""
        scores = self._scores(batch)
        bar = self._bar(batch.best(scores, outliers(compared) + 1), compared)
        plain = self._lifted(scores, batch)
        return Scored(plain, self._reordered(plain + 0, batch), bar)

    def estimates(self, indices: np.ndarray) -> np.ndarray:
        """Plain scores by a scan, which are exact unless the matrix is coded."""
        matrix, rows = self._snapshot.table.matrix, self._snapshot.rows.take(indices)
        batch = Batch(self.inputs, indices, rows, partial(matrix.products, rows))
        return self._lifted(self._scores(batch), batch)

    def ordered(self, indices: np.ndarray, scores: np.ndarray, matches: int) -> Results:
        order = _descending(scores)
        return Results(self._snapshot.photos, indices.take(order), scores.take(order), matches)

    def _raised(self, indices: np.ndarray, scores: np.ndarray, space: Space) -> np.ndarray:
        """The positions of about the best under CAST, given the plain scores."""
        snapshot, reach = self._snapshot, _unordered(scores, _IN_REACH * FINALISTS)
        turn = space.direction(snapshot.mean) - space.query
        moved = scores[reach] + snapshot.table.matrix.products(snapshot.rows[indices[reach]], turn)
        return np.asarray(reach[_highest(moved, FINALISTS // 2)])

    def _reshaping(self, vectors: Callable[[], np.ndarray]) -> np.ndarray | None:
        space = self.inputs.space
        return space.reshaping(vectors()) if space and space.transform else None

    def _scores(self, batch: Batch) -> np.ndarray:
        scores = batch.zeros()
        for stage in self._stages:
            scores = batch.put(stage.score(scores, batch))
        return scores

    def _lifted(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        for stage in self._stages:
            scores = batch.put(stage.lift(scores, batch))
        return scores

    def _reordered(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        for stage in self._stages:
            scores = batch.put(stage.reorder(scores, batch))
        return scores

    def _bar(self, scores: np.ndarray, compared: int) -> float:
        """The score that makes a match, given the best ones before boosts."""
        inputs, snapshot, best = self.inputs, self._snapshot, float(scores.max())
        if inputs.space is None:
            return 0
        query, intent = inputs.space.query, inputs.intent
        typical = float(snapshot.mean @ query)
        if intent.like:
            return min(best, typical + MATCH_WITH_EXAMPLES * (best - typical))
        # Exclusions shift every score, which says nothing about any one photo.
        usual, spread = inputs.mean_level, inputs.spread
        zero = usual + typical - snapshot.mean @ inputs.embedder.text(intent.description)
        library = snapshot.sample_vectors @ query - LEVEL * (inputs.sample_levels - usual)
        best, lead = (np.array([best, leading(scores, compared)]) - zero) / spread
        return float(zero + spread * match_bar(best, lead, (library - zero) / spread))


def _highest(scores: np.ndarray, count: int) -> np.ndarray:
    at_least = _unordered(scores, count)
    return at_least[_descending(scores[at_least])[:count]]


def _unordered(scores: np.ndarray, count: int) -> np.ndarray:
    """The positions of the ``count`` highest, and of any that tie with the last of these."""
    count = min(count, len(scores))
    return np.flatnonzero(scores >= np.partition(scores, -count)[-count])


def _descending(scores: np.ndarray) -> np.ndarray:
    """Several times quicker than a stable argsort: it sorts score and index as one integer."""
    bits = (0 - scores).view(np.int32)
    packed = np.empty((len(scores), 2), "<i4")
    packed[:, 0] = np.arange(len(scores), dtype=np.int32)
    packed[:, 1] = bits ^ ((bits >> 31) & 0x7FFFFFFF)
    packed.view("<i8").sort(axis=0)
    return packed[:, 0].astype(np.intp)
