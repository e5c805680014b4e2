"""What the pages are made of."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QRadioButton, QWidget

from desktop_app.ui import wording
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, column, frame, row
from desktop_app.ui.worker import Worker


class Page(QFrame):
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("rows")
        self.worker = Worker(self, "settings")

    def fill(self, *sections: QWidget) -> None:
        self.setLayout(column(*sections, STRETCH, spacing=22, margins=(24, 10, 24, 12)))

    def run(self, job: Callable[[], object]) -> None:
        self.worker.submit(job, failed=self.failed.emit)


class Option(QRadioButton):
    def __init__(self, text: str, chosen: Callable[[], object]) -> None:
        super().__init__(wording.plain(text).replace("&", "&&"))
        self.clicked.connect(lambda: chosen())


class Confirmed(QFrame):
    """A button that asks for a second click, for what takes hours to get back."""

    def __init__(self, text: str, confirmation: str, action: Callable[[], object]) -> None:
        super().__init__()
        self.ask = Button(text, partial(self._show, True))
        self.confirm = Button(confirmation, action, "primary")
        self._keep = Button(tr("Keep"), partial(self._show, False))
        self.confirm.clicked.connect(lambda: self._show(False))
        self.setLayout(row(self.ask, self._keep, self.confirm))
        self._keep.hide()
        self.confirm.hide()

    def _show(self, asking: bool) -> None:
        self.ask.setVisible(not asking)
        self._keep.setVisible(asking)
        self.confirm.setVisible(asking)
        (self._keep if asking else self.ask).setFocus()


def section(title: str, note: str, *items: QWidget | QLayout) -> QFrame:
    head = column(Label(title, "heading"), spacing=2)
    if note:
        head.addWidget(Label(note, "muted", wrap=True))
    return frame("", column(head, *items))
