"""The list of saved conversations."""

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from core.values import ConversationSummary
from desktop_app.ui import theme, wording
from desktop_app.ui.chat.saved_chats import SavedChats
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, column, frame, is_enter, row

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
BIN_WIDTH = 36


class _Rows(QStyledItemDelegate):
    """A title over its time, with a bin on the row that is selected or under the pointer."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 18)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        selected = option.state & QStyle.StateFlag.State_Selected
        area, line = option.rect.adjusted(0, 1, 0, -1), option.fontMetrics.height()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("tint" if selected else "fill"))
            painter.drawRoundedRect(area, 8, 8)
            theme.draw_icon(painter, "bin", "muted", area.right() - 26, area.center().y() - 7, 16)
        texts = ((Role.DisplayRole, "text"), (Role.AccessibleDescriptionRole, "muted"))
        for at, (role, tone) in enumerate(texts):
            box = QRect(
                area.x() + 10, area.y() + 8 + at * line, area.width() - 10 - BIN_WIDTH, line
            )
            text = option.fontMetrics.elidedText(
                index.data(role), Qt.TextElideMode.ElideRight, box.width()
            )
            painter.setPen(theme.colour(tone))
            painter.drawText(box, Qt.TextFlag.TextSingleLine, text)
        painter.restore()


class HistoryList(QFrame):
    dismissed = Signal()

    def __init__(self, saved: SavedChats) -> None:
        super().__init__()
        self._saved = saved
        self._shown: list[ConversationSummary] = []
        self.search = QLineEdit(placeholderText=tr("Filter"))
        self.search.setAccessibleName(tr("Filter the conversations"))
        self.list = QListWidget()
        self.list.setObjectName("history")
        self.list.setAccessibleName(tr("Conversations"))
        self.list.setItemDelegate(_Rows(self.list))
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.empty = Label(role="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.undo = Button(tr("Undo"), saved.undo, "link")
        self._deleted = Label(role="small")
        self._notice = frame(
            "banner", row(self._deleted, STRETCH, self.undo, margins=(12, 4, 6, 4))
        )
        layout = column(self.search, self.list, self.empty, self._notice, margins=(16, 4, 16, 14))
        layout.setStretchFactor(self.empty, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.search)
        for part in (self.search, self.list, self.list.viewport()):
            part.installEventFilter(self)
        self.search.textChanged.connect(self._update)
        saved.changed.connect(self._update)

    def showEvent(self, event: QEvent) -> None:
        self.search.clear()
        self._update()
        numbers = [entry.id for entry in self._shown]
        current = self._saved.current
        self.list.setCurrentRow(numbers.index(current) if current in numbers else -1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._pressed(event, watched is self.list)
        released = (
            event.type() == QEvent.Type.MouseButtonRelease and watched is self.list.viewport()
        )
        if (
            released
            and isinstance(event, QMouseEvent)
            and event.button() == Qt.MouseButton.LeftButton
        ):
            point = event.position().toPoint()
            if (at := self.list.indexAt(point).row()) >= 0:
                self._act(at, delete=point.x() > self.list.viewport().width() - BIN_WIDTH)
        return False

    def _pressed(self, event: QKeyEvent, in_list: bool) -> bool:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        elif is_enter(event):
            self._act(max(0, self.list.currentRow()), delete=False)
        elif in_list and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._act(self.list.currentRow(), delete=True)
        elif not in_list and event.key() == Qt.Key.Key_Down:
            self.list.setCurrentRow(max(0, self.list.currentRow()))
            self.list.setFocus()
        else:
            return False
        return True

    def _act(self, at: int, delete: bool) -> None:
        if not 0 <= at < len(self._shown):
            return
        if delete:
            self._saved.delete([self._shown[at].id])
        else:
            self._saved.open(self._shown[at].id)

    def _update(self) -> None:
        if not self.isVisible():
            return
        entries = self._saved.entries
        self._shown = [entry for entry in entries if entry.holds(self.search.text())]
        at, scroll = self.list.currentRow(), self.list.verticalScrollBar().value()
        self.list.clear()
        for entry in self._shown:
            item = QListWidgetItem(wording.plain(wording.sentence(entry.title)), self.list)
            item.setData(Role.AccessibleDescriptionRole, wording.lately(entry.updated))
            item.setToolTip(wording.tooltip(entry.title))
        self.list.setCurrentRow(min(at, len(self._shown) - 1))
        self.list.verticalScrollBar().setValue(scroll)
        self.list.setVisible(bool(self._shown))
        self.empty.setVisible(not self._shown)
        self.empty.setText(
            tr("No conversation has those words.")
            if entries
            else tr("No conversations yet. Each search is kept here, on this computer.")
        )
        self._deleted.setText(
            tr("{n} conversation deleted", "{n} conversations deleted", len(self._saved.deleted))
        )
        self._notice.setVisible(bool(self._saved.deleted))
