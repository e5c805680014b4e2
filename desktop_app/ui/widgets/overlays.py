"""Notes that float over the window."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop_app.ui import wording
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Glyph, Label, centred, column, row


class Toast(QFrame):
    """Says one thing above ``tray``, and goes away once there has been time to read it."""

    def __init__(self, window: QWidget, tray: QWidget) -> None:
        super().__init__(window)
        self._tray = tray
        self.setObjectName("toast")
        self.label = Label(wrap=True)
        self.undo = Button(tr("Undo"), self._undo, "flat")
        self._take_back: Callable[[], object] | None = None
        layout = row(self.label, self.undo, margins=(16, 10, 16, 10))
        layout.setStretchFactor(self.label, 1)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, undo: Callable[[], object] | None = None) -> None:
        self._take_back = undo
        self.undo.setVisible(undo is not None)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, undo is None)
        self.label.setText(wording.shortened(text, 400))
        window = self.window()
        widest = min(560, window.width() - 40)
        around = 40 + (self.undo.sizeHint().width() + 8 if undo else 0)
        width = min(widest, self.label.fontMetrics().horizontalAdvance(self.label.text()) + around)
        self.resize(width, self.heightForWidth(width))
        below = 64 + (self._tray.height() if self._tray.isVisible() else 0)
        self.move((window.width() - width) // 2, window.height() - self.height() - below)
        self.show()
        self.raise_()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.label.text()))
        self._timer.start(12_000 if undo else min(12_000, 1500 + 70 * len(text)))

    def _undo(self) -> None:
        self.hide()
        if self._take_back:
            self._take_back()


class DropHint(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("drophint")
        parts = (
            Glyph("photo", 56, "link"),
            Label(tr("Drop a folder to add it, or a photo to find others like it"), "heading"),
        )
        self.setLayout(column(STRETCH, *map(centred, parts), STRETCH))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def cover(self) -> None:
        self.setGeometry(self.window().rect().adjusted(10, 10, -10, -10))
        self.show()
        self.raise_()
