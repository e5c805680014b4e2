"""Reads what a video says about itself: the container's tags, and what cameras keep beside them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from typing import BinaryIO

from core.media import containers
from core.media.metadata import dates, keywords, path_dates
from core.media.metadata.facts import (
    Facts,
    Position,
    clean,
    degrees,
    first_caption,
    valid_position,
)
from core.media.metadata.zones import apart_by_a_zone

_APPLE = "com.apple.quicktime."
LIVE_ID = f"{_APPLE}content.identifier"
_MODELS = (f"{_APPLE}model", "com.android.model", "model")
_ISO_6709 = re.compile(r"([-+])(\d+)(\.\d*)?([-+])(\d+)(\.\d*)?")
_OFFSET = re.compile(r"([-+])(\d\d):?(\d\d)$")
_XMP_UUID = bytes.fromhex("be7acfcb97a942e89c71999491e3afac")
_EXIF = b"Exif\0\0"
# Phones name a video when it starts, and may date it when it has been saved.
_SAVING_SECONDS = 10


def read_video_tags(tags: Mapping[str, str], path: str, duration: float) -> Facts:
    created, named = _created(tags), path_dates.day_in_name(path)
    facts = Facts(
        taken=_stated(tags.get(f"{_APPLE}creationdate")) or _stated(tags.get("date")),
        position=_position(tags.get(f"{_APPLE}location.iso6709") or tags.get("location") or ""),
        camera=next(filter(None, (clean(tags.get(name)) for name in _MODELS)), None),
        title=first_caption(tags.get(f"{_APPLE}title")),
        caption=first_caption(tags.get(f"{_APPLE}description")),
        keywords=keywords.split([tags.get(f"{_APPLE}keywords")]),
    )
    if facts.taken or not created:
        return facts
    clock = created.replace(tzinfo=None)
    start = clock - timedelta(seconds=duration)
    if not named or not created.tzinfo or named.tzinfo:
        facts.taken = created
    elif named.time() != time.min and any(
        apart_by_a_zone(named, each, _SAVING_SECONDS) for each in (clock, start)
    ):
        facts.taken = named  # It is the local time, whichever of the two the tag holds.
    elif clock - named > timedelta(days=2):
        facts.saved = created  # It was converted or sent on later.
    else:
        facts.taken = created
    return facts


def repeats(edited: Facts, own: Facts, duration: float) -> bool:
    """Whether what a photo manager wrote says no more of the time than the video does."""
    if not (written := edited.taken or edited.digitised) or not own.taken:
        return False
    clocks = written.replace(tzinfo=None), own.taken.replace(tzinfo=None)
    if own.taken.tzinfo:
        return clocks[0] == clocks[1]
    return apart_by_a_zone(*clocks, duration + _SAVING_SECONDS)


def embedded_blocks(file: BinaryIO) -> tuple[bytes, bytes]:
    """The EXIF that cameras put in a QuickTime file's preview, and the XMP that editors add."""
    exif = xmp = b""
    with suppress(Exception):
        for kind, length in containers.boxes(file):
            if kind == b"uuid" and file.read(16) == _XMP_UUID:
                xmp = containers.read_block(file, length - 16)
            elif kind == b"moov":
                for inner, size in containers.boxes(file, file.tell(), file.tell() + length):
                    if inner == b"udta":
                        block = containers.read_block(file, size)
                        exif = exif or block.partition(_EXIF)[2]
                        xmp = xmp or block.partition(b"XMP_")[2]
    return exif, xmp


def read_avchd(packet: bytes) -> Facts:
    """Camcorders write their notes into the first frame: a count, then a tag and 4 bytes each."""
    notes = packet.partition(b"MDPM")[2][:2048].replace(b"\0\0\3", b"\0\0")
    if not notes:
        return Facts()
    tags = {notes[at]: notes[at + 1 : at + 5] for at in range(1, len(notes) - 4, 5)[: notes[0]]}

    def angle(tag: int) -> float:
        parts = (tags[tag + n] for n in (1, 2, 3))
        ratios = (int.from_bytes(part[:2]) / int.from_bytes(part[2:]) for part in parts)
        return degrees(ratios, chr(tags[tag][0]))

    # The digits of the local time are stored as hexadecimal ones, after a byte for the zone.
    when = (tags.get(0x18, b"")[1:] + tags.get(0x19, b"")).hex()
    facts = Facts(
        taken=dates.from_tag(f"{when[:8]} {when[8:]}") if len(when) == 14 else None,
        camera=clean(b"".join(tags.get(tag, b"") for tag in (0xE4, 0xE5, 0xE6))),
    )
    with suppress(KeyError, ZeroDivisionError):
        facts.position = valid_position(angle(0xB1), angle(0xB5))
    return facts


def _stated(text: str | None) -> datetime | None:
    """A time with its offset is local. A bare year is a release's, and not a recording's."""
    if not text or len(text) <= len("2000-01-01"):
        return None
    return dates.from_iso_tag(text)


def _created(tags: Mapping[str, str]) -> datetime | None:
    created = _stated(tags.get("creation_time"))
    if created and created.tzinfo is UTC:
        if offset := _OFFSET.match(tags.get("com.samsung.android.utc_offset", "")):
            sign, hours, minutes = offset.groups()
            shift = timedelta(hours=int(sign + hours), minutes=int(sign + minutes))
            return (created + shift).replace(tzinfo=None)
        if "GoPro" in tags.get("handler_name", ""):  # It writes the time on its own clock.
            return created.replace(tzinfo=None)
    return created


def _position(text: str) -> Position | None:
    """ISO 6709: degrees, or with two or four more digits, minutes and seconds as well."""

    def angle(sign: str, whole: str, fraction: str | None, width: int) -> float:
        parts = [whole]
        if len(whole) - width in (2, 4):
            parts = [whole[:width], *re.findall("..", whole[width:])]
        parts[-1] += fraction or ""
        return degrees(map(float, parts), "S" if sign == "-" else "N")

    if match := _ISO_6709.match(text):
        latitude = angle(match[1], match[2], match[3], 2)
        return valid_position(latitude, angle(match[4], match[5], match[6], 3))
    return None
