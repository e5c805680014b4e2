"""Paints tiles, their badges, and the headings between them."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontInfo,
    QFontMetrics,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QTextLayout,
    QTextOption,
    QTransform,
)

from core.values import Metadata, Photo, clock
from desktop_app.ui import theme, wording
from desktop_app.ui.photos.headings import Section
from desktop_app.ui.translation import tr

RADIUS = 6
CLOSEST = tr("Closest")
_LEFT_MIDDLE = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
# Dark enough for white text to keep a contrast of 4.5 on a white photo.
_SHADE = QColor(0, 0, 0, 140)
# Nearly opaque, because it lies over other writing, and lighter than the dark theme's canvas.
_LINE_SHADE = QColor(54, 54, 60, 240)
_ICON, _INSET, _LINE_MARGIN = 12, 4, 7
_HEART, _ARROW = 30, 16
_NUMBER, _BUTTON_PADDING = 30, 6


def paint_picture(painter: QPainter, area: QRect | QRectF, pixmap: QPixmap | None) -> None:
    """None is still loading; a null pixmap could not be loaded."""
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    area, brush = QRectF(area), QBrush(theme.colour("tile"))
    if pixmap:
        scale = max(area.width() / pixmap.width(), area.height() / pixmap.height())
        left = area.x() - (pixmap.width() * scale - area.width()) / 2
        top = area.y() - (pixmap.height() * scale - area.height()) / 3
        ratio = painter.device().devicePixelRatioF()
        if abs(scale * ratio - 1) * max(pixmap.width(), pixmap.height()) < 2:
            # Made for this tile. Off the screen's own pixels it would blur.
            to_screen, scale = painter.deviceTransform(), 1 / ratio
            pixel = QPointF(to_screen.map(area.topLeft()).toPoint())
            area = QRectF(to_screen.inverted()[0].map(pixel), QSizeF(pixmap.size()) * scale)
            left, top = area.x(), area.y()
        # A brush gives smooth corners, which a clip path does not.
        brush = QBrush(pixmap)
        brush.setTransform(QTransform(scale, 0, 0, scale, left, top))
    _fill(painter, area, brush)
    if pixmap:
        # A white picture would otherwise run into the light theme, and a black one into the dark.
        painter.setPen(theme.colour("edge"))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), RADIUS - 0.5, RADIUS - 0.5)
    elif pixmap is not None:
        middle = area.center()
        theme.draw_icon(painter, "photo", "faint", middle.x() - 14, middle.y() - 14, 28)


def paint_caption(painter: QPainter, area: QRect, photo: Photo) -> None:
    shade = QLinearGradient(0, area.bottom() - 60, 0, area.bottom())
    shade.setColorAt(0, QColor(0, 0, 0, 0))
    shade.setColorAt(1, QColor(0, 0, 0, 200))
    _fill(painter, area, QBrush(shade))
    line = QRect(area.left() + 9, area.bottom() - 26, area.width() - 9 - _HEART, 22)
    # Beside the heart, a narrow tile has room for no more than an ellipsis.
    text = wording.caption(photo) if line.width() > 45 else ""
    painter.save()
    _write_small(painter)
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, _LEFT_MIDDLE, text)
    painter.restore()


def paint_number(painter: QPainter, area: QRect, number: int) -> QRect:
    size = _badge_size(painter.font(), str(number), icon=False)
    badge = QRect(area.left() + _INSET, area.top() + _INSET, *size)
    _paint_badge(painter, badge, str(number))
    return badge


def paint_motion(painter: QPainter, area: QRect, meta: Metadata, at: float | None) -> None:
    """Marks a video or a Live Photo at the top right, with as much text as there is room for."""
    if meta.duration is not None:
        length = wording.duration(meta.duration)
        both, play = f"{clock(at)} / {length}" if at and at >= 1 else length, "play-filled"
        looks = [(play, both), (play, length), ("", length), (play, "")]
    elif meta.motion:
        looks = [("live", tr("Live")), ("live", "")]
    else:
        return
    for icon, text in looks:
        width, height = _badge_size(painter.font(), text, bool(icon))
        if width <= area.width() - 2 * _INSET:
            badge = QRect(area.right() + 1 - _INSET - width, area.top() + _INSET, width, height)
            _paint_badge(painter, badge, text, icon)
            return


def above_line(font: QFont, area: QRect, text: str | None) -> QRect:
    """What a matching line leaves of its tile, for the marks that stand at the foot."""
    if not text:
        return area
    return area.adjusted(
        0, 0, 0, -QFontMetrics(small(font)).height() * len(_rows(font, area, text)) - 8
    )


def paint_line(painter: QPainter, area: QRect, text: str) -> QRect:
    """Writes a matching line across the foot of a tile, and returns the area above it."""
    font, room = painter.font(), area.width() - 2 * _LINE_MARGIN
    rows, above = _rows(font, area, text), above_line(font, area, text)
    pitch = QFontMetrics(small(font)).height()
    painter.save()
    painter.setClipRect(area.adjusted(0, above.height(), 0, 0))
    _fill(painter, area, QBrush(_LINE_SHADE))
    _write_small(painter)
    for number, words in enumerate(rows):
        place = QRect(area.left() + _LINE_MARGIN, above.bottom() + 5 + number * pitch, room, pitch)
        painter.drawText(place, _LEFT_MIDDLE | Qt.TextFlag.TextSingleLine, words)
    painter.restore()
    return above


def _rows(plain: QFont, area: QRect, text: str) -> list[str]:
    """As much as fits in two rows, or on a low tile in one."""
    font, width = small(plain), area.width() - 2 * _LINE_MARGIN
    rows, rest = [], " ".join(wording.plain(text).split())
    if area.height() > 90 and rest:
        layout, option = QTextLayout(rest, font), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        (first := layout.createLine()).setLineWidth(width)
        # Qt counts in UTF-16.
        rows.append(rest.encode("utf-16-le")[: 2 * first.textLength()].decode("utf-16-le"))
        layout.endLayout()
        rest = rest[len(rows[0]) :]
    last = QFontMetrics(font).elidedText(rest, Qt.TextElideMode.ElideRight, width)
    return [*rows, last] if rest else rows


def paint_offline(painter: QPainter, area: QRect) -> None:
    text = tr("Offline") if area.width() > 90 else ""
    width, height = _badge_size(painter.font(), text, icon=True)
    corner = area.left() + _INSET, area.bottom() + 1 - _INSET - height
    _paint_badge(painter, QRect(*corner, width, height), text, "offline")


def stack_badge(font: QFont, area: QRect, count: int) -> QRect:
    width, height = _badge_size(font, str(count), icon=True)
    return QRect(area.right() + 1 - _INSET - width, area.top() + _INSET, width, height)


def paint_stack(painter: QPainter, area: QRect, count: int, lit: bool) -> QRect:
    badge = stack_badge(painter.font(), area, count)
    _paint_badge(painter, badge, str(count), "stack", theme.colour("accent") if lit else _SHADE)
    return badge


def closest_button(font: QFont, area: QRect, badged: bool) -> tuple[QRect, str]:
    """At the top right, with its text if there is room.

    It goes below the tile's number and badge where they are in the way, and keeps clear of the
    middle, where a click selects.
    """
    for text in (CLOSEST, ""):
        width, height = _badge_size(font, text, icon=True)
        width += 2 * bool(text)
        left = area.right() + 1 - _INSET - width
        lowered = badged or left < area.left() + _NUMBER
        top = area.top() + _INSET + (height + _INSET) * lowered
        button = QRect(left, top, width, height + _BUTTON_PADDING)
        if left >= area.left() + _INSET and not button.contains(area.center()):
            break
    return button, text


def paint_closest(painter: QPainter, button: QRect, text: str, lit: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    ground = theme.colour("accent")
    _paint_badge(painter, button, text, "closest", ground.darker(125) if lit else ground)


def heart_button(area: QRect) -> QRect:
    return QRect(area.right() + 1 - _HEART, area.bottom() + 1 - _HEART, _HEART, _HEART)


def paint_heart(painter: QPainter, area: QRect, filled: bool, lit: bool) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(heart_button(area).topLeft(), _heart(filled, lit, ratio))


@cache
def _heart(filled: bool, lit: bool, ratio: float) -> QPixmap:
    """The same in both themes. Its shadow sets it off from a white photo."""
    pixmap = QPixmap(round(_HEART * ratio), round(_HEART * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    side = 22 if lit else 18
    corner = (_HEART - side) / 2
    with QPainter(pixmap) as painter:
        painter.setOpacity(0.14)
        for spread in (1, 2, 3):
            start = corner - spread
            theme.draw_icon(
                painter, "heart-filled", "shadow", start, start + 0.5, side + 2 * spread
            )
        painter.setOpacity(1)
        if filled:
            theme.draw_icon(painter, "heart-filled", "heart", corner, corner, side)
        theme.draw_icon(painter, "heart", "on_accent", corner, corner, side)
    return pixmap


def paint_opened(painter: QPainter, cells: QRect) -> None:
    """The ground that the photos of an opened stack share."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _fill(painter, cells.adjusted(-3, -3, 3, 3), QBrush(theme.colour("tint")), RADIUS + 3)


def paint_rings(
    painter: QPainter, areas: Sequence[QRect | QRectF], tone: str, dotted: bool = False
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    style = Qt.PenStyle.DotLine if dotted else Qt.PenStyle.SolidLine
    outer = QPen(theme.colour(tone), 2 if dotted else 3, style)
    for pen, out in ((QPen(theme.colour("canvas"), 2), -1.0), (outer, 1.5)):
        painter.setPen(pen)
        for area in areas:
            ring = QRectF(area).adjusted(-out, -out, out, out)
            painter.drawRoundedRect(ring, RADIUS + out, RADIUS + out)


def paint_band(painter: QPainter, area: QRect) -> None:
    wash = theme.colour("accent")
    wash.setAlpha(40)
    painter.setPen(theme.colour("accent"))
    painter.setBrush(wash)
    painter.drawRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5))


def heading_link(font: QFont, area: QRect, section: Section) -> QRect:
    """The part of an event's heading that opens it."""
    width = _heading_title(font, area, section)[2] + _ARROW
    return QRect(area.left(), area.top() + 12, width, area.height() - 14)


def _heading_title(plain: QFont, area: QRect, section: Section) -> tuple[QFont, str, int]:
    """Its font, as much of its text as fits, and that text's width."""
    font = QFont(plain)
    font.setWeight(QFont.Weight.DemiBold)
    if section.note:
        font.setPointSizeF(QFontInfo(plain).pointSizeF() * 1.15)
    metrics = QFontMetrics(font)
    title = metrics.elidedText(section.title, Qt.TextElideMode.ElideRight, area.width() * 3 // 5)
    return font, title, metrics.horizontalAdvance(title)


def paint_heading(painter: QPainter, area: QRect, section: Section, lit: bool) -> None:
    """A month has a note beside it, an event an arrow too, and the weaker matches have a rule."""
    painter.save()
    plain = QFont(painter.font())
    font, title, width = _heading_title(plain, area, section)
    painter.setFont(font)
    painter.setPen(theme.colour("link" if lit else "text" if section.note else "muted"))
    baseline = area.bottom() - (10 if section.note else 18)
    painter.drawText(area.left(), baseline, title)
    left = area.left() + width + 10
    if section.event:
        top = baseline - (painter.fontMetrics().capHeight() + _ARROW) // 2
        theme.draw_icon(painter, "next", "link", left - 8, top, _ARROW)
        left += _ARROW - 2
    if section.note:
        painter.setFont(plain)
        painter.setPen(theme.colour("muted"))
        room = area.right() - left
        note = painter.fontMetrics().elidedText(section.note, Qt.TextElideMode.ElideRight, room)
        painter.drawText(left, baseline, note)
    else:
        painter.fillRect(left, baseline - 4, area.right() - left, 1, theme.colour("line"))
    painter.restore()


def small(font: QFont) -> QFont:
    font = QFont(font)
    font.setPointSizeF(max(7.0, font.pointSizeF() * 0.85))
    return font


def _badge_size(font: QFont, text: str, icon: bool) -> tuple[int, int]:
    metrics = QFontMetrics(small(font))
    height = metrics.height() + 2
    width = metrics.horizontalAdvance(text) + 10 + (_ICON + 3 * bool(text)) * icon
    return max(width, height), height


def _paint_badge(
    painter: QPainter, badge: QRect, text: str, icon: str = "", ground: QColor = _SHADE
) -> None:
    painter.save()
    _fill(painter, badge, QBrush(ground))
    if icon:
        top = badge.top() + (badge.height() - _ICON) // 2
        theme.draw_icon(painter, icon, "on_accent", badge.left() + 5, top, _ICON)
        badge = badge.adjusted(_ICON + 3, 0, 0, 0)
    _write_small(painter)
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


def _write_small(painter: QPainter) -> None:
    painter.setFont(small(painter.font()))
    painter.setPen(theme.colour("on_accent"))


def _fill(painter: QPainter, area: QRect | QRectF, brush: QBrush, radius: int = RADIUS) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(area, radius, radius)
