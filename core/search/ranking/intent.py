"""What a search looks for."""

from dataclasses import dataclass

from core.search.filters import Filter


@dataclass(frozen=True)
class Intent:
    """A self-contained search. Filters select photos; boosts only lift them."""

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

    @property
    def visual(self) -> bool:
        """Whether it asks about what photos show, beyond their metadata."""
        return bool(self.description or self.like or self.without)
