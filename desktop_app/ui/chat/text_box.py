"""A plain text box that grows with its text. Enter submits."""

import math

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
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
        # While a word is composed, as in Chinese, these keys belong to the input method.
        if self.textCursor().block().layout().preeditAreaText() and (
            is_enter(event) or event.key() == Qt.Key.Key_Escape
        ):
            return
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

    def event(self, event: QEvent) -> bool:
        """With no typing to undo, the key for that is left to the window's menu."""
        claiming = event.type() == QEvent.Type.ShortcutOverride
        if (
            claiming
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Undo)
        ):
            event.setAccepted(self.document().isUndoAvailable())
            return True
        return super().event(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return intake.accepts(source) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if intake.accepts(source):
            self.pasted.emit(source)
        else:
            super().insertFromMimeData(source)
