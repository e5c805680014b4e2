"""Counts, lists and dates as a reply says them."""

import os
from collections.abc import Sequence
from datetime import date

import numpy as np

from core import speech
from core.library.index.catalog import Catalog
from core.library.store.photo import Photo
from core.search.dialogue.screen import Pointed
from core.search.filters import VIDEOS, Filter
from core.speech import listed, plural, say, say_as, sentences, translated


def counted(count: int) -> str:
    return plural("{count} photo", "{count} photos", count)


def tallied(count: int, videos: int, more: bool = False) -> str:
    """Of ``count`` files, so many are ``videos``: "3 photos", or "2 photos and 1 video"."""
    photos = count - videos
    if more:
        of_photos = plural("{count} more photo", "{count} more photos", photos)
        of_videos = plural("{count} more video", "{count} more videos", videos)
    else:
        of_photos, of_videos = counted(photos), plural("{count} video", "{count} videos", videos)
    return (
        listed([of_photos, of_videos]) if photos and videos else of_videos if videos else of_photos
    )


def tally(catalog: Catalog, indices: np.ndarray) -> str:
    return tallied(len(indices), int(np.count_nonzero(catalog.videos[indices])))


def the(catalog: Catalog, indices: np.ndarray) -> str:
    """Such as "the photo", or "the 3 videos"."""
    videos = catalog.videos[indices]
    if not videos.any():
        return plural("the photo", "the {count} photos", len(indices))
    if videos.all():
        return plural("the video", "the {count} videos", len(indices))
    return say("the {photos_and_videos}", photos_and_videos=tally(catalog, indices))


def qualified(photos: str, kind: str) -> str:
    """``kind`` says which they are, as "of Anna" does. It may be empty."""
    return say("{photos} {kind}", photos=photos, kind=kind) if kind else photos


def none(filters: Sequence[Filter]) -> str:
    """Of what a search with these filters looks for."""
    return say("no videos") if VIDEOS in filters else say("no photos")


def person(name: str) -> str:
    """A name stays as it is, while "you" and "your brother" are translated."""
    return translated(name, "person")


def opening(text: str) -> str:
    return text[:1].upper() + text[1:]


def length(seconds: float) -> str:
    """Such as "45 seconds", "2 minutes 5 seconds" or "1 hour 20 minutes"."""
    if seconds < 1:
        return say("less than a second")
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return sentences(
        plural("{count} hour", "{count} hours", hours) if hours else "",
        plural("{count} minute", "{count} minutes", minutes) if minutes else "",
        plural("{count} second", "{count} seconds", seconds) if seconds and not hours else "",
    )


def named(photos: Sequence[Photo]) -> str:
    if len(photos) == 1:
        return os.path.basename(photos[0].path)
    if isinstance(photos, Pointed):
        return tally(photos.catalog, photos.indices)
    return tallied(len(photos), sum(photo.meta.duration is not None for photo in photos))


def days(first: date, last: date) -> str:
    """ "on 6 July 2019", or "from 6 to 14 July 2019"."""
    start = speech.day(first)
    if first == last:
        return say("on {day}", day=start)
    if first.year == last.year and speech.language() == speech.ENGLISH:
        start = str(first.day) if first.month == last.month else f"{first.day} {first:%B}"
    return say_as("days", "from {first} to {last}", first=start, last=speech.day(last))
