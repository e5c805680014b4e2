"""The tray under the photos. While empty, it shows only as somewhere to drop a drag."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from core.values import Library
from desktop_app.ui import theme, wording
from desktop_app.ui.collection.model import CollectionModel
from desktop_app.ui.collection.name_dialog import ask_for_album
from desktop_app.ui.collection.tray import Tray
from desktop_app.ui.collection_views.picture_list import Index, PictureList, is_delete
from desktop_app.ui.photos import tiles
from desktop_app.ui.photos.dragging import accept_copy, dragged_photos
from desktop_app.ui.photos.sharing import Sharing
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    column,
    restyle,
    row,
)

_CELL, _MARGIN, _CROSS = 56, 4, 18
# In a narrower pane the buttons lose their words.
_ROOMY = 620


class TrayBar(QFrame):
    def __init__(self, model: CollectionModel, library: Library, sharing: Sharing) -> None:
        super().__init__()
        self.setObjectName("tray")
        self._tray = tray = model.tray
        self._dragging = False
        self.count = Label(role="small")
        self.strip = _Strip(library, tray)
        self._hint = ElidedLabel(tr("Drop photos here to gather them across searches"), "muted")
        self.make_album = Button(
            "",
            lambda: ask_for_album(self, model.albums, tray.photos),
            "flat",
            "album-add",
            tr("Make an album of the tray"),
        )
        self.export = Button(
            "", lambda: sharing.export(tray.photos), "flat", "export", tr("Export the tray")
        )
        self.clear = Button("", tray.clear, "icon", "close", tr("Clear the tray"))
        titles = column(STRETCH, Label(tr("Tray"), "strong"), self.count, STRETCH, spacing=0)
        buttons = row(self.make_album, self.export, self.clear, spacing=2)
        layout = row(titles, self.strip, self._hint, buttons, spacing=12, margins=(20, 2, 12, 0))
        for wide in (self.strip, self._hint):
            layout.setStretchFactor(wide, 1)
        self.setLayout(layout)
        self.setFixedHeight(_CELL + 16)
        self.setMinimumWidth(300)
        self.setAcceptDrops(True)
        tray.changed.connect(self._update)
        sharing.dragging.connect(self._offer)
        self._update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for button, text in ((self.make_album, tr("Make album…")), (self.export, tr("Export…"))):
            button.setText(text if self.width() > _ROOMY else "")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_copy(event, bool(dragged_photos(event)))
        restyle(self, "target", event.isAccepted())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        restyle(self, "target", False)

    def dropEvent(self, event: QDropEvent) -> None:
        restyle(self, "target", False)
        accept_copy(event, True)
        self._tray.add(dragged_photos(event))

    def _offer(self, dragging: bool) -> None:
        self._dragging = dragging
        self._update()

    def _update(self) -> None:
        count = len(self._tray.photos)
        self.count.setText(wording.photos(count) if count else tr("Empty"))
        for part in (self.strip, self.make_album, self.export, self.clear):
            part.setVisible(count > 0)
        self._hint.setVisible(not count)
        self.setVisible(count > 0 or self._dragging)


class _Strip(PictureList):
    def __init__(self, library: Library, tray: Tray) -> None:
        super().__init__(library, tr("Photos in the tray"))
        self.tray = tray
        self.setItemDelegate(_Pictures(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        tray.changed.connect(self._update)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_delete(event) and self.currentRow() >= 0:
            self.tray.remove([self.tray.photos[self.currentRow()]])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index, left = self.indexAt(point), event.button() == Qt.MouseButton.LeftButton
        if left and index.isValid() and cross_of(self.visualRect(index)).contains(point):
            self.tray.remove([self.tray.photos[index.row()]])
        else:
            super().mousePressEvent(event)

    def _update(self) -> None:
        before, current, bar = self.count(), self.currentRow(), self.horizontalScrollBar()
        scroll = bar.value()
        self.clear()
        for photo in self.tray.photos:
            item = QListWidgetItem(wording.file_name(photo.path), self)
            item.setToolTip(wording.tooltip(wording.summary(photo)))
        self.setCurrentRow(min(current, self.count() - 1))
        self.doItemsLayout()
        bar.setValue(bar.maximum() if self.count() > before else scroll)


class _Pictures(QStyledItemDelegate):
    def __init__(self, strip: _Strip) -> None:
        super().__init__(strip)
        self._strip = strip

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_CELL, _CELL)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area = QRect(option.rect.topLeft(), QSize(_CELL, _CELL))
        area.adjust(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        area.moveTop((self._strip.height() - area.height()) // 2 - 1)
        painter.save()
        self._strip.paint_photo(painter, area, self._strip.tray.photos[index.row()])
        if focused := option.state & QStyle.StateFlag.State_HasFocus:
            tiles.paint_rings(painter, [area], "accent")
        if focused or option.state & QStyle.StateFlag.State_MouseOver:
            cross = cross_of(option.rect)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("text"))
            painter.drawEllipse(cross)
            theme.draw_icon(painter, "close", "canvas", cross.x() + 3, cross.y() + 3, _CROSS - 6)
        painter.restore()


def cross_of(cell: QRect) -> QRect:
    """The button that removes a photo."""
    return QRect(cell.topRight() + QPoint(1 - _CROSS, 2), QSize(_CROSS, _CROSS))
