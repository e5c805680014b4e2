"""Combines what every source says about a photo, in order of trust."""

import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, BinaryIO, NamedTuple, TypeVar

from PIL.ExifTags import Base

import resources
from core.media import places
from core.media.containers import MAX_BLOCK
from core.media.metadata import dates, motion, regions, video
from core.media.metadata.blocks import read_headers
from core.media.metadata.exif import read_exif, read_tags
from core.media.metadata.facts import Facts, Position, clean, distinct
from core.media.metadata.fields import DateSource, Metadata
from core.media.metadata.iptc import read_iptc
from core.media.metadata.takeout import read_takeout
from core.media.metadata.xmp import read_xmp
from core.media.metadata.zones import local_time
from core.media.opening import check_length, failures_named, format_of, holds_video, open_regular

T = TypeVar("T")
Sources = list[tuple[DateSource, Facts]]

# Captions and ratings come after the fact, so the sources that editors write to come first.
_EDITING_ORDER = ("sidecar", "takeout", "xmp", "iptc", "exif", "video")
_STARRED_FROM = 4


class Evidence(NamedTuple):
    size: tuple[int, int]
    modified: float
    sources: Sources
    orientation: int
    duration: float | None = None
    motion: bool = False
    live_id: str | None = None
    """What the two files of a Live Photo have in common."""


def read_metadata(path: str, sidecars: Sequence[str] = ()) -> Metadata:
    """Reads a photo's headers and sidecars (paths, or names in the photo's folder).

    Raises ``UnreadableError`` if the file is no image or video. Bad metadata is passed over.
    """
    return combine(path, read_evidence(path, sidecars))


def read_evidence(
    path: str, sidecars: Sequence[str], moving: Callable[[], None] = lambda: None
) -> Evidence:
    """The half that touches files."""
    with failures_named(), open_regular(path) as file:
        modified = os.fstat(file.fileno()).st_mtime
        beside = _read_sidecars(os.path.dirname(path), sidecars)
        if holds_video(path, file):
            return _of_video(path, file, modified, beside, moving)
        return _of_photo(path, file, modified, beside)


def _of_photo(path: str, file: BinaryIO, modified: float, beside: Sources) -> Evidence:
    check_length(file)
    headers = read_headers(file, format_of(file, path))
    sources: Sources = [
        ("exif", _attempt(read_exif, headers.exif)),
        ("xmp", _attempt(read_xmp, headers.xmp)),
        ("iptc", _attempt(read_iptc, headers.iptc)),
        *beside,
    ]
    flagged = motion.may_hold_clip(headers.xmp, headers.exif.get(Base.Make))
    return Evidence(
        *(headers.size, modified, sources, headers.orientation),
        motion=flagged and bool(motion.find_clip(file, headers.xmp)),
        live_id=motion.live_id(headers.exif.get(Base.MakerNote)),
    )


def _of_video(
    path: str, file: BinaryIO, modified: float, beside: Sources, moving: Callable[[], None]
) -> Evidence:
    from core.media.video.clip import open_clip

    with open_clip(file, moving) as clip:
        size, duration, tags = clip.shape.size, round(clip.duration, 3), clip.tags
        first = next(map(bytes, clip.packets(0)), b"")
    exif, xmp = video.embedded_blocks(file)
    own = _attempt(lambda tags: video.read_video_tags(tags, path, duration), tags)
    sources: Sources = [
        ("exif", _attempt(read_exif, exif and read_tags(exif))),
        ("video", _attempt(video.read_avchd, first)),
        ("video", own),
        ("xmp", _attempt(read_xmp, xmp)),
        *beside,
    ]
    # Photo managers copy the video's time in UTC to XMP, where it would pass for local.
    copied = own.taken and own.taken.replace(tzinfo=None)
    for source, facts in sources:
        if source in ("xmp", "sidecar") and facts.taken == copied:
            facts.taken = None
    return Evidence(size, modified, sources, 1, duration, live_id=clean(tags.get(video.LIVE_ID)))


def combine(path: str, evidence: Evidence) -> Metadata:
    """The half that needs the gazetteer, which is too large to load in every worker."""
    size, modified, sources, orientation, *_ = evidence
    facts = [found for _, found in sources]
    position = _first(found.position for found in facts)
    place = places.locate(*position) if position else None
    camera = _first(found.camera for found in facts)
    taken, taken_source = _capture_time(path, sources, modified, position)
    by_recency = sorted(sources, key=lambda source: _EDITING_ORDER.index(source[0]))
    rating = _first(found.rating for _, found in by_recency) or 0
    written = _first(found.regions or None for _, found in by_recency) or []
    # A name that was corrected in the sidecar is still in the photo's own file.
    overruled = {name for found in facts for name, _ in found.regions} - dict(written).keys()
    return Metadata(
        width=size[0],
        height=size[1],
        taken=taken,
        taken_source=taken_source,
        latitude=position[0] if position else None,
        longitude=position[1] if position else None,
        city=place.city if place else None,
        region=place.region if place else None,
        country=place.country if place else None,
        country_code=place.country_code if place else None,
        camera=camera,
        keywords=tuple(distinct(word for found in facts for word in found.keywords)),
        people=tuple(
            distinct(name for found in facts for name in found.people if name not in overruled)
        ),
        caption=_first(found.caption for _, found in by_recency),
        screenshot=any(found.screenshot for found in facts)
        or (camera is None and evidence.duration is None and _named_screenshot(path)),
        starred=rating >= _STARRED_FROM or any(found.favourite for found in facts),
        named_faces=tuple(regions.named_face(name, box, orientation) for name, box in written),
        duration=evidence.duration,
        motion=evidence.motion,
    )


def _attempt(read: Callable[[Any], Facts], block: object) -> Facts:
    with suppress(Exception):
        if block:
            return read(block)
    return Facts()


def _read_sidecars(folder: str, sidecars: Sequence[str]) -> Sources:
    sources: Sources = []
    for sidecar in sidecars:
        path = sidecar if os.path.dirname(sidecar) else os.path.join(folder, sidecar)
        with suppress(Exception), open_regular(path) as file:
            if path.lower().endswith(".json"):
                sources.append(("takeout", read_takeout(file.read(MAX_BLOCK))))
            else:
                sources.append(("sidecar", read_xmp(file.read(MAX_BLOCK))))
    return sorted(sources, key=lambda source: source[0] == "takeout")


def _capture_time(
    path: str, sources: Sources, modified: float, position: Position | None
) -> tuple[datetime | None, DateSource | None]:
    for time, source in _candidate_times(path, sources, modified):
        if time is not None:
            # The file was not saved where the photo was taken, so its time is this computer's.
            return local_time(time, None if source == "file" else position), source
    return None, None


def _candidate_times(
    path: str, sources: Sources, modified: float
) -> Iterator[tuple[datetime | None, DateSource]]:
    stated = [(facts.taken, source) for source, facts in sources if facts.taken]
    # A GPS clock needs a zone guessed for it, so a stated local time is better.
    yield from sorted(stated, key=lambda pair: pair[0].tzinfo is not None)
    yield dates.from_name(path), "name"
    yield from ((facts.saved, source) for source, facts in sources)
    file_time = dates.from_timestamp(modified)
    folder_time = dates.from_folders(path)
    # A folder often gives only a year. A file time within that year says more.
    year_only = folder_time and (folder_time.month, folder_time.day) == (1, 1)
    if not (folder_time and file_time and year_only and file_time.year == folder_time.year):
        yield folder_time, "folder"
    yield file_time, "file"


def _named_screenshot(path: str) -> bool:
    folder, name = os.path.split(path)
    text = unicodedata.normalize("NFC", f"{os.path.basename(folder)}/{name}").lower()
    return any(word in text.replace("’", "'") for word in resources.lines("words/screenshots.txt"))


def _first(values: Iterable[T | None]) -> T | None:
    return next((value for value in values if value is not None), None)
