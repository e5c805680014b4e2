"""Where things lie on the map, and which photos share a marker.

Positions are Mercator's, with the world as a square of side 1 that repeats from east to west.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from core.values import Catalog

# A scale is the world's side in pixels. At the largest, a pixel is about five metres.
LARGEST = 2.0**23
# Fitting stops here, where a coast or a border is still likely to be in view.
_FITTED = 2.0**16
_MARGIN = 56
# The room of a marker and its name, and the cells in which photos are first gathered, in pixels.
ROOM_X, ROOM_Y, _CELL = 92, 78, 32
_LAST_LATITUDE = 85.0511
_EQUATOR_METRES = 40_075_017
Edges = tuple[float, float, float, float]
"""South, west, north and east, in degrees."""


def project(latitude: np.ndarray, longitude: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    radians = np.radians(np.clip(latitude, -_LAST_LATITUDE, _LAST_LATITUDE))
    return longitude / 360 + 0.5, 0.5 - np.arcsinh(np.tan(radians)) / math.tau


def _latitude(y: float) -> float:
    """The poles lie on the map's upper and lower edges."""
    if not 0 < y < 1:
        return math.copysign(90, 0.5 - y)
    return math.degrees(math.atan(math.sinh((0.5 - y) * math.tau)))


def _shortest_span(values: np.ndarray) -> tuple[float, float]:
    """The first and the last of values on a circle of length 1, going east."""
    ordered = np.sort(values)
    widest = int(np.diff(ordered, append=ordered[0] + 1).argmax())
    return float(ordered[(widest + 1) % len(ordered)]), float(ordered[widest])


@dataclass(frozen=True, eq=False)
class Pins:
    """The photos that have a position, best first. ``rows`` are theirs in the catalog."""

    catalog: Catalog
    rows: np.ndarray
    x: np.ndarray
    y: np.ndarray
    without_position: int

    @classmethod
    def of(cls, catalog: Catalog, rows: np.ndarray) -> "Pins":
        placed = rows[np.isfinite(catalog.latitude[rows] + catalog.longitude[rows])]
        x, y = project(catalog.latitude[placed], catalog.longitude[placed])
        return cls(catalog, placed, x % 1, y, len(rows) - len(placed))

    def only(self, members: np.ndarray) -> "Pins":
        return Pins(self.catalog, self.rows[members], self.x[members], self.y[members], 0)

    def box(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, the short way round the world."""
        left, right = _shortest_span(self.x)
        return left, float(self.y.min()), (right - left) % 1, float(np.ptp(self.y))

    def edges(self) -> Edges:
        latitude, longitude = self.catalog.latitude[self.rows], self.catalog.longitude[self.rows]
        west, east = (longitude[self.x == x] for x in _shortest_span(self.x))
        return float(latitude.min()), float(west.min()), float(latitude.max()), float(east.max())

    def can_split(self) -> bool:
        _, _, width, height = self.box()
        return width * LARGEST > ROOM_X or height * LARGEST > ROOM_Y


NO_PINS = Pins.of(Catalog.of(), np.empty(0, int))


@dataclass(frozen=True)
class Viewport:
    """``x`` and ``y`` are the position in its middle."""

    width: int = 1
    height: int = 1
    x: float = 0.5
    y: float = 0.5
    scale: float = 1

    def position(self, left: float, top: float) -> tuple[float, float]:
        across, down = left - self.width / 2, top - self.height / 2
        return self.x + across / self.scale, self.y + down / self.scale

    def pixels(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """In the copy of the world that is nearest to the middle."""
        across = x - self.x
        across -= np.rint(across)
        return across * self.scale + self.width / 2, (y - self.y) * self.scale + self.height / 2

    def resized(self, width: int, height: int) -> "Viewport":
        return replace(self, width=width, height=height)._at(self.x, self.y, self.scale)

    def panned(self, across: float, down: float) -> "Viewport":
        return self._at(self.x + across / self.scale, self.y + down / self.scale, self.scale)

    def zoomed(self, factor: float, left: float, top: float) -> "Viewport":
        """What is at that pixel stays there."""
        there = self._at(*self.position(left, top), self.scale * factor)
        x, y = self.position(left, top)
        return replace(there, x=x, y=y).panned(self.width / 2 - left, self.height / 2 - top)

    def fitted(self, pins: Pins, least: float = 0, most: float = _FITTED) -> "Viewport":
        left, top, width, height = pins.box() if len(pins.rows) else (0, 0.2, 1, 0.5)
        scale = min(
            (self.width - 2 * _MARGIN) / max(width, 1 / LARGEST),
            (self.height - 2 * _MARGIN) / max(height, 1 / LARGEST),
        )
        return self._at(left + width / 2, top + height / 2, max(least, min(scale, most)))

    def edges(self, left: float, top: float, right: float, bottom: float) -> Edges:
        (x, y), (last_x, last_y) = self.position(left, top), self.position(right, bottom)
        west, east = (-180, 180) if last_x - x >= 1 else (x % 1 * 360 - 180, last_x % 1 * 360 - 180)
        return _latitude(last_y), west, _latitude(y), east

    def metres_per_pixel(self) -> float:
        return _EQUATOR_METRES * math.cos(math.radians(_latitude(self.y))) / self.scale

    def _at(self, x: float, y: float, scale: float) -> "Viewport":
        smallest = max(_MARGIN, min(self.width, self.height) - 2 * _MARGIN)
        return replace(
            self, x=x % 1, y=min(max(y, 0.01), 0.99), scale=min(max(scale, smallest), LARGEST)
        )


@dataclass(frozen=True, eq=False)
class Cluster:
    """``members`` are indices in the pins, best first. ``x`` and ``y`` are in pixels."""

    members: np.ndarray
    x: float
    y: float


def clusters(pins: Pins, viewport: Viewport) -> list[Cluster]:
    """Those in and near the view, none over another. Cells are the world's, so pans keep them."""
    x, y = viewport.pixels(pins.x, pins.y)
    near = np.flatnonzero(
        (np.abs(x - viewport.width / 2) < viewport.width / 2 + 2 * ROOM_X)
        & (np.abs(y - viewport.height / 2) < viewport.height / 2 + 2 * ROOM_Y)
    )
    if not len(near):
        return []
    side = math.ceil(viewport.scale / _CELL)
    columns, rows = ((each[near] * side).astype(np.int64) for each in (pins.x, pins.y))
    _, cell_of, counts = np.unique(rows * side + columns, return_inverse=True, return_counts=True)
    x, y = (np.bincount(cell_of, each[near]) / counts for each in (x, y))
    # A fuller cell takes in those for which it leaves no room.
    leader = np.full(len(counts), -1, np.int16)
    for cell in np.argsort(-counts, kind="stable").tolist():
        if leader[cell] < 0:
            crowded = (np.abs(x - x[cell]) < ROOM_X) & (np.abs(y - y[cell]) < ROOM_Y)
            leader[crowded & (leader < 0)] = cell
    leader_of = leader[cell_of]
    sizes = np.bincount(leader_of)
    leaders = np.flatnonzero(sizes)
    groups = np.split(near[np.argsort(leader_of, kind="stable")], np.cumsum(sizes[leaders])[:-1])
    return [Cluster(g, x.item(c), y.item(c)) for g, c in zip(groups, leaders, strict=True)]
