"""Turns a photo's file into upright 8-bit sRGB pixels."""

from typing import BinaryIO

from PIL import Image

from core.media import colour, raw
from core.media.jpeg_repair import with_end_marker
from core.media.opening import open_image, open_photo, pending_orientation

# Twice the encoders' usual input, so that a reduced decode does not show in the vector.
DECODE_SIDE = 448
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(path: str, min_side: int | None = None, data: bytes | None = None) -> Image.Image:
    """The photo as an upright ``RGB`` image in sRGB, without metadata.

    With ``min_side`` it may be reduced, but its shorter side stays at least that long. ``data``
    is the file's content, if already read. Raises ``UnreadableError`` and nothing else.
    """
    with open_photo(path, data) as (file, kind):
        if kind == "RAW":
            with raw.open_raw(file) as sensor:
                return _finish(*raw.render(sensor, min_side), min_side)
        image = _open_reduced(file, kind, min_side)
        try:
            image.load()
        except OSError as error:
            if kind != "JPEG" or "truncated" not in str(error):
                raise
            image = _open_reduced(with_end_marker(file), kind, min_side)
            image.load()
        return _finish(image, pending_orientation(image), min_side)


def turn_again(image: Image.Image, own: int, wanted: int) -> Image.Image:
    """For a picture that was set upright by its ``own`` orientation, where another is wanted."""
    for orientation in ({6: 8, 8: 6}.get(own, own), wanted):
        if orientation in _TURNS:
            image = image.transpose(_TURNS[orientation])
    return image


def _finish(image: Image.Image, orientation: int, min_side: int | None) -> Image.Image:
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


def _open_reduced(file: BinaryIO, kind: str, min_side: int | None) -> Image.Image:
    image = open_image(file, kind)
    if min_side and min(image.size) >= 2 * min_side:
        image.draft(None, (min_side, min_side))
    return image
