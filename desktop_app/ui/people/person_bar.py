"""What stands above the photos of a person who was opened."""

from PySide6.QtWidgets import QFrame

from core.values import Person
from desktop_app.ui.collection.model import CollectionModel
from desktop_app.ui.people import dialogs, menus
from desktop_app.ui.people.portraits import Portrait
from desktop_app.ui.people.question import Question
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Button, column, frame, row
from desktop_app.ui.widgets.flow_layout import FlowLayout


class PersonBar(QFrame):
    """``cover`` is for the header to show beside the name."""

    def __init__(self, collection: CollectionModel) -> None:
        super().__init__()
        self._person: Person | None = None
        self._model, self._navigator = collection.people, collection.navigator
        self.cover = Portrait(self._model.portraits, 44)
        self.name = Button(tr("Add a name…"), self._name)
        self.review = Button(tr("Review faces"), lambda: self._navigator.show_people(self._person))
        self._more = Button("", self._open_menu, "icon", "more", tr("More"))
        self.question = Question(self._model)
        buttons = FlowLayout()
        for button in (self.name, self.review, self._more):
            buttons.addWidget(button)
        line = row(frame("", buttons), margins=(20, 2, 20, 4))
        self.setLayout(column(line, self.question, spacing=0))
        self._model.reader.serve(self)
        self._model.changed.connect(self._update)
        self.show_person(None)

    def show_person(self, person: Person | None) -> None:
        self._person = person
        for part in (self, self.cover):
            part.setVisible(person is not None)
        self._update()

    def _update(self) -> None:
        person = self._person and self._model.get(self._person.id)
        self.cover.show_face(self._model.cover(person) if person else None)
        self.name.setText(tr("Rename…") if person and person.name else tr("Add a name…"))
        self.question.ask_about([person] if person else ())

    def _name(self) -> None:
        if self._person:
            dialogs.ask_for_name(self, self._model, self._person)

    def _open_menu(self) -> None:
        if self._person:
            review = self._navigator.show_people
            entries = menus.for_people(self, self._model, [self._person], None, review)
            position = self._more.mapToGlobal(self._more.rect().bottomLeft())
            menus.menu_of(self, entries).popup(position)
