"""A grid of round faces that stays quick however many there are, and in which some are selected."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFont,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.values import Face
from desktop_app.ui import theme, wording
from desktop_app.ui.collection_views.picture_list import Index, is_delete
from desktop_app.ui.people.portraits import Portraits
from desktop_app.ui.photos import tiles
from desktop_app.ui.widgets.controls import is_enter

_PADDING, _TICK = 10, 24
# So far to either side, the cursor follows its tile when the order changes.
_FOLLOWED = 150
_MOST_SELECTED = 2000
_MOST_CACHED = 1000
Modifier, Role, State = Qt.KeyboardModifier, Qt.ItemDataRole, QStyle.StateFlag


@dataclass(frozen=True)
class Tile:
    face: Face | None
    title: str
    note: str
    invites: bool = False
    """Whether the title asks for a name, and so can be clicked."""


class FaceGrid(QListView):
    """Items are read only when they come into view. The signals carry one, or a list of them."""

    opened = Signal(object)
    naming_requested = Signal(object)
    removal_requested = Signal(object)
    menu_requested = Signal(object, QPoint)
    selection_changed = Signal()
    escaped = Signal()

    def __init__(
        self,
        portraits: Portraits,
        side: int,
        key: Callable[[Any], Hashable],
        describe: Callable[[Any], Tile],
        click_opens: bool,
    ) -> None:
        super().__init__()
        self.items: Sequence[Any] = ()
        self.portraits, self.side = portraits, side
        self._key, self._describe, self._click_opens = key, describe, click_opens
        self._selected: dict[Hashable, Any] = {}
        self._tiles: dict[int, Tile] = {}
        self._anchor = 0
        self._pressed: Hashable = None
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setItemDelegate(_TilePainter(self))
        self.setObjectName("pictures")
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setViewportMargins(12, 0, 0, 0)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        portraits.loaded.connect(self.viewport().update)

    @property
    def selected(self) -> list[Any]:
        return list(self._selected.values())

    @property
    def selecting(self) -> bool:
        return bool(self._selected)

    def tile(self, row: int) -> Tile:
        if row not in self._tiles:
            if len(self._tiles) > _MOST_CACHED:
                self._tiles.clear()
            self._tiles[row] = self._describe(self.items[row])
        return self._tiles[row]

    def is_selected(self, row: int) -> bool:
        return bool(self._selected) and self._key(self.items[row]) in self._selected

    def show_items(self, items: Sequence[Any], renewed: Callable[[Any], Any]) -> None:
        """``renewed`` gives a selected item as it is now, or None if it is gone."""
        row = self.currentIndex().row()
        key = self._key(self.items[row]) if row >= 0 else None
        before, after = len(self.items), len(items)
        if after < before:
            self._rows.removeRows(after, before - after)
        self.items, self._tiles = items, {}
        if after > before:
            self._rows.insertRows(before, after - before)
        if row >= 0:
            self._follow(row, key)
        self._select(filter(None, map(renewed, self.selected)))

    def start_over(self) -> None:
        self.show_items((), lambda _: None)
        self.scrollToTop()

    def select_none(self) -> None:
        self._select(())

    def picture_in(self, cell: QRect) -> QRect:
        left = cell.x() + (cell.width() - self.side) // 2
        return QRect(left, cell.y() + _PADDING, self.side, self.side)

    def tick_in(self, cell: QRect) -> QRect:
        picture = self.picture_in(cell)
        inset = round(0.146 * self.side) - _TICK // 2  # On the circle, at its upper left.
        return QRect(picture.x() + inset, picture.y() + inset, _TICK, _TICK)

    def title_in(self, cell: QRect) -> QRect:
        top = self.picture_in(cell).bottom() + 8
        return QRect(cell.x() + 4, top, cell.width() - 8, self.fontMetrics().height())

    def keyboardSearch(self, search: str) -> None:
        """Qt's would read every item."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        room, lines = self.viewport().width() - 2, 2 if self._click_opens else 1
        width = room // max(1, room // (self.side + 2 * _PADDING + 4))
        text = lines * self.fontMetrics().height() + 8
        self.setGridSize(QSize(width, self.side + 2 * _PADDING + text))
        super().resizeEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        bar = self.verticalScrollBar()
        bar.setSingleStep(40)
        bar.setEnabled(bar.maximum() > 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        if event.key() == Qt.Key.Key_Escape:
            (self.select_none if self._selected else self.escaped.emit)()
        elif row < 0:
            super().keyPressEvent(event)
        elif is_enter(event):
            self.opened.emit(self.items[row])
        elif event.key() == Qt.Key.Key_Space:
            self._toggle(row)
        elif event.key() == Qt.Key.Key_F2:
            self.naming_requested.emit(self.items[row])
        elif is_delete(event):
            self.removal_requested.emit(self.selected or [self.items[row]])
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self._add(0, len(self.items) - 1)
        else:
            super().keyPressEvent(event)
            if event.modifiers() & Modifier.ShiftModifier and self.currentIndex().row() != row:
                self._add(row, self.currentIndex().row())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        row = self.indexAt(event.position().toPoint()).row()
        self._pressed = self._key(self.items[row]) if row >= 0 else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point, pressed, self._pressed = event.position().toPoint(), self._pressed, None
        index = self.indexAt(point)
        row, cell = index.row(), self.visualRect(index)
        if event.button() != Qt.MouseButton.LeftButton or row < 0:
            return
        if self._key(self.items[row]) != pressed:
            return
        selecting = self._selected or event.modifiers() & Modifier.ControlModifier
        if event.modifiers() & Modifier.ShiftModifier:
            self._add(min(self._anchor, len(self.items) - 1) if self._selected else row, row)
        elif selecting or not self._click_opens or self.tick_in(cell).contains(point):
            self._toggle(row)
        elif self.tile(row).invites and self.title_in(cell).contains(point):
            self.naming_requested.emit(self.items[row])
        else:
            self.opened.emit(self.items[row])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        if self._click_opens:
            self.mousePressEvent(event)
        elif row >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self._toggle(row)  # Takes back the first click.
            self.opened.emit(self.items[row])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = event.pos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self.scrollTo(self.currentIndex())
            point = self.visualRect(self.currentIndex()).center()
        if (row := self.indexAt(point).row()) >= 0:
            chosen = self.selected if self.is_selected(row) else [self.items[row]]
            self.menu_requested.emit(chosen, self.viewport().mapToGlobal(point))

    def _follow(self, row: int, key: Hashable) -> None:
        rows = range(max(0, row - _FOLLOWED), min(len(self.items), row + _FOLLOWED))
        near = sorted(rows, key=lambda each: abs(each - row))
        found = next((each for each in near if self._key(self.items[each]) == key), row)
        # The user may have scrolled away from the cursor.
        self.setAutoScroll(False)
        self.setCurrentIndex(self._rows.index(min(found, len(self.items) - 1)))
        self.setAutoScroll(True)

    def _toggle(self, row: int) -> None:
        item, self._anchor = self.items[row], row
        if self._selected.pop(self._key(item), None) is None:
            self._selected[self._key(item)] = item
        self._select(self.selected)

    def _add(self, one: int, other: int) -> None:
        first, last = sorted((one, other))
        self._select([*self.selected, *self.items[first : min(last + 1, first + _MOST_SELECTED)]])

    def _select(self, items: Iterable[Any]) -> None:
        self._selected = {self._key(item): item for item in items}
        self.viewport().update()
        self.selection_changed.emit()


class _Rows(QStringListModel):
    """Qt counts the rows once for each that it lays out, which would be slow in Python."""

    def __init__(self, grid: FaceGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not 0 <= index.row() < len(self._grid.items):
            return None
        if role in (Role.AccessibleTextRole, Role.ToolTipRole):
            tile = self._grid.tile(index.row())
            if role == Role.ToolTipRole:
                return wording.tooltip(tile.title if len(tile.title) > 16 else "")
            selected = "selected" if self._grid.is_selected(index.row()) else ""
            return ", ".join(filter(None, (tile.title, tile.note, selected)))
        return None


class _TilePainter(QStyledItemDelegate):
    def __init__(self, grid: FaceGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, cell = self._grid, option.rect
        tile, selected = grid.tile(index.row()), grid.is_selected(index.row())
        hovered = bool(option.state & State.State_MouseOver)
        focused = bool(option.state & State.State_HasFocus)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected or hovered or focused:
            painter.setPen(QPen(theme.colour("link"), 1.5) if focused else Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("tint" if selected else "tile"))
            painter.drawRoundedRect(QRectF(cell).adjusted(2, 2, -2, -2), 12, 12)
        grid.portraits.paint(painter, grid.picture_in(cell), tile.face)
        if selected or hovered or grid.selecting:
            _paint_tick(painter, grid.tick_in(cell), selected)
        font = QFont(option.font)
        font.setWeight(QFont.Weight.Normal if tile.invites else QFont.Weight.DemiBold)
        lines = (
            (tile.title, font, "link" if tile.invites else "text"),
            (tile.note, tiles.small(option.font), "muted"),
        )
        area = grid.title_in(cell)
        for text, font, tone in (line for line in lines if line[0]):
            painter.setFont(font)
            painter.setPen(theme.colour(tone))
            fitted = painter.fontMetrics().elidedText(
                wording.plain(text), Qt.TextElideMode.ElideRight, area.width()
            )
            painter.drawText(
                area, Qt.TextFlag.TextSingleLine | Qt.AlignmentFlag.AlignCenter, fitted
            )
            area.translate(0, area.height())
        painter.restore()


def _paint_tick(painter: QPainter, area: QRect, ticked: bool) -> None:
    painter.setPen(QPen(theme.colour("canvas" if ticked else "muted"), 1.5))
    painter.setBrush(theme.colour("accent" if ticked else "raised"))
    painter.drawEllipse(QRectF(area).adjusted(2, 2, -2, -2))
    if ticked:
        theme.draw_icon(painter, "tick", "on_accent", area.x() + 6, area.y() + 6, _TICK - 12)
