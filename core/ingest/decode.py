"""Turns a photo's file into upright 8-bit sRGB pixels."""

import io
from typing import BinaryIO

from PIL import Image

from core.errors import UnreadableError
from core.ingest import colour, raw
from core.ingest.opening import CUT_OFF, open_image, open_photo, pending_orientation

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_JPEG_END = b"\xff\xd9"


def decode(path: str, min_side: int | None = None, data: bytes | None = None) -> Image.Image:
    """The photo as an upright ``RGB`` image in sRGB, without metadata.

    With ``min_side`` it may be reduced, but its shorter side stays at least that long. ``data``
    is the file's content, if already read. Raises ``UnreadableError`` and nothing else.
    """
    with open_photo(path, data) as (file, kind):
        if kind == "RAW":
            with raw.open_raw(file) as sensor:
                image, orientation = raw.render(sensor, min_side)
        else:
            image = _load(file, kind, min_side)
            orientation = pending_orientation(image)
        profile = colour.profile_of(image)
        image = colour.to_eight_bits(image)
        if min_side and (factor := min(image.size) // min_side) > 1:
            image = image.reduce(factor)
        image = colour.to_srgb(image, profile)
        if orientation in _TURNS:
            image = image.transpose(_TURNS[orientation])
        elif image.format:
            image = image.copy()  # Lets go of the file and of the decoder's buffers.
        # A stale orientation or profile would be applied again by whoever saves the image.
        image.info = {}
        return image


def _load(file: BinaryIO, kind: str, min_side: int | None) -> Image.Image:
    image = _open_reduced(file, kind, min_side)
    try:
        image.load()
    except OSError as error:
        if kind != "JPEG" or "truncated" not in str(error):
            raise
        return _load_unterminated_jpeg(file, min_side)
    return image


def _open_reduced(file: BinaryIO, kind: str, min_side: int | None) -> Image.Image:
    image = open_image(file, kind)
    if min_side and min(image.size) >= 2 * min_side:
        image.draft(None, (min_side, min_side))
    return image


def _load_unterminated_jpeg(file: BinaryIO, min_side: int | None) -> Image.Image:
    """Accepts a JPEG that lacks only its end marker, and refuses one that lacks pixels.

    Given the marker, libjpeg makes up whatever is missing. So the file is decoded with two
    different fillings before the marker: if all its data is there, neither is looked at.
    """
    file.seek(0)
    data = file.read().removesuffix(_JPEG_END[:1])
    images = [
        _open_reduced(io.BytesIO(data + filling * 64 + _JPEG_END), "JPEG", min_side)
        for filling in (b"\x00", b"\xaa")
    ]
    if images[0].tobytes() != images[1].tobytes():
        raise UnreadableError(CUT_OFF)
    return images[0]
