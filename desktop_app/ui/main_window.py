"""Puts the window's parts together."""

import os
import threading
import time
from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QStackedWidget, QWidget

from core.search.history import History
from core.search.intent import Request
from core.workspace import Workspace
from desktop_app.instance import Launch
from desktop_app.ui import desktop, intake, tab_order, theme
from desktop_app.ui.banners import Banners
from desktop_app.ui.chat_panel import ChatPanel
from desktop_app.ui.chat_session import ChatSession
from desktop_app.ui.drops import Drops
from desktop_app.ui.introduction import Examples
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.lookahead import Lookahead
from desktop_app.ui.menus import add_menus
from desktop_app.ui.model_choice import ModelChoice
from desktop_app.ui.model_setup import ModelSetup
from desktop_app.ui.overlays import Toast
from desktop_app.ui.previews import Previews
from desktop_app.ui.results_pane import ResultsPane
from desktop_app.ui.saved_chats import SavedChats
from desktop_app.ui.settings.dialog import SettingsDialog
from desktop_app.ui.status_bar import StatusBar
from desktop_app.ui.unreadable_dialog import UnreadableDialog
from desktop_app.ui.welcome import Welcome
from desktop_app.ui.worker import Worker

MAX_EXAMPLES = 4


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        library = workspace.library
        self._settings = QSettings(
            str(library.directory / "window.ini"), QSettings.Format.IniFormat, self
        )
        history = History(library)
        theme.current().choose(str(self._settings.value("theme") or ""))
        self.intake = intake.Intake(self, history)
        self._examples = Examples(self, workspace)
        self._lookahead = Lookahead(self, workspace)
        self._stopping: list[threading.Thread] = []
        self._workspace = workspace
        self.wants_repair = False
        self.monitor = LibraryMonitor(self, workspace)
        self.session = ChatSession(self, workspace)
        self.saved = SavedChats(self, history, self.session)
        self.setup = ModelSetup(self, workspace)
        self.models = ModelChoice(self, workspace, self.monitor)
        self.unreadable = UnreadableDialog(self, self.monitor)
        self.status = StatusBar(self.monitor, self.show_settings, self.unreadable.open)
        self.results = ResultsPane(
            workspace,
            self.session,
            self.monitor,
            Banners(self.setup, self.monitor, self.repair),
            self.status,
        )
        self.grid, self.viewer = self.results.grid, self.results.viewer
        self.menu = self.results.menu
        self.chat = ChatPanel(
            self.session, self.saved, Previews(self, library), self.results.pointing
        )
        self.welcome = Welcome(self.choose_folder, Banners(self.setup, self.monitor, self.repair))

        self._browser = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._browser.addWidget(self.chat)
        self._browser.addWidget(self.results)
        self._browser.setStretchFactor(1, 1)
        self._browser.setSizes([370, 900])
        self._pages = QStackedWidget()
        # Blank until the library has been read, so that the welcome does not flash by.
        for page in (QWidget(), self.welcome, self._browser, self.viewer):
            self._pages.addWidget(page)
        self.setCentralWidget(self._pages)
        self.toast = Toast(self)
        Drops(self, self.chat, self.intake)
        self.setWindowTitle("ThatPhoto")
        self.setMinimumSize(680, 460)
        self._connect()
        add_menus(self)
        self._restore_layout()

    @cached_property
    def settings(self) -> SettingsDialog:
        return SettingsDialog(self, self._workspace, self.monitor, self.models, self.saved)

    def start(
        self, folders: Sequence[str] = (), photos: Sequence[str] = (), with_changes: bool = False
    ) -> None:
        self.monitor.start(folders)
        self.saved.start()
        self.setup.start()
        self.models.start()
        self._open((), photos, with_changes)

    def receive(self, launch: Launch) -> None:
        """Takes the arguments of a second launch, and comes to the front."""
        self._open(launch.folders, launch.photos, launch.with_changes)
        if launch.token:
            os.environ["XDG_ACTIVATION_TOKEN"] = launch.token
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def repair(self) -> None:
        """The library must be closed for that, so whoever opened the window does it."""
        self.wants_repair = True
        self.close()

    def wait_until_stopped(self, seconds: float) -> bool:
        """After closing: whether all background work ended in time."""
        deadline = time.monotonic() + seconds
        threads = [thread for worker in self.findChildren(Worker) for thread in worker.threads]
        threads += self._stopping
        for thread in threads:
            thread.join(max(0, deadline - time.monotonic()))
        return not any(thread.is_alive() for thread in threads)

    def _connect(self) -> None:
        self.monitor.changed.connect(self.session.library_changed)
        self.monitor.opened.connect(self._choose_page)
        self.monitor.damaged.connect(lambda: None if self.monitor.snapshot else self.repair())
        self.models.noticed.connect(self.toast.say)
        self.monitor.changed.connect(self._choose_examples)
        self._examples.found.connect(self.chat.introduction.offer)
        self.saved.failed.connect(self.toast.say)
        self.monitor.failed.connect(self.toast.say)
        self.results.failed.connect(self.toast.say)
        self.setup.encoder_prepared.connect(self.monitor.rescan)
        self.intake.taken.connect(self._take)
        self.intake.failed.connect(self.toast.say)
        self.chat.composer.box.pasted.connect(self.intake.take)
        self.chat.composer.attached.connect(self._lookahead.start)
        self.chat.composer.detached.connect(self._lookahead.cancel)
        self.grid.typed.connect(self.chat.type)
        self.viewer.opened.connect(self._show_viewer)
        self.viewer.closed.connect(self._close_viewer)
        self.menu.similar.connect(lambda paths: self._find_similar(*paths))
        self.menu.similar_with_changes.connect(lambda paths: self._await_change(*paths))
        self.menu.more_like.connect(lambda paths: self._send(Request(like=paths)))
        self.menu.less_like.connect(lambda paths: self._send(Request(unlike=paths)))
        self.menu.noticed.connect(self.toast.say)

    def _restore_layout(self) -> None:
        self.resize((self.screen().availableSize() * 0.9).boundedTo(QSize(1320, 860)))
        for key, restore in (
            ("window", self.restoreGeometry),
            ("chat", self._browser.restoreState),
        ):
            if isinstance(state := self._settings.value(key), QByteArray):
                restore(state)
        self.results.restore_settings(self._settings)

    def _choose_page(self) -> None:
        has_folders = self.monitor.has_folders
        if has_folders is not None and self.viewer.photo is None:
            page = self._browser if has_folders else self.welcome
            if page is not self._pages.currentWidget():
                self._pages.setCurrentWidget(page)
                (self.chat.composer if has_folders else self.welcome).setFocus()

    def _choose_examples(self) -> None:
        if self.monitor.snapshot:
            self._examples.follow(self.monitor.snapshot.status)

    def choose_folder(self) -> None:
        if path := desktop.choose_folder(self):
            self.monitor.add_folder(path)

    def _show_viewer(self) -> None:
        self._pages.setCurrentWidget(self.viewer)
        self.viewer.setFocus()

    def _close_viewer(self) -> None:
        if self.viewer.photo is not None:
            self.results.leave_viewer()
            self._choose_page()
            self.grid.setFocus()

    def focus_composer(self) -> None:
        self._close_viewer()
        self.chat.focus_composer()

    def show_history(self) -> None:
        self._close_viewer()
        self.chat.show_history.click()

    def step(self, by: int) -> None:
        self.focus_composer()
        self.chat.step(by)

    def show_settings(self, page: str = "") -> None:
        self.settings.open_at(page)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def choose_photos(self) -> None:
        self._take((), desktop.choose_photos(self))

    def focus_grid(self) -> None:
        self._close_viewer()
        self.results.focus_photos()

    def start_over(self) -> None:
        self._close_viewer()
        self.chat.start_over()

    def _send(self, request: Request) -> None:
        self._close_viewer()
        self.chat.send(request)

    def _find_similar(self, *paths: str) -> None:
        self._send(Request(like=paths, new=True))

    def _await_change(self, *paths: str) -> None:
        self._close_viewer()
        self.chat.composer.attach(paths)

    def paste(self) -> None:
        """For when no text box has the focus: one that has it takes the keys itself."""
        data = QApplication.clipboard().mimeData()
        if data and intake.accepts(data):
            self.intake.take(data)
        elif self.chat.isVisible():
            self.chat.type(QApplication.clipboard().text())

    def _open(self, folders: Sequence[str], photos: Sequence[str], with_changes: bool) -> None:
        self._take(folders, photos if with_changes else ())
        if photos and not with_changes:
            self._find_similar(*photos)

    def _take(self, folders: Sequence[str], photos: Sequence[str]) -> None:
        for folder in folders:
            self.monitor.add_folder(folder)
        if photos and self.welcome.isVisible() and not folders:
            self.toast.say("Start with a folder. Then drop a photo to find others like it.")
        elif photos:
            examples = list(dict.fromkeys((*self.chat.composer.photos, *photos)))
            if len(examples) > MAX_EXAMPLES:
                self.toast.say(f"A message holds up to {MAX_EXAMPLES} photos.")
            self._await_change(*examples[:MAX_EXAMPLES])

    def focusNextPrevChild(self, forward: bool) -> bool:
        tab_order.follow_layout(self._pages)
        return super().focusNextPrevChild(forward)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._stopping:
            self._settings.setValue("window", self.saveGeometry())
            self._settings.setValue("chat", self._browser.saveState())
            self.results.save_settings(self._settings)
            self._settings.setValue("theme", theme.current().chosen)
            self._settings.sync()
            self.session.cancel()
            self._lookahead.stop()
            self.monitor.stop()
            for worker in self.findChildren(Worker):
                worker.stop()
            for finish in (self.saved.finish, self.monitor.stop_indexing):
                self._stopping.append(threading.Thread(target=finish, daemon=True))
                self._stopping[-1].start()
        super().closeEvent(event)
