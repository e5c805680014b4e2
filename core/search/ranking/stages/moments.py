"""Scores a video by its frames, each as if it were a photo, and names the best of them."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from core.library.index.moments import MomentTable
from core.library.index.vectors import VectorTable
from core.library.store.parts import Part
from core.search.ranking.stage import Batch, Stage
from core.search.ranking.stages.exclusions import Exclusions
from core.search.ranking.stages.levelling import Levelling
from core.search.ranking.stages.scene import Scene

# The most that a moment loses when the rest of its video disagrees, in standard deviations of a
# photo's scores on the bank. docs/benchmarks.md compares other ways of pooling.
DOUBT = 0.2


@dataclass(frozen=True, eq=False, kw_only=True)
class _Frames(Batch):
    """``rows`` are those of the table of moments. Each video's begin at one of the ``starts``."""

    table: MomentTable
    starts: np.ndarray

    @cached_property
    def levels(self) -> np.ndarray:
        return self.inputs.index.moment_levels.of(self.table.frames, self.rows)


class Moments(Stage):
    """It follows the stages that compare vectors, and replaces what they made of a video's mean."""

    def score(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        if len(videos := self._videos(batch.indices)):
            scores[videos] = batch.put(self._pooled(batch.indices[videos], reshaped=False))
        return scores

    def reorder(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        """CAST moves a video as it moves its frames, in place of what it does to their mean."""
        if batch.reshaping is not None and len(videos := self._videos(batch.indices)):
            indices = batch.indices[videos]
            moved = self._pooled(indices, reshaped=True) - self._pooled(indices, reshaped=False)
            scores[videos] += batch.put(moved) - batch.reshaping[videos]
        return scores

    def candidates(self, indices: np.ndarray, most: int) -> np.ndarray:
        """The graph holds only a video's mean, which may be nothing like its best moment."""
        videos = indices[self._videos(indices)]
        if len(videos) > most:
            videos = videos[np.argpartition(self._pooled(videos, reshaped=False), -most)[-most:]]
        return np.asarray(videos)

    def part(self, index: int) -> Part | None:
        indices = np.array([index])
        if not len(self._videos(indices)):
            return None
        frames, table = self._frames(indices), self._table.frames
        best = frames.rows.item(self._scores(frames, table, reshaped=True).argmax())
        at = self.inputs.index.moments.seconds(table, best)
        return None if at is None else Part(at=at)

    def needs_scan(self) -> bool:
        return False

    @cached_property
    def _table(self) -> MomentTable:
        return self.inputs.index.moments.current()

    def _videos(self, indices: np.ndarray) -> np.ndarray:
        """The positions of those that have moments, in a search that looks at what they show."""
        catalog = self.snapshot.catalog
        videos = np.flatnonzero(catalog.videos.take(indices))
        videos = videos[self.snapshot.embedded[indices[videos]]]
        if not len(videos) or not self.intent.visual:
            return videos[:0]
        return np.asarray(videos[self._table.runs_of(catalog.content[indices[videos]]) >= 0])

    def _frames(self, indices: np.ndarray) -> _Frames:
        table = self._table
        runs = table.runs_of(self.snapshot.catalog.content[indices])
        rows, counts = table.rows_of(runs), table.counts[runs]
        times, starts = (
            partial(self.inputs.products, table.frames, rows),
            np.cumsum(counts) - counts,
        )
        indices = np.repeat(indices, counts)
        return _Frames(self.inputs, indices, rows, times, table=table, starts=starts)

    def _pooled(self, indices: np.ndarray, reshaped: bool) -> np.ndarray:
        """Halfway from the best frame to the whole video, but at most ``DOUBT`` below that frame.

        The best of many frames is high partly by chance, and the mean of them all is not.
        """
        frames, table = self._frames(indices), self.snapshot.table
        each = self._scores(frames, self._table.frames, reshaped)
        best, rows = np.maximum.reduceat(each, frames.starts), self.snapshot.rows[indices]
        means = Batch(self.inputs, indices, rows, partial(self.inputs.products, table, rows))
        whole = self._scores(means, table, reshaped)
        return np.asarray(np.maximum((best + whole) / 2, best - DOUBT * self.inputs.spread))

    def _scores(self, batch: Batch, table: VectorTable, reshaped: bool) -> np.ndarray:
        scores = np.zeros(len(batch.rows), np.float32)
        for stage in (Scene, Exclusions, Levelling):
            scores = stage(self.inputs).score(scores, batch)
        space = self.inputs.space if reshaped else None
        return np.asarray(scores + self.inputs.reshaping(table, batch.rows, space))
