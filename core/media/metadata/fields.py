"""What a file says about its photo."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

# Raise this when the reader finds something new: libraries then read their headers again.
HEADER_VERSION = 5

DateSource = Literal[
    "exif", "xmp", "iptc", "sidecar", "takeout", "name", "folder", "file", "video", "png"
]
GUESSED_SOURCES = frozenset({"name", "folder", "file"})
Box = tuple[float, float, float, float]
"""Left, top, width and height, as fractions of the upright picture."""


class NamedFace(NamedTuple):
    """A face region that another program wrote."""

    name: str
    box: Box
    unturned: Box
    """Where it is if that program measured the upright picture, and not the stored one."""


@dataclass(frozen=True, slots=True)
class Metadata:
    """The size is the upright one. ``taken`` is the local time of capture, without a zone."""

    width: int
    height: int
    taken: datetime | None = None
    taken_source: DateSource | None = None
    latitude: float | None = None
    longitude: float | None = None
    city: str | None = None
    region: str | None = None
    country: str | None = None
    country_code: str | None = None
    camera: str | None = None
    keywords: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    caption: str | None = None
    screenshot: bool = False
    starred: bool = False
    """A favourite in Google Photos, or rated four stars or more."""
    named_faces: tuple[NamedFace, ...] = ()
    duration: float | None = None
    """In seconds. Only a video has one."""
    motion: bool = False
    """A photo that can play: a motion photo, or the still of a Live Photo."""
    title: str | None = None
    turned: int = 0
    """The orientation that a sidecar gives it, if that is not the file's own."""

    @property
    def date_guessed(self) -> bool:
        return self.taken_source in GUESSED_SOURCES
