"""Orders the library's photos for an intent."""

import threading
from functools import cached_property

import numpy as np

from core.errors import RequestError
from core.library.index.cache import worth_saving
from core.library.index.graph import Graph, GraphStore
from core.library.library import Library
from core.search.ranking import shortlist
from core.search.ranking.calibration import Calibration
from core.search.ranking.embedder import Embedder
from core.search.ranking.intent import Intent
from core.search.ranking.reshaping import Space
from core.search.ranking.results import Results
from core.search.ranking.scoring import LIKE, SCORED_WHOLE, Scorer, overlaps
from core.search.ranking.snapshot import Snapshot
from models.encoders.base import Encoder, unit
from models.storage import Report, silent

# Weights beside the description's unit vector; docs/benchmarks.md says how they were chosen.
WORDING = 0.5
EARLIER = 0.2
CHANGE = 1.25
SEEN = -0.35
LIKE_DESCRIBED = 0.2
WITHOUT = 0.2
UNLIKE = 0.05


class Ranker:
    def __init__(self, library: Library, encoder: Encoder) -> None:
        self._library = library
        self._vectors = library.vectors(encoder.name)
        self._graphs = GraphStore(self._vectors, library.search_cache)
        self.embedder = Embedder(encoder, library.thumbnails)
        self._snapshot: Snapshot | None = None
        self._lock = threading.Lock()
        self._warm = False

    @cached_property
    def _calibration(self) -> Calibration:
        return Calibration(self.embedder.bank, self._vectors, self._library.search_cache)

    def snapshot(self) -> Snapshot:
        with self._lock:
            catalog, table, last = self._library.catalog(), self._vectors.table(), self._snapshot
            if last is None or last.catalog is not catalog or last.table is not table:
                last = self._snapshot = Snapshot(catalog, table, last)
            return last

    def warm_up(self) -> None:
        """Loads the graph. Without this searches scan, which for a few is quicker than loading."""
        self._warm = True
        self._graphs.current(self.snapshot().table)

    def update_cache(self, report: Report = silent) -> None:
        """Brings all that a search reads from the cache up to date, with no inference.

        ``report`` is called often, and may wait. Only the slow part, the graph, has a total.
        """
        self._library.catalogs.update_cache()
        report("Caching", 0, 0)
        self._vectors.update_cache()
        table = self._vectors.table()
        if worth_saving(len(table), 0) and self.embedder.encoder.ready():
            self._calibration.update_cache(table, report)
            self._graphs.update(self.embedder.bank, self._calibration.levels, report)
            if self._warm:
                self._graphs.current(table)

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
        scorer = self.scorer(intent, snapshot, space)
        graph = self.graph(snapshot) if len(places) > SCORED_WHOLE else None
        if graph and space:
            return shortlist.ranked(scorer, graph, intent, space, snapshot, places)
        return scorer.ranked(places, graph)

    def scorer(self, intent: Intent, snapshot: Snapshot, space: Space | None) -> Scorer:
        return Scorer(intent, space, snapshot, self.embedder, self._calibration)

    def graph(self, snapshot: Snapshot) -> Graph | None:
        return self._graphs.current(snapshot.table) if self._warm else None

    def _query(self, intent: Intent, snapshot: Snapshot) -> np.ndarray:
        embedder = self.embedder

        def towards(paths: tuple[str, ...]) -> np.ndarray:
            return np.mean([embedder.photo(path, snapshot) for path in paths], axis=0)

        if intent.description:
            texts = ((intent.description, 1.0), *intent.support)
            query = unit(np.sum([weight * embedder.text(text) for text, weight in texts], axis=0))
            if intent.like:
                weight = LIKE_DESCRIBED if intent.described else LIKE
                query = query + weight * (towards(intent.like) - snapshot.mean)
        else:
            query = towards(intent.like)
        if query.shape != snapshot.mean.shape:
            raise RequestError("the library's vectors were not made by its encoder")
        if intent.unlike:
            query = query - UNLIKE * (towards(intent.unlike) - snapshot.mean)
        for thing in intent.without:
            if overlaps(thing, intent):
                query = query - WITHOUT * embedder.text(thing)
        return query.astype(np.float32)
