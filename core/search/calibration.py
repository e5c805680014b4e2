"""Tells matches from the rest. No fixed score does: some photos score high on any query."""

import numpy as np

from core.library.vectors import VectorTable

_BEST = 32
_BLOCK = 8192

# Standings, as `match_bar` defines them; docs/benchmarks.md says how they were chosen.
_PRESENT, _MATCH, _BELOW_BEST = 0.52, 0.35, 0.8
# A broad subject, such as "people", lifts many photos a little and none by much.
_BROAD_SHARE, _BROAD_FEWEST, _BROAD_MATCH, _BROAD_BELOW_BEST = 0.05, 5, 0.05, 0.9


def match_bar(best: float, library: np.ndarray) -> float:
    """The standing that makes a match, given the best candidate's and a sample of the library's.

    A standing is a score minus the library's mean level, in standard deviations of bank scores.
    """
    if (library > _BROAD_MATCH).sum() >= max(_BROAD_FEWEST, _BROAD_SHARE * len(library)):
        return max(_BROAD_MATCH, best - _BROAD_BELOW_BEST)
    return max(_MATCH, best - _BELOW_BEST) if best >= _PRESENT else np.inf


class Calibration:
    """A photo's level is the mean of its 32 best scores on the bank of generic queries."""

    def __init__(self, bank: np.ndarray) -> None:
        self._bank = bank
        self._epoch = -1
        self._known = np.empty((0, 2), np.float32)

    def levels(self, table: VectorTable, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each row's level, and the standard deviation of its scores on the bank."""
        known = self._known if table.epoch == self._epoch else self._known[:0]
        if len(known) < len(table.ids):
            unknown = np.full((len(table.ids) - len(known), 2), np.nan, np.float32)
            known = np.concatenate([known, unknown])
        missing = rows[np.isnan(known[rows, 0])]
        for start in range(0, len(missing), _BLOCK):
            block = missing[start : start + _BLOCK]
            scores = table.matrix[block] @ self._bank.T
            known[block, 1] = scores.std(axis=1)
            known[block, 0] = np.partition(scores, -_BEST, axis=1)[:, -_BEST:].mean(axis=1)
        self._known, self._epoch = known, table.epoch
        return known[rows, 0], known[rows, 1]
