"""Cuts a library's photos into trips and occasions.

Arrays here are in order of time, oldest first. A label is a run's number, or -1 for none.
"""

import numpy as np

from core.library.index.catalog import Catalog
from core.library.index.homes import DAY, Areas, km_from_home

_HOUR = 3600
_AWAY_KM = 50
_TRIP_GAP = 4 * DAY
_TRIP_MOMENTS = 5
_DAY_WITHOUT_PHOTOS = 36 * _HOUR
_SHORTEST_STOP_AT_HOME = 12 * _HOUR
_SHORTEST_RETURN = 2 * DAY
_BORROWING_GAP = 6 * _HOUR
_OCCASION_GAP = 4 * _HOUR
_OCCASION_MOMENTS = 12
_OCCASION_USUAL_DAYS = 4
_USUAL_WINDOW = 45 * DAY
_BURST_GAP = 1


def find(catalog: Catalog) -> tuple[np.ndarray, np.ndarray]:
    """Labels that follow the catalog: one array for trips, and one for occasions."""
    # A copy gets a new file time, and a folder's name gives no day.
    usable = ~(np.isnat(catalog.taken) | catalog.screenshot | catalog.dated_by("file", "folder"))
    indices = np.flatnonzero(usable)[::-1]
    seconds = catalog.taken.view(np.int64)[indices] // 10**6
    cameras = catalog.cameras.codes[indices]
    latitude, longitude = catalog.latitude[indices], catalog.longitude[indices]
    located = (abs(latitude) <= 90) & (abs(longitude) <= 180)

    areas = Areas.of(latitude[located], longitude[located])
    trips = np.full(len(indices), -1)
    trips[located] = _trips(seconds[located], cameras[located], areas)
    _join_unlocated(trips, seconds, cameras, located, catalog.cameras.where(bool)[indices])
    rest = trips < 0
    trips[~rest] = _large(trips[~rest], seconds[~rest], _TRIP_MOMENTS)

    labels = np.full((2, len(catalog)), -1)
    labels[0, indices] = trips
    labels[1, indices[rest]] = _occasions(seconds[rest])
    return labels[0], labels[1]


def _trips(seconds: np.ndarray, cameras: np.ndarray, areas: Areas) -> np.ndarray:
    """Labels every photo that was taken away from home, however short its run."""
    km = km_from_home(areas, seconds)
    labels, away = np.full(len(seconds), -1), km > _AWAY_KM
    if not away.any():
        return labels
    km, where, gaps = km[away], areas.labels[away], np.diff(seconds[away])
    hops, moves = np.zeros(len(gaps)), np.flatnonzero(np.diff(where))
    hops[moves] = areas.km(where[moves], where[moves + 1])
    # With a day to spare, and home nearer to both ends than they are to each other, one went home.
    by_way_of_home = (gaps > _DAY_WITHOUT_PHOTOS) & (hops > np.maximum(km[1:], km[:-1]))
    ends = (gaps > _TRIP_GAP) | by_way_of_home
    time_to_go_home = gaps >= np.where(hops > _AWAY_KM, _SHORTEST_STOP_AT_HOME, _SHORTEST_RETURN)
    ends[_homecomings(away, cameras, ends, time_to_go_home)] = True
    labels[away] = _runs(ends)
    return labels


def _homecomings(
    away: np.ndarray, cameras: np.ndarray, ends: np.ndarray, time_to_go_home: np.ndarray
) -> np.ndarray:
    """Of the gaps between photos taken away, those in which a traveller took one at home."""
    gaps = np.cumsum(away)[~away] - 1
    inside = np.r_[~ends, False][gaps]
    runs = _runs(ends) * (int(cameras.max()) + 1)
    gaps = gaps[inside]
    witnesses = runs[gaps] + cameras[~away][inside]
    travelled = np.isin(witnesses, runs + cameras[away])
    # A camera that is in two places at once, and more than once, is two phones of one model.
    impossible = ~time_to_go_home[gaps]
    clashes = np.unique(witnesses[impossible] * len(away) + gaps[impossible]) // len(away)
    twins = clashes[1:][clashes[1:] == clashes[:-1]]
    return np.asarray(gaps[travelled & ~impossible & ~np.isin(witnesses, twins)])


def _join_unlocated(
    trips: np.ndarray,
    seconds: np.ndarray,
    cameras: np.ndarray,
    located: np.ndarray,
    has_camera: np.ndarray,
) -> None:
    """A photo without a position follows its camera's nearest photo that has one."""
    lenders, borrowers = np.flatnonzero(located), np.flatnonzero(~located & has_camera)
    on_trips = np.flatnonzero(trips >= 0)
    if not len(on_trips) or not len(borrowers):
        return
    # On this line each camera has a stretch of its own, far from the others'.
    line = (cameras.astype(np.int64) << 40) + seconds
    lenders = lenders[np.argsort(line[lenders], kind="stable")]
    points = line[lenders]
    nearest = lenders[np.searchsorted((points[1:] + points[:-1]) // 2, line[borrowers])]
    trip, time = trips[nearest], seconds[borrowers]
    firsts, lasts = _bounds(trips[on_trips])
    during = (seconds[on_trips[firsts]][trip] <= time) & (time <= seconds[on_trips[lasts]][trip])
    near = abs(seconds[nearest] - time) <= _BORROWING_GAP
    joins = (cameras[nearest] == cameras[borrowers]) & (during | near)
    trips[borrowers[joins]] = trip[joins]


def _occasions(seconds: np.ndarray) -> np.ndarray:
    """Runs with many more photos than a usual day of their time. Those on days in a row are one."""
    if not len(seconds):
        return np.zeros(0, int)
    runs = _runs(np.diff(seconds) > _OCCASION_GAP)
    starts, moments = seconds[_bounds(runs)[0]], seconds[_new_moments(seconds)]
    low, high = (np.searchsorted(moments, starts + side * _USUAL_WINDOW) for side in (-1, 1))
    usual = (high - low) / (2 * _USUAL_WINDOW / DAY)
    labels = _large(runs, seconds, np.maximum(_OCCASION_MOMENTS, _OCCASION_USUAL_DAYS * usual))
    if (large := labels >= 0).any():
        labels[large] = _runs(np.diff(seconds[large]) > DAY)
    return labels


def _large(runs: np.ndarray, seconds: np.ndarray, fewest: np.ndarray | int) -> np.ndarray:
    """Unlabels the runs with too few moments."""
    return np.where((np.bincount(runs, _new_moments(seconds)) >= fewest)[runs], runs, -1)


def _new_moments(seconds: np.ndarray) -> np.ndarray:
    """Copies, a RAW file with its JPEG, and a burst are each one moment."""
    return np.r_[True, np.diff(seconds) > _BURST_GAP][: len(seconds)]


def _runs(ends: np.ndarray) -> np.ndarray:
    """Labels for items, given which of the gaps between them end a run."""
    return np.append(0, np.cumsum(ends))


def _bounds(runs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first and the last item of each run."""
    ends = np.flatnonzero(np.diff(runs))
    return np.append(0, ends + 1), np.append(ends, len(runs) - 1)
