"""Tells matches from the rest. No fixed score does: some photos score high on any query."""

import numpy as np

# Standings, as `match_bar` defines them; docs/benchmarks.md says how they were chosen.
_PRESENT, _MATCH, _BELOW_BEST = 0.52, 0.35, 0.8
# A broad subject, such as "people", lifts many photos a little and none by much.
_BROAD_SHARE, _BROAD_FEWEST, _BROAD_MATCH, _BROAD_BELOW_BEST = 0.05, 5, 0.05, 0.9
_PHOTOS_PER_OUTLIER = 2000


def outliers(compared: int) -> int:
    """How many of so many photos are bound to score high by chance."""
    return compared // _PHOTOS_PER_OUTLIER


def leading(scores: np.ndarray, compared: int) -> float:
    """The best score, less the outliers that so many ``compared`` photos are bound to hold."""
    rank = min(outliers(compared) + 1, len(scores))
    return float(np.partition(scores, -rank)[-rank])


def match_bar(best: float, lead: float, library: np.ndarray) -> float:
    """The standing that makes a match, given the best, the ``leading`` one and a sample of all.

    A standing is a score minus the library's mean level, in standard deviations of bank scores.
    """
    if (library > _BROAD_MATCH).sum() >= max(_BROAD_FEWEST, _BROAD_SHARE * len(library)):
        return max(_BROAD_MATCH, lead - _BROAD_BELOW_BEST)
    return max(_MATCH, lead - _BELOW_BEST) if best >= _PRESENT else np.inf
