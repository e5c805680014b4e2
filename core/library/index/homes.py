"""Where the photos were taken, as areas, and how far each was from the home of its time."""

from dataclasses import dataclass

import numpy as np

DAY = 86_400
_EARTH_KM = 6371
_CELLS_IN_A_DEGREE = 5
_AREA_KM = 30
# Home is counted in fortnights with a photo, so that a thousand holiday photos weigh no more than
# one of the garden. A stay of six weeks touches four.
_FORTNIGHT = 14 * DAY
_FEWEST_FORTNIGHTS = 5
_WINDOW = 13
_REMEMBERED = 26
# A workplace or a second home counts too, if it is seen nearly as often as the first.
_SHARE_OF_THE_COMMONEST = 0.6


@dataclass(frozen=True, eq=False)
class Areas:
    """Positions gathered into areas about the size of a large city."""

    labels: np.ndarray
    """The area of each position."""
    centres: np.ndarray
    """Unit vectors, which have no seam at the date line."""

    @classmethod
    def of(cls, latitude: np.ndarray, longitude: np.ndarray) -> "Areas":
        rows = ((latitude + 90) * _CELLS_IN_A_DEGREE).astype(np.int64)
        columns = ((longitude + 180) * _CELLS_IN_A_DEGREE).astype(np.int64)
        _, cells = _numbered(rows * (360 * _CELLS_IN_A_DEGREE + 1) + columns)
        counts = np.bincount(cells)
        north, east = (np.radians(np.bincount(cells, x) / counts) for x in (latitude, longitude))
        points = np.c_[np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
        # Cells are numbered from south to north, so those in reach of one lie in a slice.
        reach = _AREA_KM / _EARTH_KM
        band = reach + np.radians(1 / _CELLS_IN_A_DEGREE)
        ascending = np.maximum.accumulate(north)
        lows, highs = (np.searchsorted(ascending, north + side) for side in (-band, 2 * band))
        areas = np.full(len(counts), -1)
        centres: list[int] = []
        for cell in np.argsort(-counts, kind="stable").tolist():
            if areas[cell] < 0:
                near = slice(lows[cell], highs[cell])
                free = (points[near] @ points[cell] >= np.cos(reach)) & (areas[near] < 0)
                areas[near][free] = len(centres)
                centres.append(cell)
        return cls(areas[cells], points[centres])

    def km(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """Between areas, pair by pair."""
        return _km((self.centres[one] * self.centres[other]).sum(axis=-1))


def km_from_home(areas: Areas, seconds: np.ndarray) -> np.ndarray:
    """For positions in order of time. Infinite where no home is known.

    Home is where photos were taken most regularly in the half year before or the half year
    after. Looking each way alone makes both homes count around a move, whatever its day.
    """
    if not len(seconds):
        return np.zeros(0)
    fortnights, periods = _numbered(seconds // _FORTNIGHT)
    visits, visit_of = _numbered(periods * len(areas.centres) + areas.labels)
    when, where = np.divmod(visits, len(areas.centres))
    regular = np.bincount(where) >= _FEWEST_FORTNIGHTS
    candidates, often = np.flatnonzero(regular), regular[where]
    seen = np.zeros((len(fortnights), len(candidates)), bool)
    seen[when[often], np.searchsorted(candidates, where[often])] = True
    homes = _homes(fortnights, seen)
    km = np.full(len(visits), np.inf)
    for column in np.flatnonzero(homes.any(axis=0)).tolist():
        then = homes[when, column]
        km[then] = np.minimum(km[then], areas.km(where[then], candidates[column]))
    return np.asarray(km[visit_of])


def _homes(fortnights: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """Like ``seen``, with a row for each fortnight and a column for each area."""
    totals = np.pad(seen.cumsum(axis=0, dtype=np.int32), ((1, 0), (0, 0)))
    before = totals[1:] - totals[np.searchsorted(fortnights, fortnights - _WINDOW, "right")]
    after = totals[np.searchsorted(fortnights, fortnights + _WINDOW)] - totals[:-1]
    homes = np.zeros_like(seen)
    for counts in (before, after):
        commonest = counts.max(axis=1, initial=0, keepdims=True)
        homes |= counts >= np.maximum(_FEWEST_FORTNIGHTS, _SHARE_OF_THE_COMMONEST * commonest)
    known = np.flatnonzero(homes.any(axis=1))
    if not len(known):
        return homes
    # A time with few photos has the home of the nearest time that has one.
    midpoints = (fortnights[known][1:] + fortnights[known][:-1]) / 2
    nearest = known[np.searchsorted(midpoints, fortnights)]
    return np.asarray(
        homes[nearest] & (abs(fortnights[nearest] - fortnights) <= _REMEMBERED)[:, None]
    )


def _numbered(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct values, and the rank of each. Most repeat the last, and need no sorting."""
    changes = np.r_[True, values[1:] != values[:-1]][: len(values)]
    distinct, ranks = np.unique(values[changes], return_inverse=True)
    return distinct, ranks[np.cumsum(changes) - 1]


def _km(cosines: np.ndarray) -> np.ndarray:
    return np.asarray(_EARTH_KM * np.arccos(np.clip(cosines, -1, 1)))
