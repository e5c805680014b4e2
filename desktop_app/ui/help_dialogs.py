"""The list of keys, and the About box."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu

import resources
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    Logo,
    centred,
    column,
    frame,
    row,
    scrolling,
)


class Keys(QDialog):
    """Read from the menus, so that it cannot fall behind them."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        lines, last = column(spacing=5, margins=(22, 4, 22, 0)), ""
        for section, what, keys in (*_in_menus(window), *_elsewhere()):
            if section != last:
                lines.addSpacing(12)
                lines.addWidget(Label(last := section, "section"))
            lines.addLayout(row(Label(what), STRETCH, Label(keys, "muted")))
        scroll = scrolling(frame("rows", lines))
        scroll.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        scroll.setAccessibleName("Keys")
        done = row(STRETCH, Button("Done", self.accept, "primary"), margins=(22, 6, 22, 16))
        self.setLayout(column(scroll, done))
        self.setWindowTitle("Keys")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(480, min(640, window.height()))


class About(QDialog):
    def __init__(self, window: QMainWindow) -> None:
        from importlib import metadata  # Slow to import, and only this needs it.

        super().__init__(window)
        parts = (
            Logo(80),
            Label("ThatPhoto", "title"),
            Label(f"Version {metadata.version('thatphoto')} · MIT licence", "muted"),
            Label("Find a photo by chatting about it, offline."),
            Button("Done", self.accept, "primary"),
        )
        self.setLayout(column(*map(centred, parts), spacing=12, margins=(44, 24, 44, 24)))
        self.setWindowTitle("About ThatPhoto")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)


def _in_menus(window: QMainWindow) -> Iterator[tuple[str, str, str]]:
    for menu in window.menuBar().findChildren(QMenu):
        for action in menu.actions():
            if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                legible = "Full stop (.)" if keys == "." else keys
                yield menu.title().replace("&", ""), action.text().replace("&", ""), legible


def _elsewhere() -> Iterator[tuple[str, str, str]]:
    for line in resources.lines("words/keys.txt"):
        section, what, keys = line.split(" | ")
        yield section, what, keys
