"""The list of keys, and the About box."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu

import resources
from desktop_app.ui.translation import tr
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

KEYS = "keys"
"""Tells the names of keys from the commands, such as Delete, in the translations."""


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
        scroll.setAccessibleName(tr("Keys"))
        done = row(STRETCH, Button(tr("Done"), self.accept, "primary"), margins=(22, 6, 22, 16))
        self.setLayout(column(scroll, done))
        self.setWindowTitle(tr("Keys"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(480, min(640, window.height()))


class About(QDialog):
    def __init__(self, window: QMainWindow) -> None:
        from importlib import metadata  # Slow to import, and only this needs it.

        super().__init__(window)
        parts = (
            Logo(80),
            Label("ThatPhoto", "title"),
            Label(
                tr("Version {number} · MIT licence", number=metadata.version("thatphoto")), "muted"
            ),
            Label(tr("Find a photo by chatting about it, offline.")),
            Button(tr("Done"), self.accept, "primary"),
        )
        self.setLayout(column(*map(centred, parts), spacing=12, margins=(44, 24, 44, 24)))
        self.setWindowTitle(tr("About ThatPhoto"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)


def _in_menus(window: QMainWindow) -> Iterator[tuple[str, str, str]]:
    for menu in window.menuBar().findChildren(QMenu):
        for action in menu.actions():
            if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                legible = tr("Full stop (.)") if keys == "." else keys
                yield _unmarked(menu.title()), _unmarked(action.text()), legible


def _elsewhere() -> Iterator[tuple[str, str, str]]:
    for line in resources.lines("words/keys.txt"):
        section, what, keys = line.split(" | ")
        yield tr(section), tr(what), tr(keys, KEYS)


def _unmarked(text: str) -> str:
    """Chinese puts a menu's key in brackets after the words."""
    return re.sub(r"\(&\w\)|&", "", text)
