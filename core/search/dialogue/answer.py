"""What a turn gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from core import speech
from core.library.owned.people.view import Face
from core.library.store.photo import Photo
from core.search.ranking.intent import Intent
from core.search.ranking.results import Results
from core.search.ranking.space import Space
from core.search.understanding.acts import ActName
from core.search.understanding.reasoner import Fields

FactKind = Literal["count", "date", "place", "people", "camera", "duration", "text"]


@dataclass(frozen=True)
class Fact:
    """What the library says in answer to a question, and the paths of photos that show it."""

    kind: FactKind
    value: float | str | list[str]
    photos: tuple[str, ...]


@dataclass(frozen=True)
class Action:
    """What a command leaves to the front end. For an export, that is to ask where."""

    kind: Literal["open", "reveal", "export"]
    photos: Sequence[Photo]


@dataclass(frozen=True)
class Option:
    """``text`` is the message that chooses it."""

    text: str
    face: Face | None = None
    photo: Photo | None = None
    """One that typifies it, in a question that narrows a search."""


@dataclass(frozen=True)
class QuestionBack:
    """It has two to four options, and "not sure" is always understood too."""

    text: str
    options: tuple[Option, ...]
    narrows: bool = False
    """Whether it comes with a search's results. Otherwise it asks which face is meant."""
    unsure: str = "not sure"
    """In the question's language."""


@dataclass(frozen=True)
class Answer:
    """``results`` holds the photos that pass the filters, best first.

    The first ``matches`` of them are confident. ``searched`` photos of the library could be
    compared, and ``pending`` ones still await their vector.
    """

    intent: Intent
    results: Results
    matches: int
    searched: int
    pending: int
    reply: str = ""
    suggestions: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()
    reasoning: Fields = ()
    space: Space | None = None
    first_ms: int = 0
    final_ms: int = 0
    act: ActName = "search"
    fact: Fact | None = None
    action: Action | None = None
    question: QuestionBack | None = None
    language: str = field(default_factory=speech.language)
    awaits_encoder: bool = False
    """Whether only the filters were applied, because the encoder has not been downloaded yet."""
