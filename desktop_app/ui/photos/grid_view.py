"""The grid as it is scrolled and painted. It touches only the photos in view."""

from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QPoint,
    QPropertyAnimation,
    QRect,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from core.values import Event, Photo
from desktop_app.ui import theme
from desktop_app.ui.photos import tiles
from desktop_app.ui.photos.arrangement import Arrangement
from desktop_app.ui.photos.grid_geometry import GAP, HEADING, TOP, Geometry, columns_for
from desktop_app.ui.photos.listing import EMPTY, Listing
from desktop_app.ui.photos.selection import Selection
from desktop_app.ui.photos.sprites import Sprite, Sprites
from desktop_app.ui.photos.thumbnails import Thumbnails

DEFAULT_TILE = 180


class GridView(QAbstractScrollArea):
    arranged = Signal()
    painted = Signal()
    zoomed = Signal(int)

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.selection = Selection(self)
        self.thumbnails = thumbnails
        self.cells = Geometry(Arrangement(EMPTY, 1), 0)
        self.pointer: QPoint | None = None
        self.band = QRect()
        """What the mouse is sweeping, in the scrolled content."""
        self._favourite_ids: frozenset[int] = frozenset()
        self._tile = DEFAULT_TILE
        self._sprites: Sprites | None = None
        self._bar = self.verticalScrollBar()
        self._glide = QPropertyAnimation(self._bar, b"value", self)
        self._glide.setDuration(160)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.setFrameShape(QFrame.Shape.NoFrame)
        # A bar that came and went would resize every tile.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # Thumbnails arrive by the hundred, and a frame for each would starve the threads.
        self._repaint = QTimer(self, singleShot=True, interval=10)
        self._repaint.timeout.connect(self.viewport().update)
        thumbnails.loaded.connect(lambda: self._repaint.isActive() or self._repaint.start())
        self.selection.changed.connect(self.viewport().update)

    @property
    def arrangement(self) -> Arrangement:
        return self.cells.arrangement

    @property
    def selected(self) -> int | None:
        """The cell that the keys move from."""
        tile = self.selection.current
        return None if tile is None else self.arrangement.cell(tile)

    def rect_of(self, cell: int) -> QRect:
        return self.cells.rect(cell).translated(0, -self._bar.value())

    def cell_at(self, point: QPoint | None) -> int | None:
        return None if point is None else self.cells.cell_at(point + QPoint(0, self._bar.value()))

    def first_visible(self) -> int | None:
        top = self._bar.value()
        cells = self.cells.between(top + GAP, top + GAP + self.viewport().height())
        return next((cell for cell in cells if self.arrangement.tile(cell) is not None), None)

    def seen(self) -> int:
        """The number of the last tile of which at least half is above the foot of the view."""
        foot = self._bar.value() + self.viewport().height()
        cells = self.cells.between(0, foot)
        if cells and self.cells.rect(cells[-1]).center().y() > foot:
            cells = range(cells[-1] - cells[-1] % self.arrangement.columns)
        return self.arrangement.number(cells[-1]) if cells else 0

    def stack_at(self, point: QPoint | None) -> int | None:
        """The tile whose count lies under the point."""
        cell, listing = self.cell_at(point), self.arrangement.listing
        tile = None if cell is None else self.arrangement.tile(cell)
        if point is None or cell is None or tile is None or not (count := listing.count(tile)):
            return None
        badge = tiles.stack_badge(self.font(), self.rect_of(cell), count)
        return tile if badge.adjusted(-4, -4, 4, 4).contains(point) else None

    def heart_at(self, point: QPoint | None) -> Photo | None:
        """The photo whose heart lies under the point."""
        cell = self.cell_at(point)
        if point is None or cell is None or (tile := self.arrangement.tile(cell)) is None:
            return None
        photo, line = (
            self.arrangement.listing.photos[tile],
            self.arrangement.listing.part(tile).text,
        )
        area = tiles.above_line(self.font(), self.rect_of(cell), line)
        on_heart = tiles.heart_button(area).contains(point)
        return photo if on_heart and self.stack_at(point) is None else None

    def closest_at(self, point: QPoint | None) -> int | None:
        """The cell whose "Closest" button lies under the point."""
        cell = self.cell_at(point)
        if point is None or cell is None:
            return None
        button, _ = self._closest_button(cell, self.rect_of(cell))
        return cell if button.contains(point) else None

    def event_at(self, point: QPoint | None) -> Event | None:
        """The event whose name lies under the point."""
        if point is None:
            return None
        point = point + QPoint(0, self._bar.value())
        below = self.cells.between(point.y(), point.y() + HEADING)
        if not below or (at := self.arrangement.section_at(below[-1])) < 0:
            return None
        section = self.arrangement.sections[at]
        link = section.event and tiles.heading_link(self.font(), self.cells.heading(at), section)
        return section.event if link and link.contains(point) else None

    def show_favourites(self, ids: frozenset[int]) -> None:
        self._favourite_ids = ids
        self.viewport().update()

    def show_listing(self, listing: Listing, first: int = 0) -> None:
        """Starts with the tile ``first`` at the top."""
        self._glide.stop()
        self._show_cells(self._laid_out(Arrangement(listing, self._columns())), 0)
        if first and listing.length:
            self.scroll_to(self.arrangement.cell(min(first, listing.length - 1)))

    def rerank(self, listing: Listing) -> None:
        """Replaces the photos, except the selected one and the one under the pointer."""
        pins: dict[int, int] = {}
        anchor = 0
        for cell in (self.selected, self.cell_at(self.pointer)):
            photo = None if cell is None else self.arrangement.photo(cell)
            tile = listing.find(photo) if photo else None
            if cell is not None and tile is not None and tile not in pins.values():
                pins[cell], anchor = tile, cell
        columns = self.arrangement.columns
        kept = {cell // columns: self.cells.row(cell // columns) for cell in pins}
        cells = replace(self._laid_out(Arrangement(listing, columns, pins)), kept=kept)
        scroll = cells.rect(anchor).top() - self.rect_of(anchor).top()
        scroll = scroll if pins else self._bar.value()
        self._show_cells(replace(cells, lead=max(0, -scroll)), max(0, scroll), carry=True)

    def follow(self, listing: Listing) -> None:
        """Replaces the photos. A scrolled view stays with its own when others arrive above."""
        cells, scroll = self._laid_out(Arrangement(listing, self._columns())), self._bar.value()
        anchor = self.selected
        if anchor is None or not self.rect_of(anchor).intersects(self.viewport().rect()):
            anchor = self.first_visible()
        photo = self.arrangement.photo(anchor) if scroll and anchor is not None else None
        if photo and anchor is not None and (tile := listing.find(photo)) is not None:
            scroll = cells.rect(cells.arrangement.cell(tile)).top() - self.rect_of(anchor).top()
        self._show_cells(cells, scroll, carry=True)

    def set_tile_size(self, tile: int) -> None:
        self._tile = tile
        self._reflow(self.cells.square)

    def set_square(self, square: bool) -> None:
        self._reflow(square)

    def scroll_to(self, cell: int) -> None:
        """Puts the cell's row at the top, under its heading if it has one."""
        section, columns = self.arrangement.section_at(cell), self.arrangement.columns
        headed = section >= 0 and cell - self.arrangement.starts[section] < columns
        self._glide.stop()
        self._bar.setValue(self.cells.rect(cell).top() - TOP - HEADING * headed)

    def reveal(self, cell: int) -> None:
        self._glide.stop()
        area = self.rect_of(cell).adjusted(0, -GAP, 0, GAP)
        if area.top() < 0:
            self.scroll_to(cell)
        else:
            below = max(0, area.bottom() - self.viewport().height())
            self._bar.setValue(self._bar.value() + min(area.top(), below))

    def release_pins(self) -> None:
        if self.arrangement.pins and self.selected is None and self.pointer is None:
            arrangement = Arrangement(self.arrangement.listing, self._columns())
            self._show_cells(self._laid_out(arrangement), self._bar.value(), carry=True)

    def _closest_button(self, cell: int, area: QRect) -> tuple[QRect, str]:
        listing, tile = self.arrangement.listing, self.arrangement.tile(cell)
        assert tile is not None
        meta = listing.photos[tile].meta
        badged = bool(listing.count(tile) or meta.motion or meta.duration is not None)
        return tiles.closest_button(self.font(), area, badged)

    def _columns(self) -> int:
        return columns_for(self.viewport().width(), self._tile)

    def _laid_out(self, arrangement: Arrangement) -> Geometry:
        return Geometry(arrangement, self.viewport().width(), self.cells.square)

    def _show_cells(self, cells: Geometry, scroll: int, carry: bool = False) -> None:
        if scroll != self._bar.value():
            self._glide.stop()
        self.cells, listing = cells, cells.arrangement.listing
        if not carry:
            self.selection.reset(listing)
        elif listing is not self.selection.listing:
            self.selection.carry_to(listing)
        height = self.viewport().height()
        self._bar.setRange(0, max(0, cells.height - height, scroll * bool(cells.arrangement.pins)))
        self._bar.setEnabled(self._bar.maximum() > 0)
        self._bar.setPageStep(height)
        self._bar.setSingleStep(40)
        self._bar.setValue(scroll)
        self.viewport().update()
        self.arranged.emit()

    def _reflow(self, square: bool) -> None:
        """Lays the same listing out again, keeping the first row in view."""
        old, anchor, scroll = self.arrangement, self.first_visible(), self._bar.value()
        width, cells = self.viewport().width(), self.cells
        if (width, square) != (cells.width, cells.square):
            cells = replace(cells, width=width, square=square, kept={})
        if self._columns() != old.columns:
            cells = Geometry(Arrangement(old.listing, self._columns()), width, square)
        if scroll and anchor is not None and (tile := old.tile(anchor)) is not None:
            above = max(self.rect_of(anchor).top(), -cells.pitch // 2)
            if cells is not self.cells:
                scroll = cells.rect(cells.arrangement.cell(tile)).top() - above
        self._show_cells(cells, scroll, carry=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reflow(self.cells.square)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / 120
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoomed.emit(round(notches * 30))
        elif event.phase() != Qt.ScrollPhase.NoScrollPhase and not event.pixelDelta().isNull():
            self._bar.setValue(self._bar.value() - event.pixelDelta().y())
        else:
            gliding = self._glide.state() == QPropertyAnimation.State.Running
            target = (self._glide.endValue() if gliding else self._bar.value()) - notches * 140
            self._glide.stop()
            self._glide.setStartValue(self._bar.value())
            self._glide.setEndValue(max(0, min(self._bar.maximum(), round(target))))
            self._glide.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._sprites = None
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        cells, top, height = self.cells, self._bar.value(), self.viewport().height()
        sprites, ratio = self._sprites, self.devicePixelRatioF()
        if sprites is None or sprites.cells is not cells or sprites.ratio != ratio:
            sprites = self._sprites = Sprites(cells, self.thumbnails, self.font(), ratio, sprites)
        in_view = cells.between(top - GAP, top + height + HEADING)
        around = cells.between(top - height // 2, top + height * 3 // 2 + HEADING)
        sprites.start_frame(in_view, around)
        visible = sprites.of(in_view, painted=True)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colour("canvas"))
            painter.translate(0, -top)
            self._paint_headings(painter, in_view)
            self._paint_opened(painter, visible)
            self._paint_tiles(painter, sprites, visible)
            if sprites.behind:
                self._paint_blanks(painter, in_view, visible)
            self._paint_hearts(painter, visible)
            self._paint_closest(painter, visible)
            self._paint_selection(painter, visible)
        self.painted.emit()
        nearby = sprites.of(range(in_view.stop, around.stop))
        nearby += sprites.of(range(around.start, in_view.start))
        self.thumbnails.want([each.wish for each in visible], [each.wish for each in nearby])
        if sprites.behind:
            self._repaint.start()

    def _paint_headings(self, painter: QPainter, in_view: range) -> None:
        first, last = (self.arrangement.section_at(c) for c in (in_view.start, in_view.stop - 1))
        hovered = self.event_at(self.pointer)
        for number in range(max(0, first), last + 1):
            if (section := self.arrangement.sections[number]).title:
                lit = hovered is not None and section.event is hovered
                tiles.paint_heading(painter, self.cells.heading(number), section, lit)

    def _paint_opened(self, painter: QPainter, visible: list[Sprite]) -> None:
        folding, columns = self.arrangement.listing.folding, self.arrangement.columns
        opened = [each for each in visible if folding.opened[each.tile]]
        for _, run in groupby(opened, lambda s: (s.cell // columns, folding.leads[s.tile])):
            cells = [self.cells.rect(each.cell) for each in run]
            tiles.paint_opened(painter, cells[0] | cells[-1])

    def _paint_tiles(self, painter: QPainter, sprites: Sprites, visible: list[Sprite]) -> None:
        hovered, lit = self.cell_at(self.pointer), self.stack_at(self.pointer) is not None
        for each in visible:
            if each.cell == hovered:
                sprites.paint_tile(painter, each, True, lit)
            elif each.pixmap is not None:
                painter.drawPixmap(each.area.topLeft() if each.fresh else each.area, each.pixmap)

    def _paint_blanks(self, painter: QPainter, in_view: range, visible: list[Sprite]) -> None:
        painted, tone = {each.cell for each in visible if each.pixmap}, theme.colour("tile")
        for cell in in_view:
            if cell not in painted and self.arrangement.tile(cell) is not None:
                painter.fillRect(self.cells.rect(cell), tone)

    def _paint_hearts(self, painter: QPainter, visible: list[Sprite]) -> None:
        hovered, lit = self.cell_at(self.pointer), self.heart_at(self.pointer) is not None
        for each in visible:
            filled = each.wish.photo.id in self._favourite_ids
            if filled or each.cell == hovered or self.selection.chosen[each.tile]:
                area = tiles.above_line(self.font(), each.area, each.line)
                tiles.paint_heart(painter, area, filled, lit and each.cell == hovered)

    def _paint_closest(self, painter: QPainter, visible: list[Sprite]) -> None:
        hovered, lit = self.cell_at(self.pointer), self.closest_at(self.pointer) is not None
        for each in visible:
            if each.cell == hovered:
                tiles.paint_closest(painter, *self._closest_button(each.cell, each.area), lit)

    def _paint_selection(self, painter: QPainter, visible: list[Sprite]) -> None:
        selection, focused = self.selection, self.hasFocus()
        chosen = [each.area for each in visible if selection.chosen[each.tile]]
        tiles.paint_rings(painter, chosen, "accent" if focused else "muted")
        if focused and selection.current is not None and not selection.chosen[selection.current]:
            current = [each.area for each in visible if each.tile == selection.current]
            tiles.paint_rings(painter, current, "muted", dotted=True)
        if self.band.isValid():
            tiles.paint_band(painter, self.band)
