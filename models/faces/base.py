"""What every face model is given, and what it gives back."""

from typing import NamedTuple, Protocol

import numpy as np
from PIL import Image


class FoundFace(NamedTuple):
    box: tuple[float, float, float, float]
    """Left, top, width and height, as fractions of the picture."""
    vector: np.ndarray
    """Of unit length."""


class FaceFinder(Protocol):
    """Holds state between calls, so it serves one thread."""

    def find(self, image: Image.Image) -> list[FoundFace]: ...


def found_face(image: Image.Image, box: np.ndarray, vector: np.ndarray) -> FoundFace:
    """``box`` is in pixels, and may reach past the picture's edge."""
    start = np.clip(box[:2] / image.size, 0, 1)
    end = np.clip((box[:2] + box[2:]) / image.size, 0, 1)
    left, top, width, height = np.concatenate([start, end - start]).tolist()
    return FoundFace((left, top, width, height), vector / np.linalg.norm(vector))


def scaled(image: Image.Image, factor: float) -> Image.Image:
    size = max(1, round(image.width * factor)), max(1, round(image.height * factor))
    return image.resize(size, Image.Resampling.BILINEAR)
