"""The menu bar, which holds every command of the window with its keys."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence

from desktop_app.ui import help_dialogs

if TYPE_CHECKING:
    from desktop_app.ui.main_window import MainWindow

Key = QKeySequence.StandardKey
Role = QAction.MenuRole
# On macOS the system hides the application with ⌘H, and browsers show their history with ⌘Y.
HISTORY = "Ctrl+Y" if sys.platform == "darwin" else "Ctrl+H"


def add_menus(window: "MainWindow") -> None:
    def action(
        text: str, do: Callable[[], object], *keys: str | Key, role: Role = Role.NoRole
    ) -> QAction:
        made = QAction(text, window)
        made.setShortcuts(_sequences(keys))
        made.setMenuRole(role)
        made.triggered.connect(lambda: do())
        return made

    menus: dict[str, Sequence[QAction | None]] = {
        "&File": (
            action("&New search", window.start_over, Key.New),
            action("Search with a &photo…", window.choose_photos, "Ctrl+Shift+N"),
            action("Paste a photo or text", window.paste, "Ctrl+V"),
            None,
            action("&Add a folder…", window.choose_folder, Key.Open),
            action("&Folders", partial(window.show_settings, "Folders"), "Ctrl+Shift+O"),
            action("Look for &changes now", window.monitor.rescan, "Ctrl+R", Key.Refresh),
            action("S&kipped files", window.unreadable.open),
            None,
            action("&Settings…", window.show_settings, "Ctrl+,", role=Role.PreferencesRole),
            None,
            action("&Quit", window.close, "Ctrl+Q", "Ctrl+W", role=Role.QuitRole),
        ),
        "&Edit": window.results.edit_actions,
        "&View": (
            *window.results.view_actions,
            None,
            action("&Full screen", window.toggle_full_screen, Key.FullScreen, "F11"),
        ),
        "&Photo": window.results.photo_actions,
        "&Go": (
            action("&Message box", window.focus_composer, "Ctrl+F"),
            action("&Photos", window.focus_grid, "Ctrl+G"),
            action("&Conversations", window.show_history, HISTORY),
            None,
            action("&Earlier turn", partial(window.step, -1), "Alt+Up"),
            action("&Later turn", partial(window.step, 1), "Alt+Down"),
        ),
        "&Help": (
            action("&Keys", lambda: help_dialogs.Keys(window).open(), "F1", "Ctrl+/"),
            action(
                "&About ThatPhoto", lambda: help_dialogs.About(window).open(), role=Role.AboutRole
            ),
        ),
    }
    for title, actions in menus.items():
        menu = window.menuBar().addMenu(title)
        for each in actions:
            if each is None:
                menu.addSeparator()
            else:
                menu.addAction(each)


def _sequences(keys: Sequence[str | Key]) -> list[QKeySequence]:
    """Without repeats, which Qt would take for a conflict."""
    bound = ([QKeySequence(k)] if isinstance(k, str) else QKeySequence.keyBindings(k) for k in keys)
    return list({each.toString(): each for some in bound for each in some}.values())
