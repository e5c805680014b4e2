"""What is shown instead of the grid when there are no photos to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from core.values import Answer
from desktop_app.ui import wording
from desktop_app.ui.collection.navigator import Scope
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Glyph, Label, centred, column


class EmptyPage(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.text = Label(role="heading"), Label(role="muted", wrap=True)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text.setFixedWidth(310)
        self._glyph = Glyph("photo", 56, "faint")
        parts = (self._glyph, self.title, self.text)
        self.setLayout(column(STRETCH, *map(centred, parts), STRETCH, margins=(0, 0, 0, 60)))

    def describe_answer(self, answer: Answer) -> None:
        if answer.awaits_encoder:
            promise = tr("These results fill in by themselves once it is here.")
            self.write(tr("Waiting for the search model"), promise, "search")
            return
        advice = tr("Remove a filter with its ×, or name another.") if answer.intent.filters else ""
        self.write(tr("No photos found"), wording.sentences(answer.reply, advice))

    def describe_scope(self, scope: Scope) -> None:
        if scope.favourites:
            advice = tr("Click the heart on a photo, or select some and press the full stop key.")
            self.write(tr("No favourites yet"), advice, "heart")
        elif scope.person:
            self.write(
                tr("No photos"), tr("None of the library’s photos shows this person."), "person"
            )
        elif scope.album and scope.album.search:
            advice = tr("This album is a saved search. Photos join it when they match.")
            self.write(tr("Nothing matches yet"), advice, "search")
        else:
            advice = tr(
                "Drag photos onto it in the sidebar, or right-click them and choose Add to album."
            )
            self.write(tr("This album is empty"), advice, "album")

    def describe_events(self, known: bool) -> None:
        advice = tr(
            "Trips away from home and unusually busy days appear here by themselves. "
            "They are found from the dates and places of your photos."
        )
        self.write(tr("No events yet") if known else tr("Looking for events…"), advice, "date")

    def describe_library(self, opened: bool, resting: bool) -> None:
        if not opened:
            self.write(tr("Opening the library…"), "")
        elif resting:
            advice = tr("Drop a folder of photos here, or choose File › Add a folder.")
            self.write(tr("No photos yet"), advice)
        else:
            self.write(tr("Looking for photos…"), tr("They appear here as they are found."))

    def write(self, title: str, text: str, icon: str = "photo") -> None:
        self._glyph.set_icon(icon)
        self.title.setText(title)
        self.text.setText(text)
