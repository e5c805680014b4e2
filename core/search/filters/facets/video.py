"""Finds a wish for videos, or for none, and tells it from "a video game" and "a paper clip"."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from core.media.formats import VIDEO_EXTENSIONS
from core.search.filters.base import Clause, Cut, Filter, Mention, Not
from core.search.filters.facet import Facet, Finder, Setting
from core.search.filters.message import Message
from core.search.filters.vocabulary import Vocabulary

_NOUNS = ("video", "clip", "film")
_OPENING_QUOTES = '"“„«'


@dataclass(frozen=True)
class VideoFilter(Filter):
    def _select(self, library: Vocabulary) -> np.ndarray:
        return library.catalog.videos


@dataclass(frozen=True)
class EitherKind(Filter):
    """Passes everything. It records that videos were asked for, which a script must do."""

    def _select(self, library: Vocabulary) -> np.ndarray:
        return np.ones(len(library.catalog), bool)


VIDEOS = VideoFilter("video", "videos")
PHOTOS_AND_VIDEOS = EitherKind("video", "photos and videos")


def asks_for_videos(filters: Iterable[Filter]) -> bool:
    """Naming a video's file does too."""
    return any(
        each.kind == "video"
        or (each.kind == "file" and os.path.splitext(each.label)[1].lower() in VIDEO_EXTENSIONS)
        for each in filters
        if not isinstance(each, Not)
    )


def find_kinds(message: Message, setting: Setting) -> Iterator[Mention]:
    videos = list(_videos(message))
    for start, end in videos:
        # "Rome videos" and "videos of Anna" are then read as they are with "photos".
        message.give_role(start, end, "photos")
        yield _video_mention(message, start, end)
    for start, end in () if videos else message.runs("still"):
        if mention := _photo_mention(message, start, end, setting):
            yield mention


def _videos(message: Message) -> Iterator[tuple[int, int]]:
    """The words that speak of the kind of file, and not of something in the picture."""
    for start, end in message.runs(*_NOUNS):
        if message.free(start, end) and not _is_name(message, start, end):
            certain = message.any_has(start, end, "video")
            if (_is_video if certain else _is_clip)(message, start, end):
                yield message.before(start, "footage kind"), end


def _is_name(message: Message, start: int, end: int) -> bool:
    """Of a folder or a tag, or in the text of a sign."""
    quotes = sum(word in _OPENING_QUOTES or word in "”»" for word in message.words[:start])
    lead = start - 1 - (message.word(start - 1) in (":", "'", "‘"))
    called = message.has(lead, "named") and message.word(lead) != "is"
    labelled = message.has(lead, "folder", "tag", "tagged", "caption")
    return bool(quotes % 2) or called or labelled or message.has(end, "folder")


def _is_video(message: Message, start: int, end: int) -> bool:
    lead = message.before(start, "footage kind", "indefinite", "the")
    viewed = message.any_has(lead - 1, end - 1, "viewing")
    if viewed or message.has(end, "video thing"):
        return False
    opening = message.before(_phrase_start(message, lead, start), "indefinite", "the")
    if _is_shown(message, opening, start, end):
        return False
    leads = message.has(start - 1, "not", "no") or not _described_before(message, start)
    return _ends(message, end) or (leads and not message.has(start - 1, "indefinite"))


def _phrase_start(message: Message, lead: int, start: int) -> int:
    """Before the "music" of "a music video"."""
    if message.any_has(lead, start, "indefinite", "the"):
        return lead
    while not message.filler(lead - 1):
        lead -= 1
    return lead


def _is_shown(message: Message, opening: int, start: int, end: int) -> bool:
    """As in "a screenshot of a youtube video" and "kids watch a video"."""
    word = message.word(opening - 1)
    if message.has(opening - 2, "still", "screenshot") and word in ("of", "from"):
        return True
    if not message.any_has(opening, start, "indefinite") or message.has(end, "footage link"):
        return False
    is_object = not message.filler(opening - 1) or word in ("with", "showing")
    is_object = is_object and not message.has(opening - 1, "not", "no", "hedge")
    return is_object and _described_before(message, opening - 1)


def _is_clip(message: Message, start: int, end: int) -> bool:
    """These words name other things too, so they must be what the sentence is about."""
    lead = message.before(start, "footage kind")
    if not _ends(message, end) or message.has(end, "still") or message.has(lead - 1, "clip kind"):
        return False
    bare = message.has(start, "filming") and not message.has(lead - 1, "indefinite", "the")
    if bare and not (message.mark(end) or message.word(end) in ("of", "from")):
        return False
    phrase = lead
    while not message.filler(phrase - 1):
        phrase -= 1
    opening = message.before(phrase, "indefinite", "the")
    if message.any_has(phrase, lead, "viewing") or message.has(opening - 1, "viewing"):
        return False
    if message.has(start, "film") and (phrase < lead or message.has(opening - 1, "outing place")):
        return False
    if _described_before(message, phrase) and not message.has(opening - 1, "not", "no"):
        return False
    if message.has(opening - 2, "still") and message.word(opening - 1) in ("of", "with"):
        return False
    vague = message.has(phrase - 1, "indefinite") and lead == start
    return not vague or message.has(end, "footage link") or (message.mark(end) and phrase == lead)


def _ends(message: Message, end: int) -> bool:
    return message.closed(end) or message.filler(end) or message.has(end, "footage link")


def _described_before(message: Message, start: int) -> bool:
    """Whether something has been described earlier in the same clause."""
    while not message.mark(start - 1) and message.filler(start - 1):
        start -= 1
    return not message.mark(start - 1)


def _video_mention(message: Message, start: int, end: int) -> Mention:
    before = message.before(start, "the", "indefinite")
    if message.has(before - 1, "and", "or") and message.has(before - 2, "still"):
        return Mention(before - 2, _linked(message, end), PHOTOS_AND_VIDEOS)
    if message.has(end, "and", "or") and message.has(end + 1, "still"):
        return Mention(start, _linked(message, end + 2), PHOTOS_AND_VIDEOS)
    if message.key(before - 2, before) == "no more":
        return Mention(before - 2, end, VIDEOS, negative=True)
    both = _beside_the_other(message, start, end)
    return both or Mention(_introduced(message, start), _linked(message, end), VIDEOS)


def _introduced(message: Message, start: int) -> int:
    """Before the "in a" of "the dog in a video", which would be left in the description."""
    if not message.has(start - 1, "indefinite") or not _described_before(message, start):
        return start
    return message.before(start - 1, "footage lead")


def _linked(message: Message, end: int) -> int:
    """Past the "where" of "the video where he jumps", which is no part of the description."""
    return message.after(end, "footage opening")


def _beside_the_other(message: Message, start: int, end: int) -> Mention | None:
    """For "videos too", "include videos" and "not just photos"."""
    before, lead = message.before(start, "the", "indefinite"), message.lead_in(start)
    if message.key(before - 2, before) in ("not just", "not only"):
        return Mention(before - 2, end, PHOTOS_AND_VIDEOS)
    added = message.any_has(lead, start, "also") or message.has(end, "also")
    added = added or (before == 1 and message.word(0) in ("and", "with") and message.mark(end))
    if added and not message.any_has(lead, start, "not", "forget"):
        return Mention(start, end, PHOTOS_AND_VIDEOS)
    return None


def _photo_mention(message: Message, start: int, end: int, setting: Setting) -> Mention | None:
    """ "Photos" alone is what people call everything in a library, and rules nothing out."""
    if not message.free(start, end):
        return None
    before = message.before(start, "the")
    last = message.mark(message.after(end, "filler", "correction"))
    if message.has(before - 1, "viewing"):
        return None
    switching = VIDEOS in setting.filters and message.alone(start, end)
    if (switching or _no_videos(setting)) and (both := _beside_the_other(message, start, end)):
        return both if last or message.has(end, "also") else None
    if last and message.word(start - 1) in ("no", "not") and message.alone(start, end):
        return Mention(start - 1, end, VIDEOS)
    # "Only the photos from Rome" narrows by place, and says nothing of videos.
    only = message.has(before - 1, "only", "solely") and (before == start or last)
    only = only and message.word(before - 2) not in ("the", "my", "our")  # "my only photo of Dad"
    only = only or (message.word(end) == "only" and message.closed(end + 1))
    only = only or (
        message.has(start, "unmoving") and message.opened(start) and _ends(message, end)
    )
    if message.any_has(message.lead_in(start), start, "not", "forget"):
        return None
    meant = only and (last or bool(setting.vocabulary.catalog.videos.any()))
    return Mention(start, end, VIDEOS, negative=True) if meant or (switching and last) else None


def _no_videos(setting: Setting) -> bool:
    return any(isinstance(each, Not) and each.inner == VIDEOS for each in setting.filters)


class VideoFacet(Facet):
    kind = "video"
    types = (("video", VideoFilter), ("either-kind", EitherKind))
    finders = (Finder(11, find_kinds),)
    icon = "play"
    negation = "no"
    records_inclusion = True
    takes_of = True

    def amend(
        self, message: Message, vocabulary: Vocabulary, filters: tuple[Filter, ...]
    ) -> tuple[tuple[Filter, ...], list[Cut], list[str]]:
        """After "videos of the dog", "photos of the cat" is not asked of videos alone."""
        asks_for_photos = VIDEOS in filters and any(
            not _described_before(message, start) and not message.alone(start, end)
            for start, end in message.runs("still")
        )
        if asks_for_photos and not any(_videos(message)):
            filters = tuple(each for each in filters if each != VIDEOS)
        return filters, [], []

    def covers(self, outer: Filter, inner: Filter, vocabulary: Vocabulary) -> bool:
        return outer.kind == inner.kind

    def combine(
        self, current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
    ) -> list[Filter]:
        return [*(each for each in current if each.kind != self.kind), clause.filters[-1]]
