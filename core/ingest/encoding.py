"""Hands pictures to the encoder in the portions that suit its processor."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from PIL.Image import Image

from core import priority
from models import devices
from models.encoders.base import GPU_BATCH, Encoder

T = TypeVar("T")


def encode(
    encoder: Encoder, sources: Sequence[T], picture: Callable[[T], Image], step: Callable[[], None]
) -> list[np.ndarray]:
    """A GPU gets whole batches. Otherwise each core takes the next picture as it comes free.

    ``step`` is called before each portion, so a search waits only for those under way.
    """
    size, threads = (GPU_BATCH, 1) if encoder.on_gpu() else (1, devices.cpu_threads())

    def portion(start: int) -> np.ndarray:
        step()
        return encoder.encode_images([picture(each) for each in sources[start : start + size]])

    portions = priority.each_in_background(portion, range(0, len(sources), size), threads)
    return [vector for vectors in portions for vector in vectors]
