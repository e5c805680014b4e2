"""All the faces of one person, to pick out those of someone else, or a cover."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QFrame

from core.values import Face, People, Person
from desktop_app.ui import wording
from desktop_app.ui.people import dialogs, menus
from desktop_app.ui.people.changes import called
from desktop_app.ui.people.face_grid import FaceGrid, Tile
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.people.portraits import Portrait
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Button, ElidedLabel, column, frame, row
from desktop_app.ui.widgets.flow_layout import FlowLayout

_SIDE = 88


class Review(QFrame):
    left = Signal()
    face_opened = Signal(object)

    def __init__(self, model: PeopleModel) -> None:
        super().__init__()
        self.person: Person | None = None
        self._model = model
        self.grid = FaceGrid(model.portraits, _SIDE, _key, _tile, click_opens=False)
        self.grid.setAccessibleName(tr("Faces"))
        self.back = Button("", self.left.emit, "icon", "previous", tr("Back to everyone (Esc)"))
        self._cover = Portrait(model.portraits, 44)
        self.title, self.subtitle = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.reject = Button(_rejecting(None), lambda: self._reject(self.grid.selected))
        self.split = Button(_splitting(0), lambda: self._split(self.grid.selected))
        self.use_as_cover = Button(tr("Use as cover"), lambda: self._use(self.grid.selected))
        titles = column(self.title, self.subtitle, spacing=0)
        head = row(self.back, self._cover, titles, spacing=10, margins=(12, 10, 20, 8))
        head.setStretchFactor(titles, 1)
        buttons = FlowLayout()
        for button in (self.reject, self.split, self.use_as_cover):
            buttons.addWidget(button)
        layout = column(
            head, row(frame("", buttons), margins=(20, 2, 20, 10)), self.grid, spacing=0
        )
        layout.setStretchFactor(self.grid, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.grid)
        self.grid.escaped.connect(self.left)
        self.grid.opened.connect(self.face_opened)
        self.grid.naming_requested.connect(self._name)
        self.grid.removal_requested.connect(self._reject)
        self.grid.menu_requested.connect(self._open_menu)
        self.grid.selection_changed.connect(self._describe)
        model.changed.connect(self._update)
        model.changes.written.connect(self.grid.select_none)
        model.reader.serve(self)

    def show_person(self, person: Person | None) -> None:
        self.person = person
        self.grid.start_over()
        self._update()

    def _update(self) -> None:
        people, wanted = self._model.people, self.person
        self.person = person = wanted and self._model.get(wanted.id)
        self._cover.show_face(self._model.cover(person) if person else None)
        if people and person:
            self.grid.show_items(people.faces_of(person), partial(_renewed, people, person))
        elif wanted:
            self.left.emit()

    def _describe(self) -> None:
        name, selected = self.person.name if self.person else None, len(self.grid.selected)
        faces = tr("{n} face", "{n} faces", len(self.grid.items))
        hint = (
            tr("{n} selected", "{n} selected", selected)
            if selected
            else tr("select the wrong ones, or a cover")
        )
        self.title.setText(name or wording.UNNAMED)
        self.subtitle.setText(f"{faces} · {hint}")
        self.reject.setText(_rejecting(name))
        self.split.setText(_splitting(selected))
        buttons = (self.reject, self.split, self.use_as_cover)
        if not selected and self.focusWidget() in buttons:
            self.grid.setFocus()
        self.reject.setEnabled(selected > 0)
        self.split.setEnabled(0 < selected < len(self.grid.items))
        self.use_as_cover.setEnabled(selected == 1)

    def _name(self) -> None:
        if self.person:
            dialogs.ask_for_name(self, self._model, self.person)

    def _reject(self, faces: Sequence[Face]) -> None:
        if self.person:
            self._model.changes.reject(self.person, faces)

    def _split(self, faces: Sequence[Face]) -> None:
        if self.person:
            self._model.changes.split(self.person, faces)

    def _use(self, faces: Sequence[Face]) -> None:
        self._model.changes.choose_cover(faces[0])

    def _open_menu(self, faces: Sequence[Face], position: QPoint) -> None:
        entries: list[menus.Entry] = [(_rejecting(faces[0].name), partial(self._reject, faces))]
        if len(faces) < len(self.grid.items):
            entries.append((_splitting(len(faces)), partial(self._split, faces)))
        if len(faces) == 1:
            view = (tr("View the photo"), partial(self.face_opened.emit, faces[0]))
            entries = [view, (tr("Use as cover"), partial(self._use, faces)), None, *entries]
        menus.menu_of(self, entries).popup(position)


def _key(face: Face) -> tuple[object, ...]:
    return face.photo.sha256, face.box


def _tile(face: Face) -> Tile:
    meta = face.photo.meta
    taken = None if meta.date_guessed else meta.taken
    return Tile(face, "", wording.dated(taken, tr("MMM yyyy", "date format")) if taken else "")


def _renewed(people: People, person: Person, face: Face) -> Face | None:
    now = (each for each in people.faces_in(face.photo) if each.person == person.id)
    return next((each for each in now if _key(each) == _key(face)), None)


def _rejecting(name: str | None) -> str:
    return tr("Not {name}", name=called(name))


def _splitting(faces: int) -> str:
    return tr("This is someone else") if faces == 1 else tr("These are someone else")
