"""What lies over the map's outlines: a marker for each cluster of photos, and the scale."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap

from core.values import Photo
from desktop_app.ui import theme, wording
from desktop_app.ui.photos import tiles
from desktop_app.ui.photos.map_geometry import ROOM_X, Cluster, Viewport
from desktop_app.ui.translation import tr

SIDE = 46
_LONGEST_SCALE = 90


@dataclass(frozen=True, eq=False)
class Marker:
    cluster: Cluster
    photo: Photo
    name: str

    @property
    def count(self) -> int:
        return len(self.cluster.members)

    @property
    def area(self) -> QRectF:
        return QRectF(
            round(self.cluster.x - SIDE / 2), round(self.cluster.y - SIDE / 2), SIDE, SIDE
        )


def paint(painter: QPainter, marker: Marker, picture: QPixmap | None, hovered: bool) -> None:
    area, radius = marker.area, tiles.RADIUS + 2
    painter.setPen(QPen(theme.colour("accent" if hovered else "faint"), 1))
    painter.setBrush(theme.colour("accent" if hovered else "raised"))
    painter.drawRoundedRect(area.adjusted(-2.5, -2.5, 2.5, 2.5), radius, radius)
    tiles.paint_picture(painter, area, picture)
    if marker.count > 1:
        corner = area.topRight() + QPointF(-3, 2)
        _pill(painter, corner, wording.number(marker.count), theme.colour("accent"), "on_accent")
    if marker.name:
        name = painter.fontMetrics().elidedText(
            marker.name, Qt.TextElideMode.ElideRight, ROOM_X - 12
        )
        below = QPointF(area.center().x(), area.bottom() + 12)
        _pill(painter, below, name, theme.colour("raised"), "text")


def paint_scale(painter: QPainter, viewport: Viewport) -> None:
    most = _LONGEST_SCALE * viewport.metres_per_pixel()
    power = 10 ** math.floor(math.log10(most))
    metres = max(step * power for step in (1, 2, 5) if step * power <= most)
    if metres < 1000:
        text = tr("{distance} m", distance=wording.number(metres))
    else:
        text = tr("{distance} km", distance=wording.number(metres // 1000))
    left, right, bottom = 12, 12 + round(_LONGEST_SCALE * metres / most), viewport.height - 9.5
    painter.setPen(QPen(theme.colour("muted"), 1))
    corners = (left, bottom - 4), (left, bottom), (right, bottom), (right, bottom - 4)
    painter.drawPolyline([QPointF(x + 0.5, y) for x, y in corners])
    painter.drawText(QPointF(left + 5, bottom - 5), text)


def _pill(painter: QPainter, middle: QPointF, text: str, fill: QColor, tone: str) -> None:
    metrics = QFontMetricsF(painter.font())
    height = metrics.height() + 1
    area = QRectF(0, 0, max(height, metrics.horizontalAdvance(text) + 10), height)
    area.moveCenter(middle)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(area, height / 2, height / 2)
    painter.setPen(theme.colour(tone))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
