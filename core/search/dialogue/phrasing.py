"""Counts, lists and dates as a reply says them."""

import os
from collections.abc import Sequence
from datetime import date

from core.library.store.photo import Photo


def counted(count: int, noun: str = "photo", plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 4) -> str:
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def named(photos: Sequence[Photo]) -> str:
    return os.path.basename(photos[0].path) if len(photos) == 1 else counted(len(photos))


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
