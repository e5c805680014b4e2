"""Paints the grid's tiles and its divider."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QTransform,
)

from core.library.photo import Photo
from desktop_app.ui import theme, wording

RADIUS = 6
_LEFT_MIDDLE = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def paint_picture(painter: QPainter, area: QRect, pixmap: QPixmap | None) -> None:
    """None is still loading; a null pixmap could not be loaded."""
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    brush = QBrush(theme.colour("tile"))
    if pixmap is not None and not pixmap.isNull():
        # A brush gives smooth corners, which a clip path does not.
        brush = QBrush(pixmap)
        scale = area.width() / pixmap.width()
        brush.setTransform(QTransform(scale, 0, 0, scale, area.x(), area.y()))
    _fill(painter, area, brush)
    if pixmap is not None and pixmap.isNull():
        middle = area.center()
        theme.draw_icon(painter, "photo", "faint", middle.x() - 13, middle.y() - 13, 28)


def paint_caption(painter: QPainter, area: QRect, photo: Photo) -> None:
    shade = QLinearGradient(0, area.bottom() - 60, 0, area.bottom())
    shade.setColorAt(0, QColor(0, 0, 0, 0))
    shade.setColorAt(1, QColor(0, 0, 0, 200))
    _fill(painter, area, QBrush(shade))
    line = QRect(area.left() + 9, area.bottom() - 26, area.width() - 18, 22)
    text = wording.caption(photo)
    painter.save()
    _write_small(painter)
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, _LEFT_MIDDLE, text)
    painter.restore()


def paint_number(painter: QPainter, area: QRect, number: int) -> None:
    _paint_badge(painter, area, str(number), Qt.AlignmentFlag.AlignLeft)


def paint_offline(painter: QPainter, area: QRect) -> None:
    _paint_badge(painter, area, "Offline", Qt.AlignmentFlag.AlignRight)


def paint_selection(painter: QPainter, area: QRect, focused: bool) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for tone, width, out in (("canvas", 2, -1.0), ("accent" if focused else "faint", 3, 1.5)):
        painter.setPen(QPen(theme.colour(tone), width))
        ring = QRectF(area).adjusted(-out, -out, out, out)
        painter.drawRoundedRect(ring, RADIUS + out, RADIUS + out)


def paint_divider(painter: QPainter, area: QRect, text: str) -> None:
    painter.save()
    font = painter.font()
    font.setWeight(QFont.Weight.DemiBold)
    painter.setFont(font)
    painter.setPen(theme.colour("muted"))
    painter.drawText(area, _LEFT_MIDDLE, text)
    rule = area.adjusted(painter.fontMetrics().horizontalAdvance(text) + 12, 0, 0, 0)
    painter.fillRect(rule.left(), rule.center().y() + 1, rule.width(), 1, theme.colour("line"))
    painter.restore()


def _paint_badge(painter: QPainter, area: QRect, text: str, side: Qt.AlignmentFlag) -> None:
    painter.save()
    _write_small(painter)
    height = painter.fontMetrics().height() + 2
    width = max(height, painter.fontMetrics().horizontalAdvance(text) + 10)
    left = area.left() + 5 if side == Qt.AlignmentFlag.AlignLeft else area.right() - 4 - width
    badge = QRect(left, area.top() + 5, width, height)
    # Dark enough for white text to keep a contrast of 4.5 on a white photo.
    _fill(painter, badge, QBrush(QColor(0, 0, 0, 140)))
    painter.setPen(theme.colour("on_accent"))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


def _write_small(painter: QPainter) -> None:
    font = painter.font()
    font.setPointSizeF(painter.fontInfo().pointSizeF() * 0.85)
    painter.setFont(font)
    painter.setPen(theme.colour("on_accent"))


def _fill(painter: QPainter, area: QRect, brush: QBrush) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(area, RADIUS, RADIUS)
