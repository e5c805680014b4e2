"""Puts the window's parts together."""

import os
import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from core.workspace import Workspace
from desktop_app.instance import NO_ARGUMENTS, Launch
from desktop_app.ui import desktop, intake, theme, wording
from desktop_app.ui.album_actions import AlbumActions
from desktop_app.ui.banners import Banners
from desktop_app.ui.browser import Browser
from desktop_app.ui.chat.examples import Examples
from desktop_app.ui.chat.lookahead import Lookahead
from desktop_app.ui.chat.panel import ChatPanel
from desktop_app.ui.chat.previews import Previews
from desktop_app.ui.chat.saved_chats import SavedChats
from desktop_app.ui.chat_actions import ChatActions
from desktop_app.ui.collection.model import CollectionModel
from desktop_app.ui.collection_views.sidebar import Sidebar
from desktop_app.ui.collection_views.tray_bar import TrayBar
from desktop_app.ui.drops import Drops
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.menus import WindowCommands, add_menus
from desktop_app.ui.model_choice import ModelChoice
from desktop_app.ui.model_setup import ModelSetup
from desktop_app.ui.pages import Pages
from desktop_app.ui.people.notices import FacesBanner, FirstRunOffer
from desktop_app.ui.people.portraits import Portraits
from desktop_app.ui.photos.results_pane import ResultsPane
from desktop_app.ui.photos.sharing import Sharing
from desktop_app.ui.session import ChatSession
from desktop_app.ui.status_bar import StatusBar
from desktop_app.ui.translation import tr
from desktop_app.ui.welcome import Welcome
from desktop_app.ui.widgets.overlays import Toast
from desktop_app.ui.worker import Worker

# The dialogs are imported and made on first use, to keep them out of the start.
if TYPE_CHECKING:
    from desktop_app.ui.settings.dialog import SettingsDialog
    from desktop_app.ui.skipped_dialog import SkippedDialog


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        library = workspace.library
        self._settings = QSettings(
            str(library.directory / "window.ini"), QSettings.Format.IniFormat, self
        )
        history = workspace.history
        theme.current().choose(str(self._settings.value("theme") or ""))
        self.monitor = LibraryMonitor(self, workspace)
        self.intake = intake.Intake(self, history)
        self._examples = Examples(self, workspace, self.monitor)
        self._stopping: list[threading.Thread] = []
        self._workspace = workspace
        self.wants_repair = False
        self.session = ChatSession(self, workspace)
        self.saved = SavedChats(self, history, self.session)
        self.setup = ModelSetup(self, workspace)
        self.models = ModelChoice(self, workspace, self.monitor)
        self.status = StatusBar(self.monitor, self.show_settings, self.show_skipped)
        self.collection = CollectionModel(self, workspace, self.monitor, self.session)
        self.sharing = Sharing(self, workspace, self._settings)
        self.tray = TrayBar(self.collection, library, self.sharing)
        analysis = self.collection.people.analysis
        self.faces_banner = FacesBanner(analysis, self._settings)
        self.faces_offer = FirstRunOffer(analysis, self._settings)
        bars = (
            self.faces_banner,
            Banners(self.setup, self.monitor, self.repair),
            self.tray,
            self.status,
        )
        self.results = ResultsPane(
            workspace, self.session, self.monitor, self.collection, self.sharing, bars
        )
        self.grid, self.viewer = self.results.grid, self.results.viewer
        self.menu = self.results.menu
        portraits = self.collection.people.portraits
        self.chat = ChatPanel(
            self.session, self.saved, Previews(self, library), portraits, self.results.pointing
        )
        self._lookahead = Lookahead(
            self, workspace, self.session, self.chat.composer, self.results.pointing
        )
        self.welcome = Welcome(
            self.choose_folder, self.faces_offer, Banners(self.setup, self.monitor, self.repair)
        )

        self.sidebar = Sidebar(self.collection, library, self.monitor, self.sharing)
        self._browser = Browser(self.sidebar, self.chat, self.results)
        self.pages = Pages(self.monitor, self.welcome, self.chat, self._browser)
        self.setCentralWidget(self.pages)
        self.toast = Toast(self, self.tray)
        Drops(self, self.chat, self.intake)
        ChatActions(self.session, self.sharing, self.results.view)
        self.setWindowTitle("ThatPhoto")
        self.setMinimumSize(680, 460)
        self._connect()
        self._add_menus()
        self._restore_layout()

    @cached_property
    def settings(self) -> "SettingsDialog":
        from desktop_app.ui.settings.dialog import SettingsDialog

        return SettingsDialog(
            self, self._workspace, self.monitor, self.models, self.saved, self.collection.people
        )

    @cached_property
    def skipped(self) -> "SkippedDialog":
        from desktop_app.ui.skipped_dialog import SkippedDialog

        return SkippedDialog(self, self.monitor)

    def start(self, launch: Launch = NO_ARGUMENTS) -> None:
        self.monitor.start(launch.folders)
        self.saved.start()
        self.setup.start()
        self.models.start()
        self._launched(replace(launch, folders=()))

    def receive(self, launch: Launch) -> None:
        """Takes the arguments of a second launch, and comes to the front."""
        self._launched(launch)
        if launch.token:
            os.environ["XDG_ACTIVATION_TOKEN"] = launch.token
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def choose_folder(self) -> None:
        if path := desktop.choose_folder(self):
            self.monitor.add_folder(path)

    def show_settings(self, page: str = "") -> None:
        self.settings.open_at(page)

    def show_skipped(self) -> None:
        self.skipped.open()

    def paste(self) -> None:
        """For when no text box has the focus: one that has it takes the keys itself."""
        data = QApplication.clipboard().mimeData()
        if data and intake.accepts(data):
            self.intake.take(data)
        elif self.chat.isVisible():
            self.chat.type(QApplication.clipboard().text())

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

    def _add_menus(self) -> None:
        commands = WindowCommands(
            self.choose_folder,
            self.monitor.rescan,
            self.show_settings,
            self.show_skipped,
            self.paste,
        )
        albums = AlbumActions(self._browser, self.collection.albums, self.sharing)
        add_menus(self, commands, self.pages, albums)

    def _connect(self) -> None:
        monitor, composer = self.monitor, self.chat.composer
        monitor.changed.connect(self.session.library_changed)
        grid = self.grid
        grid.painted.connect(lambda: self.chat.results_shown(grid.arrangement.listing.subject[0]))
        monitor.damaged.connect(lambda: None if monitor.overview else self.repair())
        self._examples.found.connect(self.chat.introduction.offer)
        self.setup.encoder_prepared.connect(monitor.rescan)
        self.setup.encoder_prepared.connect(self.session.library_changed)
        self.setup.language_prepared.connect(self.session.language_arrived)
        self.models.replaced.connect(self.setup.retry)
        self.intake.taken.connect(self.pages.take)
        composer.box.pasted.connect(self.intake.take)
        for failing in (monitor, self.saved, self.results, self.intake):
            failing.failed.connect(self.toast.say)
        for noticing in (self.models, self.sharing, self.pages, self.collection):
            noticing.noticed.connect(self.toast.say)
        albums = self.collection.albums
        albums.undo_offered.connect(lambda text: self.toast.say(text, albums.undo))
        people = self.collection.people
        monitor.opened.connect(lambda: self.faces_banner.offer() if monitor.has_folders else None)
        self.setup.encoder_prepared.connect(people.analysis.download_if_wanted)
        people.changes.forgetting.connect(self._close_conversation)
        people.changes.forgotten.connect(self._clear_names)

    def _close_conversation(self) -> None:
        """It may hold a name, which saving it again would bring back."""
        self.session.conversation.deleted = True
        on_page = self.results.scope.people
        self.pages.start_over()
        if on_page:
            self.pages.show_people()

    def _clear_names(self) -> None:
        self.chat.composer.box.clear()
        self.saved.deleted = ()
        self.saved.reload()
        for portraits in self.findChildren(Portraits):
            portraits.clear()

    def _restore_layout(self) -> None:
        self.resize((self.screen().availableSize() * 0.9).boundedTo(QSize(1320, 860)))
        if isinstance(geometry := self._settings.value("window"), QByteArray):
            self.restoreGeometry(geometry)
        self._browser.restore_settings(self._settings)
        self.collection.tray.restore_settings(self._settings)

    def _launched(self, launch: Launch) -> None:
        take = partial(self._open, launch.with_changes)
        take(launch.folders, launch.photos)
        if launch.unanswered:
            name = wording.file_name(launch.unanswered[0])
            self.toast.say(tr("Waiting for the drive of {name}…", name=name))
            self.intake.open(launch.unanswered, take)

    def _open(self, with_changes: bool, folders: Sequence[str], photos: Sequence[str]) -> None:
        self.pages.take(folders, photos if with_changes else ())
        if photos and not with_changes:
            self.pages.find_similar(photos)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._stopping:
            self._settings.setValue("window", self.saveGeometry())
            self._browser.save_settings(self._settings)
            self.collection.tray.save_settings(self._settings)
            self._settings.setValue("theme", theme.current().chosen)
            self._settings.sync()
            self.session.cancel()
            self._lookahead.stop()
            self.monitor.stop()
            for worker in self.findChildren(Worker):
                worker.stop()
            collection = self.collection.monitor
            for finish in (self.saved.finish, collection.finish, self.monitor.stop_indexing):
                self._stopping.append(threading.Thread(target=finish, daemon=True))
                self._stopping[-1].start()
        super().closeEvent(event)
