"""Asks for a person's name, and whether to forget everyone."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QDialog, QStyledItemDelegate, QWidget

from core.values import Face, Person
from desktop_app.ui import wording
from desktop_app.ui.collection.albums import Failed
from desktop_app.ui.collection.name_dialog import Create, NameDialog
from desktop_app.ui.people.changes import Changes, Done, called
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.people.portraits import Portrait
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, column, row

_ERASED = (
    tr("every face that was found, with its picture and its measurements"),
    tr("every name, relation, merge and correction of yours"),
    tr("the saved conversations about people"),
    tr("all of these in the library’s own backup copies"),
)
_KEPT = tr(
    "Your photos are not changed. Names that other programs wrote into them stay there, as do "
    "backups that you saved elsewhere. The conversation on screen is closed, and finding faces "
    "is turned off. This cannot be undone."
)


def ask_for_name(
    parent: QWidget, model: PeopleModel, person: Person, face: Face | None = None
) -> None:
    """It shows ``face``, or else the person's cover."""
    title = tr("Rename {name}", name=called(person.name)) if person.name else tr("Who is this?")
    note = tr("If someone already has the name, the two are merged.")
    if person.name:
        note = wording.sentences(note, tr("Leave it empty to take the name away."))
    name = partial(model.changes.name, person)
    _ask(
        parent, model, face or model.cover(person), title, note, person.name or "", name, tr("Save")
    )


def ask_to_merge(parent: QWidget, model: PeopleModel, person: Person) -> None:
    def merge(name: str, done: Done, failed: Failed) -> None:
        other = model.people and model.people.named(name)
        if other and other.id != person.id:
            model.changes.merge_into(other, [person], done, failed)
        else:
            failed(tr("Nobody else has that name."))

    title = tr("Merge {name} with…", name=called(person.name))
    note = tr("Type the name of the other person.")
    _ask(parent, model, model.cover(person), title, note, "", merge, tr("Merge"))


def ask_who_else(parent: QWidget, model: PeopleModel, face: Face) -> None:
    note = tr("Only this face changes. The others stay with {name}.", name=called(face.name))
    name = partial(model.changes.name_face, face)
    _ask(parent, model, face, tr("Who is this?"), note, "", name, tr("Save"))


def ask_to_forget(parent: QWidget, changes: Changes) -> None:
    ForgetDialog(parent, changes).open()


def _ask(
    parent: QWidget,
    model: PeopleModel,
    face: Face | None,
    title: str,
    note: str,
    name: str,
    save: Create,
    confirm: str,
) -> None:
    picture = Portrait(model.portraits, 56, face)
    dialog = NameDialog(parent.window(), title, note, name, save, confirm, picture)
    dialog.name.setCompleter(_completer(dialog, model.names))
    dialog.open()


def _completer(parent: QWidget, names: Sequence[str]) -> QCompleter:
    completer = QCompleter(list(names), parent)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    if popup := completer.popup():
        popup.setObjectName("completions")
        # Unlike the completer's own, this one follows the style sheet.
        popup.setItemDelegate(QStyledItemDelegate(popup))
    return completer


class ForgetDialog(QDialog):
    def __init__(self, parent: QWidget, changes: Changes) -> None:
        super().__init__(parent.window())
        self._changes = changes
        self.error = Label(role="error", wrap=True)
        self.error.hide()
        self.cancel = Button(tr("Cancel"), self.reject)
        self.confirm = Button(tr("Forget all people"), self._forget, "danger")
        lines = column(spacing=4)
        for text in _ERASED:
            lines.addWidget(Label(f"•  {text}", wrap=True))
        parts = (
            Label(tr("Forget all people?"), "heading"),
            Label(tr("This erases from this computer:")),
            lines,
            Label(_KEPT, "muted", wrap=True),
            self.error,
            row(STRETCH, self.cancel, self.confirm),
        )
        self.setLayout(column(*parts, spacing=10, margins=(22, 18, 22, 16)))
        self.setWindowTitle(tr("Forget all people"))
        self.setFixedSize(520, self.heightForWidth(520))
        self.finished.connect(self.deleteLater)
        self.cancel.setFocus()

    def reject(self) -> None:
        """Erasing cannot be stopped half way."""
        if self.cancel.isEnabled():
            super().reject()

    def _forget(self) -> None:
        self._wait(True)
        self._changes.forget(self.accept, self._failed)

    def _failed(self, reason: str) -> None:
        self._wait(False)
        self.error.setText(reason)
        self.error.show()
        self.setFixedHeight(self.heightForWidth(self.width()))

    def _wait(self, waiting: bool) -> None:
        self.confirm.setText(tr("Erasing…") if waiting else tr("Forget all people"))
        for button in (self.cancel, self.confirm):
            button.setEnabled(not waiting)
