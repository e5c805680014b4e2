"""The first screen, shown until the library has a folder."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    Glyph,
    Label,
    Logo,
    centred,
    column,
    frame,
    scrolling,
)

WIDTH = 520


class Welcome(QFrame):
    def __init__(
        self, choose_folder: Callable[[], object], faces: QWidget, banner: QWidget
    ) -> None:
        super().__init__()
        self.setObjectName("welcome")
        self.choose = Button(tr("Choose a folder…"), choose_folder, "primary")
        self.choose.setObjectName("choose")
        invitation = _stack(
            Glyph("folder", 36), Label(tr("Drop a folder of photos here"), "lead"), self.choose
        )
        zone = frame("dropzone", column(invitation, margins=(0, 28, 0, 32)))
        head = _stack(
            Logo(88),
            Label(tr("Find that photo"), "hero"),
            Label(tr("Describe it in your own words, and keep talking until it turns up."), "lead"),
        )
        promise = Label(
            tr("Your photos are never changed, and never leave this computer."), "muted"
        )
        page = frame("", column(head, zone, _stack(promise), faces, banner, spacing=22))
        page.setFixedWidth(WIDTH)
        middle = column(STRETCH, centred(page), STRETCH, margins=(0, 8, 0, 24))
        self.setLayout(column(scrolling(frame("rows", middle))))
        self.setFocusProxy(self.choose)


def _stack(*widgets: QWidget) -> QFrame:
    return frame("", column(*map(centred, widgets), spacing=12))
