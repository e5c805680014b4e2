"""What the user asks for."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.errors import RequestError
from core.library.store.photo import Photo
from core.search.filters import AreaFilter, Filter, Vocabulary
from core.search.ranking.clues import Clue
from core.search.ranking.intent import Sort
from core.search.ranking.results import Result
from core.search.understanding import languages
from core.search.understanding.languages import Gloss
from core.speech import say
from models.language.base import PHOTO

MOST_CHARACTERS = 2000


@dataclass(frozen=True)
class Request:
    """One thing the user did: a message, example photos, or an edit of the last understanding."""

    say: str = ""
    like: tuple[str, ...] = ()
    """Paths of photos or videos, or a ``frame_path``."""
    unlike: tuple[str, ...] = ()
    new: bool = False
    description: str | None = None
    """Replaces the description word for word."""
    remove: Filter | Clue | str | None = None
    """A filter, a boost, a clue, an exclusion or an example photo's path to take back."""
    add: Filter | None = None
    """A filter to put in force, as when an album is opened."""
    shown: Sequence[Result] | None = None
    """What "#3" counts in, if not the last answer's results."""
    selected: str | None = None
    """The photo that "this one" means, if not the first."""
    selection: Sequence[Photo] = ()
    """What "these" means, if it holds several."""
    seen: int = 10
    """How many of the results were in view, which "next" passes over."""
    sort: Sort | None = None
    only_search: bool = False
    """Takes the message for a search, whatever it says."""
    videos: bool = True
    """If false, the answer holds and counts videos only where a message has asked for them."""
    closest: str | None = None
    """None of the photos in view is the one in mind, and this one is the nearest."""
    scripted: bool = False
    """From a program, which may not have read the last question.

    Only an option's own text or number answers that, and ``closest`` must have been in view.
    """
    blind: bool = False
    """Written before the last answer was seen, so it chooses no option of that one's question."""
    gloss: Gloss | None = None
    """Set by ``in_english``."""

    @property
    def typed(self) -> str:
        return self.gloss.typed if self.gloss else self.say

    @property
    def area(self) -> AreaFilter | None:
        """The filter that it adds, if that is an area. It takes the place of an earlier one."""
        return self.add if isinstance(self.add, AreaFilter) else None

    def in_english(self, language: str, library: Vocabulary) -> "Request":
        """``language`` is the conversation's so far, and the gloss has the message's."""
        gloss = languages.read(self.say, language, library)
        return replace(self, say=gloss.english, gloss=gloss)

    def checked(self) -> "Request":
        """With absolute paths and tidy text. Raises ``RequestError`` past the length limit."""
        return replace(
            self,
            say=_one_line(self.say),
            description=None if self.description is None else _one_line(self.description),
            like=tuple(map(_full_path, self.like)),
            unlike=tuple(map(_full_path, self.unlike)),
            closest=None if self.closest is None else _full_path(self.closest),
        )


def _full_path(path: str) -> str:
    try:
        valid = path and b"\0" not in os.fsencode(path)
    except UnicodeError:
        valid = False
    if not valid:
        raise RequestError(say("{path} is not a file's path", path=ascii(path)))
    return os.path.abspath(os.path.expanduser(path))


def _one_line(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise RequestError(
            say(
                "the message has {count} characters, and the limit is {limit}; "
                "describe the photo in a sentence or two",
                count=len(text),
                limit=MOST_CHARACTERS,
            )
        )
    text = text.replace("\0", " ").replace(PHOTO, " ")
    return " ".join(text.encode(errors="replace").decode().split())
