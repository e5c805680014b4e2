"""Tells a JPEG that lacks only its very end from one that lacks much of its picture."""

import io
import re
from typing import BinaryIO

from PIL import ImageChops

from core.errors import UnreadableError
from core.media.opening import CUT_OFF, open_image

_END = b"\xff\xd9"
_SCAN = re.compile(rb"\xff\xda\x00[\x08-\x0e]([\x01-\x04])")
_COEFFICIENTS = 64
_BLOCK_ROWS = 16
_MOST_MISSING = 0.1


def with_end_marker(file: BinaryIO) -> BinaryIO:
    """The mended file. Raises ``UnreadableError`` if more than the lowest rows are missing.

    Given the marker, libjpeg makes up whatever is missing. So the file is decoded with two
    different fillings before the marker: the two pictures differ from where its data ends.
    """
    file.seek(0)
    data = file.read().removesuffix(_END[:1])
    first, second = (
        open_image(io.BytesIO(data + filling * 64 + _END), "JPEG") for filling in (b"\0", b"\xaa")
    )
    if first.info.get("progressive") and not _has_every_scan(data, len(first.getbands())):
        raise UnreadableError(CUT_OFF)
    _, top, _, _ = ImageChops.difference(first, second).getbbox() or (0, first.height, 0, 0)
    # Smoothing spreads a difference to the row above its block.
    if first.height - top > _BLOCK_ROWS + 1 + _MOST_MISSING * first.height:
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
