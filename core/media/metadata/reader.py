"""Combines what every source says about a photo, in order of trust."""

import os
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, BinaryIO, NamedTuple, TypeVar

from PIL.ExifTags import Base

import resources
from core.errors import UnreadableError
from core.media import places, tagged_places
from core.media.metadata import keywords, motion, regions, video
from core.media.metadata.blocks import read_headers
from core.media.metadata.capture_time import capture_time
from core.media.metadata.exif import read_exif, read_tags
from core.media.metadata.facts import BESIDE, Facts, Sources, clean
from core.media.metadata.fields import Metadata
from core.media.metadata.iptc import read_iptc
from core.media.metadata.png import read_png_text
from core.media.metadata.sidecars import orientation_in, read_sidecars
from core.media.metadata.xmp import read_xmp
from core.media.opening import check_length, failures_named, format_of, holds_video, open_regular

T = TypeVar("T")

# Captions and ratings come after the fact, so the sources that editors write to come first.
_EDITING_ORDER = ("sidecar", "takeout", "xmp", "iptc", "exif", "video", "png")
_STARRED_FROM = 4
_TRASHED = "it is in the trash of Google Photos"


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
        beside = read_sidecars(path, sidecars)
        if any(facts.trashed for _, facts in beside):
            raise UnreadableError(_TRASHED)
        if holds_video(path, file):
            return _of_video(path, file, modified, beside, moving)
        return _of_photo(path, file, modified, beside)


def _of_photo(path: str, file: BinaryIO, modified: float, beside: Sources) -> Evidence:
    check_length(file)
    headers = read_headers(file, format_of(file, path))
    sources: Sources = [
        ("exif", _attempt(read_exif, headers.exif)),
        ("xmp", _attempt(read_xmp, headers.xmp)),
        ("xmp", _attempt(read_xmp, headers.more_xmp)),
        ("iptc", _attempt(read_iptc, headers.iptc)),
        ("png", _attempt(read_png_text, headers.png)),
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
    for source, facts in sources:
        if source in ("xmp", "sidecar") and video.repeats(facts, own, duration):
            facts.taken = facts.digitised = None
    return Evidence(size, modified, sources, 1, duration, live_id=clean(tags.get(video.LIVE_ID)))


def combine(path: str, evidence: Evidence) -> Metadata:
    """The half that needs the gazetteer, which is too large to load in every worker."""
    size, modified, sources, orientation, *_ = evidence
    facts = [found for _, found in sources]
    corrections_first = [found for _, found in sorted(sources, key=lambda s: s[0] not in BESIDE)]
    position = _first(found.position for found in corrections_first)
    place = _first(map(_place, corrections_first))
    camera = _first(found.camera for found in facts)
    taken, taken_source = capture_time(path, sources, modified, position)
    by_recency = sorted(sources, key=lambda source: _EDITING_ORDER.index(source[0]))
    rating = _first(found.rating for _, found in by_recency) or 0
    written = _first(found.regions or None for _, found in by_recency) or []
    # A name that was corrected in the sidecar is still in the photo's own file.
    overruled = {name for found in facts for name, _ in found.regions} - dict(written).keys()
    beside = [source for source in sources if source[0] in BESIDE]
    upright = (evidence.duration is None and orientation_in(beside, path)) or orientation
    width, height = size[::-1] if _on_its_side(upright) != _on_its_side(orientation) else size
    title = _first(found.title for _, found in by_recency)
    return Metadata(
        width=width,
        height=height,
        taken=taken,
        taken_source=taken_source,
        latitude=position[0] if position else None,
        longitude=position[1] if position else None,
        city=place.city if place else None,
        region=place.region if place else None,
        country=place.country if place else None,
        country_code=place.country_code if place else None,
        camera=camera,
        keywords=tuple(keywords.keywords_in(sources)),
        people=tuple(keywords.people_in(sources, overruled)),
        caption=_first(found.caption for _, found in by_recency) or title,
        screenshot=any(found.screenshot for found in facts)
        or (camera is None and evidence.duration is None and _named_screenshot(path)),
        starred=rating >= _STARRED_FROM or any(found.favourite for found in facts),
        named_faces=tuple(regions.named_face(name, box, upright) for name, box in written),
        duration=evidence.duration,
        motion=evidence.motion,
        title=title,
        turned=0 if upright == orientation else upright,
    )


def _place(facts: Facts) -> places.Place | None:
    """A position says more than the names beside it, unless it lies far from any town."""
    located = places.locate(*facts.position) if facts.position else None
    if facts.place and not (located and (located.city or not facts.place.city)):
        return tagged_places.identify(*facts.place)
    return located


def _on_its_side(orientation: int) -> bool:
    return orientation in (5, 6, 7, 8)


def _attempt(read: Callable[[Any], Facts], block: object) -> Facts:
    with suppress(Exception):
        if block:
            return read(block)
    return Facts()


def _named_screenshot(path: str) -> bool:
    folder, name = os.path.split(path)
    text = unicodedata.normalize("NFC", f"{os.path.basename(folder)}/{name}").lower()
    return any(word in text.replace("’", "'") for word in resources.lines("words/screenshots.txt"))


def _first(values: Iterable[T | None]) -> T | None:
    return next((value for value in values if value is not None), None)
