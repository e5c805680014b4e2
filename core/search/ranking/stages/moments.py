"""Scores a video by its frames, each as if it were a photo, and names the best of them."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from core.library.index.moments import MomentTable
from core.library.index.vectors import products
from core.library.store.parts import Part
from core.search.ranking.stage import Batch, Stage
from core.search.ranking.stages.cast import Cast
from core.search.ranking.stages.exclusions import Exclusions
from core.search.ranking.stages.levelling import Levelling
from core.search.ranking.stages.scene import Scene

# T, in standard deviations of a photo's scores on the bank; docs/videos.md compares some values.
SOFTNESS = 0.25
_BLOCK = 4096


@dataclass(frozen=True, eq=False)
class _Frames(Batch):
    """``rows`` are those of the table of moments. Each video has so many ``counts`` of them."""

    table: MomentTable
    counts: np.ndarray

    @cached_property
    def levels(self) -> np.ndarray:
        return self.inputs.index.moment_levels.of(self.table.frames, self.rows)


class Moments(Stage):
    """It follows the stages that compare vectors, and replaces what they made of a video's mean."""

    def score(self, scores: np.ndarray, batch: Batch) -> np.ndarray:
        if len(videos := self._videos(batch.indices)):
            frames = self._frames(batch.indices[videos])
            scores[videos] = self._pooled(self._plain(frames), frames)
        return scores

    def reorder(self, scores: np.ndarray, batch: Batch, vectors: np.ndarray) -> np.ndarray:
        """CAST moves a video as it moves its frames, in place of what it does to their mean."""
        space = self.inputs.space
        if space and space.transform and len(videos := self._videos(batch.indices)):
            frames = self._frames(batch.indices[videos])
            plain = self._plain(frames)
            moved = self._pooled(self._final(plain, frames), frames) - self._pooled(plain, frames)
            of_mean = Cast(self.inputs).reorder(np.zeros_like(scores), batch, vectors)
            scores[videos] += moved - of_mean[videos]
        return scores

    def candidates(self, indices: np.ndarray, most: int) -> np.ndarray:
        """The graph holds only a video's mean, which may be nothing like its best moment."""
        videos = indices[self._videos(indices)]
        if len(videos) <= most:
            return np.asarray(videos)
        frames = self._frames(videos)
        scores = self._pooled(self._plain(frames), frames)
        return np.asarray(videos[np.argpartition(scores, -most)[-most:]])

    def part(self, index: int) -> Part | None:
        indices = np.array([index])
        if not len(self._videos(indices)):
            return None
        frames = self._frames(indices)
        best = frames.rows.item(self._final(self._plain(frames), frames).argmax())
        at = self.inputs.index.moments.seconds(self._table.frames, best)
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
        if not len(videos) or not self.intent.visual or not self.snapshot.searched:
            return videos[:0]
        return np.asarray(videos[self._table.runs_of(catalog.content[indices[videos]]) >= 0])

    def _frames(self, indices: np.ndarray) -> _Frames:
        table = self._table
        runs = table.runs_of(self.snapshot.catalog.content[indices])
        rows, counts = table.rows_of(runs), table.counts[runs]
        times = partial(products, table.frames.matrix, rows)
        return _Frames(self.inputs, np.repeat(indices, counts), rows, times, table, counts)

    def _plain(self, frames: _Frames) -> np.ndarray:
        scores = np.zeros(len(frames.rows), np.float32)
        for stage in (Scene, Exclusions, Levelling):
            scores = stage(self.inputs).score(scores, frames)
        return scores

    def _final(self, plain: np.ndarray, frames: _Frames) -> np.ndarray:
        space, matrix = self.inputs.space, frames.table.frames.matrix
        if space is None or space.transform is None:
            return plain
        blocks = np.array_split(frames.rows, len(frames.rows) // _BLOCK + 1)
        reshaped = np.concatenate([space.scores(matrix[block]) for block in blocks])
        return np.asarray(plain + reshaped - frames.times(space.query))

    def _pooled(self, scores: np.ndarray, frames: _Frames) -> np.ndarray:
        return pooled(scores, frames.counts, SOFTNESS * self.inputs.spread)


def pooled(scores: np.ndarray, counts: np.ndarray, softness: float) -> np.ndarray:
    """T·log(mean(exp(s/T))) over each video's scores s, where T is the ``softness``.

    The best of many frames is high by chance. This is at most T·log(n) below the best of n, and
    no lower at all if the frames agree, so a video gains nothing by being long.
    """
    starts = np.cumsum(counts) - counts
    best = np.maximum.reduceat(scores, starts)
    shares = np.exp((scores - np.repeat(best, counts)) / softness)
    return np.asarray(best + softness * np.log(np.add.reduceat(shares, starts) / counts))
