"""One turn of a conversation."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.search.dialogue.answer import Answer
from core.search.ranking.intent import Intent
from core.search.ranking.results import Result
from core.search.understanding.interpreter import Understanding
from core.search.understanding.reasoner import Fields
from core.search.understanding.request import Request


@dataclass(frozen=True)
class Outcome:
    """What the next turn builds on, and what is saved."""

    understanding: Understanding
    reply: str
    earlier: "Turn | None"
    """The turn that "undo" returns to."""
    results: Sequence[Result] | None = None
    """None in a reopened turn that has not been searched again."""


@dataclass(eq=False)
class Turn:
    """A request and what has come of it.

    The thread that answers sets ``outcome``. The rest belongs to the thread that shows the turn.
    """

    request: Request
    follows: "Turn | None" = None
    outcome: Outcome | None = None
    answer: Answer | None = None
    """Provisional while the turn is ``waiting``."""
    waiting: bool = True
    error: str = ""
    """Why the request was refused."""
    stale: bool = False
    """Whether the library has changed since it was answered."""
    refresh_error: str = ""
    """Why a reopened turn cannot be searched again."""
    reasoning: Fields = ()
    """What the model has written so far, even if the answer does not use it."""
    position: int = 0
    """The first result in view."""
    by_date: bool = False

    @property
    def intent(self) -> Intent | None:
        """A reopened turn has its intent and its reply before it has results."""
        if self.answer:
            return self.answer.intent
        return self._saved.understanding.state.intent if self._saved else None

    @property
    def reply(self) -> str:
        source = self.answer or self._saved
        return source.reply if source else ""

    @property
    def reasoned(self) -> bool:
        """Whether the results rest on what the model wrote."""
        source = self.answer or (self._saved and self._saved.understanding)
        return bool(source and source.reasoning)

    def show(self, answer: Answer, final: bool = True) -> None:
        self.answer, self.waiting, self.refresh_error = answer, not final, ""
        self.reasoning = answer.reasoning or self.reasoning

    def refuse(self, reason: str) -> None:
        self.answer, self.error, self.waiting = None, reason, False

    @property
    def _saved(self) -> Outcome | None:
        return None if self.waiting else self.outcome
