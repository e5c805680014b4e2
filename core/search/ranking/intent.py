"""What a search looks for."""

from dataclasses import dataclass
from typing import Literal

from core.search.filters import Filter, label
from core.search.ranking.clues import Clue, pointings
from core.search.ranking.frame_paths import example_name
from core.speech import say

Sort = Literal["relevance", "newest", "oldest", "best"]


@dataclass(frozen=True)
class Intent:
    """A self-contained search. Filters select photos; boosts and guesses only lift them."""

    description: str = ""
    without: tuple[str, ...] = ()
    filters: tuple[Filter, ...] = ()
    boosts: tuple[Filter, ...] = ()
    like: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()
    support: tuple[tuple[str, float], ...] = ()
    """Other texts that bear on the photo, with their weights beside ``description``."""
    described: bool = False
    """Whether the description was written from the liked photo, whose vector then adds less."""
    guesses: tuple[Filter, ...] = ()
    sort: Sort = "relevance"
    passed: tuple[str, ...] = ()
    """The photos that were seen, and called wrong."""
    clues: tuple[Clue, ...] = ()
    """What the user has pointed at and answered, oldest first."""
    glosses: tuple[tuple[str, str], ...] = ()
    """The description and the exclusions that are in another language, each with its English."""

    def english(self, text: str) -> str:
        return dict(self.glosses).get(text, text)

    @property
    def visual(self) -> bool:
        """Whether it asks about what photos show, beyond their metadata."""
        return bool(self.description or self.like or self.without or pointings(self.clues))

    @property
    def title(self) -> str:
        """What is searched for, which is what people remember a search by."""
        closest = [clue.closest for clue in pointings(self.clues)[-1:]]
        examples = ", ".join(map(example_name, self.like or closest))
        subject = self.description or (examples and say("Like {photos}", photos=examples))
        labels = [*map(label, self.filters), *(f"{label(g)}?" for g in self.guesses)]
        return " · ".join(filter(None, (subject, *labels)))
