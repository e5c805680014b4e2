"""Shares the window's width between the sidebar, the chat and the photos."""

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from core.values import Album
from desktop_app.ui.chat.panel import ChatPanel
from desktop_app.ui.collection_views.sidebar import Sidebar
from desktop_app.ui.photos.results_pane import ResultsPane
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.actions import action

_MOST_FOR_CHAT = 0.42
# In a narrower window the sidebar is hidden until asked for, and then lies over the chat.
_ROOMY = 1040


class Browser(QWidget):
    def __init__(self, sidebar: Sidebar, chat: ChatPanel, results: ResultsPane) -> None:
        super().__init__()
        self.sidebar, self._chat, self.results = sidebar, chat, results
        self._docked, self._floating = True, False
        """Whether the sidebar is wanted in a roomy window, and in a narrow one."""
        self._splitter = QSplitter(self, childrenCollapsible=False, handleWidth=1)
        self._splitter.addWidget(chat)
        self._splitter.addWidget(results)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([340, 900])
        self._chat_wanted = 0
        """The chat's width before a small window took some of it."""
        self._splitter.splitterMoved.connect(lambda: setattr(self, "_chat_wanted", 0))
        sidebar.setParent(self)
        self.toggle_sidebar: QAction = action(self, tr("Side&bar"), self._toggle, "Ctrl+B")
        self.toggle_sidebar.setCheckable(True)
        chat.sidebar_requested.connect(self._toggle)
        sidebar.hide_requested.connect(self._toggle)
        sidebar.opened.connect(self._opened)
        sidebar.list.escaped.connect(self._leave_sidebar)
        results.scope_changed.connect(lambda: sidebar.show_scope(results.scope))

    def focus_sidebar(self) -> None:
        self._show_sidebar(True)
        self.sidebar.list.setCurrentRow(self.sidebar.list.delegate.shown or 0)
        self.sidebar.setFocus()

    def rename_album(self, album: Album) -> None:
        self._show_sidebar(True)
        self.sidebar.list.rename(album)

    def save_settings(self, settings: QSettings) -> None:
        settings.setValue("chat", self._splitter.saveState())
        settings.setValue("sidebar", int(self._docked))
        self.results.save_settings(settings)

    def restore_settings(self, settings: QSettings) -> None:
        if isinstance(state := settings.value("chat"), QByteArray):
            self._splitter.restoreState(state)
        self._docked = str(settings.value("sidebar")) != "0"
        self.results.restore_settings(settings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._floating &= not self._roomy
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        """Only now has the splitter given the chat its width, which may be too much."""
        self._arrange()

    @property
    def _roomy(self) -> bool:
        return self.width() >= _ROOMY

    def _toggle(self) -> None:
        if self.sidebar.isHidden() and not self._roomy:
            self.focus_sidebar()
        else:
            self._show_sidebar(self.sidebar.isHidden())

    def _show_sidebar(self, shown: bool) -> None:
        if self._roomy:
            self._docked = shown
        else:
            self._floating = shown
        self._arrange()

    def _opened(self) -> None:
        focused = self.sidebar.hasFocus()
        self._chat.focus_composer()
        if not self._roomy:
            self._show_sidebar(False)
        elif focused:
            self.sidebar.setFocus()

    def _leave_sidebar(self) -> None:
        self._chat.focus_composer()
        if not self._roomy:
            self._show_sidebar(False)

    def _arrange(self) -> None:
        shown = self._docked if self._roomy else self._floating
        if not shown and self.sidebar.hasFocus():
            self._chat.composer.setFocus()
        self.sidebar.setVisible(shown)
        self.sidebar.resize(self.sidebar.width(), self.height())
        self.toggle_sidebar.setChecked(shown)
        left = self.sidebar.width() if shown and self._roomy else 0
        self._chat.offer_sidebar(not left)
        room = self.width() - left - self._splitter.handleWidth()
        # Left to the splitter, the photos alone would give way in a small window.
        most = max(self._chat.minimumWidth(), round(_MOST_FOR_CHAT * room))
        wanted = self._chat_wanted or self.results.x() - self._splitter.handleWidth()
        self._chat.setMaximumWidth(most)
        self._splitter.setGeometry(self.rect().adjusted(left, 0, 0, 0))
        if wanted > most or self._chat_wanted:
            self._splitter.setSizes([min(wanted, most), room - min(wanted, most)])
        self._chat_wanted = wanted if wanted > most else 0
