"""A cover for each person, with what can be done to those that are selected."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QStackedLayout

from core.values import Person
from desktop_app.ui import wording
from desktop_app.ui.people import dialogs, menus
from desktop_app.ui.people.face_grid import FaceGrid, Tile
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.people.notices import Hindrance
from desktop_app.ui.people.question import Question
from desktop_app.ui.photos.empty_page import EmptyPage
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, ElidedLabel, column, frame, row
from desktop_app.ui.widgets.segments import Segments

FAMILIAR, SEEN_ONCE, HIDDEN = range(3)
_SIDE = 112
# Near misses are looked for among so many of the people with names.
_ASKED_ABOUT = 20
_ROOMY = 520


class Covers(QFrame):
    opened = Signal(object)
    review_requested = Signal(object)

    def __init__(self, model: PeopleModel) -> None:
        super().__init__()
        self._model = model
        self.grid = FaceGrid(model.portraits, _SIDE, lambda each: each.id, self._tile, True)
        self.grid.setAccessibleName(tr("People"))
        self.subtitle = ElidedLabel(role="muted")
        self.tabs = Segments(
            (tr("Familiar"), tr("People with a name, or in several photos")),
            (tr("Seen once"), tr("People without a name who are in one photo")),
            (tr("Hidden"), tr("People whom you have hidden")),
        )
        self.more = Button("", self._open_more, "icon", "more", tr("More"))
        self.merge = Button(tr("Merge"), self._merge, "primary", tip=tr("They are one person"))
        self.hide_button = Button(tr("Hide"), lambda: self._hide(self.grid.selected))
        cancel = Button(tr("Cancel"), self.grid.select_none, "flat")
        self._selecting = frame("", row(STRETCH, cancel, self.hide_button, self.merge))
        self._browsing = frame("", row(self.tabs, STRETCH, self.more))
        self.hindrance, self.question = Hindrance(model.analysis), Question(model)
        self.empty = EmptyPage()
        titles = column(ElidedLabel(tr("People"), "title"), self.subtitle, spacing=0)
        self._head = row(titles, self._browsing, self._selecting, margins=(20, 10, 20, 8))
        self._head.setStretchFactor(titles, 1)
        self._pages = QStackedLayout()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.grid)
        layout = column(self._head, self.hindrance, self.question, self._pages, spacing=0)
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)
        self.setMinimumWidth(300)
        self.setFocusProxy(self.grid)
        self.tabs.chosen.connect(self._turn_to)
        self.grid.opened.connect(self.opened)
        self.grid.naming_requested.connect(partial(dialogs.ask_for_name, self, model))
        self.grid.removal_requested.connect(self._hide)
        self.grid.menu_requested.connect(self._open_menu)
        self.grid.selection_changed.connect(self._describe)
        model.changed.connect(self._update)
        model.changes.written.connect(self.grid.select_none)
        model.analysis.changed.connect(self._describe)
        for reader in (model.reader, model.analysis.reader):
            reader.serve(self)
        self._update()

    def showEvent(self, event: QShowEvent) -> None:
        self._ask()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow pane the controls go under the title."""
        roomy, way = self.width() >= _ROOMY, QBoxLayout.Direction
        self._head.setDirection(way.LeftToRight if roomy else way.TopToBottom)

    def _tile(self, person: Person) -> Tile:
        photos = wording.photos(person.photos)
        return Tile(
            self._model.cover(person), person.name or tr("Add a name"), photos, not person.name
        )

    def _turn_to(self, _tab: int) -> None:
        self.grid.start_over()
        self._update()

    def _update(self) -> None:
        groups = self._model.groups
        persons = (groups.familiar, groups.seen_once, groups.hidden)[self.tabs.index]
        self.grid.show_items(persons, lambda person: self._model.get(person.id))
        self._pages.setCurrentWidget(self.grid if len(persons) else self.empty)
        self._ask()

    def _ask(self) -> None:
        asking = self.isVisible() and self.tabs.index == FAMILIAR
        named = [person for person in self._model.groups.named if not person.hidden]
        self.question.ask_about(named[:_ASKED_ABOUT] if asking else ())

    def _describe(self) -> None:
        selected, listed = len(self.grid.selected), len(self.grid.items)
        parts = (
            tr("{n} selected", "{n} selected", selected) if selected else "",
            tr("{n} person", "{n} people", listed) if listed else "",
            self._model.analysis.progress,
        )
        self.subtitle.setText(" · ".join(filter(None, parts)))
        if not selected and self._selecting.isAncestorOf(self.focusWidget()):
            self.grid.setFocus()
        self._browsing.setVisible(not selected)
        self._selecting.setVisible(selected > 0)
        self.merge.setEnabled(selected > 1)
        self.hide_button.setText(tr("Show again") if self.tabs.index == HIDDEN else tr("Hide"))
        self.empty.write(*self._why_empty(), "person")

    def _why_empty(self) -> tuple[str, str]:
        model = self._model
        if model.people is None:
            return tr("Looking for people…"), ""
        if model.groups.withheld:
            why = tr("Names that other programs wrote into photos can still be searched.")
            return tr("No people"), why
        if self.tabs.index == HIDDEN:
            why = tr("Right-click a person to hide them. Their photos stay.")
            return tr("Nobody is hidden"), why
        if self.tabs.index == SEEN_ONCE:
            why = tr("People who are in only one photo wait here until they are named.")
            return tr("Nobody here"), why
        if len(model.groups.seen_once):
            return tr("Nobody is in two photos yet"), tr("The others are under Seen once.")
        if model.analysis.progress:
            return tr("Looking for people…"), tr("They appear here as their faces are found.")
        why = tr("The faces in your photos are grouped here, for you to name.")
        return tr("No people yet"), why

    def _merge(self) -> None:
        self._model.changes.merge(self.grid.selected)

    def _hide(self, persons: Sequence[Person]) -> None:
        self._model.changes.hide(persons, self.tabs.index != HIDDEN)

    def _open_menu(self, persons: Sequence[Person], position: QPoint) -> None:
        show, review = self.opened.emit, self.review_requested.emit
        entries = menus.for_people(self, self._model, persons, show, review)
        menus.menu_of(self, entries).popup(position)

    def _open_more(self) -> None:
        entry = (
            tr("Forget all people…"),
            partial(dialogs.ask_to_forget, self, self._model.changes),
        )
        menus.menu_of(self, [entry]).popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))
