"""The photo grid, as the keyboard and the mouse work it."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QContextMenuEvent,
    QEnterEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip

from core.values import clock
from desktop_app.ui import wording
from desktop_app.ui.photos.grid_view import GridView
from desktop_app.ui.photos.thumbnails import Thumbnails
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import is_enter

Key = Qt.Key
Modifier = Qt.KeyboardModifier
LEFT = Qt.MouseButton.LeftButton
CLOSEST_TIP = tr("None of these is the photo, but this one is closest. Show me others.")


class PhotoGrid(GridView):
    """The similarity view calls ``press``, ``drag``, ``release``, ``activate`` and ``ask``."""

    activated = Signal(int)
    menu_requested = Signal(QPoint)
    drag_requested = Signal()
    stack_toggled = Signal(int)
    heart_clicked = Signal(object)
    closest_clicked = Signal(int)
    event_clicked = Signal(object)
    typed = Signal(str)

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__(thumbnails)
        self._pressed: tuple[int, QPoint] | None = None
        self._on_button = False
        self._band_from: tuple[QPoint, bool] | None = None
        self.setAccessibleName(tr("Photos"))
        self.viewport().setMouseTracking(True)
        self.selection.changed.connect(self._announce)

    def select(
        self, cell: int | None, modifiers: Modifier = Modifier.NoModifier, reveal: bool = True
    ) -> None:
        """Shift takes the range from the last photo chosen; Ctrl adds or removes."""
        arrangement, selection = self.arrangement, self.selection
        tile = None if cell is None else arrangement.tile(cell)
        adding = bool(modifiers & Modifier.ControlModifier)
        if cell is None or tile is None:
            selection.only(None)
            return
        if modifiers & Modifier.ShiftModifier and selection.anchor is not None:
            low, high = sorted(map(arrangement.number, (cell, arrangement.cell(selection.anchor))))
            selection.choose(arrangement.numbered[low - 1 : high], tile, adding)
        elif adding:
            selection.toggle(tile)
        else:
            selection.only(tile)
        if reveal:
            self.reveal(cell)

    def press(self, cell: int | None, event: QMouseEvent) -> None:
        self._pressed = None
        if event.button() != LEFT or (cell is None and _extends(event)):
            return
        # Pressing on one of several selected photos may be the start of dragging them all.
        if _extends(event) or not self._is_chosen(cell):
            self.select(cell, event.modifiers(), reveal=False)
        if cell is not None and not _extends(event):
            self._pressed = cell, event.position().toPoint()

    def drag(self, event: QMouseEvent) -> None:
        if self._pressed and event.buttons() & LEFT:
            moved = event.position().toPoint() - self._pressed[1]
            if moved.manhattanLength() > QApplication.startDragDistance():
                self._pressed = None
                self.drag_requested.emit()

    def release(self) -> None:
        if self._pressed:
            self.select(self._pressed[0], reveal=False)
        self._pressed = None

    def activate(self, cell: int | None, event: QMouseEvent) -> None:
        if cell is None or event.button() != LEFT or _extends(event):
            self.press(cell, event)
        else:
            self._pressed = None
            self.select(cell, reveal=False)
            self.activated.emit(cell)

    def ask(self, cell: int | None, position: QPoint) -> None:
        """Opens the menu for the cell's photo, and for those selected with it."""
        if not self._is_chosen(cell):
            self.select(cell, reveal=False)
        if cell is not None:
            self.menu_requested.emit(position)

    def summary(self, cell: int) -> str:
        listing, tile = self.arrangement.listing, self.arrangement.tile(cell)
        if tile is None:
            return ""
        lines = [wording.summary(listing.photos[tile])]
        if (part := listing.part(tile)).text:
            lines.append(tr("“{name}”", name=wording.shortened(part.text, 200)))
        elif part.at is not None:
            lines.append(tr("Matches at {moment}", moment=clock(part.at)))
        if listing.photos[tile].id in self._favourite_ids:
            lines.append(tr("A favourite"))
        if (count := listing.folding.counts[tile]) > 1:
            lines.append(
                tr("In an open stack of {count}", count=count)
                if listing.folding.opened[tile]
                else tr("A stack of {count}", count=count)
            )
        return "\n".join(lines)

    def _is_chosen(self, cell: int | None) -> bool:
        tile = None if cell is None else self.arrangement.tile(cell)
        return tile is not None and bool(self.selection.chosen[tile])

    def _announce(self) -> None:
        text = ""
        if (cell := self.selected) is not None:
            number, length = self.arrangement.number(cell), self.arrangement.listing.length
            text = f"{position_of(number, length)}\n{wording.plain(self.summary(cell))}\n"
        text += tr("{n} selected", "{n} selected", self.selection.count)
        if text != self.accessibleDescription():
            self.setAccessibleDescription(text)
            if self.hasFocus():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.pointer = None
            self.release_pins()
            self.viewport().update()
        elif isinstance(event, QEnterEvent):
            self.pointer = event.position().toPoint()
            self.viewport().update()
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            if (cell := self.cell_at(event.pos())) is not None:
                on_button = self.closest_at(event.pos()) is not None
                text = wording.tooltip(CLOSEST_TIP if on_button else self.summary(cell))
                QToolTip.showText(event.globalPos(), text, self.viewport(), self.rect_of(cell))
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        plain = event.button() == LEFT and not _extends(event)
        heart, linked = (self.heart_at(point), self.event_at(point)) if plain else (None, None)
        closest = self.closest_at(point) if plain and not heart else None
        self._on_button = bool(heart or linked) or closest is not None
        if closest is not None:
            self.closest_clicked.emit(closest)
            return
        if linked:
            self.viewport().unsetCursor()
            self.event_clicked.emit(linked)
            return
        if heart:
            self.heart_clicked.emit(heart)
            return
        self.press(self.cell_at(point), event)
        if event.button() != LEFT:
            return
        if (tile := self.stack_at(point)) is not None and not _extends(event):
            self.release()
            self.stack_toggled.emit(tile)
        elif self.cell_at(point) is None:
            self._band_from = point + self._scrolled(), _extends(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self.pointer = self.pointer, event.position().toPoint()
        parts = (self.cell_at, self.stack_at, self.heart_at, self.closest_at, self.event_at)
        if any(at(before) != at(self.pointer) for at in parts):
            self.viewport().update()
        if self.event_at(self.pointer) or self.closest_at(self.pointer) is not None:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()
        if self._band_from and event.buttons() & LEFT:
            self._sweep(self.pointer, *self._band_from)
        self.drag(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._band_from, self.band = None, QRect()
        self.viewport().update()
        self.release()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # After a button or a heading, another photo may have moved under the second click.
        if not self._on_button and self.stack_at(point := event.position().toPoint()) is None:
            self.activate(self.cell_at(point), event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        cell, point = self.cell_at(event.pos()), event.pos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            if (cell := self.first_visible() if self.selected is None else self.selected) is None:
                return
            self.reveal(cell)
            point = self.rect_of(cell).center()
        self.ask(cell, self.viewport().mapToGlobal(point))

    def _scrolled(self) -> QPoint:
        return QPoint(0, self.verticalScrollBar().value())

    def _sweep(self, point: QPoint, start: QPoint, adding: bool) -> None:
        beyond = min(0, point.y()) + max(0, point.y() - self.viewport().height())
        self.verticalScrollBar().setValue(self._scrolled().y() + beyond)
        self.band = band = QRect.span(start, point + self._scrolled())
        swept = [
            tile
            for cell in self.cells.between(band.top(), band.bottom())
            if (tile := self.arrangement.tile(cell)) is not None
            and self.cells.rect(cell).intersects(band)
        ]
        self.selection.anchor = next(iter(swept), None)
        self.selection.choose(swept, self.selection.anchor, adding)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        control = bool(event.modifiers() & Modifier.ControlModifier)
        if (cell := self._target(event.key())) is not None:
            if control and not event.modifiers() & Modifier.ShiftModifier:
                self.selection.choose([], self.arrangement.tile(cell), add=True)
                self.reveal(cell)
            else:
                self.select(cell, event.modifiers())
        elif event.key() == Key.Key_Escape:
            self.select(None)
            self.release_pins()
        elif event.key() == Key.Key_Space and control:
            self.select(self.selected, Modifier.ControlModifier)
        elif is_enter(event) or event.key() == Key.Key_Space:
            if self.selected is not None:
                self.activated.emit(self.selected)
        elif event.text() and event.text().isprintable():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _target(self, key: int) -> int | None:
        """The cell that a key leads to. None if it is not a key that moves."""
        arrangement, columns, cell = self.arrangement, self.arrangement.columns, self.selected
        page = max(1, self.viewport().height() // self.cells.pitch)
        along: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1}
        down: dict[int, int] = {
            Key.Key_Up: -1,
            Key.Key_Down: 1,
            Key.Key_PageUp: -page,
            Key.Key_PageDown: page,
        }
        if key == Key.Key_Home:
            return arrangement.step(-1, 1)
        if key == Key.Key_End:
            return arrangement.step(arrangement.cells, -1)
        if key not in along | down:
            return None
        if cell is None:
            return self.first_visible()
        if key in along:
            target = arrangement.step(cell, along[key])
            return cell if target is None else target
        # A short row is entered at its last photo.
        below = max(cell + down[key] * columns, cell % columns)
        target = arrangement.step(min(below + 1, arrangement.cells), -1)
        return cell if target is None or target // columns == cell // columns else target


def position_of(number: int, length: int) -> str:
    return tr("{number} of {total}", number=wording.number(number), total=wording.number(length))


def _extends(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & (Modifier.ShiftModifier | Modifier.ControlModifier))
