"""What the window says about finding faces: that it does, and what keeps it from doing so."""

from PySide6.QtCore import QSettings
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from desktop_app.ui import desktop, wording
from desktop_app.ui.people.analysis import FaceAnalysis
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    ProgressBar,
    centred,
    column,
    row,
)

PROMISE = tr("Faces are analysed on this computer, and never leave it.")
_TOLD = "told_of_faces"


def choose_model_folder(parent: QWidget, analysis: FaceAnalysis) -> None:
    if folder := desktop.choose_folder(parent, tr("Choose a folder of face models")):
        analysis.use_folder(folder)


class FacesSwitch(QCheckBox):
    def __init__(self, analysis: FaceAnalysis) -> None:
        super().__init__(tr("Find faces, to search by person"))
        self._analysis = analysis
        self.setChecked(True)
        self.clicked.connect(analysis.turn)
        analysis.reader.serve(self)
        analysis.changed.connect(self._update)

    def _update(self) -> None:
        if not self._analysis.turning and (state := self._analysis.state):
            self.setChecked(state.status.on)


class FirstRunOffer(QFrame):
    """For the welcome page."""

    def __init__(self, analysis: FaceAnalysis, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self.switch = FacesSwitch(analysis)
        self.setLayout(column(centred(self.switch), centred(Label(PROMISE, "small")), spacing=3))

    def showEvent(self, event: QShowEvent) -> None:
        self._settings.setValue(_TOLD, 1)


class FacesBanner(QFrame):
    """Shown in one run, to someone who has not seen the welcome page's offer."""

    def __init__(self, analysis: FaceAnalysis, settings: QSettings) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._analysis, self._settings = analysis, settings
        self.turn_off = Button(tr("Turn off"), self._turn_off, "flat")
        self.accept = Button(tr("OK"), self._accept)
        title = Label(tr("ThatPhoto finds the people in your photos"), "strong", wrap=True)
        words = column(title, Label(PROMISE, "small", wrap=True), spacing=5)
        layout = row(words, self.turn_off, self.accept, margins=(14, 10, 14, 12))
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)
        self.hide()
        analysis.changed.connect(self._update)

    def offer(self) -> None:
        """Once the library is known to have folders."""
        if not self._settings.value(_TOLD):
            self._settings.setValue(_TOLD, 1)
            self.show()
            self._analysis.read_once()

    def _update(self) -> None:
        if (state := self._analysis.state) and not state.status.on:
            self.hide()

    def _accept(self) -> None:
        self.hide()
        self._analysis.download_if_wanted()

    def _turn_off(self) -> None:
        self.hide()
        self._analysis.turn(False)


class Hindrance(QFrame):
    """For the People page: the analyser is off, or has no model."""

    def __init__(self, analysis: FaceAnalysis) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._analysis = analysis
        self.title, self.detail = Label(role="strong", wrap=True), Label(role="small", wrap=True)
        self._bar = ProgressBar()
        self.turn_on = Button(tr("Turn on"), self._turn_on)
        self.download = Button(tr("Download"), analysis.download)
        self.choose = Button(tr("Choose a folder…"), lambda: choose_model_folder(self, analysis))
        buttons = row(self.turn_on, self.download, self.choose, STRETCH, margins=(0, 3, 0, 0))
        parts = (self.title, self.detail, self._bar, buttons)
        self.setLayout(column(*parts, spacing=5, margins=(14, 10, 14, 12)))
        self.hide()
        analysis.changed.connect(self._update)

    def _turn_on(self) -> None:
        self._analysis.turn(True)
        self._analysis.download_if_wanted()

    def _update(self) -> None:
        analysis = self._analysis
        if (state := analysis.state) is None:
            return
        off = not state.status.on
        fetching = bool(analysis.label) and not off
        if off:
            self.title.setText(tr("Finding faces is turned off"))
            self.detail.setText(
                wording.sentences(tr("Turn it on to see who is in your photos."), PROMISE)
            )
        elif fetching:
            self.title.setText(wording.progress(analysis.label, analysis.done, analysis.total))
            self.detail.setText(tr("This is needed once. After that, everything works offline."))
            self._bar.set_progress(analysis.done, analysis.total)
        else:
            self.title.setText(tr("Finding faces needs a face model"))
            self.detail.setText(analysis.error or wording.problem(state.missing or ""))
        self._bar.setVisible(fetching)
        self.turn_on.setVisible(off)
        for button in (self.download, self.choose):
            button.setVisible(not off and not fetching)
        self.setVisible(off or bool(state.missing))
