"""Finds a wish for favourites, and tells it from "my favourite mug"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.library.owned.user_data import UserData
from core.search.filters.base import Mention, OwnedFilter
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.message import Message
from core.search.filters.vocabulary import Vocabulary

_NOUN = re.compile(r"favou?rites|fav(?:e)?s|favoriten|favoritos|favoritas|favoris")
_ADJECTIVE = re.compile(r"favou?rite|fave?")
_PARTICIPLE = re.compile(r"favou?rited|faved|hearted|starred")


@dataclass(frozen=True)
class FavouriteFilter(OwnedFilter):
    def _select_from(self, data: UserData, library: Vocabulary) -> np.ndarray:
        return data.favourites.mask(library.catalog)


FAVOURITES = FavouriteFilter("favourite", "favourites")


def find_favourites(message: Message, setting: Setting) -> Iterator[Mention]:
    for at, word in enumerate(message.words):
        start, end = at, at + 1
        if _NOUN.fullmatch(word):
            # "Her favourites" and "fan favourites" are someone else's.
            meant = message.opened(at) or message.word(at - 1) == "of"
            end += message.word(end) == "album"
        elif _ADJECTIVE.fullmatch(word):
            meant = message.opened(at) and _before_photos(message, end)
            marked = message.word(at - 1 - (message.word(at - 1) == "a")) == "as"
            meant = meant or ((marked or message.alone(at, end)) and message.closed(end))
            start = _marking(message, at) if marked else at
        elif _PARTICIPLE.fullmatch(word):
            said_of_photos = message.has(end, "photos") or message.closed(end)
            start -= message.word(at - 1) == "ve"
            meant = said_of_photos and message.opened(start)
        else:
            continue
        if meant:
            yield Mention(start, end, FAVOURITES)


def _before_photos(message: Message, at: int) -> bool:
    """As in "favourite photos" and "favourite beach photos"."""
    end = at
    while end < at + 2 and not message.filler(end):
        end += 1
    return message.has(end, "photos") and (message.closed(end + 1) or end == at)


def _marking(message: Message, at: int) -> int:
    """Where "marked as a favourite" begins."""
    while message.word(at - 1) in ("a", "as", "marked"):
        at -= 1
    return at


class FavouriteFacet(Facet):
    kind = "favourite"
    types = (("favourite", FavouriteFilter),)
    finders = (Finder(16, find_favourites),)
    resets = (Reset(after_forget="favourites, favorites, hearts"),)
    icon = "heart"
    takes_of = True
