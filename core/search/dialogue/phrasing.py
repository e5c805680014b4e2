"""Counts, lists and dates as a reply says them."""

import os
from collections.abc import Sequence
from datetime import date

import numpy as np

from core.library.index.catalog import Catalog
from core.library.store.photo import Photo
from core.search.dialogue.screen import Pointed
from core.search.filters import VIDEOS, Filter


def counted(count: int, noun: str = "photo", plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def tallied(count: int, videos: int, more: bool = False) -> str:
    """Of ``count`` files, so many are ``videos``: "3 photos", or "2 photos and 1 video"."""
    kinds = [(n, noun) for n, noun in ((count - videos, "photo"), (videos, "video")) if n]
    return listed([counted(n, "more " * more + noun) for n, noun in kinds or [(0, "photo")]])


def tally(catalog: Catalog, indices: np.ndarray) -> str:
    return tallied(len(indices), int(np.count_nonzero(catalog.videos[indices])))


def sought(filters: Sequence[Filter]) -> str:
    """The word for what a search with these filters looks for."""
    return "video" if VIDEOS in filters else "photo"


def length(seconds: float) -> str:
    """Such as "45 seconds", "2 minutes 5 seconds" or "1 hour 20 minutes"."""
    if seconds < 1:
        return "less than a second"
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    parts = ((hours, "hour"), (minutes, "minute"), (0 if hours else seconds, "second"))
    return " ".join(counted(count, unit) for count, unit in parts if count)


def listed(items: Sequence[str], most: int = 4) -> str:
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def named(photos: Sequence[Photo]) -> str:
    if len(photos) == 1:
        return os.path.basename(photos[0].path)
    if isinstance(photos, Pointed):
        return tally(photos.catalog, photos.indices)
    return tallied(len(photos), sum(photo.meta.duration is not None for photo in photos))


def day(when: date) -> str:
    return f"{when.day} {when:%B} {when.year}"


def days(first: date, last: date) -> str:
    """ "on 6 July 2019", or "from 6 to 14 July 2019"."""
    if first == last:
        return f"on {day(first)}"
    start = day(first) if first.year != last.year else f"{first.day} {first:%B}"
    return (
        f"from {first.day if first.replace(day=1) == last.replace(day=1) else start} to {day(last)}"
    )
