"""A plain text box that grows with its text. Enter submits."""

import math

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QTextEdit

from desktop_app.ui import intake
from desktop_app.ui.widgets.controls import is_enter

MAX_LINES = 6


class TextBox(QTextEdit):
    submitted = Signal()
    escaped = Signal()
    focus_changed = Signal(bool)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        # Dropped files are for the window.
        self.setAcceptDrops(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(3)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def text(self) -> str:
        return self.toPlainText().strip()

    def _fit(self) -> None:
        line = self.fontMetrics().lineSpacing()
        wanted = max(math.ceil(self.document().size().height()), line + 6)
        self.setFixedHeight(min(wanted, MAX_LINES * line + 6))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.submitted.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focus_changed.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_changed.emit(False)


class MessageBox(TextBox):
    """Hands pasted files and pictures on, and keeps pasted text."""

    pasted = Signal(QMimeData)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return intake.accepts(source) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if intake.accepts(source):
            self.pasted.emit(source)
        else:
            super().insertFromMimeData(source)
