"""The dialog around the pages. A change takes effect when it is made."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget

from core.workspace import Workspace
from desktop_app.ui.chat.saved_chats import SavedChats
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.model_choice import ModelChoice
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.settings.folders import FoldersPage
from desktop_app.ui.settings.general import GeneralPage
from desktop_app.ui.settings.models import ModelsPage
from desktop_app.ui.settings.people import PeopleSettings
from desktop_app.ui.settings.storage import StoragePage
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets import tab_order
from desktop_app.ui.widgets.actions import action
from desktop_app.ui.widgets.controls import Button, Label, centred, column, frame, row, scrolling
from desktop_app.ui.widgets.segments import Segments

Standard = QKeySequence.StandardKey


class SettingsDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        monitor: LibraryMonitor,
        choice: ModelChoice,
        saved: SavedChats,
        people: PeopleModel,
    ) -> None:
        super().__init__(parent)
        self.error = Label(role="error", wrap=True)
        self.folders = FoldersPage(workspace.library, monitor)
        self.models = ModelsPage(workspace, choice)
        self.people = PeopleSettings(people)
        self.storage = StoragePage(workspace, saved)
        self.general = GeneralPage(workspace, monitor.rescan)
        pages = {
            tr("Folders"): self.folders,
            tr("Models"): self.models,
            tr("People"): self.people,
            tr("Storage"): self.storage,
            tr("General"): self.general,
        }
        self._names, self._pages = list(pages), QStackedLayout()
        self._tabs = Segments(*((name, "") for name in pages))
        self._tabs.chosen.connect(self._turn_to)
        for page in pages.values():
            self._pages.addWidget(scrolling(page))
            page.failed.connect(self.error.setText)
        foot = row(self.error, Button(tr("Done"), self.accept, "primary"), margins=(24, 10, 24, 12))
        foot.setStretchFactor(self.error, 1)
        layout = column(
            centred(self._tabs), self._pages, frame("status", foot), margins=(0, 14, 0, 0)
        )
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)
        self.setWindowTitle(tr("Settings"))
        self.setMinimumSize(540, 360)
        self.resize(640, min(580, parent.screen().availableSize().height() - 60))
        monitor.failed.connect(self.error.setText)
        for by, keys in ((1, Standard.NextChild), (-1, Standard.PreviousChild)):
            self.addAction(action(self, "", partial(self._step, by), keys))

    def open_at(self, page: str) -> None:
        """Without a name, at the page last seen."""
        tab = self._tabs.buttons[self._names.index(page) if page else self._tabs.index]
        tab.click()
        self.open()
        tab.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        tab_order.follow_layout(self)
        return super().focusNextPrevChild(forward)

    def _step(self, by: int) -> None:
        self._tabs.buttons[(self._tabs.index + by) % len(self._names)].click()

    def _turn_to(self, page: int) -> None:
        self.error.clear()
        self._pages.setCurrentIndex(page)
