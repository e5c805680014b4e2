"""The menu bar, which holds every command of the window with its keys."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from desktop_app.ui import desktop, help_dialogs
from desktop_app.ui.album_actions import AlbumActions
from desktop_app.ui.pages import Pages
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets import actions

Key = QKeySequence.StandardKey
Role = QAction.MenuRole
# On macOS the system hides the application with ⌘H, and browsers show their history with ⌘Y.
HISTORY = "Ctrl+Y" if sys.platform == "darwin" else "Ctrl+H"


@dataclass(frozen=True)
class WindowCommands:
    """Those that belong to the window itself, and to none of its pages."""

    add_folder: Callable[[], object]
    rescan: Callable[[], object]
    show_settings: Callable[[str], object]
    show_skipped: Callable[[], object]
    paste: Callable[[], object]


def add_menus(
    window: QMainWindow, commands: WindowCommands, pages: Pages, albums: AlbumActions
) -> None:
    results = pages.browser.results
    action = partial(actions.action, window)

    def standard(made: QAction, role: QAction.MenuRole) -> QAction:
        """macOS moves these to the application's own menu."""
        made.setMenuRole(role)
        return made

    def full_screen() -> None:
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def choose_photos() -> None:
        pages.take((), desktop.choose_photos(window))

    settings = action(tr("&Settings…"), partial(commands.show_settings, ""), "Ctrl+,")
    about = action(tr("&About ThatPhoto"), lambda: help_dialogs.About(window).open())
    menus: dict[str, Sequence[QAction | None]] = {
        tr("&File"): (
            action(tr("&New search"), pages.start_over, Key.New),
            action(tr("Search with a &photo…"), choose_photos, "Ctrl+Shift+N"),
            None,
            action(tr("&Add a folder…"), commands.add_folder, Key.Open),
            action(tr("&Folders"), partial(commands.show_settings, tr("Folders")), "Ctrl+Shift+O"),
            action(tr("Look for &changes now"), commands.rescan, "Ctrl+R", Key.Refresh),
            action(tr("S&kipped files"), commands.show_skipped),
            None,
            standard(settings, Role.PreferencesRole),
            None,
            standard(action(tr("&Quit"), window.close, "Ctrl+Q", "Ctrl+W"), Role.QuitRole),
        ),
        tr("&Edit"): (
            *(albums.undo, None, *results.edit_actions, None),
            action(tr("&Paste"), commands.paste, Key.Paste),
        ),
        tr("&View"): (
            pages.browser.toggle_sidebar,
            *results.view_actions,
            None,
            action(tr("&Full screen"), full_screen, Key.FullScreen, "F11"),
        ),
        tr("&Photo"): results.photo_actions,
        tr("&Album"): albums.entries,
        tr("&Go"): (
            action(tr("&Message box"), pages.focus_composer, "Ctrl+F"),
            action(tr("&Photos"), pages.focus_photos, "Ctrl+G"),
            action(tr("P&eople"), pages.show_people, "Ctrl+Shift+P"),
            action(tr("&Albums"), pages.focus_sidebar, "Ctrl+Shift+B"),
            action(tr("&Conversations"), pages.show_history, HISTORY),
            None,
            action(tr("&Earlier turn"), partial(pages.step, -1), "Alt+Up"),
            action(tr("&Later turn"), partial(pages.step, 1), "Alt+Down"),
        ),
        tr("&Help"): (
            action(tr("&Keys"), lambda: help_dialogs.Keys(window).open(), "F1", "Ctrl+/"),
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
