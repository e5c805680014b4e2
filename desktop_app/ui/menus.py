"""The menu bar, which holds every command of the window with its keys."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from desktop_app.ui import desktop, help_dialogs
from desktop_app.ui.widgets import actions

if TYPE_CHECKING:
    from desktop_app.ui.main_window import MainWindow

Key = QKeySequence.StandardKey
Role = QAction.MenuRole
# On macOS the system hides the application with ⌘H, and browsers show their history with ⌘Y.
HISTORY = "Ctrl+Y" if sys.platform == "darwin" else "Ctrl+H"


def add_menus(window: "MainWindow") -> None:
    pages, results = window.pages, window.results
    action = partial(actions.action, window)

    def standard(made: QAction, role: QAction.MenuRole) -> QAction:
        """macOS moves these to the application's own menu."""
        made.setMenuRole(role)
        return made

    def full_screen() -> None:
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def choose_photos() -> None:
        pages.take((), desktop.choose_photos(window))

    settings = action("&Settings…", window.show_settings, "Ctrl+,")
    about = action("&About ThatPhoto", lambda: help_dialogs.About(window).open())
    menus: dict[str, Sequence[QAction | None]] = {
        "&File": (
            action("&New search", pages.start_over, Key.New),
            action("Search with a &photo…", choose_photos, "Ctrl+Shift+N"),
            None,
            action("&Add a folder…", window.choose_folder, Key.Open),
            action("&Folders", partial(window.show_settings, "Folders"), "Ctrl+Shift+O"),
            action("Look for &changes now", window.monitor.rescan, "Ctrl+R", Key.Refresh),
            action("S&kipped files", window.show_skipped),
            None,
            standard(settings, Role.PreferencesRole),
            None,
            standard(action("&Quit", window.close, "Ctrl+Q", "Ctrl+W"), Role.QuitRole),
        ),
        "&Edit": (*results.edit_actions, None, action("&Paste", window.paste, Key.Paste)),
        "&View": (
            *results.view_actions,
            None,
            action("&Full screen", full_screen, Key.FullScreen, "F11"),
        ),
        "&Photo": results.photo_actions,
        "&Go": (
            action("&Message box", pages.focus_composer, "Ctrl+F"),
            action("&Photos", pages.focus_photos, "Ctrl+G"),
            action("&Conversations", pages.show_history, HISTORY),
            None,
            action("&Earlier turn", partial(pages.step, -1), "Alt+Up"),
            action("&Later turn", partial(pages.step, 1), "Alt+Down"),
        ),
        "&Help": (
            action("&Keys", lambda: help_dialogs.Keys(window).open(), "F1", "Ctrl+/"),
            standard(about, Role.AboutRole),
        ),
    }
    for title, entries in menus.items():
        menu = window.menuBar().addMenu(title)
        for each in entries:
            if each is None:
                menu.addSeparator()
            else:
                menu.addAction(each)
