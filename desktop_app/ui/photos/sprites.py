"""The tiles near the view, each painted once, so that scrolling only copies pixels."""

import time
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFont, QPainter, QPixmap

from desktop_app.ui.photos import tiles
from desktop_app.ui.photos.grid_geometry import Geometry
from desktop_app.ui.photos.thumbnails import Thumbnails, Wish

# New tiles get this much of a frame. After a jump, the rest wait for the next frames.
_ALLOWANCE_SECONDS = 0.014


@dataclass(eq=False, slots=True)
class Sprite:
    cell: int
    tile: int
    area: QRect
    """In the scrolled content."""
    wish: Wish
    number: int | None
    """The one on its tile, which only results have."""
    line: str
    """The line of text that matched, if any."""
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
        self._stand_ins = {sprite.wish.photo.id: sprite for sprite in earlier}

    def start_frame(self, in_view: range, around: range) -> None:
        self._deadline, self.behind = time.perf_counter() + _ALLOWANCE_SECONDS, False
        self._known = {cell: sprite for cell, sprite in self._known.items() if cell in around}
        if self._stand_ins:
            self._known = {cell: self._new_sprite(cell) for cell in in_view}
            self._stand_ins = {}

    def of(self, cells: range, painted: bool = False) -> list[Sprite]:
        found = []
        for cell in cells:
            if cell not in self._known and self._in_time():
                self._known[cell] = self._new_sprite(cell)
            if sprite := self._known.get(cell):
                found.append(sprite)
                if painted:
                    self._refresh(sprite)
        return found

    def paint_tile(self, painter: QPainter, sprite: Sprite, hovered: bool, lit: bool) -> None:
        listing, photo, area = self.cells.arrangement.listing, sprite.wish.photo, sprite.area
        tiles.paint_picture(painter, area, self._thumbnails.get(photo, sprite.wish.at))
        top = QRect(area)
        if sprite.number is not None:
            top.setLeft(tiles.paint_number(painter, area, sprite.number).right())
        if count := listing.count(sprite.tile):
            lit = lit or listing.folding.opened[sprite.tile]
            top.setRight(tiles.paint_stack(painter, area, count, lit).left())
        tiles.paint_motion(painter, top, photo.meta, sprite.wish.at)
        if sprite.line:
            area = tiles.paint_line(painter, area, sprite.line)
        if hovered and not sprite.line:
            tiles.paint_caption(painter, area, photo)
        elif photo.offline:
            tiles.paint_offline(painter, area)

    def _in_time(self) -> bool:
        self.behind = self.behind or time.perf_counter() > self._deadline
        return not self.behind

    def _new_sprite(self, cell: int) -> Sprite | None:
        arrangement = self.cells.arrangement
        if (tile := arrangement.tile(cell)) is None:
            return None
        photo = arrangement.listing.photos[tile]
        area = self.cells.rect(cell)
        number = None if arrangement.listing.results is None else arrangement.number(cell)
        part = arrangement.listing.part(tile)
        wish = Wish(photo, area.size() * self.ratio, part.at)
        sprite = Sprite(cell, tile, area, wish, number, part.text or "")
        if before := self._stand_ins.get(photo.id):
            # An old number would send "#3" to the wrong photo.
            sprite.pixmap = before.pixmap if before.number == number else before.picture
            sprite.picture = before.picture
        return sprite

    def _refresh(self, sprite: Sprite) -> None:
        picture = self._thumbnails.get(sprite.wish.photo, sprite.wish.at)
        if (not sprite.fresh or picture is not sprite.picture) and self._in_time():
            sprite.fresh, sprite.picture, sprite.pixmap = True, picture, QPixmap(sprite.wish.size)
            sprite.pixmap.setDevicePixelRatio(self.ratio)
            sprite.pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(sprite.pixmap) as painter:
                painter.setFont(self._font)
                painter.translate(QPoint() - sprite.area.topLeft())
                self.paint_tile(painter, sprite, hovered=False, lit=False)
