"""The lines of text in a picture, and a glance that tells whether it is worth reading."""

import cv2
import numpy as np
from PIL.Image import Image

from models.text import detection
from models.text.layout import Line, lines
from models.text.recognition import Run, extent, recognise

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
    found = [run for run in runs if run.confidence >= _READ]
    # Up close, the detector loses letters that are large or blurred.
    if (afar := detection.scale_for(image, _GLANCE_PIXELS)) < scale:
        for corners in _largest_first(image, afar)[:_GLANCED_RUNS]:
            found = _with_better(found, recognise(pixels, corners))
    return lines(found, image.size)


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


def _with_better(runs: list[Run], other: Run) -> list[Run]:
    """``other`` takes the place of the runs that it overlaps, if it reads clearly more."""
    apart = [run for run in runs if not _overlap(run, other)]
    gain = _letters([other]) - (_letters(runs) - _letters(apart))
    return [*apart, other] if other.confidence >= _SURELY_READ and gain > 1 else runs


def _overlap(one: Run, other: Run) -> bool:
    shared = cv2.intersectConvexConvex(one.corners, other.corners)[0]
    return bool(shared > min(np.prod(extent(run.corners)) for run in (one, other)) / 2)


def _letters(runs: list[Run]) -> float:
    return sum(run.confidence * sum(map(str.isalnum, run.text)) for run in runs)


def _largest_first(image: Image, scale: float) -> list[np.ndarray]:
    return sorted(detection.regions(image, scale), key=lambda corners: -np.prod(extent(corners)))
