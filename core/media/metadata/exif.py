"""Reads EXIF tags."""

from contextlib import suppress
from datetime import datetime
from typing import Any, BinaryIO

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from core.media.metadata import dates, keywords
from core.media.metadata.facts import (
    Facts,
    Position,
    all_titles,
    clean,
    degrees,
    first_caption,
    first_rating,
    valid_position,
)

Tags = dict[int, Any]

XMP_TAG = Base.XMLPacket
_WANTED = (
    Base.Make,
    Base.Model,
    Base.Orientation,
    Base.DateTime,
    Base.DateTimeOriginal,
    Base.SubsecTimeOriginal,
    Base.DateTimeDigitized,
    Base.ImageDescription,
    Base.UserComment,
    Base.XPTitle,
    Base.XPComment,
    Base.XPSubject,
    Base.XPKeywords,
    Base.Rating,
    Base.MakerNote,
    XMP_TAG,
    # GPS tags have numbers of their own, so all directories fit in one dictionary.
    GPS.GPSLatitudeRef,
    GPS.GPSLatitude,
    GPS.GPSLongitudeRef,
    GPS.GPSLongitude,
    GPS.GPSTimeStamp,
    GPS.GPSDateStamp,
)


def read_tags(source: bytes | BinaryIO) -> Tags:
    """The tags we use, from an EXIF block or a TIFF file. A malformed one costs only itself."""
    exif = Image.Exif()
    directories: list[Any] = [exif]
    with suppress(Exception):
        if isinstance(source, bytes):
            exif.load(source)
        else:
            source.seek(0)
            exif.load_from_fp(source)
    for pointer in (IFD.Exif, IFD.GPSInfo):
        with suppress(Exception):
            directories.append(exif.get_ifd(pointer))
    tags: Tags = {}
    for directory in directories:
        for tag in _WANTED:
            with suppress(Exception):
                if tag in directory:
                    tags[tag] = directory[tag]
    return tags


def read_exif(tags: Tags) -> Facts:
    comment = _user_comment(tags.get(Base.UserComment))
    description = _text(tags.get(Base.ImageDescription))
    make, model = _text(tags.get(Base.Make)), _text(tags.get(Base.Model))
    captions = description, _windows(tags.get(Base.XPComment)), comment
    return Facts(
        taken=_taken(tags) or dates.from_utc_tag(_gps_time(tags)),
        digitised=dates.from_tag(tags.get(Base.DateTimeDigitized)),
        saved=dates.from_tag(tags.get(Base.DateTime)),
        position=_position(tags),
        camera=model,
        title=all_titles(*(_windows(tags.get(tag)) for tag in (Base.XPTitle, Base.XPSubject))),
        caption=first_caption(*(t for t in captions if t not in (make, model, f"{make} {model}"))),
        keywords=keywords.split([_windows(tags.get(Base.XPKeywords))]),
        screenshot="Screenshot" in (comment, description),
        rating=first_rating(tags.get(Base.Rating)),
    )


def _taken(tags: Tags) -> datetime | None:
    """With the fraction of a second, which orders a burst."""
    taken = dates.from_tag(tags.get(Base.DateTimeOriginal))
    digits = clean(tags.get(Base.SubsecTimeOriginal)) or ""
    if taken and digits.isdecimal():
        return taken.replace(microsecond=int(digits[:6].ljust(6, "0")))
    return taken


def _text(value: object) -> str | None:
    """Pillow reads every text tag as Latin-1, whatever its writer meant."""
    return clean(value.encode("latin-1", "replace") if isinstance(value, str) else value)


def _position(tags: Tags) -> Position | None:
    def angle(tag: int, reference: int) -> float:
        parts = tags[tag] if isinstance(tags[tag], tuple) else (tags[tag],)
        return degrees(map(float, parts), clean(tags.get(reference)) or "")

    with suppress(KeyError, TypeError, ValueError, ZeroDivisionError):
        latitude = angle(GPS.GPSLatitude, GPS.GPSLatitudeRef)
        return valid_position(latitude, angle(GPS.GPSLongitude, GPS.GPSLongitudeRef))
    return None


def _gps_time(tags: Tags) -> str | None:
    with suppress(KeyError, TypeError, ValueError, OverflowError, ZeroDivisionError):
        time = ":".join(f"{int(part):02}" for part in tags[GPS.GPSTimeStamp])
        return f"{clean(tags[GPS.GPSDateStamp])} {time}"
    return None


def _windows(value: object) -> str:
    """Windows Explorer's tags are UTF-16 stored as bytes."""
    with suppress(TypeError, ValueError):
        if isinstance(value, bytes | tuple):
            return bytes(value).decode("utf-16-le", "ignore")
    return ""


def _user_comment(value: object) -> str | None:
    if not isinstance(value, bytes):
        return _text(value)
    encoding, body = value[:8], value[8:]
    if encoding.startswith(b"UNICODE"):
        # Writers disagree on the byte order. In Latin text the zero bytes give it away.
        big = body.startswith(b"\xfe\xff") or body[::2].count(0) > body[1::2].count(0)
        return clean(body.decode("utf-16-be" if big else "utf-16-le", "ignore"))
    # Under any other label, cameras keep binary notes here.
    return clean(body) if encoding.startswith(b"ASCII") else None
