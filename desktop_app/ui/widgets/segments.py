"""A row of buttons of which one is chosen."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QSizePolicy

from desktop_app.ui.widgets.controls import Button, row


class Segments(QFrame):
    chosen = Signal(int)
    """By the user, not by ``set_index``."""

    def __init__(self, *texts_and_tips: tuple[str, str]) -> None:
        super().__init__()
        self.setObjectName("segments")
        self.buttons = [
            Button(text, partial(self.chosen.emit, index), "segment", tip=tip)
            for index, (text, tip) in enumerate(texts_and_tips)
        ]
        self._group = QButtonGroup(self)
        for index, button in enumerate(self.buttons):
            button.setCheckable(True)
            self._group.addButton(button, index)
        self._group.idClicked.connect(self._move_focus)
        self.set_index(0)
        self.setLayout(row(*self.buttons, spacing=0, margins=(2, 2, 2, 2)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    @property
    def index(self) -> int:
        return self._group.checkedId()

    def set_index(self, index: int) -> None:
        self.buttons[index].setChecked(True)

    def _move_focus(self, index: int) -> None:
        """A focus ring left on another button would look like the choice."""
        if self.window().focusWidget() in self.buttons:
            self.buttons[index].setFocus()
