"""Lays the best results out around their query, in the plain space and in CAST's.

A text lies far from every photo, so a projection of both would show only that gap. The view is
polar instead: a photo's distance from the middle follows its score, and its direction follows
its likeness to the other photos. Both spaces start from the same directions, so a photo moves
only as far as the transform moved it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from core.values import Space
from models.encoders.base import unit

MOST = 100
QUERY_SIDE = 40
_SMALLEST_SIDE, _LARGEST_SIDE, _GAP = 40, 120, 4
# The share of the view that thumbnails cover. The more, the less room to go where they belong.
_ROOMY_COVER, _COVER = 0.34, 0.52
_SMALLEST_AREA = (1.25 * _SMALLEST_SIDE) ** 2
_NEIGHBOURS = 4
_STEPS = 120


@dataclass(frozen=True)
class Bearings:
    """Where photos lie around the query. Radii run from 0 to 1, and ranks from 0."""

    angles: np.ndarray
    radii: np.ndarray
    ranks: np.ndarray


def capacity(width: int, height: int) -> int:
    """How many thumbnails a view of this size holds."""
    return int(np.clip(_COVER * width * height / _SMALLEST_AREA, 8, MOST))


def directions(vectors: np.ndarray, keys: Sequence[int], before: Mapping[int, float]) -> np.ndarray:
    """An angle for each photo, best first, such that like photos are neighbours.

    The circle is turned to agree with the angles that the same keys had ``before``.
    """
    tour = _tour(_likeness(vectors))
    # A thumbnail near the middle takes up a wider angle.
    share = (tour + 3.0) ** -0.5
    angles = np.empty(len(tour))
    angles[tour] = 2 * np.pi * (np.cumsum(share) - share / 2) / share.sum()
    known = np.array([np.exp(1j * before[key]) if key in before else 0 for key in keys])
    fits = [(known * np.exp(-1j * side * angles)).sum() for side in (1, -1)]
    mirrored = abs(fits[1]) > abs(fits[0])
    return (-angles if mirrored else angles) + np.angle(fits[int(mirrored)])


def both(
    space: Space, vectors: np.ndarray, scores: np.ndarray, angles: np.ndarray
) -> tuple[Bearings, Bearings]:
    """The plain and the reshaped view of photos that have these ``scores`` in the search."""
    if space.transform is None:
        return (_bearings(vectors, scores, angles),) * 2
    # Whatever else the ranking adds to a score holds in both spaces.
    plain = scores - space.scores(vectors) + Space(space.query).scores(vectors)
    shaped = space.transform.apply(vectors)
    return _bearings(vectors, plain, angles), _bearings(shaped, scores, angles)


def boxes(
    plain: Bearings, shaped: Bearings, aspects: np.ndarray, width: int, height: int
) -> tuple[np.ndarray, np.ndarray]:
    """For each view, rows of (x, y, width, height) about the view's middle, none over another.

    ``aspects`` are the photos' widths over their heights.
    """
    targets, sizes, room = _wanted(shaped, aspects, width, height)
    last = _parted(targets, sizes, room)
    if plain is shaped:
        return last, last
    # Parting a crowd is chaotic. Each photo keeps the detour it made, so only real moves show.
    detours = last[:, :2] + last[:, 2:] / 2 - targets
    targets, sizes, room = _wanted(plain, aspects, width, height)
    steadiness = np.exp(-np.abs(plain.ranks - shaped.ranks) / 20)[:, None]
    return _parted(targets + steadiness * detours, sizes, room), last


def _wanted(
    where: Bearings, aspects: np.ndarray, width: int, height: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Centres, sizes (better photos are larger), and how far each may lie from the middle."""
    weights = 1 + 2.2 / (1 + where.ranks / 4)
    cover = np.clip(len(weights) * _SMALLEST_AREA / (width * height), _ROOMY_COVER, _COVER)
    sides = np.sqrt(cover * width * height * weights / weights.sum())
    sides = np.minimum(sides, min(_LARGEST_SIDE, width / 3.5, height / 3.5))
    stretch = np.sqrt(np.clip(aspects, 2 / 3, 3 / 2))
    sizes = np.column_stack([sides * stretch, sides / stretch])
    room = (np.array([width, height]) - sizes) / 2
    towards = np.column_stack([np.cos(where.angles), np.sin(where.angles)])
    # Between an ellipse and the rectangle, so that the corners are used.
    towards /= np.linalg.norm(towards, ord=3.5, axis=1, keepdims=True)
    return towards * where.radii[:, None] * room, sizes, room


def _bearings(vectors: np.ndarray, scores: np.ndarray, angles: np.ndarray) -> Bearings:
    """One space's view of the photos: each leans from its angle towards its neighbours there."""
    ranks = np.argsort(np.argsort(-scores, kind="stable"))
    # Ranks spread the photos evenly over the disc, and scores keep the gaps between them.
    even = np.sqrt((ranks + 1) / len(ranks))
    behind = (scores.max() - scores) / max(float(np.ptp(scores)), 1e-9)
    nearest = np.argsort(-_likeness(vectors), axis=1)[:, : _NEIGHBOURS + 1]
    arrows = np.exp(1j * angles)
    leaning = np.angle(arrows + 0.5 * arrows[nearest].mean(axis=1))
    return Bearings(leaning, 0.8 * even + 0.2 * even * behind, ranks)


def _likeness(vectors: np.ndarray) -> np.ndarray:
    """Cosines without what all the photos share, which is most of each vector."""
    centred = unit(vectors - vectors.mean(axis=0) + 1e-9)
    return np.asarray(centred @ centred.T)


def _tour(likeness: np.ndarray) -> np.ndarray:
    """A round trip through the photos that steps between like ones, improved by 2-opt."""
    tour = np.arange(len(likeness))
    for _ in range(4 * len(tour)):
        following = np.roll(tour, -1)
        steps = likeness[tour, following]
        swapped = likeness[np.ix_(tour, tour)] + likeness[np.ix_(following, following)]
        gains = np.triu(swapped - steps[:, None] - steps, 2)
        first, last = divmod(int(gains.argmax()), len(tour))
        if gains[first, last] < 1e-5:
            break
        tour[first + 1 : last + 1] = tour[last:first:-1].copy()
    return tour


def _parted(targets: np.ndarray, sizes: np.ndarray, room: np.ndarray) -> np.ndarray:
    """Pushes boxes off each other and off the query, against ever weaker pulls to the targets."""
    # The query is one more box, which cannot move.
    targets, room = (np.vstack([rows, [0, 0]]).T for rows in (targets, room))
    extents = np.vstack([sizes, [QUERY_SIDE, QUERY_SIDE]]).T + _GAP
    needed = (extents[:, :, None] + extents[:, None]) / 2
    others = ~np.eye(targets.shape[1], dtype=bool)
    # Copies of a photo would otherwise have no direction to part in.
    centres = targets + np.random.default_rng(0).normal(0, 0.5, targets.shape)
    for step in range(_STEPS):
        centres += 0.2 * max(0, 1 - step / (0.6 * _STEPS)) ** 2 * (targets - centres)
        apart = centres[:, :, None] - centres[:, None]
        depth = np.maximum(0, (needed - np.abs(apart)).min(axis=0)) * others
        pushes = depth * apart / (np.hypot(*apart) + 1e-9)
        centres = np.clip(centres + 0.6 * pushes.sum(axis=2), -room, room)
    apart = np.abs(centres[:, :, None] - centres[:, None])
    # Where a crowd could not part, its boxes shrink.
    fits = np.where(others, (apart / (needed - _GAP / 2)).max(axis=0), 1).min(axis=1)
    sizes = sizes * fits[:-1, None]
    return np.hstack([centres.T[:-1] - sizes / 2, sizes])
