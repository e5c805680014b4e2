"""What a stage of the ranking is given, and what it may do. The stages are in ``stages/``."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from core.library.index.levels import Levels
from core.library.index.scene import SceneIndex
from core.library.index.vectors import VectorTable
from core.library.store.parts import Part
from core.search.ranking.embedder import Embedder
from core.search.ranking.gpu.switch import Gpu
from core.search.ranking.intent import Intent
from core.search.ranking.results import Results
from core.search.ranking.snapshot import Snapshot
from core.search.ranking.space import Space

_FEW = 512
_BLOCK = 4096
# Fewer rows, such as one video's frames, are done on the CPU before a GPU could answer.
FEWEST_FOR_GPU = 256


@dataclass(frozen=True, eq=False)
class Inputs:
    """What one ranking is made from.

    ``space`` is None while the query is being made, and in a search that only rules things out.
    """

    intent: Intent
    snapshot: Snapshot
    embedder: Embedder
    index: SceneIndex
    space: Space | None = None
    gpu: Gpu = field(default_factory=Gpu)

    def products(self, table: VectorTable, rows: np.ndarray, vector: np.ndarray) -> np.ndarray:
        """Of the snapshot's table or that of the moments."""
        if len(rows) >= FEWEST_FOR_GPU:
            found = self.gpu.attempt(lambda gpu: gpu.products(self.snapshot, table, rows, vector))
            if found is not None:
                return found
        return table.matrix.products(rows, vector)

    def reshaping(self, table: VectorTable, rows: np.ndarray, space: Space | None) -> np.ndarray:
        """What CAST adds to the scores of these rows."""
        if space is None or space.transform is None:
            return np.zeros(len(rows), np.float32)
        if len(rows) >= FEWEST_FOR_GPU:
            found = self.gpu.attempt(lambda gpu: gpu.reshaping(self.snapshot, table, rows, space))
            if found is not None:
                return found
        blocks = np.array_split(rows, len(rows) // _BLOCK + 1)
        return np.concatenate([space.reshaping(table.matrix[block]) for block in blocks])

    @property
    def levels(self) -> Levels:
        return self.index.levels

    @cached_property
    def sample_levels(self) -> np.ndarray:
        return self.levels.of(self.snapshot.table, self.snapshot.sample)

    @cached_property
    def mean_level(self) -> np.float32:
        return np.float32(self.sample_levels.mean())

    @cached_property
    def usual_chances(self) -> np.ndarray:
        """How common each option of the visual questions is in the library."""
        sample = self.snapshot.sample_vectors
        chances = self.embedder.probes.chances(sample[:: len(sample) // _FEW + 1])
        return np.asarray(chances.mean(axis=0))

    @cached_property
    def spread(self) -> float:
        """The standard deviation of a typical photo's scores on the bank."""
        return self.levels.spread(self.snapshot.table, self.snapshot.sample)


@dataclass(frozen=True, eq=False)
class Batch:
    """Photos that are scored together, by their indices in the catalog and their vectors' rows."""

    inputs: Inputs
    indices: np.ndarray
    rows: np.ndarray
    times: Callable[[np.ndarray], np.ndarray]
    """Their products with a vector. In a scan of a huge library these are estimates."""
    reshaping: np.ndarray | None = None
    """What CAST adds to their scores, for ``reorder``. None without a transform."""

    @cached_property
    def levels(self) -> np.ndarray:
        return self.inputs.levels.of(self.inputs.snapshot.table, self.rows)

    def put(self, values: np.ndarray) -> np.ndarray:
        """As float32, where the scores are."""
        return values.astype(np.float32, copy=False)

    def zeros(self) -> np.ndarray:
        return np.zeros(len(self.rows), np.float32)

    def best(self, scores: np.ndarray, count: int) -> np.ndarray:
        """At least so many of the highest scores, in the host's memory."""
        return scores


class Stage:
    """Overrides the steps that it takes part in. Each step runs through all stages in turn.

    Scores follow the batch, which may hold a million photos, and may be changed in place. On a
    GPU they are tensors: use operators on them, and pass arrays through ``batch.put``.
    """

    def __init__(self, inputs: Inputs) -> None:
        self.inputs, self.intent, self.snapshot = inputs, inputs.intent, inputs.snapshot

    def steer(self, query: np.ndarray | None) -> np.ndarray | None:
        """Makes or moves the vector that photos are compared with."""
        return query

    def compared(self) -> list[np.ndarray]:
        """The vectors that it will give to ``batch.times``. A GPU takes all in one pass."""
        return []

    def score(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        """The bar for a match is set from these scores."""
        return scores

    def lift(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        """Comes after the bar is set, so it can carry photos over it."""
        return scores

    def reorder(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        """Changes the order of the finalists, and not the number of matches."""
        return scores

    def place(
        self, results: Results, passing: np.ndarray, score: Callable[[np.ndarray], np.ndarray]
    ) -> Results:
        """Puts photos that it finds by itself into the ranking, even those without a vector.

        ``passing`` masks the photos that the filters allow, and ``score`` scores any of them.
        """
        return results

    def part(self, index: int) -> Part | None:
        """What a result was found by, if not by all of it. The first stage to say so is taken."""
        return None

    def candidates(self, indices: np.ndarray, most: int) -> np.ndarray:
        """Those among these photos that it may favour, to be scored beside the graph's."""
        return indices[:0]

    def needs_scan(self) -> bool:
        """Whether the best photos may lie outside the graph's candidates, which is slower."""
        return True
