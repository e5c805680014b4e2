"""The best results as thumbnails around their query, gliding from one layout to the next."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from core.values import Photo
from desktop_app.ui import theme, wording
from desktop_app.ui.photos import tiles
from desktop_app.ui.photos.grid import PhotoGrid
from desktop_app.ui.photos.similarity_layout import QUERY_SIDE
from desktop_app.ui.photos.thumbnails import Thumbnails, Wish
from desktop_app.ui.translation import tr

# In milliseconds: gathering into the plain space, resting there, and reshaping.
GATHER, REST, RESHAPE = 450, 350, 1000
_HOVERED_SIDE = 132
_MARK_WIDTH = 32


@dataclass(frozen=True, eq=False)
class Scene:
    """Photos, best first, with a box for each in both spaces. Without CAST the two are one."""

    photos: list[Photo]
    plain: np.ndarray
    shaped: np.ndarray
    plain_ranks: np.ndarray
    angles: dict[int, float]
    moments: list[float | None]

    @property
    def reshaped(self) -> bool:
        return self.plain is not self.shaped


_NO_BOXES = np.empty((0, 4))
NOTHING = Scene([], _NO_BOXES, _NO_BOXES, np.empty(0, int), {}, [])


class SimilarityView(QWidget):
    """It has no selection or keys of its own: they are the grid's."""

    resized = Signal()
    reshaping = Signal()

    def __init__(self, grid: PhotoGrid, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.scene = NOTHING
        self.query = ""
        self._grid, self._thumbnails = grid, thumbnails
        self._tiles: list[int | None] = []
        self._boxes = self._from = self._to = NOTHING.plain
        self._entering = np.zeros(0, bool)
        self._hovered: int | None = None
        self.about_to_reshape = False
        self.motion = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.motion.valueChanged.connect(self._advance)
        self.motion.finished.connect(self._arrived)
        self.setAccessibleName(tr("Results by similarity"))
        self.setMouseTracking(True)
        self.setMinimumSize(220, 160)
        thumbnails.loaded.connect(self.update)
        grid.selection.changed.connect(self.update)
        grid.arranged.connect(self._relink)

    def show_scene(self, scene: Scene, shaped: bool, by_way_of_plain: bool = False) -> None:
        """Photos that were on the view glide from where they are, and the others fade in."""
        old = dict(zip((photo.id for photo in self.scene.photos), self._boxes, strict=True))
        first = scene.shaped if shaped and not by_way_of_plain else scene.plain
        starts = [old.get(photo.id, box) for photo, box in zip(scene.photos, first, strict=True)]
        entering = np.array([photo.id not in old for photo in scene.photos], bool)
        self.scene, self._boxes, self._hovered = scene, np.reshape(starts, (-1, 4)), None
        self._relink()
        self._move(first, GATHER + REST * by_way_of_plain, entering, by_way_of_plain)

    def show_space(self, shaped: bool) -> None:
        boxes = self.scene.shaped if shaped else self.scene.plain
        self._move(boxes, RESHAPE, np.zeros(len(boxes), bool), False)

    def rect_of(self, index: int) -> QRectF:
        return QRectF(*self._boxes[index]).translated(self._middle())

    def _middle(self) -> QPointF:
        return QRectF(self.rect()).center()

    def _move(self, to: np.ndarray, duration: int, entering: np.ndarray, reshape: bool) -> None:
        self.motion.stop()
        self._from, self._to = self._boxes, to
        self._entering, self.about_to_reshape = entering, reshape
        self.motion.setDuration(duration)
        self.motion.start()
        self._ask_for_thumbnails()
        self._advance()

    def _progress(self) -> float:
        moving = self.motion.duration() - REST * self.about_to_reshape
        time = min(1.0, self.motion.currentTime() / moving)
        return time * time * (3 - 2 * time)

    def _advance(self) -> None:
        self._boxes = self._from + (self._to - self._from) * self._progress()
        self.update()

    def _arrived(self) -> None:
        if self.about_to_reshape:
            self.show_space(shaped=True)
            self.reshaping.emit()

    def _relink(self) -> None:
        self._tiles = self._grid.arrangement.listing.find_all(self.scene.photos)
        self.update()

    def _index_at(self, point: QPoint) -> int | None:
        corners, sizes = np.hsplit(self._boxes, 2)
        within = (
            np.array([point.x() - self._middle().x(), point.y() - self._middle().y()]) - corners
        )
        hits = np.flatnonzero(((within >= 0) & (within <= sizes)).all(axis=1))
        return int(hits[0]) if len(hits) else None

    def _cell_at(self, point: QPoint) -> int | None:
        index = self._index_at(point)
        tile = None if index is None else self._tiles[index]
        return None if tile is None else self._grid.arrangement.cell(tile)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grid.setFocus()
        self._grid.press(cell := self._cell_at(event.position().toPoint()), event)
        if cell is not None:
            self._grid.reveal(cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._index_at(event.position().toPoint()))
        self._grid.drag(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grid.release()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._grid.activate(self._cell_at(event.position().toPoint()), event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._grid.ask(self._cell_at(event.pos()), event.globalPos())

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            self._ask_for_thumbnails()
            self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), wording.tooltip(self._about(event.pos())), self)
            return True
        return super().event(event)

    def _about(self, point: QPoint) -> str:
        index, cell = self._index_at(point), self._cell_at(point)
        if index is None or cell is None:
            on_query = (QPointF(point) - self._middle()).manhattanLength() < QUERY_SIDE / 2
            return tr("Your search: {words}", words=self.query) if on_query else ""
        gained = int(self.scene.plain_ranks[index]) - index
        lines = [self._grid.summary(cell)]
        if gained > 0:
            lines.append(
                tr("The chat moved it up {n} rank", "The chat moved it up {n} ranks", gained)
            )
        elif gained < 0:
            lines.append(
                tr("The chat moved it down {n} rank", "The chat moved it down {n} ranks", -gained)
            )
        return "\n".join(lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.scene.photos:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_rings(painter)
            for index in reversed(range(len(self._tiles))):
                if index != self._hovered:
                    painter.setOpacity(self._progress() if self._entering[index] else 1)
                    self._paint_tile(painter, index, self.rect_of(index))
            painter.setOpacity(1)
            self._paint_query(painter)
            if self._hovered is not None:
                self._paint_hovered(painter, self._hovered)

    def _ask_for_thumbnails(self) -> None:
        ratio, wishes = self.devicePixelRatioF(), []
        for index, photo in enumerate(self.scene.photos):
            width, height = self._to[index, 2:]
            size = QSize(round(width * ratio), round(height * ratio))
            if index == self._hovered:
                size = (self._enlarged(QRectF(0, 0, width, height)).size() * ratio).toSize()
            wishes.append(Wish(photo, size.expandedTo(QSize(1, 1)), self.scene.moments[index]))
        self._thumbnails.want(wishes)

    def _paint_rings(self, painter: QPainter) -> None:
        painter.setPen(QPen(theme.colour("line"), 1))
        for share in (0.17, 0.33, 0.49):
            painter.drawEllipse(self._middle(), share * self.width(), share * self.height())

    def _paint_query(self, painter: QPainter) -> None:
        middle = self._middle()
        painter.setPen(QPen(theme.colour("tint"), 4))
        painter.setBrush(theme.colour("accent"))
        painter.drawEllipse(middle, QUERY_SIDE / 2 - 2, QUERY_SIDE / 2 - 2)
        theme.draw_icon(painter, "search", "on_accent", middle.x() - 9, middle.y() - 9, 18)

    def _enlarged(self, area: QRectF) -> QRectF:
        scale = max(1.1, _HOVERED_SIDE / max(area.width(), area.height(), 1))
        size = area.size() * scale
        left = min(area.center().x() - size.width() / 2, self.width() - size.width() - 4)
        top = min(area.center().y() - size.height() / 2, self.height() - size.height() - 4)
        return QRectF(QPointF(max(4, left), max(4, top)), size)

    def _paint_hovered(self, painter: QPainter, index: int) -> None:
        area = self._enlarged(self.rect_of(index))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("canvas"))
        painter.drawRoundedRect(area.adjusted(-3, -3, 3, 3), tiles.RADIUS + 3, tiles.RADIUS + 3)
        self._paint_tile(painter, index, area)

    def _paint_tile(self, painter: QPainter, index: int, area: QRectF) -> None:
        photo, tile, arrangement = (
            self.scene.photos[index],
            self._tiles[index],
            self._grid.arrangement,
        )
        tiles.paint_picture(painter, area, self._thumbnails.get(photo, self.scene.moments[index]))
        if tile is None:
            return
        chosen = self._grid.selection.chosen[tile]
        # On every thumbnail, numbers would hide much of the picture.
        top = area.toRect()
        if index < 10 or chosen or index == self._hovered:
            number = arrangement.number(arrangement.cell(tile))
            top.setLeft(tiles.paint_number(painter, top, number).right())
        if index != self._hovered:  # Room for the mark of a video, and not for its duration.
            top.setLeft(max(top.left(), top.right() - _MARK_WIDTH))
        tiles.paint_motion(painter, top, photo.meta, None)
        if photo.offline:
            tiles.paint_offline(painter, area.toRect())
        if chosen:
            tiles.paint_rings(painter, [area], "accent")
