"""Notes that float over the window."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop_app.ui import wording
from desktop_app.ui.widgets.controls import STRETCH, Glyph, Label, centred, column, row


class Toast(QFrame):
    """Says one thing and goes away, once there has been time to read it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("toast")
        self.label = Label(wrap=True)
        self.setLayout(row(self.label, margins=(16, 10, 16, 10)))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def say(self, text: str) -> None:
        self.label.setText(wording.shortened(text, 400))
        window = self.window()
        widest = min(560, window.width() - 40)
        width = min(widest, self.label.fontMetrics().horizontalAdvance(self.label.text()) + 40)
        self.resize(width, self.heightForWidth(width))
        self.move((window.width() - width) // 2, window.height() - self.height() - 64)
        self.show()
        self.raise_()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.label.text()))
        self._timer.start(min(12_000, 1500 + 70 * len(text)))


class DropHint(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("drophint")
        parts = (
            Glyph("photo", 56, "link"),
            Label("Drop a folder to add it, or a photo to find others like it", "heading"),
        )
        self.setLayout(column(STRETCH, *map(centred, parts), STRETCH))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def cover(self) -> None:
        self.setGeometry(self.window().rect().adjusted(10, 10, -10, -10))
        self.show()
        self.raise_()
