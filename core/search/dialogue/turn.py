"""One turn of a conversation."""

from dataclasses import dataclass, field

from core import speech
from core.library.owned.people.view import Face
from core.search.dialogue.answer import Answer, Fact
from core.search.dialogue.asking import Asking
from core.search.dialogue.changes import Change
from core.search.dialogue.screen import Pointed
from core.search.ranking.clues import Inquiry
from core.search.ranking.intent import Intent
from core.search.ranking.results import Results
from core.search.understanding.acts import ActName, Command, Question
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
    results: Results | None = None
    """None in a reopened turn that has not been searched again."""
    act: ActName = "search"
    fact: Fact | None = None
    undo: Change | None = None
    """What takes back the last command, if no search has come since."""
    suggestions: tuple[str, ...] = ()
    focus: Pointed | None = None
    question: Question | None = None
    unfinished: Command | None = None
    sorts: bool = False
    """Whether the message asked for an order, which replaces one chosen in the header."""
    face: Face | None = None
    """The one last spoken of, which "she" and "more of her" then mean."""
    asking: Asking | None = None
    language: str = field(default_factory=speech.language)
    """That of the reply, which the next turn keeps unless its message has another."""
    inquiry: Inquiry | None = None
    """The question that was asked to narrow the search."""


@dataclass(eq=False)
class Turn:
    """A request and what has come of it.

    The thread that answers sets ``outcome``. The rest belongs to the thread that shows the turn.
    """

    request: Request
    follows: "Turn | None" = None
    number: int = 0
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
    def act(self) -> ActName:
        source = self.answer or self._saved
        return source.act if source else "search"

    @property
    def fact(self) -> Fact | None:
        source = self.answer or self._saved
        return source.fact if source else None

    @property
    def language(self) -> str:
        source = self.answer or self.outcome
        if source:
            return source.language
        return self.follows.language if self.follows else speech.ENGLISH

    @property
    def asks(self) -> bool:
        """Whether it asked which face is meant."""
        return bool(not self.waiting and self.outcome and self.outcome.asking)

    @property
    def changed_search(self) -> bool:
        """Whether its results are not just those of the turn before it."""
        if self.outcome and self.outcome.sorts:
            return True
        return self.intent != ((self.follows and self.follows.intent) or Intent())

    @property
    def reasoned(self) -> bool:
        """Whether the results rest on what the model wrote."""
        source = self.answer or (self._saved and self._saved.understanding)
        return bool(source and source.reasoning and self.act == "search")

    def show(self, answer: Answer, final: bool = True) -> None:
        if self.waiting and self.outcome and self.outcome.sorts:
            self.by_date = False
        self.answer, self.waiting, self.refresh_error = answer, not final, ""
        self.reasoning = answer.reasoning or self.reasoning

    def refuse(self, reason: str) -> None:
        self.answer, self.error, self.waiting = None, reason, False

    @property
    def _saved(self) -> Outcome | None:
        return None if self.waiting else self.outcome
