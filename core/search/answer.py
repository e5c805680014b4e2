"""What a turn gives back."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.library.photo import Photo
from core.search.intent import Intent


@dataclass(frozen=True, slots=True)
class Result:
    photo: Photo
    score: float
    match: bool


@dataclass(frozen=True)
class Answer:
    """``results`` holds the photos that pass the filters, best first.

    The first ``matches`` of them are confident. ``searched`` photos of the library could be
    compared, and ``pending`` ones still await their vector.
    """

    intent: Intent
    results: Sequence[Result]
    matches: int
    searched: int
    pending: int
    reply: str = ""
    suggestions: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()
    first_ms: int = 0
    final_ms: int = 0
