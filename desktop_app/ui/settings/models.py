"""The encoder, the language model and the device."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from core.workspace import Workspace
from desktop_app.ui import desktop, wording
from desktop_app.ui.model_choice import ModelChoice
from desktop_app.ui.settings.devices import Places
from desktop_app.ui.settings.page import Option, Page, section
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    ProgressBar,
    column,
    frame,
    row,
)
from models import manifest
from models.placement import Place

_Found = tuple[str | None, dict[str, Place | None]]


class _Encoders(QWidget):
    """Choosing one only describes it: the switch, which can take hours, has its own button."""

    def __init__(self, workspace: Workspace, choice: ModelChoice) -> None:
        super().__init__()
        self._workspace, self._choice = workspace, choice
        self.options = {
            e.name: Option(wording.from_core(e.summary), self._describe)
            for e in manifest.encoders()
        }
        for name, option in self.options.items():
            option.setToolTip(wording.tooltip(name))
        self.other = Option(tr("Other"), self._describe)
        self.name = QLineEdit(placeholderText=tr("A Hugging Face repository, or a folder"))
        self.name.setAccessibleName(tr("Other search model"))
        self.name.textEdited.connect(self.other.click)
        self.note = Label(role="small", wrap=True)
        self.switch = Button(tr("Switch"), lambda: choice.choose_encoder(self._wanted()), "primary")
        self.stop = Button(tr("Stop"), choice.cancel)
        foot = row(self.note, self.switch, self.stop, spacing=12)
        foot.setStretchFactor(self.note, 1)
        self.setLayout(column(*self.options.values(), row(self.other, self.name), foot))

    def refresh(self) -> None:
        # A name that failed stays, to be mended.
        if not self._choice.error:
            name = self._choice.coming or self._workspace.encoder.name
            self.options.get(name, self.other).setChecked(True)
            self.name.setText("" if name in self.options else wording.plain(name))
        self._describe()

    def _wanted(self) -> str:
        typed = os.path.expanduser(self.name.text().strip())
        return next((name for name, option in self.options.items() if option.isChecked()), typed)

    def _describe(self) -> None:
        wanted, coming = self._wanted(), self._choice.coming
        differs = wanted not in ("", self._workspace.encoder.name)
        if coming:
            note = tr("Indexing with it in the background. Until then, searches use the old one.")
        elif differs:
            note = tr(
                "It is downloaded, then every photo is indexed again. Search works meanwhile."
            )
        else:
            note = tr("{model} is in use.", model=self._workspace.encoder.name)
        missing = wanted and self._workspace.missing_cast_weights(wanted)
        self.note.setText(wording.sentences(note, wording.from_core(missing or "")))
        self.switch.setVisible(differs and not coming)
        self.stop.setVisible(bool(coming))
        for widget in (*self.options.values(), self.other, self.name):
            widget.setEnabled(not coming)


class _Language(QWidget):
    def __init__(self, workspace: Workspace, choice: ModelChoice) -> None:
        super().__init__()
        self._workspace, self._choice = workspace, choice
        preset = manifest.language_model()
        self.preset = Option(
            wording.from_core(preset.summary), partial(choice.choose_language, preset.name)
        )
        self.own = Option(tr("A GGUF file"), self._picked)
        self.file = ElidedLabel(role="muted")
        self.choose = Button(tr("Choose…"), self._choose)
        self.projector = Button(tr("Projector…"), self._choose_projector)
        self.note = Label(role="small", wrap=True)
        line = row(self.own, self.file, self.projector, self.choose)
        line.setStretchFactor(self.file, 1)
        self.setLayout(column(self.preset, line, self.note, spacing=4))

    def refresh(self) -> None:
        model = self._workspace.language
        (self.preset if model.tuned else self.own).setChecked(True)
        self.file.setText("" if model.tuned else wording.file_name(model.name))
        self.projector.setVisible(not model.tuned)
        self.note.setText(tr("Without its projector (mmproj) file, this model cannot see photos."))
        self.note.setVisible(not model.sees)

    def _picked(self) -> None:
        # Arrow keys pass over this option, and must not open a dialog.
        if self.own.underMouse() and self._workspace.language.tuned:
            self._choose()

    def _choose(self) -> None:
        if path := desktop.choose_gguf(self, tr("Choose a language model")):
            self._choice.choose_language(path)
        else:
            self.refresh()

    def _choose_projector(self) -> None:
        if path := desktop.choose_gguf(self, tr("Choose the model’s projector")):
            self._choice.choose_language(self._workspace.language.name, Path(path))


class ModelsPage(Page):
    def __init__(self, workspace: Workspace, choice: ModelChoice) -> None:
        super().__init__()
        self._workspace, self._choice = workspace, choice
        self.encoders, self.language = _Encoders(workspace, choice), _Language(workspace, choice)
        self.auto = Option(
            tr("A graphics card, if there is one"), partial(choice.choose_device, "auto")
        )
        self.cpu = Option(tr("The processor only"), partial(choice.choose_device, "cpu"))
        self.places = Places()
        self.device = Label(role="small", wrap=True)
        self.doing, self._bar = ElidedLabel(role="strong"), ProgressBar()
        progress = column(self.doing, self._bar, spacing=5)
        line = row(
            progress, Button(tr("Stop"), choice.cancel), margins=(14, 10, 14, 12), spacing=12
        )
        line.setStretchFactor(progress, 1)
        self._progress = frame("banner", line)
        self._sections = (
            section(tr("Search model"), tr("Compares words with photos."), self.encoders),
            section(tr("Language model"), tr("Follows the conversation."), self.language),
            section(
                tr("Device"),
                "",
                row(self.auto, self.cpu, STRETCH, spacing=20),
                self.places,
                self.device,
            ),
        )
        self.fill(self._progress, *self._sections)
        choice.changed.connect(self._update)
        choice.moved.connect(lambda: self._update() if self.isVisible() else None)

    def showEvent(self, event: QShowEvent) -> None:
        self._update()

    def _update(self) -> None:
        choice = self._choice
        self.doing.setText(wording.progress(choice.label, choice.done, choice.total))
        self._bar.set_progress(choice.done, choice.total)
        self._progress.setVisible(bool(choice.label))
        for part in self._sections:
            part.setEnabled(not choice.label)
        self.failed.emit(choice.error)
        self.encoders.refresh()
        if not choice.label:
            self.language.refresh()
            self.worker.submit(self._find_device, self._show_device, self.device.setText)

    def _find_device(self) -> _Found:
        workspace = self._workspace
        return workspace.library.settings.device(), workspace.placements.current()

    def _show_device(self, found: _Found) -> None:
        setting, places = found
        (self.cpu if setting == "cpu" else self.auto).setChecked(True)
        self.places.show_places(places)
        if self._workspace.forced_device:
            why = tr("--device or THATPHOTO_DEVICE decides for this run.")
        else:
            unused = setting != "cpu" and (place := places["ranking"]) and place.device == "cpu"
            why = tr("For a graphics card, run “thatphoto doctor”.") if unused else ""
        self.device.setText(why)
        self.device.setVisible(bool(why))
