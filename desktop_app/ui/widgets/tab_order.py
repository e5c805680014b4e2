"""Makes Tab follow the layout. Qt's own order is that in which widgets were made."""

from collections.abc import Iterator
from functools import cmp_to_key
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def follow_layout(window: QWidget) -> None:
    for before, after in pairwise(_stops(window)):
        QWidget.setTabOrder(before, after)


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    # By position, not through QLayout.itemAt, whose wrappers outlive their items and crash PySide.
    shown = [c for c in widget.children() if isinstance(c, QWidget) and c.isVisible()]
    for child in sorted(shown, key=cmp_to_key(_reading_order)):
        if not child.isWindow():
            yield from _stops(child)


def _reading_order(one: QWidget, other: QWidget) -> int:
    a, b = one.geometry(), other.geometry()
    side_by_side = a.top() <= b.bottom() and b.top() <= a.bottom()
    return a.left() - b.left() if side_by_side else a.top() - b.top()
