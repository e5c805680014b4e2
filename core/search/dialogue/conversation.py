"""A search that goes on over several turns. The window and the command line both drive this."""

import threading
from collections.abc import Callable
from dataclasses import replace

from core.search.dialogue.answer import Answer
from core.search.dialogue.responder import Responder
from core.search.dialogue.searcher import Listener
from core.search.dialogue.turn import Turn
from core.search.understanding.reasoner import Fields
from core.search.understanding.request import Request


class Conversation:
    """``answer``, ``refresh`` and ``look_at`` are slow, and may run on a thread of their own.

    ``responder`` is called for each of them, as the models can be changed in between.
    """

    def __init__(self, responder: Callable[[], Responder]) -> None:
        self._responder = responder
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
        # A fresh start depends on no turn, so it need not cost the later ones.
        history = self.turns if request.new else self._up_to(after or self.current)
        history = [turn for turn in history if not turn.error]
        if request.new or not history:
            turn = Turn(replace(request, new=True))
        else:
            turn = Turn(request, history[-1], len(history), by_date=history[-1].by_date)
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
        turn.outcome, answer = self._responder().respond(turn.request, last, listener)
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

    def _up_to(self, last: Turn | None) -> list[Turn]:
        return self.turns[: self.turns.index(last) + 1] if last in self.turns else []
