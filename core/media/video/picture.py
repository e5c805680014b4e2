"""Turns a decoded frame into upright 8-bit sRGB, with square pixels."""

import struct
from typing import NamedTuple

import av
import numpy as np
from av.video.reformatter import Colorspace
from PIL import Image

from core.media import colour
from core.media.video import hdr

_UNSPECIFIED, _BT2020, _DISPLAY_P3 = 2, 9, 12
_HD_WIDTH = 1280
_WIDEST_PIXEL = 4
_DOLBY_ONLY = ("dvh1", "dvhe")


class Shape(NamedTuple):
    """``stored`` is the size with square pixels, before the ``turns``."""

    stored: tuple[int, int]
    turns: tuple[Image.Transpose, ...]
    grey: bool

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.stored
        return (height, width) if Image.Transpose.TRANSPOSE in self.turns else (width, height)


def shape_of(frame: av.VideoFrame, stream: av.VideoStream) -> Shape:
    aspect = float(stream.sample_aspect_ratio or 1)
    width = frame.width * (aspect if 1 / _WIDEST_PIXEL <= aspect <= _WIDEST_PIXEL else 1)
    # Only Dolby's own decoder knows the colours of its profile 5. They would be green and purple.
    grey = frame.color_trc not in hdr.CURVES and _tag(stream) in _DOLBY_ONLY
    return Shape((max(1, round(width)), frame.height), _turns(frame), grey)


def to_picture(frame: av.VideoFrame, shape: Shape, min_side: int | None) -> Image.Image:
    """With ``min_side``, a larger frame is reduced until its shorter side is that long."""
    scale = min(1.0, min_side / min(shape.stored)) if min_side else 1.0
    width, height = (max(1, round(side * scale)) for side in shape.stored)
    if frame.interlaced_frame:  # The two fields are of different moments, so one is dropped.
        field = _pixels(frame, width, frame.height)[::2]
        image = Image.fromarray(field).resize((width, height), Image.Resampling.BICUBIC)
    else:
        image = Image.fromarray(_pixels(frame, width, height))
    if shape.grey:
        image = image.convert("L").convert("RGB")
    elif frame.color_primaries == _DISPLAY_P3:
        image = colour.to_srgb(image, colour.display_p3_profile())
    for turn in shape.turns:
        image = image.transpose(turn)
    image.info = {}
    return image


def _pixels(frame: av.VideoFrame, width: int, height: int) -> np.ndarray:
    deep = frame.color_trc in hdr.CURVES
    # Players take HD without a label for BT.709, and FFmpeg for BT.601.
    unlabelled_hd = frame.colorspace == _UNSPECIFIED and max(frame.width, frame.height) >= _HD_WIDTH
    unlabelled_hd &= not frame.format.name.startswith("yuvj")  # Motion JPEG is always BT.601.
    pixels = frame.reformat(
        width,
        height,
        "rgb48le" if deep else "rgb24",
        src_colorspace=Colorspace.ITU709 if unlabelled_hd else None,
        src_color_range=frame.color_range,
        interpolation="BICUBIC",
        threads=1,
    ).to_ndarray()
    if deep:
        return hdr.tone_map(
            pixels, frame.color_trc, frame.color_primaries in (_BT2020, _UNSPECIFIED)
        )
    return pixels


def _turns(frame: av.VideoFrame) -> tuple[Image.Transpose, ...]:
    """From the display matrix, since ``frame.rotation`` takes a mirror for a half turn."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return ()
    a, b, _, c, d = struct.unpack_from("=5i", bytes(matrix))
    sideways = abs(b) > abs(a)
    across, down = (c, b) if sideways else (a, d)
    turns = {
        Image.Transpose.TRANSPOSE: sideways,
        Image.Transpose.FLIP_LEFT_RIGHT: across < 0,
        Image.Transpose.FLIP_TOP_BOTTOM: down < 0,
    }
    return tuple(turn for turn, needed in turns.items() if needed)


def _tag(stream: av.VideoStream) -> str:
    try:
        return stream.codec_context.codec_tag
    except UnicodeDecodeError:
        return ""
