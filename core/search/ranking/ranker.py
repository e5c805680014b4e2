"""Orders the library's photos for an intent."""

import threading
from dataclasses import replace

import numpy as np

from core.errors import RequestError
from core.library.index.graph import Graph
from core.library.library import Library
from core.library.owned.user_data import UserData
from core.search.filters.wording import wording
from core.search.ranking import shortlist
from core.search.ranking.clues import pointings
from core.search.ranking.embedder import Embedder
from core.search.ranking.gpu.switch import Gpu
from core.search.ranking.intent import Intent
from core.search.ranking.ordering import ordered
from core.search.ranking.quality import Quality
from core.search.ranking.results import Continued, Results
from core.search.ranking.scoring import FINALISTS, SCORED_WHOLE, Scorer
from core.search.ranking.snapshot import Snapshot
from core.search.ranking.space import Space
from core.search.ranking.stage import Inputs
from core.search.ranking.stages import STAGES
from models.encoders.base import Encoder

_FULL_DESCRIPTION = 3


class Ranker:
    def __init__(
        self,
        library: Library,
        encoder: Encoder,
        user_data: UserData | None = None,
        device: str | None = "cpu",
    ) -> None:
        self._library, self._user_data = library, user_data
        self._quality = Quality(library.thumbnails)
        self.index = library.scene_index(encoder)
        self.embedder = Embedder(encoder, library.thumbnails, library.moments)
        self.gpu = Gpu(device)
        self._snapshot: Snapshot | None = None
        self._lock = threading.Lock()

    def snapshot(self) -> Snapshot:
        with self._lock:
            catalog, table, last = (
                self._library.catalog(),
                self.index.vectors.table(),
                self._snapshot,
            )
            if last is None or last.catalog is not catalog or last.table is not table:
                last = self._snapshot = Snapshot(
                    catalog, table, last, self._user_data, self._library.texts
                )
            return last

    def lagging_snapshot(self) -> Snapshot:
        """As ``snapshot``, but it does not wait for files that no description can find yet."""
        last = self._snapshot
        if last and last.searched and (arrivals := self._library.catalogs.arrivals(last.catalog)):
            return last.lagging(arrivals)
        return self.snapshot()

    def warm_up(self) -> None:
        self.snapshot()
        self.index.warm_up()

    def warm_statistics(self) -> None:
        """Works out what every description's scores are measured against."""
        if (snapshot := self.snapshot()).searched:
            _ = snapshot.mean, self.embedder.bank

    def start_gpu(self) -> None:
        """Moves the library to the GPU, if there is one. Searches go on meanwhile."""
        self.gpu.start(lambda: Inputs(Intent(), self.snapshot(), self.embedder, self.index))

    def space(self, intent: Intent, snapshot: Snapshot) -> Space | None:
        """None if there is nothing to compare photos with, or no photo to compare."""
        if not snapshot.searched:
            return None
        if self.gpu.demanded:
            self.start_gpu()
        inputs = Inputs(intent, snapshot, self.embedder, self.index)
        query = None
        for stage in STAGES:
            query = stage(inputs).steer(query)
            if query is not None and query.shape != snapshot.mean.shape:
                raise RequestError("the library's vectors were not made by its encoder")
        return None if query is None else Space(query.astype(np.float32))

    def rank(self, intent: Intent, snapshot: Snapshot, space: Space | None = None) -> Results:
        if closest := self._despite_words(intent, snapshot, space):
            return closest
        passing = self._passing(intent, snapshot)
        indices = np.flatnonzero(passing & snapshot.embedded if intent.visual else passing)
        space = space or (self.space(intent, snapshot) if intent.visual and len(indices) else None)
        scorer = self.scorer(intent, snapshot, space)
        results = self._by_relevance(scorer, indices)
        results = scorer.placed(results, passing)
        return ordered(results.found_by(scorer.part), intent.sort, self._quality)

    def _despite_words(
        self, intent: Intent, snapshot: Snapshot, space: Space | None
    ) -> Results | None:
        """Words can be too small to read, so a full description still gets its closest photos."""
        unmet = [f for f in intent.filters if f.kind == "text" and not snapshot.mask(f).any()]
        if not unmet or len(wording(intent.description).terms) < _FULL_DESCRIPTION:
            return None
        kept = tuple(each for each in intent.filters if each not in unmet)
        head = self.rank(replace(intent, filters=kept), snapshot, space).head
        return Results(snapshot.photos, head.order, head.scores, 0)

    def _passing(self, intent: Intent, snapshot: Snapshot) -> np.ndarray:
        passing = snapshot.passing(intent.filters)
        for path in (*intent.like, *intent.unlike):
            self.embedder.photo(path, snapshot)
        for path in (*intent.like, *intent.unlike, *intent.passed):
            if (index := snapshot.index_of(path)) is not None:
                passing[index] = False
        if pointed := pointings(intent.clues):
            over = snapshot.indices_of([path for clue in pointed for path in clue.shown])
            passing[over] = False
            # So are their exact copies, which have the same vector.
            rows = snapshot.rows[over]
            passing[np.isin(snapshot.rows, rows[rows >= 0], kind="table")] = False
        return passing

    def _by_relevance(self, scorer: Scorer, indices: np.ndarray) -> Results:
        intent, snapshot = scorer.inputs.intent, scorer.inputs.snapshot
        if not intent.visual or not len(indices):
            if intent.guesses:
                fits = np.sum([snapshot.mask(guess)[indices] for guess in intent.guesses], axis=0)
                indices = indices[np.argsort(-fits, kind="stable")]
            return Results(snapshot.photos, indices, np.zeros(len(indices)), len(indices))
        return self._scored(scorer, indices, len(indices) <= SCORED_WHOLE)

    def _scored(self, scorer: Scorer, indices: np.ndarray, whole: bool = True) -> Results:
        """From a GPU, only the best come back until someone looks past them."""
        most = len(indices) if whole else FINALISTS
        compared = scorer.compared()  # This may encode texts, which must not hold up the GPU.
        head = self.gpu.attempt(lambda gpu: gpu.ranked(scorer, compared, indices, most))
        if head is None:
            return self._on_cpu(scorer, indices)
        return (
            head if whole else Continued(head, len(indices), lambda: self._scored(scorer, indices))
        )

    def _on_cpu(self, scorer: Scorer, indices: np.ndarray) -> Results:
        intent, snapshot, space = scorer.inputs.intent, scorer.inputs.snapshot, scorer.inputs.space
        graph = self.graph(snapshot) if len(indices) > SCORED_WHOLE else None
        if graph and space:
            return shortlist.ranked(scorer, graph, intent, space, snapshot, indices)
        return scorer.ranked(indices)

    def scorer(self, intent: Intent, snapshot: Snapshot, space: Space | None) -> Scorer:
        return Scorer(Inputs(intent, snapshot, self.embedder, self.index, space, self.gpu))

    def graph(self, snapshot: Snapshot) -> Graph | None:
        return self.index.graph(snapshot.table)
