"""A list whose rows are painted by hand, and show small pictures of photos."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget

from core.values import Library, Photo
from desktop_app.ui.photos import tiles
from desktop_app.ui.photos.thumbnails import Thumbnails, Wish

Index = QModelIndex | QPersistentModelIndex
_BUDGET = 8 * 2**20


class PictureList(QListWidget):
    def __init__(self, library: Library, name: str, budget: int = _BUDGET) -> None:
        super().__init__()
        self._thumbnails = Thumbnails(self, library, budget)
        self._wishes: list[Wish] = []
        self.setObjectName("pictures")
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._thumbnails.loaded.connect(self.viewport().update)

    def paint_photo(self, painter: QPainter, area: QRect, photo: Photo) -> None:
        self._wishes.append(Wish(photo, area.size() * self.devicePixelRatioF()))
        tiles.paint_picture(painter, area, self._thumbnails.get(photo))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._wishes = []
        super().paintEvent(event)
        if self._wishes:
            self._thumbnails.want(self._wishes)


def is_delete(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
