"""The card that asks "Is this also Anna?"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from core.values import Face, People, Person
from desktop_app.ui import wording
from desktop_app.ui.people.changes import called
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.people.portraits import Portrait
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, ElidedLabel, Label, column, frame, row
from desktop_app.ui.worker import Worker

_SIDE, _SMALL, _FACES = 64, 40, 3
# In a narrower pane the words need the room of all faces but one, and then of their size.
_ROOMY, _TIGHT = 620, 480


@dataclass(frozen=True)
class Doubt:
    person: Person
    other: Person
    cover: Face | None
    faces: Sequence[Face]
    """Some of the other's."""


class Question(QFrame):
    def __init__(self, model: PeopleModel) -> None:
        super().__init__()
        self.setObjectName("question")
        self.doubt: Doubt | None = None
        self._model, self._asked, self._answered = model, 0, False
        self._worker = Worker(self, "near-misses")
        self._known = Portrait(model.portraits, _SIDE)
        self._faces = [Portrait(model.portraits, _SIDE) for _ in range(_FACES)]
        self.title, self.note = Label(role="strong", wrap=True), ElidedLabel(role="small")
        self.no = Button(tr("No"), partial(self._answer, False))
        self.yes = Button(tr("Yes"), partial(self._answer, True), "primary")
        words = column(STRETCH, self.title, self.note, STRETCH, spacing=1, margins=(6, 0, 0, 0))
        faces = row(*self._faces, spacing=4)
        rule = frame("rule", row())
        rule.setFixedSize(1, _SMALL)
        layout = row(self._known, rule, faces, words, self.no, self.yes, margins=(12, 10, 14, 10))
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.hide()

    def ask_about(self, persons: Sequence[Person]) -> None:
        """Shows the first near miss of any of them, if there is one."""
        self._asked = asked = self._asked + 1
        if self.doubt and self.doubt.person.id not in (person.id for person in persons):
            self._show(asked, None)
        if persons and (people := self._model.people):
            job = partial(_first_doubt, people, persons, self.doubt, lambda: asked == self._asked)
            self._worker.submit(job, partial(self._show, asked))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show(self, asked: int, doubt: Doubt | None) -> None:
        if asked != self._asked:
            return
        self.doubt, self._answered = doubt, False
        name = doubt.person.name if doubt else None
        self.title.setText(
            tr("Is this also {name}?", name=called(name))
            if name
            else tr("Is this the same person?")
        )
        self.note.setText(tr("In {n} photo", "In {n} photos", doubt.other.photos) if doubt else "")
        self._known.show_face(doubt.cover if doubt else None)
        self._known.setToolTip(wording.tooltip(name or ""))
        faces = doubt.faces if doubt else ()
        for at, portrait in enumerate(self._faces):
            portrait.show_face(faces[at] if at < len(faces) else None)
        self._fit()
        self.setVisible(doubt is not None)

    def _fit(self) -> None:
        roomy = self.width() >= _ROOMY
        side = _SIDE if self.width() >= _TIGHT else _SMALL
        for portrait in (self._known, *self._faces):
            portrait.setFixedSize(side, side)
        for at, portrait in enumerate(self._faces):
            portrait.setVisible(portrait.face is not None and (roomy or at == 0))

    def _answer(self, same: bool) -> None:
        # The buttons stay enabled, to keep the focus for the next question.
        if self.doubt and not self._answered:
            self._answered = True
            self._model.changes.answer(self.doubt.person, self.doubt.other, same)


def _first_doubt(
    people: People, persons: Sequence[Person], shown: Doubt | None, wanted: Callable[[], bool]
) -> Doubt | None:
    """The one on screen stays while it is open, or a click could answer another."""
    kept = (shown.person.id, shown.other.id) if shown else (None, None)
    for person in sorted(persons, key=lambda each: each.id != kept[0]):
        # Each person costs a comparison with every face.
        if not wanted():
            break
        if misses := people.near_misses(person):
            other = next((each for each in misses if each.id == kept[1]), misses[0])
            return Doubt(person, other, people.cover(person), people.faces_of(other)[:_FACES])
    return None
