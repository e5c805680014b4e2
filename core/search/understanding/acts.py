"""What a message does: it searches, asks, commands or chats."""

from dataclasses import dataclass
from typing import Literal

from core.search.ranking.intent import Sort

ActName = Literal["search", "answer", "command", "chat"]
Extreme = Literal["first", "last"]


@dataclass(frozen=True)
class Target:
    """The photos on screen that a message speaks of.

    "this" prefers the selected photo, and "it" and "them" those that were last spoken of.
    "focus" is just those.
    """

    scope: Literal["this", "it", "these", "them", "focus", "all", "last", "numbers", "unclear"]
    numbers: tuple[int, ...] = ()
    """From 1."""
    at_most: bool = False
    """Whether fewer will do, as in "the top ten"."""
    description: str = ""
    """Searched for first, as in "the black one"; the scope then picks among its matches."""


@dataclass(frozen=True)
class Search:
    """``text`` is the message without its words of order."""

    text: str
    sort: Sort | None = None
    others: bool = False
    """Asks for other photos than those seen, from the same search."""


@dataclass(frozen=True)
class Question:
    """About the ``target``, or the ``subject``; with both, about those of it that fit."""

    topic: str
    """A name under ``question`` in ``acts.toml``, such as "where"."""
    target: Target | None = None
    subject: str = ""
    aside: str = ""
    """The rest of the message. Only its filters count."""
    extreme: Extreme | None = None
    visit: bool = False
    """Whether it is about going somewhere, so that a whole stay is one time."""


@dataclass(frozen=True)
class Command:
    verb: str
    """A name under ``command`` in ``acts.toml``, such as "favourite"."""
    target: Target | None = None
    name: str = ""
    """Of an album, an event, an order or a folder."""
    new_name: str = ""


@dataclass(frozen=True)
class Chat:
    topic: str
    """A name under ``chat`` in ``acts.toml``, such as "thanks"."""


Act = Search | Question | Command | Chat
