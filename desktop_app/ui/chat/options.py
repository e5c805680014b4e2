"""The options of a question that the chat puts back, as faces to click."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame

from core.values import Face, QuestionBack
from desktop_app.ui import theme
from desktop_app.ui.people.portraits import Portraits
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Button, clear, column, frame
from desktop_app.ui.widgets.flow_layout import FlowLayout

SIDE = 54
_RING = 3
NONE_OF_THEM = tr("none of them")


class FaceButton(Button):
    def __init__(
        self, portraits: Portraits, face: Face, text: str, action: Callable[[], object]
    ) -> None:
        super().__init__("", action, "face", tip=text.capitalize())
        self.face, self._portraits = face, portraits
        self.setFixedSize(self.sizeHint())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        portraits.loaded.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(SIDE, SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            inside = QRect(_RING, _RING, SIDE - 2 * _RING, SIDE - 2 * _RING)
            self._portraits.paint(painter, inside, self.face)
            if self.hasFocus() or self.underMouse():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colour("link"), 2))
                painter.drawEllipse(self.rect().adjusted(1, 1, -1, -1))


class Options(QFrame):
    """``say`` sends the text of the option that is clicked."""

    def __init__(self, portraits: Portraits, say: Callable[[str], object]) -> None:
        super().__init__()
        self.faces: list[FaceButton] = []
        self.words: list[Button] = []
        self._portraits, self._say = portraits, say
        self._question: QuestionBack | None = None
        self._faces, self._words = FlowLayout(), FlowLayout()
        self.setLayout(column(frame("", self._faces), frame("", self._words), spacing=6))
        self.hide()

    def show_question(self, question: QuestionBack | None) -> None:
        self.setVisible(question is not None)
        if question == self._question:
            return
        self._question, options = question, question.options if question else ()
        self.faces = [
            FaceButton(self._portraits, each.face, each.text, partial(self._say, each.text))
            for each in options
            if each.face
        ]
        plain = [each.text for each in options if len(self.faces) < 2 or not each.face]
        self.words = [
            Button(text.capitalize(), partial(self._say, text), "suggestion")
            for text in plain or [NONE_OF_THEM] * bool(options)
        ]
        for layout, buttons in ((self._faces, self.faces), (self._words, self.words)):
            clear(layout)
            for button in buttons:
                layout.addWidget(button)
