"""The photo's text in the details. It also keeps the lines on the picture current."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QFrame, QTextEdit

from core.values import Part
from desktop_app.ui import wording
from desktop_app.ui.photos.lines_view import LinesView
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, column, row


class TextDetails(QFrame):
    """A label would not do: the marks that let it wrap would be copied with a password."""

    copy_requested = Signal(str)
    changed = Signal()
    """The text has come, or another part of it is selected."""

    def __init__(self, view: LinesView) -> None:
        super().__init__()
        self.text, self._view = "", view
        self.box = QTextEdit(readOnly=True)
        self.box.setAccessibleName(tr("Text in the photo"))
        # The keys stay with the viewer, and so does the menu, which can copy.
        self.box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.box.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.box.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.box.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.box.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        document = self.box.document()
        document.setDocumentMargin(0)
        document.documentLayout().documentSizeChanged.connect(self._fit)
        self.copy = Button(
            tr("Copy all"), lambda: self.copy_requested.emit(self.text), "disclosure"
        )
        self.setLayout(
            column(row(Label(tr("Text"), "small"), STRETCH, self.copy), self.box, spacing=2)
        )
        self.hide()
        view.selection_changed.connect(self._selected_on_picture)
        self.box.selectionChanged.connect(self._selected_here)

    def show_lines(self, lines: Sequence[Part], matched: Part | None) -> None:
        self.text = wording.plain("\n".join(line.text or "" for line in lines))
        self.box.setPlainText(self.text)
        self.setVisible(bool(self.text))
        self._view.show_lines(lines, matched)

    def selected_text(self) -> str:
        return self._view.selected_text() or self.box.textCursor().selection().toPlainText()

    def deselect(self) -> None:
        self._view.select(range(0))

    def _selected_on_picture(self) -> None:
        cursor = self.box.textCursor()
        cursor.clearSelection()
        self.box.setTextCursor(cursor)
        self.changed.emit()

    def _selected_here(self) -> None:
        if self.box.textCursor().hasSelection():
            self._view.selected = range(0)
            self._view.update()
        self.changed.emit()

    def _fit(self) -> None:
        self.box.setFixedHeight(round(self.box.document().size().height()) + 2)
