"""Filters from plain words: deterministic, and only from what was typed."""

from collections.abc import Sequence
from datetime import date

from core.library.photo import Photo
from core.search.filters.base import Filter, Reading

__all__ = ["Filter", "Reading", "Vocabulary", "offers", "read", "splits"]


class Vocabulary:
    def __init__(self, photos: Sequence[Photo]) -> None:
        self.photos = photos


def read(
    message: str,
    vocabulary: Vocabulary,
    filters: tuple[Filter, ...] = (),
    *,
    today: date | None = None,
    day_first: bool | None = None,
) -> Reading:
    return Reading(message, filters)


def offers(filters: tuple[Filter, ...], photos: Sequence[Photo]) -> list[str]:
    return []


def splits(photos: Sequence[Photo], filters: tuple[Filter, ...]) -> list[tuple[str, float]]:
    return []
