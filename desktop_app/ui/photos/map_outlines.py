"""Paints Natural Earth's land, lakes and borders. packaging/outlines.py makes their file."""

import math
from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

import resources
from desktop_app.ui import theme
from desktop_app.ui.photos.map_geometry import Viewport, project

FILE = "outlines.npz"
# To a degree. The file has each point's longitude and latitude as steps from the point before.
STEPS = 500
# From a scale of two to this power on, every point is drawn.
_FULL_DETAIL = 14


class _Layer:
    def __init__(self, name: str) -> None:
        with np.load(resources.path(FILE)) as file:
            longitude, latitude = file[name].cumsum(axis=1) / STEPS
            ends = file[f"{name}_lengths"].cumsum()
        self._lines = np.split(np.column_stack(project(latitude, longitude)), ends[:-1])
        self._low = np.array([line.min(axis=0) for line in self._lines])
        self._high = np.array([line.max(axis=0) for line in self._lines])
        self._made: dict[tuple[int, int], QPolygonF] = {}

    def within(self, low: np.ndarray, high: np.ndarray, scale: float) -> list[QPolygonF]:
        """The lines that reach into this box, and are larger than a pixel."""
        seen = ((self._high >= low) & (self._low <= high)).all(axis=1)
        seen &= (self._high - self._low).max(axis=1) * scale > 1
        detail = min(int(math.log2(scale)), _FULL_DETAIL)
        return [self._polygon(line, detail) for line in np.flatnonzero(seen).tolist()]

    def _polygon(self, line: int, detail: int) -> QPolygonF:
        if (line, detail) not in self._made:
            points = self._lines[line]
            if detail < _FULL_DETAIL:
                moved = np.diff(np.floor(points[:-1] * 2**detail), axis=0).any(axis=1)
                points = points[np.r_[True, moved, True]]
            self._made[line, detail] = QPolygonF([QPointF(x, y) for x, y in points.tolist()])
        return self._made[line, detail]


_layer = cache(_Layer)


def paint(painter: QPainter, viewport: Viewport) -> None:
    painter.fillRect(0, 0, viewport.width, viewport.height, theme.colour("water"))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    low = np.array(viewport.position(0, 0))
    high = np.array(viewport.position(viewport.width, viewport.height))
    # Antarctica goes on below the projection's edge.
    if (beyond := round((high[1] - 1) * viewport.scale)) >= 0:
        top = max(0, viewport.height - beyond - 1)
        painter.fillRect(0, top, viewport.width, viewport.height, theme.colour("land"))
    for world in range(math.floor(low[0]), math.ceil(high[0])):
        box = low - (world, 0), high - (world, 0), viewport.scale
        painter.save()
        painter.scale(viewport.scale, viewport.scale)
        painter.translate(world - low[0], -low[1])
        painter.setPen(Qt.PenStyle.NoPen)
        for name, colour in (("land", "land"), ("lakes", "water")):
            painter.setBrush(theme.colour(colour))
            for polygon in _layer(name).within(*box):
                painter.drawPolygon(polygon)
        painter.setPen(QPen(theme.colour("faint"), 0))
        for polygon in _layer("borders").within(*box):
            painter.drawPolyline(polygon)
        painter.restore()
