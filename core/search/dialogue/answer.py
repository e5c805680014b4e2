"""What a turn gives back."""

from dataclasses import dataclass

from core.search.ranking.intent import Intent
from core.search.ranking.results import Results
from core.search.ranking.space import Space
from core.search.understanding.reasoner import Fields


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
