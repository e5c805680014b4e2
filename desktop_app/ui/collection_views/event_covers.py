"""The page of events: a cover for each trip and occasion."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QFont, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidgetItem,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from core.values import Event, Library
from desktop_app.ui import theme, wording
from desktop_app.ui.collection.events import Cover
from desktop_app.ui.collection.model import CollectionModel
from desktop_app.ui.collection.name_dialog import ask_to_rename_event
from desktop_app.ui.collection_views.picture_list import Index, PictureList
from desktop_app.ui.photos import tiles
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import is_enter

_WIDTH, _PADDING = 260, 8
_BUDGET = 64 * 2**20
State = QStyle.StateFlag


class EventCovers(PictureList):
    def __init__(self, library: Library, model: CollectionModel) -> None:
        super().__init__(library, tr("Events"), _BUDGET)
        self.covers: Sequence[Cover] = ()
        self._events, self._open = model.events, model.navigator.show_event
        self.setItemDelegate(_CoverPainter(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would resize every cover.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setViewportMargins(12, 0, 0, 0)
        self._events.changed.connect(self._update)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - 2
        width = room // max(2, round(room / _WIDTH))
        self.setGridSize(QSize(width, width * 2 // 3 + 2 * self.fontMetrics().height() + 24))
        super().resizeEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        bar = self.verticalScrollBar()
        bar.setSingleStep(40)
        bar.setEnabled(bar.maximum() > 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = self._event(self.currentRow())
        if current and (is_enter(event) or event.key() == Qt.Key.Key_Space):
            self._open(current)
        elif current and event.key() == Qt.Key.Key_F2:
            self._rename(current)
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        chosen = self._event(self.indexAt(event.position().toPoint()).row())
        if chosen and event.button() == Qt.MouseButton.LeftButton:
            self._open(chosen)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = event.pos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self.scrollTo(self.currentIndex())
            point = self.visualRect(self.currentIndex()).center()
        if chosen := self._event(self.indexAt(point).row()):
            self._open_menu(chosen, self.viewport().mapToGlobal(point))

    def _open_menu(self, event: Event, position: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Open"), partial(self._open, event))
        menu.addAction(tr("Rename…"), partial(self._rename, event))
        menu.popup(position)

    def _rename(self, event: Event) -> None:
        ask_to_rename_event(self, self._events, event)

    def _event(self, index: int) -> Event | None:
        return self.covers[index].event if index >= 0 else None

    def _update(self) -> None:
        while self.count() > len(self._events.covers):
            self.takeItem(self.count() - 1)
        self.covers = self._events.covers
        for index, cover in enumerate(self.covers):
            item, note = self.item(index) or QListWidgetItem(self), wording.event_note(cover.event)
            item.setText(wording.event_name(cover.event))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, note)
            item.setToolTip(wording.tooltip(f"{wording.event_name(cover.event)}\n{note}"))
        self.viewport().update()


class _CoverPainter(QStyledItemDelegate):
    def __init__(self, view: EventCovers) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cover, line = self._view.covers[index.row()], option.fontMetrics.height()
        picture = option.rect.adjusted(_PADDING, _PADDING, -_PADDING, -2 * line - 20)
        painter.save()
        self._view.paint_photo(painter, picture, cover.photo)
        # A pale photo would have no edge on the page.
        painter.setPen(theme.colour("line"))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        edge = QRectF(picture).adjusted(0.5, 0.5, -0.5, -0.5)
        painter.drawRoundedRect(edge, tiles.RADIUS, tiles.RADIUS)
        if option.state & State.State_HasFocus:
            tiles.paint_rings(painter, [picture], "accent")
        strong = QFont(option.font)
        strong.setWeight(QFont.Weight.DemiBold)
        tone = "link" if option.state & State.State_MouseOver else "text"
        lines = (
            (wording.event_name(cover.event), strong, tone),
            (wording.event_note(cover.event), tiles.small(option.font), "muted"),
        )
        area = QRect(picture.left() + 1, picture.bottom() + 9, picture.width() - 2, line)
        for text, font, tone in lines:
            painter.setFont(font)
            painter.setPen(theme.colour(tone))
            fitted = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, area.width()
            )
            painter.drawText(
                area, Qt.TextFlag.TextSingleLine | Qt.AlignmentFlag.AlignVCenter, fitted
            )
            area.translate(0, line + 1)
        painter.restore()
