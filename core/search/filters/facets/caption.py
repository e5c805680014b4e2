"""Finds words that a caption must hold."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.search.filters.base import Filter, Mention
from core.search.filters.facet import Facet, Reset
from core.search.filters.message import Message
from core.search.filters.vocabulary import Vocabulary


@dataclass(frozen=True)
class CaptionFilter(Filter):
    words: str

    def _select(self, library: Vocabulary) -> np.ndarray:
        holds, catalog = set(library.captions_with(self.words)).__contains__, library.catalog
        return np.asarray(catalog.captions.where(holds) | catalog.titles.where(holds))


def caption_at(message: Message, at: int) -> Iterator[Mention]:
    keyword = message.after(at, "caption")
    start = message.after(keyword, "named") + (message.word(keyword) == ":")
    if end := message.quoted(start):
        name = start + 1, end - 1
    elif start > keyword or message.word(at) == "captioned":
        end = start
        while not message.mark(end):
            end += 1
        name = start, end
    else:
        return
    if words := message.key(*name):
        yield Mention(at, end, CaptionFilter("caption", f"“{message.typed(*name)}”", words))


class CaptionFacet(Facet):
    """The tags' finder calls ``caption_at``, so captions need no finder of their own."""

    kind = "caption"
    types = (("caption", CaptionFilter),)
    resets = (Reset(after_forget="caption"),)
    several = True
