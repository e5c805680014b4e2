"""The options of a question that the chat puts back: faces, or lines with a picture each."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from core.values import Face, Option, QuestionBack
from desktop_app.ui import theme, wording
from desktop_app.ui.chat.previews import Preview, Previews
from desktop_app.ui.people.portraits import Portrait, Portraits
from desktop_app.ui.widgets.controls import Button, Label, clear, column, frame, row
from desktop_app.ui.widgets.flow_layout import FlowLayout

SIDE = 54
PICTURE = 42
_RING = 3
_LIST_OF_OPTIONS = re.compile(r"\s?[:：].*?(?=\s?[?？]$)")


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


class OptionButton(Button):
    """A picture beside a text, which wraps."""

    def __init__(self, picture: QWidget, text: str, action: Callable[[], object]) -> None:
        super().__init__("", action, "option")
        self.picture, self.label = picture, Label(_capital(text), wrap=True)
        picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._row = row(picture, self.label, spacing=10, margins=(3, 3, 8, 3))
        self._row.setStretchFactor(self.label, 1)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.setAccessibleName(wording.plain(_capital(text)))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return self._row.minimumSize()


class Options(QFrame):
    """``say`` sends the text of the option that is clicked."""

    def __init__(
        self, previews: Previews, portraits: Portraits, say: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.faces: list[FaceButton] = []
        self.lines: list[OptionButton] = []
        self.words: list[Button] = []
        self._previews, self._portraits, self._say = previews, portraits, say
        self._texts: list[str] = []
        self.heading = Label(role="strong", wrap=True)
        self._layouts = FlowLayout(), column(spacing=3), FlowLayout()
        self._boxes = [frame("", layout) for layout in self._layouts]
        self.setLayout(column(self.heading, *self._boxes, spacing=6))
        self.hide()

    def show_question(self, question: QuestionBack | None) -> None:
        self.setVisible(question is not None)
        options = question.options if question else ()
        self.heading.setVisible(bool(question and question.narrows))
        self.heading.setText(_LIST_OF_OPTIONS.sub("", question.text) if question else "")
        # The same question after a refresh keeps its pictures, and the keyboard's focus.
        if (texts := [each.text for each in options]) == self._texts:
            return
        self._texts, self.faces, self.lines, plain = texts, [], [], []
        if question and question.narrows:
            self.lines = [
                OptionButton(self._picture(each), each.text, partial(self._say, each.text))
                for each in options
            ]
        else:
            self.faces = [
                FaceButton(self._portraits, each.face, each.text, partial(self._say, each.text))
                for each in options
                if each.face
            ]
            plain = [each.text for each in options if len(self.faces) < 2 or not each.face]
        self.words = [
            Button(_capital(text), partial(self._say, text), "suggestion")
            for text in plain or ([question.unsure] if question else [])
        ]
        groups: tuple[Sequence[Button], ...] = (self.faces, self.lines, self.words)
        for box, layout, buttons in zip(self._boxes, self._layouts, groups, strict=True):
            clear(layout)
            box.setVisible(bool(buttons))
            for button in buttons:
                button.setAccessibleDescription(self.heading.text())
                layout.addWidget(button)

    def _picture(self, option: Option) -> QWidget:
        if option.face:
            return Portrait(self._portraits, PICTURE, option.face)
        return Preview(self._previews, option.photo.path, PICTURE) if option.photo else QWidget()


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
