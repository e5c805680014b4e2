"""A layout that wraps its widgets like words."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem

GAP = 6


class FlowLayout(QLayout):
    def __init__(self) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for box in self._boxes(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, box in zip(self._items, self._boxes(area.width()), strict=True):
            item.setGeometry(box.translated(area.topLeft()))

    def _boxes(self, width: int) -> list[QRect]:
        boxes = []
        x = y = bottom = 0
        for item in self._items:
            size = item.sizeHint()
            if x and x + size.width() > width:
                x, y = 0, bottom + GAP
            boxes.append(QRect(x, y, min(size.width(), width), size.height()))
            x += size.width() + GAP
            bottom = max(bottom, y + size.height())
        lines = {box.top(): 0 for box in boxes}
        for box in boxes:
            lines[box.top()] = max(lines[box.top()], box.height())
        return [p.translated(0, (lines[p.top()] - p.height()) // 2) for p in boxes]
