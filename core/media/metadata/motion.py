"""What ties a photo to its few seconds of video: Apple's identifier, or a clip at its own end."""

import io
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from core.media import containers
from core.media.metadata.facts import clean

_APPLE_NOTE = b"Apple iOS\0"
_CONTENT_IDENTIFIER = 17
_ITEM = re.compile(rb"<\w+:Item\b(?:[^>]*/>|.*?</\w+:Item>)", re.DOTALL)
_LENGTH = re.compile(rb"""Length(?:\s*=\s*["']|>)(\d{1,12})""")
_OLD_OFFSET = re.compile(rb"""MicroVideoOffset(?:\s*=\s*["']|>)(\d{1,12})""")
_SAMSUNG_MARKER = b"MotionPhoto_Data"
_SAMSUNG_CLIP = 0x0A30


def live_id(maker_note: object) -> str | None:
    """Apple's maker note is an EXIF directory, with offsets from the note's own start."""
    if isinstance(maker_note, bytes) and maker_note.startswith(_APPLE_NOTE):
        with suppress(struct.error):
            for number in range(int.from_bytes(maker_note[14:16])):
                tag, _, length, offset = struct.unpack_from(">HHII", maker_note, 16 + 12 * number)
                if tag == _CONTENT_IDENTIFIER:
                    return clean(maker_note[offset : offset + length])
    return None


def may_hold_clip(xmp: bytes, make: object) -> bool:
    """Spares every other photo a read at its end."""
    return b"MotionPhoto" in xmp or b"MicroVideo" in xmp or "samsung" in str(make).lower()


def find_clip(file: BinaryIO, xmp: bytes) -> range | None:
    """The bytes of a motion photo's video. Editors keep the flag and drop the clip."""
    size = file.seek(0, io.SEEK_END)
    with suppress(struct.error):
        for start in _possible_starts(file, xmp, size):
            if 0 < start < size and (end := _end_of_clip(file, start, size)):
                return range(start, end)
    return None


def _possible_starts(file: BinaryIO, xmp: bytes, size: int) -> Iterator[int]:
    # The items follow the picture in the order of the list, and one may be an HDR gain map.
    behind = 0
    for item in reversed(_ITEM.findall(xmp)):
        behind += int(length[1]) if (length := _LENGTH.search(item)) else 0
        if b"video/" in item:
            yield size - behind
    if offset := _OLD_OFFSET.search(xmp):
        yield size - int(offset[1])
    file.seek(4)
    if file.read(4) == b"ftyp":  # In a HEIC it has a box of its own.
        yield from [file.tell() for kind, _ in containers.boxes(file) if kind == b"mpvd"]
    yield from _in_samsung_trailer(file, size)


def _in_samsung_trailer(file: BinaryIO, size: int) -> Iterator[int]:
    """The file ends with a list of blocks, each with its distance back from that list."""
    file.seek(max(0, size - 8))
    length, magic = struct.unpack("<I4s", file.read(8))
    if magic == b"SEFT" and length < min(size - 8, containers.MAX_BLOCK):
        listed = file.seek(size - 8 - length)
        entries = file.read(length)[12:]
        for _, kind, back, _ in struct.iter_unpack("<HHII", entries[: len(entries) // 12 * 12]):
            if kind == _SAMSUNG_CLIP:
                yield listed - back + 8 + len(_SAMSUNG_MARKER)


def _end_of_clip(file: BinaryIO, start: int, size: int) -> int | None:
    file.seek(start + 4)
    if file.read(4) != b"ftyp":
        return None
    ends = {}
    for kind, length in containers.boxes(file, start, size):
        if not kind.isalnum() or file.tell() + length > size:
            break
        ends[kind] = file.tell() + length
    return max(ends.values()) if {b"moov", b"mdat"} <= ends.keys() else None
