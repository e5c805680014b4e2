"""The People page: everyone's covers, or the faces of one person."""

from PySide6.QtWidgets import QStackedWidget

from core.values import Person
from desktop_app.ui.collection.model import CollectionModel
from desktop_app.ui.people.covers import Covers
from desktop_app.ui.people.review import Review


class PeoplePage(QStackedWidget):
    def __init__(self, collection: CollectionModel) -> None:
        super().__init__()
        self.covers, self.review = Covers(collection.people), Review(collection.people)
        self.addWidget(self.covers)
        self.addWidget(self.review)
        self.setFocusProxy(self.covers)
        self.covers.opened.connect(collection.navigator.show_person)
        self.covers.review_requested.connect(self._show)
        self.review.left.connect(lambda: self._show(None))
        collection.navigator.people_opened.connect(self._show)

    def _show(self, person: Person | None) -> None:
        page = self.review if person else self.covers
        focused = self.isAncestorOf(self.window().focusWidget())
        self.review.show_person(person)
        self.setCurrentWidget(page)
        self.setFocusProxy(page)
        if focused or person:
            page.setFocus()
