"""The transcript, the message box and the list of conversations."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QStackedLayout

from core.values import Request, Turn
from desktop_app.ui import wording
from desktop_app.ui.chat.composer import Composer
from desktop_app.ui.chat.history_list import HistoryList
from desktop_app.ui.chat.introduction import Introduction
from desktop_app.ui.chat.previews import Previews
from desktop_app.ui.chat.saved_chats import SavedChats
from desktop_app.ui.chat.turn_view import TurnView
from desktop_app.ui.people.portraits import Portraits
from desktop_app.ui.session import ChatSession
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    column,
    discard,
    frame,
    row,
    scrolling,
)

_ROOMY = 335
# Making a turn's widgets takes as long as showing prepared results, so it waits, up to this long.
_RESULTS_FIRST_MS = 60


class ChatPanel(QFrame):
    """``pointing`` adds to each request the photos on screen that it may speak of."""

    sidebar_requested = Signal()

    def __init__(
        self,
        session: ChatSession,
        saved: SavedChats,
        previews: Previews,
        portraits: Portraits,
        pointing: Callable[[Request], Request],
    ) -> None:
        super().__init__()
        self.setObjectName("chat")
        self.views: list[TurnView] = []
        self._session = session
        self._previews, self._portraits = previews, portraits
        self._pointing = pointing
        self._following = True
        self._held = QTimer(self, singleShot=True)
        self._held.timeout.connect(self._update)
        self.composer = Composer(previews)
        self.new_search = Button("", self.start_over, "flat", "plus", tr("New search"))
        self.show_history = Button(
            "", self._history_toggled, "icon", "history", tr("Conversations")
        )
        self.show_history.setCheckable(True)
        self.show_sidebar = Button(
            "", self.sidebar_requested.emit, "icon", "sidebar", tr("Show albums")
        )
        self.history = HistoryList(saved)
        self.introduction = Introduction(saved)
        self._list = column(spacing=18)
        transcript = column(self.introduction, self._list, STRETCH, margins=(16, 4, 4, 8))
        self._scroll = scrolling(frame("transcript", transcript))
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._bar = self._scroll.verticalScrollBar()
        self._bar.setEnabled(False)
        self._bar.rangeChanged.connect(self._grown)
        self._bar.valueChanged.connect(self._scrolled)
        self.branching = Label(
            tr(
                "Your next message continues from the highlighted turn and replaces the later ones."
            ),
            "small",
            wrap=True,
        )
        self._heading = ElidedLabel("ThatPhoto", "heading")
        buttons = (self.show_history, self.new_search)
        titles = (self.show_sidebar, self._heading)
        top = row(*titles, STRETCH, *buttons, spacing=2, margins=(16, 17, 10, 13))
        bottom = column(self.branching, self.composer, margins=(16, 6, 16, 14))
        talk = column(self._scroll, bottom, spacing=0)
        talk.setStretchFactor(self._scroll, 1)
        self._pages = QStackedLayout()
        self._pages.addWidget(frame("", talk))
        self._pages.addWidget(self.history)
        self.setLayout(column(top, self._pages, spacing=0))
        self.setMinimumWidth(280)
        self.composer.requested.connect(self.send)
        self.composer.attached.connect(self.focus_composer)
        self.introduction.chosen.connect(lambda text: self.send(Request(say=text)))
        self.history.dismissed.connect(self.focus_composer)
        saved.opened.connect(self._reopened)
        session.changed.connect(self._update)
        session.grew.connect(self._announce)
        session.reasoned.connect(self._show_reasoning)
        session.refused.connect(self.composer.restore)
        self._update()

    def focus_composer(self) -> None:
        self.show_history.setChecked(False)
        self._history_toggled()

    def type(self, text: str) -> None:
        self.focus_composer()
        self.composer.type(text)

    def step(self, by: int) -> None:
        """Goes to an earlier or a later turn."""
        views = [view for view in self.views if not view.turn.error]
        at = next((at for at, t in enumerate(views) if t.turn is self._session.current), len(views))
        if 0 <= at + by < len(views):
            self._choose(views[at + by].turn)
            self._scroll.ensureWidgetVisible(views[at + by], 0, 8)

    def send(self, request: Request, after: Turn | None = None) -> None:
        self._following = True
        if request == self.composer.searched_ahead:
            self._held.start(_RESULTS_FIRST_MS)
        self._session.send(self._pointing(request), after)
        self.focus_composer()
        self._bar.setValue(self._bar.maximum())

    def results_shown(self, turn: Turn | None) -> None:
        if self._held.isActive() and turn is self._session.current:
            self._held.start(0)

    def start_over(self) -> None:
        self._session.clear()
        self.composer.attach(())
        self.focus_composer()

    def offer_sidebar(self, offered: bool) -> None:
        """Its button takes the room of the words "New search" in a narrow panel."""
        self.show_sidebar.setVisible(offered)
        self.new_search.setText("" if offered and self.width() < _ROOMY else tr("New search"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.offer_sidebar(not self.show_sidebar.isHidden())

    def _history_toggled(self) -> None:
        listing = self.show_history.isChecked()
        self._pages.setCurrentIndex(int(listing))
        self._heading.setText(tr("Conversations") if listing else "ThatPhoto")
        (self.history if listing else self.composer).setFocus()

    def _reopened(self) -> None:
        self._following = True
        self.focus_composer()
        self._bar.setValue(self._bar.maximum())

    def _choose(self, turn: Turn) -> None:
        self._following = False
        self._session.select(turn)
        if not any(view.editing and view.description.underMouse() for view in self.views):
            self.composer.setFocus()

    def _update(self) -> None:
        if self._held.isActive():
            return
        session, later = self._session, self._session.conversation.later
        for view in [view for view in self.views if view.turn not in session.conversation.turns]:
            self.views.remove(view)
            self._list.removeWidget(view)
            discard(view)
        for turn in session.conversation.turns[len(self.views) :]:
            view = TurnView(turn, self._previews, self._portraits, first=not self.views)
            view.chosen.connect(self._choose)
            view.requested.connect(self.send)
            view.undone.connect(session.undo_step)
            view.why.opened.connect(partial(self._opened, view))
            self._list.addWidget(view)
            self.views.append(view)
        for view in self.views:
            view.refresh(
                view.turn is session.current, view.turn in later, view.turn is session.step
            )
        self.introduction.setVisible(not self.views)
        self.branching.setVisible(bool(later))
        self.composer.set_continuing(session.shown is not None)

    def _announce(self) -> None:
        """The focus stays in the message box, so a screen reader would not notice the reply."""
        if QAccessible.isActive() and (turns := self._session.conversation.turns):
            turn = turns[-1]
            reply = QAccessibleAnnouncementEvent(self, wording.plain(turn.error or turn.reply))
            QAccessible.updateAccessibility(reply)

    def _show_reasoning(self) -> None:
        for view in self.views:
            if view.turn.waiting:
                view.why.refresh(view.turn)

    def _opened(self, view: TurnView) -> None:
        self._following &= view is self.views[-1]

    def _grown(self, _minimum: int, maximum: int) -> None:
        self._bar.setEnabled(maximum > 0)
        # A description must not slide away while it is being edited.
        if self._following and self.views and not any(view.editing for view in self.views):
            self._bar.setValue(maximum)

    def _scrolled(self, value: int) -> None:
        self._following = value == self._bar.maximum()
