"""Which of the welcome, the chat with its photos, and the viewer is on screen."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from core.values import Request
from desktop_app.ui.browser import Browser
from desktop_app.ui.chat.panel import ChatPanel
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.photos.photo_menu import MOST_EXAMPLES
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets import tab_order


class Pages(QStackedWidget):
    """Whatever concerns the chat leaves the viewer first."""

    noticed = Signal(str)

    def __init__(
        self, monitor: LibraryMonitor, welcome: QWidget, chat: ChatPanel, browser: Browser
    ) -> None:
        super().__init__()
        self.browser, results = browser, browser.results
        self._monitor, self._welcome, self._chat, self._results = monitor, welcome, chat, results
        # Blank until the library has been read, so that the welcome does not flash by.
        for page in (QWidget(), welcome, self.browser, results.viewer):
            self.addWidget(page)
        monitor.opened.connect(self._choose)
        results.grid.typed.connect(chat.type)
        results.viewer.opened.connect(self._show_viewer)
        results.viewer.closed.connect(self._close_viewer)
        results.pointed.connect(self._point)
        results.map.requested.connect(self._keep_to_area)
        results.menu.similar.connect(self.find_similar)
        results.menu.similar_with_changes.connect(self._await_change)
        results.menu.more_like.connect(lambda paths: self._send(Request(like=paths)))
        results.menu.less_like.connect(lambda paths: self._send(Request(unlike=paths)))

    def focus_composer(self) -> None:
        self._close_viewer()
        self._chat.focus_composer()

    def focus_photos(self) -> None:
        self._close_viewer()
        self._results.focus_photos()

    def focus_sidebar(self) -> None:
        self._close_viewer()
        self.browser.focus_sidebar()

    def show_people(self) -> None:
        self._close_viewer()
        self._results.show_people()

    def show_history(self) -> None:
        self._close_viewer()
        self._chat.show_history.click()

    def step(self, by: int) -> None:
        self.focus_composer()
        self._chat.step(by)

    def start_over(self) -> None:
        self._close_viewer()
        self._chat.start_over()

    def find_similar(self, paths: Sequence[str]) -> None:
        self._send(Request(like=tuple(paths), new=True))

    def take(self, folders: Sequence[str], photos: Sequence[str]) -> None:
        """Adds the folders. The photos join those that wait for a change to be typed."""
        for folder in folders:
            self._monitor.add_folder(folder)
        if photos and self._welcome.isVisible():
            self.noticed.emit(tr("Start with a folder. Then drop a photo to find others like it."))
        elif photos:
            examples = list(dict.fromkeys((*self._chat.composer.photos, *photos)))
            if len(examples) > MOST_EXAMPLES:
                self.noticed.emit(tr("A message holds up to {most} photos.", most=MOST_EXAMPLES))
            self._await_change(examples[:MOST_EXAMPLES])

    def focusNextPrevChild(self, forward: bool) -> bool:
        tab_order.follow_layout(self)
        return super().focusNextPrevChild(forward)

    def _choose(self) -> None:
        has_folders = self._monitor.has_folders
        if has_folders is not None and self._results.viewer.photo is None:
            page = self.browser if has_folders else self._welcome
            if page is not self.currentWidget():
                self.setCurrentWidget(page)
                (self._chat.composer if has_folders else self._welcome).setFocus()

    def _show_viewer(self) -> None:
        self.setCurrentWidget(self._results.viewer)
        self._results.viewer.setFocus()

    def _close_viewer(self) -> None:
        if self._results.viewer.photo is not None:
            self._results.leave_viewer()
            self._choose()
            self._results.take_focus()

    def _send(self, request: Request) -> None:
        self._close_viewer()
        self._chat.send(request)

    def _point(self, request: Request) -> None:
        """Whoever chose the photo with the keys keeps them there for the next step."""
        grid = self._results.grid
        at_photos = grid.hasFocus() and grid.selected is not None
        self._send(request)
        if at_photos:
            grid.setFocus()

    def _keep_to_area(self, request: Request) -> None:
        self._send(request)
        self._results.map.view.setFocus()

    def _await_change(self, paths: Sequence[str]) -> None:
        self._close_viewer()
        self._chat.composer.attach(paths)
