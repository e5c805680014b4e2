"""What a message does: it searches, asks, commands or chats."""

from dataclasses import dataclass
from typing import Literal

from core.search.ranking.intent import Sort

ActName = Literal["search", "answer", "command", "chat"]
Extreme = Literal["first", "last"]
Position = int
"""Of a face in its photo: 1 is the leftmost, -1 the rightmost, and 0 the one in the middle."""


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
    videos: bool = False
    """Whether its numbers count only the videos, as in "the second video"."""


@dataclass(frozen=True)
class Search:
    """``text`` is the message without its words of order."""

    text: str
    sort: Sort | None = None
    others: bool = False
    """Asks for other photos than those seen, from the same search."""


@dataclass(frozen=True)
class Claim:
    """Who a face is, by a name, a relation or both; or, if ``denied``, who it is not."""

    name: str = ""
    relation: str = ""
    position: Position | None = None
    denied: bool = False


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
    claim: Claim | None = None
    """The face or the person that it asks about."""
    detail: str = ""
    """What a question with the topic "text" asks of the words, such as "total"."""
    otherwise: "Question | None" = None
    """What it means if the photo has no words: "what's the total?" may be a count."""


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


@dataclass(frozen=True)
class Introduction:
    """Says who is in the ``target``. Without one, it says how someone is related."""

    claims: tuple[Claim, ...]
    target: Target | None = None
    pronoun: str = ""
    """ "he" or "she", if the message used one."""
    doubtful: bool = False
    """The words may mean something else, and so count only if the photo has a face."""
    then: str = ""
    """A search that the message goes on to ask for."""
    in_order: bool = False
    """The positions come from "left to right", and hold only if every face has a claim."""


@dataclass(frozen=True)
class MoreOf:
    """Asks for photos of a face on screen. ``text`` is the rest of the search."""

    target: Target
    position: Position | None = None
    text: str = ""


Act = Search | Question | Command | Chat
