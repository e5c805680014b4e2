"""Why a video cannot be read. FFmpeg says only "invalid data", or plays what is left of it."""

import io
from typing import BinaryIO

from core.media.containers import boxes
from core.media.formats import HEAD_BYTES, QUICKTIME_BOXES
from core.media.opening import CUT_OFF

AUDIO_ONLY = "audio only: it has no picture"
UNKNOWN_CODEC = "the video is in an unknown codec"
DAMAGED = "not a video, or a damaged or unsupported one"
ELSEWHERE = "its pictures are kept in other files"
_MATROSKA, _SEGMENT = b"\x1a\x45\xdf\xa3", b"\x18\x53\x80\x67"
_MATROSKA_HEAD_BYTES = 256


def of_container(file: BinaryIO) -> str | None:
    """Compares the length that the file states with the one that it has."""
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    head = file.read(_MATROSKA_HEAD_BYTES)
    if not size:
        return "the file is empty"
    if head[4:8] in QUICKTIME_BOXES:
        ends = {kind: file.tell() + length for kind, length in boxes(file)}
        # The index is written last, so a recording that was broken off has none.
        stated = max(ends.get(b"moov", size + 1), ends.get(b"mdat", 0))
    elif head.startswith(b"RIFF"):
        stated = int.from_bytes(head[4:8], "little")
    elif head.startswith(_MATROSKA):
        stated = _segment_end(head)
    else:
        stated = 0
    return CUT_OFF if stated > size else None


def of_frameless(file: BinaryIO) -> str:
    """For a video that opens and gives no frame."""
    file.seek(0)
    if file.read(HEAD_BYTES)[4:8] in QUICKTIME_BOXES and b"mdat" not in dict(boxes(file)):
        return ELSEWHERE
    return DAMAGED


def _segment_end(head: bytes) -> int:
    """The length is a number whose leading zeros count its bytes. All ones is "unknown"."""
    before, _, rest = head.partition(_SEGMENT)
    if not rest:
        return 0
    width = 9 - rest[0].bit_length()
    unknown = (1 << 7 * width) - 1
    length = int.from_bytes(rest[:width]) & unknown
    return 0 if length == unknown else len(before) + len(_SEGMENT) + width + length
