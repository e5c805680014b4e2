"""Asks for the name of an album, an event or a person, and stays open until it is accepted."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from core.values import Event, Intent, Photo
from desktop_app.ui import wording
from desktop_app.ui.collection.albums import Albums, Failed, Made
from desktop_app.ui.collection.events import EventList
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, column, row

Create = Callable[[str, Callable[..., object], Failed], object]


class NameDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        note: str,
        name: str,
        create: Create,
        confirm: str = "",
        picture: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._create = create
        self.name = QLineEdit(name, placeholderText=tr("Name"))
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self.error = Label(role="error", wrap=True)
        self.confirm = Button(confirm or tr("Make album"), self._submit, "primary")
        buttons = row(STRETCH, Button(tr("Cancel"), self.reject), self.confirm)
        head = column(
            Label(title, "heading", wrap=True), Label(note, "muted", wrap=True), spacing=2
        )
        if picture:
            head = row(picture, head, spacing=14)
        parts = (head, self.name, self.error, buttons)
        self.setLayout(column(*parts, spacing=10, margins=(22, 18, 22, 16)))
        self.setWindowTitle(title)
        self.setFixedWidth(400)
        self.name.returnPressed.connect(self.confirm.click)
        self.name.textEdited.connect(self.error.clear)
        self.name.setFocus(Qt.FocusReason.OtherFocusReason)

    def done(self, result: int) -> None:
        super().done(result)
        # While the name is being saved, its outcome still needs the dialog.
        if self.confirm.isEnabled():
            self.deleteLater()

    def _submit(self) -> None:
        self.confirm.setEnabled(False)
        self._create(self.name.text(), self._accepted, self._refused)

    def _accepted(self, *_made: object) -> None:
        self.confirm.setEnabled(True)
        self.accept()

    def _refused(self, reason: str) -> None:
        self.confirm.setEnabled(True)
        self.error.setText(reason)
        self.name.setFocus()
        self.adjustSize()


def ask_for_album(parent: QWidget, albums: Albums, photos: Sequence[Photo] = ()) -> NameDialog:
    note = (
        tr(
            "It will hold {n} photo. No file is copied or moved.",
            "It will hold {n} photos. No file is copied or moved.",
            len(photos),
        )
        if photos
        else tr("An album gathers photos without copying or moving their files.")
    )

    def create(name: str, made: Made, failed: Failed) -> None:
        albums.create(name, photos, made, failed)

    dialog = NameDialog(parent, tr("New album"), note, "", create)
    dialog.open()
    return dialog


def ask_to_save_search(parent: QWidget, albums: Albums, intent: Intent, name: str) -> None:
    def create(name: str, made: Made, failed: Failed) -> None:
        albums.save_search(name, intent, made, failed)

    note = tr("It keeps itself current: new photos that match this search join it.")
    NameDialog(parent, tr("Save as album"), note, wording.shortened(name, 60), create).open()


def ask_to_rename_event(parent: QWidget, events: EventList, event: Event) -> None:
    note = tr("Leave it empty to name it by its place and date.")
    rename = partial(events.rename, event)
    name = wording.event_name(event)
    NameDialog(parent, tr("Rename event"), note, name, rename, tr("Rename")).open()
