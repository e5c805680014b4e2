"""A search that goes on over several turns. The window and the command line both drive this."""

import threading
from collections.abc import Callable
from dataclasses import replace

from core.search.dialogue.answer import Answer
from core.search.dialogue.prepared import Prepared
from core.search.dialogue.responder import Responder
from core.search.dialogue.searcher import Listener
from core.search.dialogue.turn import Turn
from core.search.understanding.reasoner import Fields
from core.search.understanding.request import Request


class Conversation:
    """``answer``, ``refresh`` and the three that work ahead are slow, and may run on other threads.

    ``responder`` is called for each of them, as the models can be changed in between.
    """

    def __init__(self, responder: Callable[[], Responder]) -> None:
        self._responder = responder
        self._prepared = Prepared()
        self.turns: list[Turn] = []
        self.current: Turn | None = None
        self.id: int | None = None
        """In the history, once it has been saved."""
        self.saved = ""
        """Its stored form when it was last saved or opened."""
        self.deleted = False
        self.contents: dict[str, str] = {}
        """The SHA-256 of its example photos by path, to find them after a move."""

    @property
    def shown(self) -> Turn | None:
        """Whose results to show: the current turn or, until it has some, the one before."""
        return next((turn for turn in reversed(self._up_to(self.current)) if turn.answer), None)

    @property
    def later(self) -> list[Turn]:
        """The turns that the next request will replace."""
        return [turn for turn in self.turns[len(self._up_to(self.current)) :] if not turn.error]

    def ask(
        self,
        request: Request,
        on_first: Callable[[Answer], None] | None = None,
        cancel: threading.Event | None = None,
        on_reasoning: Callable[[Fields], None] | None = None,
    ) -> Answer:
        """Adds a turn and answers it. If that raises, the conversation stays as it was."""
        before = self.turns, self.current
        turn = self.add(request)
        try:
            answer = self.answer(turn, on_first, cancel, on_reasoning)
        except BaseException:
            self.turns, self.current = before
            raise
        turn.show(answer)
        return answer

    def add(self, request: Request, after: Turn | None = None) -> Turn:
        """A waiting turn, which continues from ``after``, or else from the current one."""
        history, turn = self._next(request, after)
        self.turns, self.current = [*history, turn], turn
        return turn

    def answer(
        self,
        turn: Turn,
        on_first: Callable[[Answer], None] | None = None,
        cancel: threading.Event | None = None,
        on_reasoning: Callable[[Fields], None] | None = None,
    ) -> Answer:
        last = turn.follows
        while last and not last.outcome:  # It was refused after this turn was added.
            last = last.follows
        listener = Listener(on_first, cancel, on_reasoning)
        responder = self._responder()
        turn.outcome, answer = responder.respond(turn.request, last, listener, self._prepared)
        return answer

    def refresh(self, turn: Turn) -> Answer:
        """Searches an answered turn again, in the library as it is now."""
        assert turn.outcome
        turn.outcome, answer = self._responder().again(turn.outcome)
        return answer

    def select(self, turn: Turn) -> bool:
        """Makes it the turn that the next request continues from. False if nothing changed."""
        if turn is self.current or turn not in self.turns or turn.error:
            return False
        self.current = turn
        return True

    def take_back(self) -> None:
        """Drops the current turn and those after it."""
        self.turns = self._up_to(self.current)[:-1]
        self.current = self.turns[-1] if self.turns else None

    def library_changed(self) -> None:
        for turn in self.turns:
            turn.stale = True

    def take_stale(self) -> Turn | None:
        """The turn in view if it is due a ``refresh``, which is then the caller's to do."""
        turn = self.current if self.current and self.current.outcome else self.shown
        if not turn or not turn.stale or any(other.waiting for other in self.turns):
            return None
        turn.stale = False
        return turn

    def look_at(self, path: str, cancel: threading.Event | None = None) -> None:
        """Encodes a photo while its change is being typed."""
        self._responder().look_at(path, cancel)

    def search_ahead(self, request: Request, cancel: threading.Event | None = None) -> None:
        """Finds the first results of a message that is being typed. It changes nothing.

        They are used only if the next turn comes to the same search, in the same library.
        """
        if turn := self._draft(request):
            cancel = cancel or threading.Event()
            self._responder().search_ahead(turn.request, turn.follows, cancel, self._prepared)

    def read_ahead(self, request: Request, cancel: threading.Event | None = None) -> None:
        """Likewise has the language model read the conversation, and the message so far."""
        if turn := self._draft(request):
            self._responder().read_ahead(turn.request, turn.follows, cancel or threading.Event())

    def _draft(self, request: Request) -> Turn | None:
        """None while the turn that it would follow has no results to build on."""
        _, turn = self._next(request, None)
        last = turn.follows
        return None if last and not (last.outcome and last.outcome.results is not None) else turn

    def _next(self, request: Request, after: Turn | None) -> tuple[list[Turn], Turn]:
        """The turns that a request keeps, and the one that it becomes."""
        # A fresh start depends on no turn, so it need not cost the later ones.
        history = self.turns if request.new else self._up_to(after or self.current)
        history = [turn for turn in history if not turn.error]
        if request.new or not history:
            return history, Turn(replace(request, new=True))
        return history, Turn(request, history[-1], len(history), by_date=history[-1].by_date)

    def _up_to(self, last: Turn | None) -> list[Turn]:
        turns = self.turns
        return turns[: turns.index(last) + 1] if last in turns else []
