"""The tiles near the view, each painted once, so that scrolling only copies pixels."""

import time
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFont, QPainter, QPixmap

from desktop_app.ui import tiles
from desktop_app.ui.grid_geometry import Geometry
from desktop_app.ui.thumbnails import Thumbnails, Wish

# New tiles get this much of a frame. After a jump, the rest wait for the next frames.
_ALLOWANCE_SECONDS = 0.014


@dataclass(eq=False, slots=True)
class Sprite:
    cell: int
    tile: int
    area: QRect
    """In the scrolled content."""
    wish: Wish
    pixmap: QPixmap | None = None
    fresh: bool = False
    picture: QPixmap | None = None
    """The thumbnail that ``pixmap`` was painted from."""


class Sprites:
    """For one geometry, font, pixel ratio and theme."""

    def __init__(
        self,
        cells: Geometry,
        thumbnails: Thumbnails,
        font: QFont,
        ratio: float,
        before: "Sprites | None",
    ) -> None:
        self.cells, self.ratio = cells, ratio
        self.behind = False
        """Whether this frame ran out of time."""
        self._thumbnails, self._font = thumbnails, font
        self._known: dict[int, Sprite | None] = {}
        self._deadline = 0.0
        # A photo's last look stands in until there is time, or a rearranged grid would flicker.
        earlier = filter(None, before._known.values()) if before else ()
        self._stand_ins = {sprite.wish.photo.id: sprite.pixmap for sprite in earlier}

    def start_frame(self, in_view: range, kept: range) -> None:
        self._deadline, self.behind = time.perf_counter() + _ALLOWANCE_SECONDS, False
        self._known = {cell: sprite for cell, sprite in self._known.items() if cell in kept}
        if self._stand_ins:
            self._known = {cell: self._placed(cell) for cell in in_view}
            self._stand_ins = {}

    def of(self, cells: range, painted: bool = False) -> list[Sprite]:
        found = []
        for cell in cells:
            if cell not in self._known and self._in_time():
                self._known[cell] = self._placed(cell)
            if sprite := self._known.get(cell):
                found.append(sprite)
                if painted:
                    self._refresh(sprite)
        return found

    def paint_tile(self, painter: QPainter, sprite: Sprite, hovered: bool, lit: bool) -> None:
        arrangement, photo, area = self.cells.arrangement, sprite.wish.photo, sprite.area
        listing = arrangement.listing
        tiles.paint_picture(painter, area, self._thumbnails.get(photo))
        if listing.results is not None:
            tiles.paint_number(painter, area, arrangement.number(sprite.cell))
        if hovered:
            tiles.paint_caption(painter, area, photo)
        elif photo.offline:
            tiles.paint_offline(painter, area)
        if count := listing.count(sprite.tile):
            tiles.paint_stack(painter, area, count, lit or listing.folding.opened[sprite.tile])

    def _in_time(self) -> bool:
        self.behind = self.behind or time.perf_counter() > self._deadline
        return not self.behind

    def _placed(self, cell: int) -> Sprite | None:
        if (tile := self.cells.arrangement.tile(cell)) is None:
            return None
        photo = self.cells.arrangement.listing.photos[tile]
        area, stand_in = self.cells.picture(cell, photo), self._stand_ins.get(photo.id)
        return Sprite(cell, tile, area, Wish(photo, area.size() * self.ratio), stand_in)

    def _refresh(self, sprite: Sprite) -> None:
        picture = self._thumbnails.get(sprite.wish.photo)
        if (not sprite.fresh or picture is not sprite.picture) and self._in_time():
            sprite.fresh, sprite.picture, sprite.pixmap = True, picture, QPixmap(sprite.wish.size)
            sprite.pixmap.setDevicePixelRatio(self.ratio)
            sprite.pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(sprite.pixmap) as painter:
                painter.setFont(self._font)
                painter.translate(QPoint() - sprite.area.topLeft())
                self.paint_tile(painter, sprite, hovered=False, lit=False)
