"""One turn of the chat: what was said, what was understood, the reply and follow-ups."""

import os
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from core.values import (
    Answering,
    Intent,
    Pointing,
    Request,
    Turn,
    clue_label,
    example_name,
    filter_label,
    speaking,
)
from desktop_app.ui import wording
from desktop_app.ui.chat.chips import chips_of
from desktop_app.ui.chat.options import Options
from desktop_app.ui.chat.previews import Preview, Previews
from desktop_app.ui.chat.support import Support
from desktop_app.ui.chat.text_box import TextBox
from desktop_app.ui.chat.why import Why
from desktop_app.ui.people.portraits import Portraits
from desktop_app.ui.translation import language, tr
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    Glyph,
    Label,
    centred,
    clear,
    column,
    frame,
    is_enter,
    restyle,
    row,
)
from desktop_app.ui.widgets.flow_layout import FlowLayout

BUBBLE_WIDTH = 224


class TurnView(QWidget):
    chosen = Signal(object)
    requested = Signal(object, object)
    undone = Signal()

    def __init__(self, turn: Turn, previews: Previews, portraits: Portraits, first: bool) -> None:
        super().__init__()
        self.turn = turn
        self._previews = previews
        self._intent: Intent | None = None
        self._offered: tuple[str, ...] = ()
        request = turn.request

        with speaking(turn.follows.language if turn.follows else language()):
            said = _message(request)
        self.message = Label(said, "" if request.say else "small", wrap=bool(request.say))
        self._bubble = frame(
            "bubble" if request.say else "", row(self.message, margins=(12, 7, 12, 7))
        )
        self.description = TextBox(tr("Description searched"))
        self.description.setObjectName("description")
        self.description.setPlaceholderText(tr("Any subject"))
        self.description.submitted.connect(self._submit_description)
        self.description.escaped.connect(self.description.clearFocus)
        self.description.focus_changed.connect(self._description_focused)
        edit = Button("", self._edit_description, "tiny", "edit", tr("Edit the description"))
        mark = column(Glyph("search", 14), STRETCH, spacing=0, margins=(0, 4, 0, 0))
        pencil = column(edit, STRETCH, spacing=0, margins=(0, 2, 0, 0))
        self._understood = frame("", row(mark, self.description, pencil, spacing=4))
        self._chips, self._suggestions = FlowLayout(), FlowLayout()
        self._chip_box, self._suggestion_box = frame("", self._chips), frame("", self._suggestions)
        self.reply = Label(role="muted", wrap=True)
        self.why = Why()
        self.support = Support(previews)
        self.options = Options(previews, portraits, lambda text: self._request(Request(say=text)))
        parts = (self._understood, self._chip_box, self.reply, self.options, self.support, self.why)
        self.card = frame("card", column(*parts, spacing=6, margins=(12, 8, 10, 10)))
        self.card.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.undo = Button(tr("Undo"), self.undone.emit, "link", tip=tr("Take back this step"))
        self.hint = Label(
            tr("Or move the pointer over the photo that is most like it, and click Closest."),
            "small",
            wrap=True,
        )
        self.hint.setContentsMargins(12, 0, 10, 0)

        layout = column()
        if request.new and not first:
            layout.addLayout(centred(Label(tr("New search"), "small")))
        if photos := _photos(request):
            layout.addLayout(row(STRETCH, *(Preview(previews, p, 72) for p in photos[:4])))
        layout.addLayout(row(STRETCH, self.undo, self._bubble, spacing=2))
        layout.addWidget(self.card)
        layout.addWidget(self.hint)
        layout.addWidget(self._suggestion_box)
        self.setLayout(layout)
        if request.say:
            # A wrapping label would choose to be square. A bubble is as wide as its text.
            self.message.ensurePolished()
            width = self.message.fontMetrics().size(0, self.message.text()).width()
            self.message.setFixedWidth(min(width + 3, BUBBLE_WIDTH))

    @property
    def editing(self) -> bool:
        """Unlike the keyboard focus, this outlasts opening a menu or switching windows."""
        return self.window().focusWidget() is self.description

    def refresh(self, current: bool, later: bool, undoable: bool = False) -> None:
        turn = self.turn
        answer, intent = turn.answer, turn.intent
        if intent and intent != self._intent:
            before, self._intent = self._intent, intent
            if not (self.editing and self.description.document().isModified()):
                self._reset_description()
            if before is None or _chipped(before) != _chipped(intent):
                clear(self._chips)
                with speaking(turn.language):
                    for chip in chips_of(intent, self._previews, self._request):
                        self._chips.addWidget(chip)
        question = answer.question if answer and current else None
        narrows = bool(question and question.narrows)
        offered = answer.suggestions if answer and current and not (turn.waiting or narrows) else ()
        if offered != self._offered:
            self._offered = offered
            clear(self._suggestions)
            for text in offered:
                say = partial(self._request, Request(say=text))
                self._suggestions.addWidget(Button(wording.shortened(text, 40), say, "suggestion"))
        error = turn.error or turn.refresh_error
        # The options have the question for their heading.
        reply = turn.reply.removesuffix(question.text if question and narrows else "").rstrip()
        self.reply.setText(error or reply)
        self.why.refresh(turn)
        self.card.setAccessibleName(
            f"{self.message.text()}: {error or turn.reply or self.why.status.text()}"
        )
        self.reply.setVisible(bool(self.reply.text()))
        self.support.show_photos(turn.fact.photos if turn.fact else ())
        self.options.show_question(question)
        pointed = intent and any(isinstance(clue, Pointing) for clue in intent.clues)
        self.hint.setVisible(narrows and not pointed)
        self.undo.setVisible(undoable)
        # A reply that leaves the search as it was does not repeat it.
        searched = intent is not None and (turn.act == "search" or turn.changed_search)
        searched = searched and not turn.asks
        described = turn.act == "search" or bool(intent and intent.description)
        self._understood.setVisible(searched and described)
        self._chip_box.setVisible(searched and self._chips.count() > 0)
        self._suggestion_box.setVisible(bool(offered))
        plain = current or turn.error
        self.setCursor(Qt.CursorShape.ArrowCursor if plain else Qt.CursorShape.PointingHandCursor)
        restyle(self.reply, "role", "error" if error else "" if current else "muted")
        restyle(self.card, "current", current)
        restyle(self._bubble, "later", later)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(self.turn)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self.chosen.emit(self.turn)
        else:
            super().keyPressEvent(event)

    def _request(self, request: Request) -> None:
        self.requested.emit(request, self.turn)

    def _edit_description(self) -> None:
        self.description.setFocus()
        self.description.moveCursor(QTextCursor.MoveOperation.End)

    def _description_focused(self, focused: bool) -> None:
        if focused:
            if self.description.underMouse():
                self.chosen.emit(self.turn)
        elif not self.editing:
            self._reset_description()

    def _reset_description(self) -> None:
        self.description.setPlainText(
            wording.plain(self._intent.description if self._intent else "")
        )
        self.description.moveCursor(QTextCursor.MoveOperation.End)
        self.description.document().setModified(False)

    def _submit_description(self) -> None:
        text = self.description.text()
        self.description.clearFocus()
        self._reset_description()
        if text != self.description.text():
            self._request(Request(description=text))


def _chipped(intent: Intent) -> Intent:
    """The part of an intent that chips show."""
    return replace(intent, description="", support=(), described=False, passed=())


def _photos(request: Request) -> tuple[str, ...]:
    closest = request.remove.closest if isinstance(request.remove, Pointing) else request.closest
    return (*request.like, *request.unlike, *filter(None, [closest]))


def _message(request: Request) -> str:
    if request.say:
        return wording.shortened(request.say, 400)
    if request.closest:
        return tr("This one is closest")
    if isinstance(request.remove, Pointing):
        return tr("This one is not closest after all")
    if request.area:
        return tr("Selected an area on the map")
    if request.add:
        return tr("Opened “{name}”", name=wording.shortened(filter_label(request.add), 26))
    if request.description is not None:
        return tr("Edited the description")
    if request.sort:
        return tr("Back to the best match first")
    if request.unlike:
        return tr("Less like this")
    if request.remove is None:
        return tr("Find similar") if request.new else tr("More like this")
    if isinstance(request.remove, Answering):
        label = clue_label(request.remove)
    else:
        label = request.remove if isinstance(request.remove, str) else filter_label(request.remove)
    label = example_name(label) if os.path.isabs(label) else label
    return tr("Removed “{name}”", name=wording.shortened(label, 26))
