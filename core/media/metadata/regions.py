"""The boxes that other programs draw around the faces they name."""

from collections.abc import Sequence

from core.media.metadata.fields import Box, NamedFace


def from_corner(numbers: Sequence[str]) -> Box | None:
    """Microsoft's form: left, top, width and height. None unless it is a box in the picture."""
    try:
        left, top, width, height = map(float, numbers)
    except ValueError:
        return None
    return _clipped(left, top, width, height)


def from_centre(numbers: Sequence[str]) -> Box | None:
    """The Metadata Working Group's form: the centre, width and height."""
    try:
        x, y, width, height = map(float, numbers)
    except ValueError:
        return None
    return _clipped(x - width / 2, y - height / 2, width, height)


def named_face(name: str, box: Box, orientation: int) -> NamedFace:
    """``box`` should be of the stored picture, which EXIF's ``orientation`` sets upright."""
    left, top, width, height = box
    if orientation in (5, 6, 7, 8):
        left, top, width, height = top, left, height, width
    if orientation in (2, 3, 6, 7):
        left = 1 - left - width
    if orientation in (3, 4, 7, 8):
        top = 1 - top - height
    return NamedFace(name, (round(left, 5), round(top, 5), width, height), box)


def _clipped(left: float, top: float, width: float, height: float) -> Box | None:
    if not (width > 0 and height > 0 and -width < left < 1 and -height < top < 1):
        return None
    right, bottom = min(left + width, 1), min(top + height, 1)
    left, top = max(left, 0), max(top, 0)
    return round(left, 5), round(top, 5), round(right - left, 5), round(bottom - top, 5)
