"""Appearance, the analysers, the battery, and the file manager."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox

from core.workspace import Workspace
from desktop_app import integration
from desktop_app.ui import theme
from desktop_app.ui.settings.analysers import Analysers
from desktop_app.ui.settings.page import Option, Page, section
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, row

LOOKS = {"": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}


class GeneralPage(Page):
    def __init__(self, workspace: Workspace, rescan: Callable[[], object]) -> None:
        super().__init__()
        library = workspace.library
        self.analysers = Analysers(self, workspace, rescan)
        self._library, self._integrated = library, False
        self.looks = {
            name: Option(text, partial(theme.current().choose, name))
            for name, text in LOOKS.items()
        }
        self.looks.get(theme.current().chosen, self.looks[""]).setChecked(True)
        self.battery = QCheckBox(tr("Pause indexing while on battery"))
        self.battery.clicked.connect(
            lambda pause: self.run(partial(library.settings.set_pause_on_battery, pause))
        )
        self.integrate = Button("", self._toggle_integration)
        self.fill(
            section(tr("Appearance"), "", row(*self.looks.values(), STRETCH, spacing=20)),
            section(
                tr("Analysers"),
                tr("Each works one thing out about your photos. Off, it keeps what it has found."),
                self.analysers,
            ),
            section(tr("Power"), "", self.battery),
            section(
                tr("Desktop"),
                tr(
                    "A launcher, and “Find similar with changes” when you right-click a photo "
                    "in the file manager."
                ),
                row(self.integrate, STRETCH),
            ),
        )
        self._show_integration(False)

    def showEvent(self, event: QShowEvent) -> None:
        read = self._library.settings.pauses_on_battery
        self.worker.submit(read, self.battery.setChecked, self.failed.emit)
        self.worker.submit(integration.installed, self._show_integration)

    def _toggle_integration(self) -> None:
        install = partial(integration.install, self._library.directory)
        self.run(integration.remove if self._integrated else install)
        self.worker.submit(integration.installed, self._show_integration)

    def _show_integration(self, installed: bool) -> None:
        self._integrated = installed
        self.integrate.setText(
            tr("Remove from the desktop") if installed else tr("Add to the desktop")
        )
