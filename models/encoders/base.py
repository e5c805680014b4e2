"""What the rest of the application expects of an encoder."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from PIL.Image import Image

from models.storage import Report

GPU_BATCH = 64


class Scaling(NamedTuple):
    """The arguments of ``Image.resize``."""

    size: tuple[int, int]
    resample: int


class Encoder(Protocol):
    """Cheap to construct, loaded on first use, and safe to call from several threads.

    Both methods return one float32 unit vector per input, or raise ``ModelError``.
    """

    name: str

    def ready(self) -> bool:
        """Whether it can run without a download or a conversion."""

    def prepare(self, report: Report) -> None: ...

    def encode_texts(self, texts: Sequence[str]) -> np.ndarray: ...

    def encode_images(self, images: Sequence[Image]) -> np.ndarray: ...

    def scaling(self) -> Scaling | None:
        """How it first resizes a photo, if it says. A caller may do that, in another process."""

    def on_gpu(self) -> bool:
        """Whether photos are encoded on a GPU, which is quick only with whole batches."""

    def unload(self) -> None: ...

    def unload_images(self) -> None:
        """Frees what only photos need, where the back end keeps that apart."""


class Towers(Protocol):
    """A loaded checkpoint. Its vectors need not have unit length."""

    def texts(self, texts: Sequence[str]) -> np.ndarray: ...

    def images(self, images: Sequence[Image]) -> np.ndarray: ...


def unit(vectors: np.ndarray) -> np.ndarray:
    vectors = vectors.astype(np.float32)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
