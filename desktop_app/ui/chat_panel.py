"""The chat side of the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from core.search.intent import Request
from desktop_app.ui.chat_session import ChatSession, Exchange
from desktop_app.ui.composer import Composer
from desktop_app.ui.controls import STRETCH, Button, Label, column, discard, frame, row, scrolling
from desktop_app.ui.flow_layout import FlowLayout
from desktop_app.ui.previews import Previews
from desktop_app.ui.turn_view import TurnView

EXAMPLES = ("a dog on the grass", "people at a table", "the beach last summer", "food")


class ChatPanel(QFrame):
    """``pointing`` adds to each request the photos on screen that it may speak of."""

    def __init__(
        self, session: ChatSession, previews: Previews, pointing: Callable[[Request], Request]
    ) -> None:
        super().__init__()
        self.setObjectName("chat")
        self.turns: list[TurnView] = []
        self._session = session
        self._previews = previews
        self._pointing = pointing
        self._following = True
        self.composer = Composer(previews)
        self.new_search = Button("New search", self.start_over, "flat", "plus")
        self._introduction = self._introduce()
        self._list = column(spacing=18)
        transcript = column(self._introduction, self._list, STRETCH, margins=(16, 4, 4, 8))
        scroll = scrolling(frame("transcript", transcript))
        scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._bar = scroll.verticalScrollBar()
        self._bar.setEnabled(False)
        self._bar.rangeChanged.connect(self._grown)
        self._bar.valueChanged.connect(self._scrolled)
        self.branching = Label(
            "Your next message continues from the highlighted turn and replaces the later ones.",
            "small",
            wrap=True,
        )
        top = row(Label("ThatPhoto", "heading"), STRETCH, self.new_search, margins=(18, 17, 10, 13))
        bottom = column(self.branching, self.composer, margins=(16, 6, 16, 14))
        layout = column(top, scroll, bottom, spacing=0)
        layout.setStretchFactor(scroll, 1)
        self.setLayout(layout)
        self.setMinimumWidth(320)
        self.composer.requested.connect(self.send)
        session.changed.connect(self._update)
        session.reasoned.connect(self._show_reasoning)
        session.refused.connect(self.composer.restore)
        self._update()

    def send(self, request: Request, after: Exchange | None = None) -> None:
        self._following = True
        self._session.send(self._pointing(request), after)
        self.composer.setFocus()
        self._bar.setValue(self._bar.maximum())

    def start_over(self) -> None:
        self._session.clear()
        self.composer.attach(())

    def _introduce(self) -> QWidget:
        examples = FlowLayout()
        for text in EXAMPLES:
            examples.addWidget(Button(text, partial(self.send, Request(say=text)), "suggestion"))
        title = Label("Which photo are you thinking of?", "title", wrap=True)
        hint = Label(
            "Say what you remember: what is in it, when, or where. Then add details until it "
            "turns up. Or drop a photo here to find others like it.",
            "muted",
            wrap=True,
        )
        return frame("", column(title, hint, examples, spacing=14, margins=(2, 28, 8, 0)))

    def _choose(self, exchange: Exchange) -> None:
        self._following = False
        self._session.select(exchange)
        if not any(turn.editing and turn.description.underMouse() for turn in self.turns):
            self.composer.setFocus()

    def _update(self) -> None:
        session, later = self._session, self._session.later
        for turn in [turn for turn in self.turns if turn.exchange not in session.exchanges]:
            self.turns.remove(turn)
            self._list.removeWidget(turn)
            discard(turn)
        for exchange in session.exchanges[len(self.turns) :]:
            turn = TurnView(exchange, self._previews, first=not self.turns)
            turn.chosen.connect(self._choose)
            turn.requested.connect(self.send)
            turn.why.opened.connect(partial(self._opened, turn))
            self._list.addWidget(turn)
            self.turns.append(turn)
        for turn in self.turns:
            turn.refresh(turn.exchange is session.current, turn.exchange in later)
        self._introduction.setVisible(not self.turns)
        self.branching.setVisible(bool(later))
        self.composer.set_continuing(session.shown is not None)

    def _show_reasoning(self) -> None:
        for turn in self.turns:
            if turn.exchange.waiting:
                turn.why.refresh(turn.exchange)

    def _opened(self, turn: TurnView) -> None:
        self._following &= turn is self.turns[-1]

    def _grown(self, _minimum: int, maximum: int) -> None:
        self._bar.setEnabled(maximum > 0)
        # A description must not slide away while it is being edited.
        if self._following and not any(turn.editing for turn in self.turns):
            self._bar.setValue(maximum)

    def _scrolled(self, value: int) -> None:
        self._following = value == self._bar.maximum()
