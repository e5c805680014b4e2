"""How sharp and well exposed a photo is, judged from its thumbnail."""

import io
from functools import lru_cache

import numpy as np
from PIL import Image

from core.library.index.thumbnails import Thumbnails
from core.library.store.photo import Photo

_SIDE = 256
_DARK, _BRIGHT = 12, 245
# Edges this strong, in grey levels, are sharp; stronger ones are no better.
_SHARP_EDGE = 40


class Quality:
    def __init__(self, thumbnails: Thumbnails) -> None:
        self._thumbnails = thumbnails
        self.of = lru_cache(maxsize=1 << 14)(self._judged)

    def _judged(self, photo: Photo) -> float:
        """From 0 to 1. A screenshot, or a photo without a thumbnail, has 0."""
        data = None if photo.meta.screenshot else self._thumbnails.stored(photo)
        if data is None:
            return 0
        image = Image.open(io.BytesIO(data))
        image.draft("L", (_SIDE // 2, _SIDE // 2))
        return quality(image)


def quality(image: Image.Image) -> float:
    """The strongest edges count, not the mean: a sharp face before a soft background is sharp."""
    grey = image.convert("L")
    grey.thumbnail((_SIDE, _SIDE))
    pixels = np.asarray(grey, np.float32)
    if min(pixels.shape) < 3:
        return 0
    # A shaken photo is sharp across the shake, so the softer direction decides.
    edges = min(np.percentile(np.abs(np.diff(pixels, 2, axis)), 99.5) for axis in (0, 1))
    clipped = np.mean((pixels < _DARK) | (pixels > _BRIGHT))
    exposure = (1 - clipped) * (1 - (abs(pixels.mean() - 118) / 137) ** 2)
    return float(edges / (edges + _SHARP_EDGE) * exposure)
