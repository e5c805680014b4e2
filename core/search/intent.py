"""What the user asks for, and what we understood."""

from dataclasses import dataclass

from core.search.filters import Filter


@dataclass(frozen=True)
class Request:
    """One thing the user did: a message, example photos, or an edit of the last understanding."""

    say: str = ""
    like: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()
    new: bool = False
    description: str | None = None
    """Replaces the description word for word."""
    remove: Filter | str | None = None
    """A filter, a boost, an exclusion or an example photo's path to take back."""


@dataclass(frozen=True)
class Intent:
    """A self-contained search. Filters select photos; boosts only lift them."""

    description: str = ""
    without: tuple[str, ...] = ()
    filters: tuple[Filter, ...] = ()
    boosts: tuple[Filter, ...] = ()
    like: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()
    wording: str = ""
    """The search in the user's own words, where ``description`` is a rewrite of them."""
