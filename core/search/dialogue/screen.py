"""The photos that are in view when a message is sent, and those among them that it points at."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.errors import RequestError
from core.library.index.catalog import Catalog
from core.library.index.lazy_sequence import LazySequence
from core.library.store.photo import Photo
from core.search.ranking.frame_paths import split_frame
from core.search.ranking.results import Result, Results
from core.search.understanding.acts import Target
from core.search.understanding.request import Request
from core.speech import later, offer, say

_NOTHING_SHOWN = later("Which photo do you mean? Search for it first, or select it.")
_MOST_COUNTED = 1000


class NothingMeantError(RequestError):
    """The message points at nothing. It is answered with the reason, and is not refused."""


class Pointed(LazySequence[Photo]):
    """Photos by their ids. Those that have left the catalog are left out."""

    def __init__(self, catalog: Catalog, ids: Sequence[int] | np.ndarray) -> None:
        self.catalog = catalog
        self.indices = np.flatnonzero(np.isin(catalog.ids, ids)) if len(ids) else np.empty(0, int)
        self.ids = catalog.ids[self.indices]

    def __len__(self) -> int:
        return len(self.indices)

    def _at(self, index: int) -> Photo:
        return self.catalog.photo(self.indices.item(index))


@dataclass(frozen=True)
class Screen:
    """``focus`` holds the photos that the last question or command was about."""

    catalog: Catalog
    request: Request
    results: Results | None = None
    focus: Pointed | None = None

    @property
    def shown(self) -> Sequence[Result]:
        """In the order of their numbers."""
        return self.request.shown or self.results or ()

    def one(self) -> Photo | None:
        """The photo that "that day" and "that trip" are about."""
        if photos := Pointed(self.catalog, self._selected()[:1]) or self.focus:
            return photos[0]
        return self.shown[0].photo if self.shown else None

    def photos(self, target: Target) -> Pointed:
        """Raises ``NothingMeantError`` with what to say if there are none."""
        if self.request.like and target.scope in ("this", "it", "these") and not self._selected():
            raise NothingMeantError(say("That photo is not in the library. Add its folder first."))
        screen = self._of_videos() if target.videos else self
        if photos := Pointed(self.catalog, screen._ids(target)):
            return photos
        raise NothingMeantError(say("That photo is no longer in the library."))

    def _of_videos(self) -> "Screen":
        """For "the second video", which does not count the photos between the videos."""
        if not self.shown:
            return self
        videos = (
            each for each in self.shown[:_MOST_COUNTED] if each.photo.meta.duration is not None
        )
        if not (shown := list(videos)):
            raise NothingMeantError(
                say(
                    "There is no video among these. Say “{videos}” to see them.",
                    videos=offer("videos"),
                )
            )
        return replace(self, request=replace(self.request, shown=shown))

    def _ids(self, target: Target) -> Sequence[int] | np.ndarray:
        selected = self._selected()
        focus = self.focus.ids.tolist() if self.focus else []
        single = focus if len(focus) == 1 else []
        match target.scope:
            case "unclear":
                raise NothingMeantError(
                    say(
                        "I'm not sure which photos you mean. "
                        "Name them by number, such as “1, 3 and 4”."
                    )
                )
            case "numbers":
                return self._numbered(target.numbers, target.at_most)
            case "this":
                return selected or single or self._numbered([1])
            case "it":
                return selected if self.request.like else single or selected or self._numbered([1])
            case "last":
                matches = self.results.matches if self.results else 0
                if self.request.shown:  # Stacks make fewer tiles than there are matches.
                    matches = bisect_left(self.shown, True, key=lambda result: not result.match)
                return self._numbered([matches or len(self.shown)])
            case "focus" | "them" if len(focus) > (target.scope == "them"):
                return focus
            case "these" | "them" if len(selected) > 1 or self.request.like:
                return selected
        if not self.results:
            raise NothingMeantError(say(_NOTHING_SHOWN))
        if not self.results.matches:
            raise NothingMeantError(
                say(
                    "None of these is a good match, so tell me which you mean, such as “#1 and #3”."
                )
            )
        return self.results.catalog.ids[self.results.best(self.results.matches)]

    def _numbered(self, numbers: Sequence[int], at_most: bool = False) -> list[int]:
        shown = self.shown
        if not shown:
            raise NothingMeantError(say(_NOTHING_SHOWN))
        numbers = [number for number in numbers if number <= len(shown) or not at_most]
        for number in numbers or [0]:
            if not 1 <= number <= len(shown):
                raise NothingMeantError(
                    say(
                        "There is no photo {number} among the {count} shown.",
                        number=number,
                        count=len(shown),
                    )
                )
        return [shown[number - 1].photo.id for number in numbers]

    def _selected(self) -> list[int]:
        """The ids of the photos attached to the message, or else of those selected."""
        request = self.request
        if len(request.selection) > 1 and not request.like:
            return [photo.id for photo in request.selection]
        paths = request.like or filter(None, [request.selected])
        return [photo.id for path in paths if (photo := self.catalog.find(split_frame(path)[0]))]
