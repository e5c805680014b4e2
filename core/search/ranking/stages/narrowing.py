"""Orders the photos by their probability, once the user has pointed or answered a question."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from core.search.ranking import belief
from core.search.ranking.clues import Pointing, answerings, pointings, telling
from core.search.ranking.results import Continued, Results
from core.search.ranking.space import Space
from core.search.ranking.stage import Stage
from models.cast.network import TEMPERATURE

# Of more photos than this, a quarter as many are taken from the ranking, and also from a scan.
WEIGHED_WHOLE = 4000
# The matches hold this much of the probability.
_MATCHING = 0.7
_FEWEST_MATCHES, _MOST_ON_SCREEN = 3, 36
# A photo on the screen stands in for its like, which lose up to this share of their probability.
REPULSION = 0.5
_SCREEN_CANDIDATES = 200


class Narrowing(Stage):
    """The scores of its results are probabilities."""

    def place(
        self, results: Results, passing: np.ndarray, score: Callable[[np.ndarray], np.ndarray]
    ) -> Results:
        if not (telling(self.intent.clues) and len(results) and self.snapshot.searched):
            return results
        pool, scores = self._pool(results, score)
        vectors = belief.vectors_of(pool, self.snapshot)
        looks = self._looks(vectors)
        seen, reshaped = self._by_sight(vectors, looks), self._by_cast(pool)
        if len(pool) < len(results):
            more = self._beyond(pool, vectors, seen, passing)
            vectors = belief.vectors_of(more, self.snapshot)
            more_looks = self._looks(vectors)
            pool, scores = np.append(pool, more), np.append(scores, score(more))
            seen = np.append(seen, self._by_sight(vectors, more_looks))
            reshaped = np.append(reshaped, self._by_cast(more))
            looks = np.concatenate([looks, more_looks])
        logs = belief.prior(scores, self.inputs) + seen + reshaped + self._by_facts[pool]
        chances = belief.probabilities(logs)
        ranks = np.argsort(-chances, kind="stable")
        matches = int(np.searchsorted(np.cumsum(chances[ranks]), _MATCHING)) + 1
        matches = max(min(matches, results.matches), _FEWEST_MATCHES)
        if pointed := pointings(self.intent.clues):
            ranks, matches = _varied(ranks, chances, looks), max(matches, _screen(pointed[-1]))
        falling = np.sort(chances)[::-1].astype(np.float32)
        head = Results(self.snapshot.photos, pool[ranks], falling, min(matches, len(pool)))
        head.chances = chances[ranks]
        return head if len(head) == len(results) else Continued(head, len(results), lambda: results)

    def needs_scan(self) -> bool:
        return False  # It makes a scan of its own.

    def _pool(
        self, results: Results, score: Callable[[np.ndarray], np.ndarray]
    ) -> tuple[np.ndarray, np.ndarray]:
        """The photos that the description favours, and their scores on it."""
        count = len(results) if len(results) <= WEIGHED_WHOLE else WEIGHED_WHOLE // 4
        if self.inputs.space:
            best = results.first(count if count == len(results) else min(count, len(results.head)))
            return best.order, best.scores
        pool = results.order[np.linspace(0, len(results) - 1, count).astype(int)]
        return pool, score(pool)

    def _looks(self, vectors: np.ndarray) -> np.ndarray:
        """Only pointing needs them."""
        return belief.appearances(vectors, self.inputs) if pointings(self.intent.clues) else vectors

    def _by_sight(self, vectors: np.ndarray, looks: np.ndarray) -> np.ndarray:
        """The log likelihood of the first word, and of the clues about what the photo shows."""
        logs = np.log(belief.of_word(vectors, self.inputs))
        for clue in self.intent.clues:
            if isinstance(clue, Pointing):
                logs += np.log(belief.of_pointing(clue, looks, self.inputs))
            elif not clue.inquiry.alternatives[0].filter:
                logs += np.log(belief.of_looks(clue, vectors, self.inputs))
        return logs

    def _by_cast(self, indices: np.ndarray) -> np.ndarray:
        """What CAST adds to the logs. A photo without a vector is taken to be the average one."""
        snapshot, space = self.snapshot, self.inputs.space
        if space is None or space.by_clues is None:
            return np.zeros(len(indices), np.float32)
        space, embedded = Space(space.query, space.by_clues), snapshot.embedded[indices]
        added = np.repeat(space.reshaping(snapshot.mean[None]), len(indices))
        rows = snapshot.rows[indices[embedded]]
        added[embedded] = self.inputs.reshaping(snapshot.table, rows, space)
        return added / TEMPERATURE

    @cached_property
    def _by_facts(self) -> np.ndarray:
        """The log likelihood of the other clues, for every photo of the catalog."""
        snapshot = self.snapshot
        logs = np.zeros(len(snapshot.catalog), np.float32)
        for clue in answerings(self.intent.clues):
            if clue.chosen and clue.chosen.filter:
                options = len(clue.inquiry.alternatives)
                logs += np.log(belief.of_fact(clue.chosen.filter, options, snapshot))
            logs[snapshot.indices_of(clue.shown)] += np.log(belief.OVERLOOKED)
        return logs

    def _beyond(
        self, pool: np.ndarray, vectors: np.ndarray, seen: np.ndarray, passing: np.ndarray
    ) -> np.ndarray:
        """The likeliest of the other photos, by a scan along a line fitted to the pool's logs."""
        snapshot, space = self.snapshot, self.inputs.space
        others = passing & snapshot.embedded
        others[pool] = False
        indices = np.flatnonzero(others)
        if len(indices) <= WEIGHED_WHOLE // 4:
            return indices
        # The pool may hold nothing like a photo that was pointed at, so the fit starts from those.
        headings = (belief.heading(clue, snapshot) for clue in pointings(self.intent.clues))
        direction = sum(headings, np.zeros_like(snapshot.mean))
        direction = direction + _fitted(vectors, seen - vectors @ direction)
        if space:
            direction = direction + belief.slope(self.inputs) * space.query
        rows, facts, most = snapshot.rows[indices], self._by_facts[indices], WEIGHED_WHOLE // 4
        best = self.inputs.gpu.attempt(
            lambda gpu: gpu.highest(snapshot, rows, direction, facts, most)
        )
        if best is not None:
            return np.asarray(indices[best])
        logs = facts + snapshot.table.matrix.products(rows, direction)
        return np.asarray(indices[np.argpartition(-logs, most)[:most]])


def _fitted(vectors: np.ndarray, values: np.ndarray, steps: int = 4) -> np.ndarray:
    """The first steps of least squares by conjugate gradients, which do not yet fit the noise."""
    centred, line = vectors - vectors.mean(axis=0), np.zeros(vectors.shape[1], np.float32)
    gradient = step = (values - values.mean()) @ centred
    for _ in range(steps):
        size, moved = gradient @ gradient, centred @ step
        if size < 1e-6:
            break
        length = size / (moved @ moved)
        line, gradient = line + length * step, gradient - length * (moved @ centred)
        step = gradient + (gradient @ gradient) / size * step
    return line


def _screen(last: Pointing) -> int:
    return min(len(last.shown), _MOST_ON_SCREEN)


def _varied(ranks: np.ndarray, chances: np.ndarray, looks: np.ndarray) -> np.ndarray:
    """Starts with photos that are likely and unlike one another, so that pointing tells more."""
    candidates = ranks[:_SCREEN_CANDIDATES]
    worth, near, chosen = chances[candidates], looks[candidates], []
    for _ in range(min(_MOST_ON_SCREEN, len(candidates))):
        chosen.append(at := int(worth.argmax()))
        worth *= 1 - REPULSION * np.clip(near @ near[at], 0, 1) ** 2
        worth[at] = -np.inf
    return np.append(ranks[chosen], np.delete(ranks, chosen))
