"""The lines of text in a picture, and a glance that tells whether it is worth reading."""

import numpy as np
from PIL.Image import Image

from models.text import detection
from models.text.layout import Line, lines
from models.text.recognition import extent, recognise

_READING_PIXELS, _GLANCE_PIXELS = 2e6, 2e5
# The detector does best on a picture at least this high and wide, so a small one is enlarged.
_SHORT_SIDE, _MOST_ENLARGED = 736, 2
# Reading more would pass the time that a worker is allowed.
_MOST_RUNS = 800
_GLANCED_RUNS = 6
_READ, _SURELY_READ = 0.5, 0.7
_LEGIBLE_PIXELS = 16


def read(image: Image) -> list[Line]:
    """In reading order. ``image`` is upright RGB."""
    enlarged = min(_MOST_ENLARGED, max(1, _SHORT_SIDE / min(image.size)))
    scale = min(enlarged, detection.scale_for(image, _READING_PIXELS))
    pixels = np.asarray(image)
    runs = (recognise(pixels, corners) for corners in _largest_first(image, scale)[:_MOST_RUNS])
    return lines([run for run in runs if run.confidence >= _READ], image.size)


def has_text(image: Image) -> bool:
    """Whether a glance reads a word, or finds writing that is too small to read at a glance."""
    scale = min(1, detection.scale_for(image, _GLANCE_PIXELS))
    regions = _largest_first(image, scale)
    if scale < 1 and any(min(extent(corners)) * scale < _LEGIBLE_PIXELS for corners in regions):
        return True
    pixels, letters = np.asarray(image), ""
    for corners in regions[:_GLANCED_RUNS]:
        if (run := recognise(pixels, corners)).confidence >= _SURELY_READ:
            letters += "".join(filter(str.isalnum, run.text))
        # Two characters make a word in Chinese.
        if len(letters) >= (3 if letters.isascii() else 2):
            return True
    return False


def _largest_first(image: Image, scale: float) -> list[np.ndarray]:
    return sorted(detection.regions(image, scale), key=lambda corners: -np.prod(extent(corners)))
