"""Finds a wish for screenshots, or for none."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.search.filters.base import Clause, Filter, Mention
from core.search.filters.facet import Facet, Finder, Setting
from core.search.filters.message import Message
from core.search.filters.vocabulary import Vocabulary


@dataclass(frozen=True)
class ScreenshotFilter(Filter):
    def _select(self, library: Vocabulary) -> np.ndarray:
        return library.catalog.screenshot


def find_screenshots(message: Message, setting: Setting) -> Iterator[Mention]:
    for at in range(len(message)):
        if message.has(at, "screenshot") and not message.has(at - 1, "screenshot"):
            start = at - (message.word(at - 1) == "a")
            filter = ScreenshotFilter("screenshot", "screenshots")
            yield Mention(start, message.after(at, "screenshot"), filter)


class ScreenshotFacet(Facet):
    kind = "screenshot"
    types = (("screenshot", ScreenshotFilter),)
    finders = (Finder(40, find_screenshots),)
    icon = "photo"
    negation = "no"
    takes_of = True

    def combine(
        self, current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
    ) -> list[Filter]:
        if clause.also and not self.split(current)[0]:
            return current  # "Include screenshots" does not ask for them alone.
        return super().combine(current, clause, vocabulary, again=again)
