"""One encoder's vectors of the frames of all videos, as one matrix."""

from contextlib import suppress
from functools import cached_property

import numpy as np

from core.errors import LibraryError
from core.library.index.vectors import MirroredVectors, VectorTable
from core.library.store.photo import content_key


class MomentTable:
    """A video's frames are stored together, so each video is a run of rows in ``frames``."""

    def __init__(self, frames: VectorTable) -> None:
        self.frames = frames
        contents = frames.keys ^ frames.ids.astype(np.uint64)
        self.starts = np.flatnonzero(np.r_[True, contents[1:] != contents[:-1]][: len(frames)])
        self.counts = np.diff(self.starts, append=len(frames))
        self._contents = contents[self.starts]

    def runs_of(self, contents: np.ndarray) -> np.ndarray:
        """The run of each content; -1 for one without moments."""
        if not len(self.starts):
            return np.full(len(contents), -1)
        at = np.searchsorted(self._contents, contents, sorter=self._by_content)
        runs = self._by_content.take(at, mode="clip")
        return np.where(self._contents[runs] == contents, runs, -1)

    def rows_of(self, runs: np.ndarray) -> np.ndarray:
        """The rows of these runs, one run after the other."""
        counts = self.counts[runs]
        offsets = self.starts[runs] - (np.cumsum(counts) - counts)
        return np.asarray(np.repeat(offsets, counts) + np.arange(counts.sum()))

    @cached_property
    def _by_content(self) -> np.ndarray:
        return np.argsort(self._contents)


class MomentVectors(MirroredVectors):
    source = "moments"
    _known: MomentTable | None = None

    def current(self) -> MomentTable:
        frames, known = self.table(), self._known
        if known is None or known.frames is not frames:
            known = self._known = MomentTable(frames)
        return known

    def seconds(self, frames: VectorTable, row: int) -> float | None:
        """When a frame is shown. None if its video has left the library since."""
        with suppress(LibraryError):
            sql = "SELECT at FROM moments WHERE id = ?"
            for (at,) in self._database.rows(sql, [frames.ids.item(row)]):
                return float(at)
        return None

    @staticmethod
    def _key(number: int, sha256: str) -> int:
        """A video's frames share its content, which the id can be taken out of again."""
        return content_key(sha256) ^ number
