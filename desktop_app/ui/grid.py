"""The photo grid. It touches only the photos in view, whatever the listing's length."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QEvent, QPoint, QPropertyAnimation, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDrag,
    QEnterEvent,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QToolTip

from core.library.photo import Photo
from desktop_app.ui import desktop, theme, tiles, wording
from desktop_app.ui.controls import is_enter
from desktop_app.ui.grid_geometry import GAP, Geometry, columns_for
from desktop_app.ui.listing import EMPTY, Arrangement, Listing
from desktop_app.ui.thumbnails import Thumbnails

DEFAULT_TILE = 180
Key = Qt.Key


class PhotoGrid(QAbstractScrollArea):
    activated = Signal(int)
    menu_requested = Signal(object, QPoint)
    copy_requested = Signal(object)
    zoomed = Signal(int)
    typed = Signal(str)

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.selected: int | None = None
        self._thumbnails = thumbnails
        self._tile = DEFAULT_TILE
        self._geometry = Geometry(Arrangement(EMPTY, 1), 0)
        self._pointer: QPoint | None = None
        self._pressed: QPoint | None = None
        self._bar = self.verticalScrollBar()
        self._glide = QPropertyAnimation(self._bar, b"value", self)
        self._glide.setDuration(160)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.setAccessibleName("Photos")
        self.setFrameShape(QFrame.Shape.NoFrame)
        # A bar that came and went would resize every tile.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setMouseTracking(True)
        thumbnails.loaded.connect(self.viewport().update)

    @property
    def arrangement(self) -> Arrangement:
        return self._geometry.arrangement

    def rect_of(self, cell: int) -> QRect:
        return self._geometry.rect(cell).translated(0, -self._bar.value())

    def cell_at(self, point: QPoint | None) -> int | None:
        if point is None:
            return None
        return self._geometry.cell_at(point + QPoint(0, self._bar.value()))

    def first_visible(self) -> int | None:
        cells = self._cells_in_view()
        shown = (c for c in cells if self.rect_of(c).bottom() > 0 and self.arrangement.photo(c))
        return next(shown, None)

    def selected_photo(self) -> Photo | None:
        return None if self.selected is None else self.arrangement.photo(self.selected)

    def show_listing(self, listing: Listing) -> None:
        self.selected = None
        self._place(Geometry(Arrangement(listing, self._columns()), self.viewport().width()), 0)

    def update_listing(self, listing: Listing, follow: bool) -> None:
        """Replaces the photos, except the selected one and the one under the pointer.

        With ``follow``, a scrolled view stays with its photos when others arrive above them.
        """
        old, positions = self.arrangement, listing.positions or {}
        shift, anchor = 0, self.first_visible()
        if follow and self._bar.value() and anchor is not None:
            top = old.photo(anchor)
            if top and top.path in positions:
                shift = (positions[top.path] // old.columns - anchor // old.columns) * old.columns
        pins = {}
        for cell in (self.selected, self.cell_at(self._pointer)):
            photo = None if cell is None else old.photo(cell)
            if cell is not None and photo and photo.path in positions and cell + shift >= 0:
                pins[cell + shift] = listing.photo(positions[photo.path])
                anchor = cell
        if self.selected is not None:
            self.selected = self.selected + shift if self.selected + shift in pins else None
        geometry = Geometry(Arrangement(listing, old.columns, pins), self._geometry.width)
        scroll = self._bar.value()
        if anchor is not None and (pins or shift):
            scroll = geometry.rect(anchor + shift).top() - self.rect_of(anchor).top()
        self._place(replace(geometry, lead=max(0, -scroll)), max(0, scroll), hold=bool(pins))

    def set_tile_size(self, tile: int) -> None:
        self._tile = tile
        self._reflow()

    def select(self, cell: int | None, reveal: bool = True) -> None:
        self.selected = cell
        if cell is not None and (photo := self.arrangement.photo(cell)):
            numbered = self.arrangement.listing.results is not None
            number = f"Number {self.arrangement.number(cell)}\n" if numbered else ""
            self.setAccessibleDescription(number + wording.plain(wording.summary(photo)))
            if reveal:
                self._glide.stop()
                area = self.rect_of(cell).adjusted(0, -GAP, 0, GAP)
                below = max(0, area.bottom() - self.viewport().height())
                self._bar.setValue(self._bar.value() + min(area.top(), below))
        self.viewport().update()

    def _columns(self) -> int:
        return columns_for(self.viewport().width(), self._tile)

    def _cells_in_view(self, screens: int = 0) -> range:
        top, height = self._bar.value(), self.viewport().height()
        return self._geometry.between(top - screens * height, top + (screens + 1) * height)

    def _place(self, geometry: Geometry, scroll: int, hold: bool = False) -> None:
        if scroll != self._bar.value() or geometry.arrangement.listing.positions is None:
            self._glide.stop()
        self._geometry = geometry
        height = self.viewport().height()
        self._bar.setRange(0, max(0, geometry.height - height, scroll if hold else 0))
        self._bar.setEnabled(self._bar.maximum() > 0)
        self._bar.setPageStep(height)
        self._bar.setSingleStep(40)
        self._bar.setValue(scroll)
        self.viewport().update()

    def _reflow(self, unpin: bool = False) -> None:
        """Lays the same listing out again, keeping the selection and the first row in view."""
        old, anchor = self.arrangement, self.first_visible()
        geometry = replace(self._geometry, width=self.viewport().width())
        moved = anchor
        if unpin or self._columns() != old.columns:
            new = Arrangement(old.listing, self._columns())
            geometry = Geometry(new, geometry.width)
            indexes = [None if c is None else old.index(c) for c in (self.selected, anchor)]
            self.selected, moved = (None if i is None else new.cell(i) for i in indexes)
        scroll = self._bar.value()
        if scroll and not unpin and anchor is not None and moved is not None:
            scroll = geometry.rect(moved).top() - self.rect_of(anchor).top()
        self._place(geometry, scroll, hold=bool(geometry.arrangement.pins))

    def _release_pins(self) -> None:
        if self.arrangement.pins and self.selected is None and self._pointer is None:
            self._reflow(unpin=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reflow()

    def paintEvent(self, event: QPaintEvent) -> None:
        arrangement, in_view = self.arrangement, self._cells_in_view()
        visible = {cell: photo for cell in in_view if (photo := arrangement.photo(cell))}
        hovered = self.cell_at(self._pointer)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colour("canvas"))
            for cell, photo in visible.items():
                area = self.rect_of(cell)
                tiles.paint_picture(painter, area, self._thumbnails.get(photo))
                if arrangement.listing.results is not None:
                    tiles.paint_number(painter, area, arrangement.number(cell))
                if photo.offline:
                    tiles.paint_offline(painter, area)
                if cell == hovered:
                    tiles.paint_caption(painter, area, photo)
            if self.selected is not None and self.selected in visible:
                tiles.paint_selection(painter, self.rect_of(self.selected), self.hasFocus())
            if arrangement.divided:
                text = "Weaker matches" if arrangement.listing.matches else "Closest photos"
                area = self._geometry.divider().translated(0, -self._bar.value())
                tiles.paint_divider(painter, area, text)
        around = self._cells_in_view(screens=1)
        cells = (*range(in_view.stop, around.stop), *range(around.start, in_view.start))
        nearby = [photo for cell in cells if (photo := arrangement.photo(cell))]
        side = round((self._geometry.pitch - GAP) * self.devicePixelRatioF())
        self._thumbnails.want(list(visible.values()), nearby, side)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._pointer = None
            self._release_pins()
            self.viewport().update()
        elif isinstance(event, QEnterEvent):
            self._pointer = event.position().toPoint()
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            cell = self.cell_at(event.pos())
            if cell is not None and (photo := self.arrangement.photo(cell)):
                text = wording.tooltip(wording.summary(photo))
                QToolTip.showText(event.globalPos(), text, self.viewport(), self.rect_of(cell))
            return True
        return super().viewportEvent(event)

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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()
        self.select(self.cell_at(self._pressed), reveal=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._pointer = self.cell_at(self._pointer), event.position().toPoint()
        if before != self.cell_at(self._pointer):
            self.viewport().update()
        if event.buttons() & Qt.MouseButton.LeftButton and self._pressed is not None:
            far = (self._pointer - self._pressed).manhattanLength()
            if far > QApplication.startDragDistance() and (photo := self.selected_photo()):
                self._pressed = None
                self._drag(photo)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        cell = self.cell_at(event.position().toPoint())
        if cell is not None and event.button() == Qt.MouseButton.LeftButton:
            self._pressed = None
            self.select(cell, reveal=False)
            self.activated.emit(cell)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = event.pos()
        if event.reason() != QContextMenuEvent.Reason.Keyboard:
            self.select(self.cell_at(point), reveal=False)
        elif self.selected is not None:
            point = self.rect_of(self.selected).center()
        if photo := self.selected_photo():
            self.menu_requested.emit(photo, self.viewport().mapToGlobal(point))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        columns = self.arrangement.columns
        page = columns * max(1, self.viewport().height() // self._geometry.pitch)
        moves: dict[int, int] = {
            Key.Key_Left: -1,
            Key.Key_Right: 1,
            Key.Key_Up: -columns,
            Key.Key_Down: columns,
            Key.Key_PageUp: -page,
            Key.Key_PageDown: page,
        }
        if event.key() in moves:
            self._move(moves[event.key()])
        elif event.key() == Key.Key_Home:
            self.select(self.arrangement.step(-1, 1))
        elif event.key() == Key.Key_End:
            self.select(self.arrangement.step(self.arrangement.cells, -1))
        elif event.key() == Key.Key_Escape:
            self.select(None)
            self._release_pins()
        elif is_enter(event) or event.key() == Key.Key_Space:
            if self.selected is not None:
                self.activated.emit(self.selected)
        elif event.matches(QKeySequence.StandardKey.Copy):
            if photo := self.selected_photo():
                self.copy_requested.emit(photo)
        elif event.text() and event.text().isprintable():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _move(self, by: int) -> None:
        arrangement, columns = self.arrangement, self.arrangement.columns
        if self.selected is None:
            self.select(self.first_visible())
            return
        target: int | None
        if abs(by) == 1:
            target = arrangement.step(self.selected, by)
        else:
            # A short row is entered at its last photo.
            cell = max(self.selected + by, self.selected % columns)
            target = arrangement.step(min(cell + 1, arrangement.cells), -1)
            if target is not None and target // columns == self.selected // columns:
                target = None
        self.select(self.selected if target is None else target)

    def _drag(self, photo: Photo) -> None:
        drag = QDrag(self)
        drag.setMimeData(desktop.file_data(photo.path))
        if pixmap := self._thumbnails.get(photo):
            drag.setPixmap(pixmap.scaledToWidth(96, Qt.TransformationMode.SmoothTransformation))
        drag.exec(Qt.DropAction.CopyAction)
