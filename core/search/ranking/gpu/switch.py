"""Sends a ranking's work to the GPU while there is one that works. It does not import torch."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from models import devices, placement
from models.cast.network import Context
from models.cast.transform import Transform
from models.errors import ModelError, ThatPhotoError

if TYPE_CHECKING:
    from core.search.ranking.gpu.back_end import BackEnd

T = TypeVar("T")


class Gpu:
    """``device`` is the one that was asked for. Until ``start`` has ended, numpy does the work."""

    def __init__(self, device: str | None = "cpu") -> None:
        self._device = device
        self._back_end: BackEnd | None = None
        self._untried = True
        self._starting = threading.Lock()

    @property
    def demanded(self) -> bool:
        """Whether a GPU was named. If not, one search alone is over before torch could load."""
        return self._device in devices.GPUS

    def start(self, upload: Callable[[BackEnd], object]) -> None:
        """Takes seconds, and does nothing the second time."""
        with self._starting:
            if self._untried:
                self._untried = False
                self._back_end = self._opened(upload)

    def attempt(self, work: Callable[[BackEnd], T]) -> T | None:
        """None if the caller must do the work in numpy. The first failure frees the GPU."""
        if self._back_end is None:
            return None
        with devices.gpu_lock:
            try:
                return work(self._back_end) if self._back_end else None
            except ThatPhotoError:
                raise
            except Exception as error:  # Each driver has exception types of its own.
                self._back_end = None
                placement.fell_back("ranking", error)
        devices.release_memory()
        return None

    def transform(self, parameters: Mapping[str, np.ndarray], context: Context) -> Transform:
        """Runs CAST's network."""
        made = self.attempt(lambda back_end: back_end.transform(parameters, context))
        return made or Transform.of(parameters, context)

    def close(self) -> None:
        with self._starting:
            self._back_end, self._untried = None, False

    def _opened(self, upload: Callable[[BackEnd], object]) -> BackEnd | None:
        try:
            device = devices.choose(self._device)
        except ModelError as error:
            placement.fell_back("ranking", error, "absent")
            return None
        if device == "cpu":
            return None
        try:
            from core.search.ranking.gpu.back_end import BackEnd

            upload(back_end := BackEnd(device))
        except ThatPhotoError:
            self._untried = True  # The library or the encoder is not ready, so the GPU may yet do.
            raise
        except Exception as error:
            back_end = None
            placement.fell_back("ranking", error)
        else:
            placement.ran("ranking", device)
        devices.release_memory()
        return back_end
