"""The menus of a face, and of people."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from core.values import Face, Person
from desktop_app.ui import wording
from desktop_app.ui.people import dialogs
from desktop_app.ui.people.changes import called
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.translation import tr

Entry = tuple[str, Callable[[], object]] | None
OnPerson = Callable[[Person], object]


def menu_of(parent: QWidget, entries: Sequence[Entry]) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for entry in entries:
        if entry:
            menu.addAction(wording.menu_text(entry[0]), entry[1])
        else:
            menu.addSeparator()
    return menu


def for_face(parent: QWidget, model: PeopleModel, face: Face, show: OnPerson) -> list[Entry]:
    if (person := model.get(face.person)) is None:
        return []
    changes, who = model.changes, called(person.name)
    corrections: list[Entry] = []
    if person.name:
        corrections.append(
            (tr("This is someone else…"), partial(dialogs.ask_who_else, parent, model, face))
        )
    if person.name or person.photos > 1:
        corrections.append((tr("Not {name}", name=who), partial(changes.reject, person, [face])))
    return [
        (tr("More of {name}", name=who), partial(show, person)),
        None,
        _naming(parent, model, person, face),
        *corrections,
        None,
        (tr("Use as cover"), partial(changes.choose_cover, face)),
        _hiding(model, [person]),
    ]


def for_people(
    parent: QWidget,
    model: PeopleModel,
    persons: Sequence[Person],
    show: OnPerson | None,
    review: OnPerson,
) -> list[Entry]:
    if len(persons) > 1:
        text = tr("Merge {count} people", count=wording.number(len(persons)))
        merge = (text, partial(model.changes.merge, persons))
        return [merge, _hiding(model, persons)]
    [person] = persons
    return [
        *([(tr("Show photos"), partial(show, person))] if show else []),
        (tr("Review faces"), partial(review, person)),
        (tr("Choose a cover"), partial(review, person)),
        None,
        _naming(parent, model, person),
        (tr("Merge with…"), partial(dialogs.ask_to_merge, parent, model, person)),
        None,
        _hiding(model, persons),
    ]


def _naming(parent: QWidget, model: PeopleModel, person: Person, face: Face | None = None) -> Entry:
    text = tr("Rename…") if person.name else tr("Add a name…")
    return text, partial(dialogs.ask_for_name, parent, model, person, face)


def _hiding(model: PeopleModel, persons: Sequence[Person]) -> Entry:
    who = (
        called(persons[0].name)
        if len(persons) == 1
        else tr("{n} person", "{n} people", len(persons))
    )
    hide = not persons[0].hidden
    text = tr("Hide {who}", who=who) if hide else tr("Show {who} again", who=who)
    return text, partial(model.changes.hide, persons, hide)
