"""OpenCV's face models: YuNet finds the faces, and SFace gives their vectors."""

import cv2
import numpy as np
from PIL.Image import Image

from models.faces.base import FoundFace, found_face, scaled

# YuNet finds faces of about 10 to 300 pixels, so close-ups need a small copy of their own.
_LONG_SIDES = (1120, 320)
_LEAST_SCORE = 0.85
_MOST_OVERLAP = 0.3
# A smaller face has too few pixels to tell one person from another.
_LEAST_PIXELS = 24


class YunetSface:
    def __init__(self, detector: str, recogniser: str) -> None:
        cv2.setNumThreads(1)  # Each photo has a process of its own.
        # OpenCV on Windows cannot open a path outside ASCII, so it gets the contents.
        finding, telling = (np.fromfile(path, np.uint8) for path in (detector, recogniser))
        no_settings = np.empty(0, np.uint8)
        # One for each size, since a change of size costs as much as a detection.
        self._detectors = [
            cv2.FaceDetectorYN.create(
                "onnx", finding, no_settings, (side, side), _LEAST_SCORE, _MOST_OVERLAP
            )
            for side in _LONG_SIDES
        ]
        self._recogniser = cv2.FaceRecognizerSF.create("onnx", telling, no_settings)

    def find(self, image: Image) -> list[FoundFace]:
        factors = [min(1, side / max(image.size)) for side in _LONG_SIDES]
        looks = dict(zip(factors, self._detectors, strict=True))
        rows = np.concatenate([_detect(image, *look) for look in looks.items()])
        rows = rows[rows[:, 2:4].min(axis=1) >= _LEAST_PIXELS]
        kept = cv2.dnn.NMSBoxes(rows[:, :4].tolist(), rows[:, 14].tolist(), 0, _MOST_OVERLAP)
        pixels = _bgr(image)
        return [found_face(image, rows[n, :4], self._vector(pixels, rows[n])) for n in kept]

    def _vector(self, pixels: np.ndarray, row: np.ndarray) -> np.ndarray:
        return self._recogniser.feature(self._recogniser.alignCrop(pixels, row))[0]


def _detect(image: Image, factor: float, detector: cv2.FaceDetectorYN) -> np.ndarray:
    """A row is a box, five landmarks and a score, in the pixels of ``image``."""
    copy = scaled(image, factor)
    detector.setInputSize(copy.size)
    _, rows = detector.detect(_bgr(copy))
    if rows is None:
        return np.empty((0, 15), np.float32)
    return np.asarray(rows * [*np.tile(np.divide(image.size, copy.size), 7), 1], np.float32)


def _bgr(image: Image) -> np.ndarray:
    return cv2.cvtColor(np.asarray(image), cv2.COLOR_RGB2BGR)
