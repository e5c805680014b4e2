"""A switch for each analyser."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame

from core.values import AnalyserStatus
from core.workspace import Workspace
from desktop_app.ui import wording
from desktop_app.ui.settings.page import Page
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Label, column, row

PURPOSES = {
    "scene": tr("Look at what photos show, to search by description"),
    "video": tr("Look through videos, to find them by any moment"),
    "faces": tr("Find faces, to search by person"),
    "text": tr("Read the text in photos, to search by their words"),
}


class Analysers(QFrame):
    def __init__(self, page: Page, workspace: Workspace, rescan: Callable[[], object]) -> None:
        super().__init__()
        self.switches: dict[str, QCheckBox] = {}
        self.notes: dict[str, Label] = {}
        self._page, self._workspace, self._rescan = page, workspace, rescan
        self._rows = column()
        self.setLayout(self._rows)

    def showEvent(self, event: QShowEvent) -> None:
        self._read()

    def _read(self) -> None:
        self._page.worker.submit(self._status, self._show, self._page.failed.emit)

    def _status(self) -> list[AnalyserStatus]:
        return self._workspace.scheduler(lambda _: None).analysers.status()

    def _turn(self, name: str, *_: object) -> None:
        on = self.switches[name].isChecked()

        def turn() -> None:
            self._workspace.scheduler(lambda _: None).analysers.turn(name, on)

        self._page.worker.submit(turn, lambda _: self._rescan(), self._page.failed.emit)
        self._read()

    def _show(self, statuses: Sequence[AnalyserStatus]) -> None:
        for status in statuses:
            if (name := status.name) not in self.switches:
                self.switches[name] = switch = QCheckBox(PURPOSES.get(name, wording.sentence(name)))
                switch.clicked.connect(partial(self._turn, name))
                self.notes[name] = Label(role="small")
                self._rows.addLayout(row(switch, STRETCH, self.notes[name]))
            self.switches[name].setChecked(status.on)
            done = wording.analysed(status)
            self.notes[name].setText(done if status.ready else tr("Its model is missing"))
