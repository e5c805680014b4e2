"""The menu entries for albums."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from core.values import Album, Turn
from desktop_app.ui.browser import Browser
from desktop_app.ui.collection.albums import Albums
from desktop_app.ui.photos.sharing import Sharing
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.actions import Keys, action


class AlbumActions(QObject):
    """They act on the sidebar's current album while it has the focus, or else on the one shown."""

    def __init__(self, browser: Browser, albums: Albums, sharing: Sharing) -> None:
        super().__init__(browser)
        self._browser, self._albums = browser, albums
        self._session = browser.results.session
        self._changed_in: Turn | None = None
        """The current turn when the change that ``albums`` can undo was made."""

        def on_album(text: str, run: Callable[[Album], object], *keys: Keys) -> QAction:
            return action(browser, text, lambda: (album := self._album()) and run(album), *keys)

        self.undo = action(browser, tr("&Undo"), self._undo, QKeySequence.StandardKey.Undo)
        self._on_album = (
            on_album(tr("&Rename album"), browser.rename_album, "F2"),
            on_album(tr("&Export album…"), sharing.export_album, "Ctrl+Shift+E"),
            on_album(tr("&Delete album"), albums.delete),
        )
        new = action(browser, tr("&New album…"), browser.sidebar.new_album)
        self.entries = (new, browser.results.save_search, None, *self._on_album)
        for signal in (browser.results.scope_changed, albums.changed, albums.undo_offered):
            signal.connect(self._update)
        albums.undo_offered.connect(self._note_change)
        self._session.changed.connect(self._update)
        browser.sidebar.list.cursor_moved.connect(self._update)
        self._update()

    def _album(self) -> Album | None:
        rows = self._browser.sidebar.list
        return rows.current_album if rows.has_cursor else self._browser.results.scope.album

    def _note_change(self) -> None:
        self._changed_in = self._session.current

    def _undo(self) -> None:
        """Takes back the later of a change and a step of narrowing."""
        if self._albums.can_undo and self._session.step in (None, self._changed_in):
            self._albums.undo()
        else:
            self._session.undo_step()

    def _update(self) -> None:
        self.undo.setEnabled(self._albums.can_undo or self._session.step is not None)
        for entry in self._on_album:
            entry.setEnabled(self._album() is not None)
