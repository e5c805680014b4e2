"""Paints the sidebar's rows, and edits an album's name in its row."""

from dataclasses import dataclass

from PySide6.QtCore import QAbstractItemModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from core.values import Photo
from desktop_app.ui import theme, wording
from desktop_app.ui.collection.navigator import Scope
from desktop_app.ui.collection_views.picture_list import Index, PictureList
from desktop_app.ui.photos import tiles
from desktop_app.ui.translation import tr

_COVER, _PADDING = 34, 8
_LINE = Qt.TextFlag.TextSingleLine | Qt.AlignmentFlag.AlignVCenter
State = QStyle.StateFlag


@dataclass(frozen=True)
class Row:
    scope: Scope | None
    """None for the row that makes an album."""
    name: str
    icon: str
    photos: int | None = None
    cover: Photo | None = None
    search: str = ""


class AlbumRows(QStyledItemDelegate):
    renamed = Signal(object, str)

    def __init__(self, view: PictureList) -> None:
        super().__init__(view)
        self.rows: list[Row] = []
        self.shown: int | None = None
        self.drop_target: int | None = None
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line, scope = option.fontMetrics.height(), self.rows[index.row()].scope
        if scope and not scope.album:
            return QSize(0, line + 16)
        return QSize(0, max(_COVER, 2 * line) + 12 + self._heading(option, index))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, area = self.rows[index.row()], self._area(option, index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_ground(painter, area, option.state, index.row())
        count = "" if row.photos is None else wording.number(row.photos)
        if row.scope and not row.scope.album:
            left, top = area.x() + _PADDING, area.center().y() - 8
            theme.draw_icon(painter, row.icon, "link", left, top, 18)
            text = area.adjusted(_PADDING + 26, 0, -_PADDING, 0)
            _write(painter, text, row.name, "text")
            painter.setFont(tiles.small(option.font))
            _write(painter, text, count, "muted", Qt.AlignmentFlag.AlignRight)
        else:
            self._paint_album(painter, area, row)
        if height := self._heading(option, index):
            font = tiles.small(option.font)
            font.setBold(True)
            painter.setFont(font)
            heading = QRect(area.x() + _PADDING, option.rect.y() + 12, area.width(), height - 12)
            _write(painter, heading, tr("Albums"), "muted")
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setAccessibleName(tr("The album's name"))
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(self._area(option, index).adjusted(_COVER + _PADDING + 3, 6, -4, -6))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        row = self.rows[index.row()]
        if isinstance(editor, QLineEdit) and row.scope and editor.text() != row.name:
            self.renamed.emit(row.scope.album, editor.text())

    def _heading(self, option: QStyleOptionViewItem, index: Index) -> int:
        """The height of "Albums", which stands above the first row after the favourites."""
        before = self.rows[index.row() - 1].scope
        return option.fontMetrics.height() + 18 if before and before.favourites else 0

    def _area(self, option: QStyleOptionViewItem, index: Index) -> QRect:
        return option.rect.adjusted(1, 1 + self._heading(option, index), -1, -1)

    def _paint_ground(self, painter: QPainter, area: QRect, state: State, index: int) -> None:
        target, shown = index == self.drop_target, index == self.shown
        tone = "tint" if target else "pressed" if shown else "fill"
        filled = target or shown or state & State.State_MouseOver
        ringed = target or state & State.State_HasFocus
        painter.setPen(QPen(theme.colour("link"), 1.5) if ringed else Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(tone) if filled else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(area, 8, 8)

    def _paint_album(self, painter: QPainter, area: QRect, row: Row) -> None:
        cover = QRect(area.x() + _PADDING - 2, area.center().y() + 1 - _COVER // 2, _COVER, _COVER)
        if row.cover:
            self._view.paint_photo(painter, cover, row.cover)
        else:
            painter.setPen(theme.colour("line"))
            painter.setBrush(theme.colour("raised"))
            painter.drawRoundedRect(cover, tiles.RADIUS, tiles.RADIUS)
            theme.draw_icon(painter, row.icon, "muted", cover.x() + 8, cover.y() + 8, 18)
        text = area.adjusted(_COVER + _PADDING + 7, 0, -_PADDING, 0)
        if row.scope is None:
            _write(painter, text, row.name, "muted")
            return
        line, middle = painter.fontMetrics().height(), area.center().y() + 1
        _write(painter, QRect(text.x(), middle - line, text.width(), line), row.name, "text")
        below = QRect(text.x(), middle, text.width(), line)
        note = "" if row.photos is None else wording.photos(row.photos)
        painter.setFont(tiles.small(painter.font()))
        if row.icon == "search":
            theme.draw_icon(painter, "search", "link", below.x(), below.center().y() - 5, 11)
            below.setLeft(below.x() + 15)
        _write(painter, below, note, "link" if row.icon == "search" else "muted")


def _write(
    painter: QPainter,
    area: QRect,
    text: str,
    tone: str,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.setPen(theme.colour(tone))
    painter.drawText(area, _LINE | side, text)
