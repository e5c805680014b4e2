"""Where in a picture there is text."""

import math

import cv2
import numpy as np
from PIL import Image

from models.text import networks

_STRIDE = 32
_TILE, _OVERLAP = 1920, 96
# The network takes about 200 bytes for each pixel that it looks at.
_TILE_PIXELS = 1_100_000
_MOST_PIXELS = 30e6
# PP-OCR's own settings.
_INK, _SURE, _UNCLIP = 0.3, 0.5, 1.6


def scale_for(image: Image.Image, pixels: float) -> float:
    """What gives the picture that many pixels. A long one gets them for each screenful."""
    short, long = sorted(image.size)
    screenful = short * min(long, 2 * short)
    return math.sqrt(min(pixels / screenful, _MOST_PIXELS / (short * long)))


def regions(image: Image.Image, scale: float) -> list[np.ndarray]:
    """Each run of text as its four corners in ``image``, clockwise from the top left."""
    size = [max(1, round(side * scale)) for side in image.size]
    chances = _chances(np.asarray(image.resize((size[0], size[1]), Image.Resampling.BILINEAR)))
    ink = cv2.dilate((chances > _INK).astype(np.uint8), np.ones((2, 2), np.uint8))
    found = []
    for outline in cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        centre, (width, height), angle = cv2.minAreaRect(outline)
        if min(width, height) >= 3 and _mean_inside(chances, outline) >= _SURE:
            # The network marks only the core of a line.
            margin = _UNCLIP * width * height / (width + height)
            corners = cv2.boxPoints((centre, (width + margin, height + margin), angle))
            found.append(_clockwise(corners * np.divide(image.size, size)))
    return found


def _chances(pixels: np.ndarray) -> np.ndarray:
    """Of each pixel being text. Tiles are joined before lines are sought, so none is cut."""
    chances = np.zeros(pixels.shape[:2], np.float32)
    spans, wide = _spans(*sorted(chances.shape)), pixels.shape[1] > pixels.shape[0]
    for span in spans:
        tile = (slice(None), span) if wide else (span, slice(None))
        height, width = chances[tile].shape
        # Text that fills a thin strip is only found with some room around it.
        top, left = (_STRIDE if side < 3 * _STRIDE else 0 for side in (height, width))
        room = [(top, top + -height % _STRIDE), (left, left + -width % _STRIDE), (0, 0)]
        found = networks.run(networks.DETECTOR, np.pad(pixels[tile], room, "edge"))[0]
        np.maximum(chances[tile], found[top:, left:][:height, :width], out=chances[tile])
    return chances


def _spans(breadth: int, length: int) -> list[slice]:
    longest = min(_TILE, _TILE_PIXELS // breadth)
    count = max(1, math.ceil((length - _OVERLAP) / (longest - _OVERLAP)))
    step = max(1, math.ceil((length - _OVERLAP) / count))
    return [slice(n * step, (n + 1) * step + _OVERLAP) for n in range(count)]


def _mean_inside(chances: np.ndarray, outline: np.ndarray) -> float:
    x, y, width, height = cv2.boundingRect(outline)
    inside = np.zeros((height, width), np.uint8)
    cv2.fillPoly(inside, [outline - (x, y)], (1,))
    return float(chances[y : y + height, x : x + width][inside > 0].mean())


def _clockwise(corners: np.ndarray) -> np.ndarray:
    """Starts with the edge that runs most nearly from left to right."""
    edges = np.roll(corners, -1, axis=0) - corners
    first = int(np.argmax(edges[:, 0] / np.linalg.norm(edges, axis=1)))
    return np.roll(corners, -first, axis=0).astype(np.float32)
