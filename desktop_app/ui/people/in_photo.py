"""Who is in the viewer's photo: a list for the details, which also keeps the labels current."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from core.values import Face, People, Photo
from desktop_app.ui import wording
from desktop_app.ui.people import dialogs, menus
from desktop_app.ui.people.labelled_view import LabelledView
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.people.portraits import Portrait
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Button, ElidedLabel, Label, clear, column, row

_MOST_UNNAMED = 6
_LIGHTING = (QEvent.Type.Enter, QEvent.Type.FocusIn)
_DIMMING = (QEvent.Type.Leave, QEvent.Type.FocusOut)


class InPhoto(QFrame):
    person_requested = Signal(object)
    focus_lost = Signal()
    """The row that had the focus is about to go."""

    def __init__(self, model: PeopleModel, view: LabelledView) -> None:
        super().__init__()
        self.rows: dict[QObject, Face] = {}
        self._model, self._view = model, view
        self._photo: Photo | None = None
        self._shown: object = None
        self._list, self.others = column(spacing=0), Label(wrap=True)
        self.setLayout(column(Label(tr("People"), "small"), self._list, self.others, spacing=2))
        model.reader.serve(view)
        model.changed.connect(self._find)
        view.label_clicked.connect(self._choose)
        view.menu_requested.connect(self._open_menu)

    def show_photo(self, photo: Photo | None) -> None:
        self._photo = photo
        self._show(photo, ((), frozenset()))
        self._find()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (*_LIGHTING, *_DIMMING) and (face := self.rows.get(watched)):
            lit = next((each for each in self._view.faces if each == face), None)
            self._view.light(lit if event.type() in _LIGHTING else None)
        return False

    def _find(self) -> None:
        if self._model.people is None or self._model.groups.withheld:
            self._show(self._photo, ((), frozenset()))
        elif photo := self._photo:
            self._model.query(partial(_faces_in, photo), partial(self._show, photo))

    def _show(self, photo: Photo | None, found: tuple[Sequence[Face], frozenset[int]]) -> None:
        if photo is not self._photo or (photo, found) == self._shown:
            return
        self._shown, (faces, hidden) = (photo, found), found
        video = photo is not None and photo.meta.duration is not None
        self._view.show_faces(() if video else faces, hidden)
        if self.focusWidget() in self.rows and self.focusWidget().hasFocus():
            self.focus_lost.emit()
        self.rows = {}
        clear(self._list)
        named = [face for face in faces if face.name and face.person not in hidden]
        unnamed = [face for face in faces if not face.name and face.person not in hidden]
        for face in (*named, *unnamed[:_MOST_UNNAMED]):
            self._add_row(face)
        people = self._model.people
        tags = [
            tag
            for tag in (photo.meta.people if photo else ())
            if not (person := people and people.named(tag))
            or not (person.hidden or any(face.person == person.id for face in faces))
        ]
        more = len(unnamed) - _MOST_UNNAMED
        nameless = tr("and {n} more without a name", "and {n} more without a name", more)
        rest = (", ".join(tags), nameless if more > 0 else "")
        self.others.setText(wording.shortened("\n".join(filter(None, rest)), 2000))
        self.others.setVisible(any(rest))
        self.setVisible(bool(self.rows) or any(rest))

    def _add_row(self, face: Face) -> None:
        def below() -> QPoint:
            return button.mapToGlobal(button.rect().bottomLeft())

        text = face.name or tr("Add a name")
        button = Button("", lambda: self._choose(face, below()), "row")
        name = ElidedLabel(text, "" if face.name else "link")
        line = row(Portrait(self._model.portraits, 30, face), name, margins=(2, 3, 4, 3))
        line.setStretchFactor(name, 1)
        button.setLayout(line)
        button.setFixedHeight(38)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setAccessibleName(wording.plain(text))
        button.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        button.customContextMenuRequested.connect(lambda: self._open_menu(face, below()))
        button.installEventFilter(self)
        self.rows[button] = face
        self._list.addWidget(button)

    def _choose(self, face: Face, position: QPoint) -> None:
        if face.name:
            self._open_menu(face, position)
        elif person := self._model.get(face.person):
            dialogs.ask_for_name(self, self._model, person, face)

    def _open_menu(self, face: Face, position: QPoint) -> None:
        if entries := menus.for_face(self, self._model, face, self.person_requested.emit):
            menus.menu_of(self._view, entries).popup(position)


def _faces_in(photo: Photo, people: People) -> tuple[Sequence[Face], frozenset[int]]:
    faces = people.faces_in(photo)
    if photo.meta.duration is not None:  # A person is in many of its frames.
        faces = list({face.person: face for face in faces}.values())
    persons = filter(None, (people.get(face.person) for face in faces))
    return faces, frozenset(person.id for person in persons if person.hidden)
