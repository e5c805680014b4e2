"""The first screen, shown until the library has a folder."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QFrame, QWidget

import resources
from desktop_app.ui.controls import STRETCH, Button, Glyph, Label, centred, column, frame

WIDTH = 520


class Welcome(QFrame):
    def __init__(self, choose_folder: Callable[[], object], banner: QWidget) -> None:
        super().__init__()
        self.setObjectName("welcome")
        logo = QSvgWidget(str(resources.path("icons/app.svg")))
        logo.setFixedSize(88, 88)
        self.choose = Button("Choose a folder…", choose_folder, "primary")
        self.choose.setObjectName("choose")
        invitation = _stack(
            Glyph("folder", 36), Label("Drop a folder of photos here", "lead"), self.choose
        )
        zone = frame("dropzone", column(invitation, margins=(0, 28, 0, 32)))
        head = _stack(
            logo,
            Label("Find that photo", "hero"),
            Label("Describe it in your own words, and keep talking until it turns up.", "lead"),
        )
        promise = Label("Your photos are never changed, and never leave this computer.", "muted")
        page = frame("", column(head, zone, _stack(promise), banner, spacing=22))
        page.setFixedWidth(WIDTH)
        self.setLayout(column(STRETCH, centred(page), STRETCH, margins=(0, 0, 0, 24)))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)


def _stack(*widgets: QWidget) -> QFrame:
    return frame("", column(*map(centred, widgets), spacing=12))
