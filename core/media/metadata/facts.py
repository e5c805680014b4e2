"""What one source says about a photo, and the cleaning that every source needs."""

import math
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

import resources
from core.media.metadata.fields import Box, DateSource

Position = tuple[float, float]

_MAX_TEXT = 2000
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")


class PlaceTags(NamedTuple):
    """A place as it was typed, in any language. ``country`` may be a code."""

    city: str | None
    region: str | None
    country: str | None


@dataclass(slots=True)
class Facts:
    """Times are local, except those with a zone: they are instants, to be made local."""

    taken: datetime | None = None
    digitised: datetime | None = None
    """When the picture became a file. For a scan, that is long after it was taken."""
    saved: datetime | None = None
    """When the file was last saved or uploaded: better than nothing, worse than a dated name."""
    position: Position | None = None
    place: PlaceTags | None = None
    camera: str | None = None
    title: str | None = None
    caption: str | None = None
    keywords: list[list[str]] = field(default_factory=list)
    """Each is a path in a hierarchy, such as Animals, Birds, Heron. Most have one word."""
    people: list[str] = field(default_factory=list)
    regions: list[tuple[str, Box]] = field(default_factory=list)
    """The names on faces, with their boxes as written."""
    screenshot: bool = False
    rating: float | None = None
    """In stars. 0 is "not rated", and -1 "rejected"."""
    favourite: bool = False
    trashed: bool = False
    orientation: int | None = None
    raw_only: bool = False
    """A sidecar that says that it belongs to a RAW file, and so not to the JPEG of that name."""


Sources = list[tuple[DateSource, Facts]]
BESIDE = ("sidecar", "takeout")
"""The sources that are files of their own."""


def clean(value: object) -> str | None:
    """Text that is safe to store and show, or None if there is none."""
    if isinstance(value, bytes):
        from ftfy import guess_bytes  # Slow to import, and a search reads no bytes.

        # Old formats name no encoding: most writers use UTF-8, the rest Windows' Latin. ftfy
        # would take a carriage return for a sign of MacRoman, and a leading ÿþ for UTF-16.
        value, _ = guess_bytes(b" " + value.split(b"\0")[0].replace(b"\r", b" "))
    if not isinstance(value, str):
        return None
    text = " ".join(_UNPRINTABLE.sub(" ", value.split("\0")[0][:_MAX_TEXT]).split())
    return unicodedata.normalize("NFC", text) or None


def distinct(values: Iterable[object]) -> list[str]:
    """The clean texts in order, each once whatever its case."""
    seen: dict[str, str] = {}
    for text in filter(None, map(clean, values)):
        seen.setdefault(text.casefold(), text)
    return list(seen.values())


def first_caption(*values: object) -> str | None:
    """The first text that a person wrote, rather than a camera."""
    boilerplate = resources.lines("words/camera_captions.txt")
    for text in filter(None, map(clean, values)):
        has_words = any(character.isalpha() for character in text)
        if has_words and not any(re.fullmatch(line, text, re.IGNORECASE) for line in boilerplate):
            return text
    return None


def all_titles(*values: object) -> str | None:
    """A file may have a title, a headline and a subject, and each should find it."""
    return " · ".join(distinct(map(first_caption, values))) or None


def place_tags(*values: object) -> PlaceTags | None:
    tags = PlaceTags(*map(clean, values))
    return tags if any(tags) else None


def first_rating(*values: Any) -> float | None:
    """The first value that is a number of stars."""
    for value in values:
        with suppress(TypeError, ValueError):
            if -1 <= (stars := float(value)) <= 5:
                return stars
    return None


def valid_position(latitude: float, longitude: float) -> Position | None:
    """Devices without a fix write (0, 0), or 0/0, which reads as NaN."""
    if not (math.isfinite(latitude) and math.isfinite(longitude)):
        return None
    if abs(latitude) > 90 or abs(longitude) > 180 or latitude == longitude == 0:
        return None
    return latitude, longitude


def degrees(parts: Iterable[float], hemisphere: str) -> float:
    """Degrees, minutes and seconds as a signed angle."""
    # Some phones write whole seconds of zero as 0/0.
    angle = sum(part / 60**n for n, part in enumerate(parts) if n == 0 or not math.isnan(part))
    return -abs(angle) if hemisphere.upper().startswith(("S", "W")) else angle
