"""Tells a JPEG that lacks only its end marker from one that lacks pixels."""

import io
import re
from typing import BinaryIO

from core.errors import UnreadableError
from core.media.opening import CUT_OFF, open_image

_END = b"\xff\xd9"
_SCAN = re.compile(rb"\xff\xda\x00[\x08-\x0e]([\x01-\x04])")
_COEFFICIENTS = 64


def with_end_marker(file: BinaryIO) -> BinaryIO:
    """The mended file. Raises ``UnreadableError`` if more than the marker is missing.

    Given the marker, libjpeg makes up whatever is missing. So the file is decoded with two
    different fillings before the marker: if all its data is there, neither is looked at.
    """
    file.seek(0)
    data = file.read().removesuffix(_END[:1])
    first, second = (
        open_image(io.BytesIO(data + filling * 64 + _END), "JPEG") for filling in (b"\0", b"\xaa")
    )
    if first.info.get("progressive") and not _has_every_scan(data, len(first.getbands())):
        raise UnreadableError(CUT_OFF)
    if first.tobytes() != second.tobytes():
        raise UnreadableError(CUT_OFF)
    return io.BytesIO(data + _END)


def _has_every_scan(data: bytes, channels: int) -> bool:
    """Whether the scans of a progressive JPEG bring every coefficient to its last bit."""
    finished: set[tuple[int, int]] = set()
    # From the last frame header on: an embedded thumbnail has scans of its own.
    for scan in _SCAN.finditer(data, data.rfind(b"\xff\xc2")):
        end = scan.end() + 2 * scan[1][0]
        low, high, bits = data[end : end + 3].ljust(3, b"\xff")
        if bits & 0x0F == 0:
            components = data[scan.end() : end : 2]
            finished.update((c, k) for c in components for k in range(low, high + 1))
    return len(finished) >= channels * _COEFFICIENTS
