"""What one run of text says, whichever way up it is."""

from typing import NamedTuple

import cv2
import numpy as np

from models.text import networks

_HEIGHT, _CLASSIFIER_WIDTH, _WIDEST = 48, 192, 4800
_SIDEWAYS = 1.5
_GREY = 127


class Run(NamedTuple):
    text: str
    confidence: float
    corners: np.ndarray
    """Clockwise from the top left of the text as it is read."""


def recognise(pixels: np.ndarray, corners: np.ndarray) -> Run:
    width, height = extent(corners)
    ways = [np.roll(corners, -1, axis=0) if height >= _SIDEWAYS * width else corners]
    # The classifier errs too often to be obeyed, so it only says what else is worth a try.
    if _seems_upside_down(_cut(pixels, ways[0])):
        ways.append(np.roll(ways[0], 2, axis=0))
        return max((_read(pixels, way) for way in ways), key=_evidence)
    return _read(pixels, ways[0])


def extent(corners: np.ndarray) -> tuple[float, float]:
    width, height = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1)
    return float(width), float(height)


def _evidence(run: Run) -> float:
    """Upside down, a line may be read as one or two characters, with great confidence."""
    return (run.confidence - 0.5) * len(run.text) ** 0.25


def _cut(pixels: np.ndarray, corners: np.ndarray) -> np.ndarray:
    width, height = (max(1, round(side)) for side in extent(corners))
    flat = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    warp = cv2.getPerspectiveTransform(corners, flat)
    strip = cv2.warpPerspective(
        pixels, warp, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    size = (min(_WIDEST, max(8, round(_HEIGHT * width / height))), _HEIGHT)
    how = cv2.INTER_AREA if height > _HEIGHT else cv2.INTER_LINEAR
    return cv2.resize(strip, size, interpolation=how)


def _padded(strip: np.ndarray, width: int) -> np.ndarray:
    return np.pad(strip, [(0, 0), (0, width - strip.shape[1]), (0, 0)], constant_values=_GREY)


def _seems_upside_down(strip: np.ndarray) -> bool:
    start = _padded(strip[:, :_CLASSIFIER_WIDTH], _CLASSIFIER_WIDTH)
    return bool(networks.run(networks.CLASSIFIER, start)[1] > 0.3)


def _read(pixels: np.ndarray, corners: np.ndarray) -> Run:
    """Greedy CTC decoding: the best character of each column, less repeats and blanks."""
    strip = _cut(pixels, corners)
    chances = networks.run(networks.RECOGNISER, _padded(strip, strip.shape[1] + _HEIGHT // 2))
    best = chances.argmax(axis=1)
    kept = (best != 0) & (best != np.r_[0, best[:-1]])
    text = "".join(networks.alphabet()[letter] for letter in best[kept])
    confidence = float(chances.max(axis=1)[kept].mean()) if kept.any() else 0.0
    return Run(" ".join(text.split()), confidence, corners)
