"""Orders the library's photos for an intent."""

import threading
from collections.abc import Callable
from functools import cached_property

import numpy as np

from core.errors import RequestError
from core.library.library import Library
from core.search import words
from core.search.calibration import Calibration, match_bar
from core.search.embedder import Embedder
from core.search.intent import Intent
from core.search.reshaping import Space
from core.search.results import Results
from core.search.snapshot import Snapshot
from models.encoders.base import Encoder, unit

# Weights beside the description's unit vector; docs/benchmarks.md says how they were chosen.
WORDING = 0.5
EARLIER = 0.2
CHANGE = 1.25
SEEN = -0.35
WITHOUT = 0.2
LIKE = 0.3
UNLIKE = 0.05
LEVEL = 0.5
# In standard deviations of a photo's scores on the bank.
BOOST = 0.3
# With example photos no absolute bar exists: this much of the way from the mean to the best.
MATCH_WITH_EXAMPLES = 0.6
CANDIDATES = 2000


class Ranker:
    def __init__(self, library: Library, encoder: Encoder) -> None:
        self._library = library
        self._vectors = library.vectors(encoder.name)
        self.embedder = Embedder(encoder, library.thumbnails)
        self._snapshot: Snapshot | None = None
        self._lock = threading.Lock()

    @cached_property
    def _calibration(self) -> Calibration:
        return Calibration(self.embedder.bank)

    def snapshot(self) -> Snapshot:
        with self._lock:
            catalog = self._library.catalog()
            if self._snapshot is None or self._snapshot.catalog is not catalog:
                self._snapshot = Snapshot(catalog, self._vectors.table())
            return self._snapshot

    def space(self, intent: Intent, snapshot: Snapshot) -> Space | None:
        """None if there is nothing to compare photos with, or no photo to compare."""
        if not snapshot.searched or not (intent.description or intent.like):
            return None
        return Space(self._query(intent, snapshot))

    def rank(self, intent: Intent, snapshot: Snapshot, space: Space | None = None) -> Results:
        passing = snapshot.passing(intent.filters)
        for path in (*intent.like, *intent.unlike):
            self.embedder.photo(path, snapshot)
            if (place := snapshot.place_of(path)) is not None:
                passing[place] = False
        places = np.flatnonzero(passing & snapshot.embedded if intent.visual else passing)
        if not intent.visual or not len(places):
            return Results(snapshot.photos, places, np.zeros(len(places)), len(places))
        space = space or self.space(intent, snapshot)
        if space is None:
            return self._without_only(intent, snapshot, places)
        # The graph knows nothing of filters or boosts, and a narrow filter is quick to scan.
        if not intent.boosts and len(places) > snapshot.searched / 2:
            rows = self._vectors.candidates(
                snapshot.table, space.direction(snapshot.mean), CANDIDATES
            )
            if rows is not None:
                near = places[np.isin(snapshot.rows[places], rows)]
                results = self._scored(intent, snapshot, space, near) if len(near) else None
                # Otherwise the matches may go on beyond the candidates.
                if results and results.matches < CANDIDATES / 8:
                    return results
        return self._scored(intent, snapshot, space, places)

    def _query(self, intent: Intent, snapshot: Snapshot) -> np.ndarray:
        embedder = self.embedder

        def towards(paths: tuple[str, ...]) -> np.ndarray:
            return np.mean([embedder.photo(path, snapshot) for path in paths], axis=0)

        if intent.description:
            texts = ((intent.description, 1.0), *intent.support)
            query = unit(np.sum([weight * embedder.text(text) for text, weight in texts], axis=0))
            if intent.like:
                query = query + LIKE * (towards(intent.like) - snapshot.mean)
        else:
            query = towards(intent.like)
        if query.shape != snapshot.mean.shape:
            raise RequestError("the library's vectors were not made by its encoder")
        if intent.unlike:
            query = query - UNLIKE * (towards(intent.unlike) - snapshot.mean)
        for thing in intent.without:
            if _overlaps(thing, intent):
                query = query - WITHOUT * embedder.text(thing)
        return query

    def _scored(
        self, intent: Intent, snapshot: Snapshot, space: Space, places: np.ndarray
    ) -> Results:
        query = space.query
        plain = _products(snapshot, places, query)
        scores = plain.copy()
        typical = float(snapshot.mean @ query)
        # Scores between photos spread wider than those between a text and a photo.
        scores -= self._ruled_out(intent, snapshot, places) / (1 if intent.description else LIKE)
        bar = None
        if intent.description:
            level, _ = self._calibration.levels(snapshot.table, snapshot.rows[places])
            levels, spreads = self._calibration.levels(snapshot.table, snapshot.sample)
            usual, spread = levels.mean(), spreads.mean()
            scores -= LEVEL * (level - usual)
            if not intent.like:
                # Exclusions shift every score, which says nothing about any one photo.
                zero = usual + typical - snapshot.mean @ self.embedder.text(intent.description)
                library = snapshot.sample_vectors @ query - LEVEL * (levels - usual)
                bar = zero + spread * match_bar(
                    (scores.max() - zero) / spread, (library - zero) / spread
                )
            for boost in intent.boosts:
                scores += BOOST * spread * snapshot.mask(boost)[places]
        if bar is None:
            best = float(scores.max())
            bar = min(best, typical + MATCH_WITH_EXAMPLES * (best - typical))
        # The bar is calibrated in the plain space: it says how many match, and CAST says which.
        matches = int((scores >= bar).sum())
        if space.transform:
            scores += _over(snapshot, places, space.scores) - plain
        order = np.argsort(-scores, kind="stable")
        return Results(snapshot.photos, places[order], scores[order], matches)

    def _ruled_out(self, intent: Intent, snapshot: Snapshot, places: np.ndarray) -> np.ndarray:
        """How far above its level each photo scores on the things ruled out; 0 for most."""
        excess = np.zeros(len(places), np.float32)
        for thing in intent.without:
            if not _overlaps(thing, intent):
                level, _ = self._calibration.levels(snapshot.table, snapshot.rows[places])
                scores = _products(snapshot, places, self.embedder.text(thing))
                excess += np.maximum(0, scores - level)
        return excess

    def _without_only(self, intent: Intent, snapshot: Snapshot, places: np.ndarray) -> Results:
        """ "Paris, without people": whatever is no match for the things ruled out."""
        scores = -self._ruled_out(intent, snapshot, places)
        order = np.argsort(-scores, kind="stable")
        return Results(snapshot.photos, places[order], scores[order], int((scores == 0).sum()))


def _overlaps(thing: str, intent: Intent) -> bool:
    """Such an exclusion only tilts the query: "no other dogs" must not count against every dog."""
    return bool(words.content(thing) & words.content(intent.description))


def _products(snapshot: Snapshot, places: np.ndarray, query: np.ndarray) -> np.ndarray:
    return _over(snapshot, places, lambda photos: photos @ query.astype(photos.dtype))


def _over(
    snapshot: Snapshot, places: np.ndarray, score: Callable[[np.ndarray], np.ndarray]
) -> np.ndarray:
    matrix, rows = snapshot.table.matrix, snapshot.rows[places]
    # Gathering rows copies them, which is slower than scanning all unless they are few.
    return np.asarray(score(matrix[rows]) if len(rows) < len(matrix) / 8 else score(matrix)[rows])
