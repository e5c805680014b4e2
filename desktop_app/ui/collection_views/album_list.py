"""The sidebar's list, as the keyboard, the mouse and dragged photos work it."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QListWidgetItem

from core.values import Album, Library
from desktop_app.ui import wording
from desktop_app.ui.collection.navigator import Scope
from desktop_app.ui.collection_views.album_rows import AlbumRows, Row
from desktop_app.ui.collection_views.picture_list import PictureList, is_delete
from desktop_app.ui.photos.dragging import accept_copy, dragged_photos
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import is_enter

_SCROLL_MARGIN = 20


class AlbumList(PictureList):
    """The arrows only move, since opening a row ends the conversation on screen."""

    chosen = Signal(object)
    """A row's scope."""
    dropped = Signal(object, object)
    """A row's scope, and the photos."""
    delete_requested = Signal(object)
    menu_requested = Signal(object, QPoint)
    escaped = Signal()
    cursor_moved = Signal()
    """``current_album`` or ``has_cursor`` may have changed."""

    def __init__(self, library: Library) -> None:
        super().__init__(library, tr("People, events, favourites and albums"))
        self.has_cursor = False
        """Like the focus, but it outlasts opening a menu."""
        self.delegate = AlbumRows(self)
        self._waiting: tuple[Sequence[Row], Scope] | None = None
        self.setItemDelegate(self.delegate)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setAcceptDrops(True)
        # Tab reaches it, and a click leaves the focus in the message box or the grid.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.delegate.closeEditor.connect(self._edited, Qt.ConnectionType.QueuedConnection)
        self.currentRowChanged.connect(self.cursor_moved)

    @property
    def current_album(self) -> Album | None:
        return self._album(self.currentRow())

    def show_rows(self, rows: Sequence[Row], shown: Scope) -> None:
        # Rows that moved under the editor would give the name to another album.
        if self.state() == self.State.EditingState:
            self._waiting = rows, shown
            return
        self._waiting, album, scopes = None, self.current_album, [row.scope for row in rows]
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        self.delegate.rows = list(rows)
        self.delegate.shown = scopes.index(shown) if shown in scopes else None
        for index, row in enumerate(rows):
            _describe(self.item(index) or QListWidgetItem(self), row)
        if album and (current := self._index_of(album)) is not None:
            self.setCurrentRow(current)
        self.doItemsLayout()

    def rename(self, album: Album) -> None:
        if (index := self._index_of(album)) is not None:
            self.setCurrentRow(index)
            self.editItem(self.item(index))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.has_cursor = True
        self.cursor_moved.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        reasons = Qt.FocusReason
        self.has_cursor = event.reason() in (reasons.MenuBarFocusReason, reasons.PopupFocusReason)
        self.cursor_moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() == self.State.EditingState:
            return  # The editor passes on the Enter that ends it.
        if (is_enter(event) or event.key() == Qt.Key.Key_Space) and self.currentRow() >= 0:
            self.chosen.emit(self.delegate.rows[self.currentRow()].scope)
        elif is_delete(event) and self.current_album:
            self.delete_requested.emit(self.current_album)
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint()).row()
        if index >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self.setCurrentRow(index)
            self.chosen.emit(self.delegate.rows[index].scope)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if album := self._album(self.indexAt(event.position().toPoint()).row()):
            self.rename(album)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = event.pos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            point = self.visualRect(self.currentIndex()).center()
        if album := self._album(self.indexAt(point).row()):
            self.menu_requested.emit(album, self.viewport().mapToGlobal(point))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_copy(event, bool(dragged_photos(event)))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        y, bar = round(event.position().y()), self.verticalScrollBar()
        below = max(0, y + _SCROLL_MARGIN - self.viewport().height())
        bar.setValue(bar.value() + min(0, y - _SCROLL_MARGIN) + below)
        self._mark(self._target(event))
        accept_copy(event, self.delegate.drop_target is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._mark(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self._mark(None)
        accept_copy(event, (index := self._target(event)) is not None)
        if index is not None:
            self.dropped.emit(self.delegate.rows[index].scope, dragged_photos(event))

    def _target(self, event: QDropEvent) -> int | None:
        index = self.indexAt(event.position().toPoint()).row()
        refusing = (Scope(), Scope(covers=True), Scope(people=True))
        return index if index >= 0 and self.delegate.rows[index].scope not in refusing else None

    def _mark(self, index: int | None) -> None:
        self.delegate.drop_target = index
        self.viewport().update()

    def _album(self, index: int) -> Album | None:
        scope = self.delegate.rows[index].scope if index >= 0 else None
        return scope.album if scope else None

    def _index_of(self, album: Album) -> int | None:
        albums = map(self._album, range(self.count()))
        return next((at for at, each in enumerate(albums) if each and each.id == album.id), None)

    def _edited(self) -> None:
        if self._waiting:
            self.show_rows(*self._waiting)


def _describe(item: QListWidgetItem, row: Row) -> None:
    count = "" if row.photos is None else wording.photos(row.photos)
    search = row.search and tr("Keeps itself current: {search}", search=row.search)
    item.setText(row.name)
    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, f"{count} {search}".strip())
    item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
    is_album = row.scope and row.scope.album
    item.setToolTip(wording.tooltip(f"{row.name}\n{search}".strip() if is_album else ""))
