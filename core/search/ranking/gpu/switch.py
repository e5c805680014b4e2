"""Sends a ranking's work to the GPU while there is one that works. It does not import torch."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from models import devices, placement
from models.cast.network import Context
from models.cast.transform import Transform
from models.errors import CancelledError, ModelError, ThatPhotoError

if TYPE_CHECKING:
    from core.search.ranking.gpu.back_end import BackEnd
    from core.search.ranking.stage import Inputs

T = TypeVar("T")


class Gpu:
    """``device`` is the one that was asked for. Until ``start`` has ended, numpy does the work."""

    def __init__(self, device: str | None = "cpu") -> None:
        self._device = device
        self._back_end: BackEnd | None = None
        self._untried = True
        self._starting, self._closed = threading.Lock(), threading.Event()

    @property
    def demanded(self) -> bool:
        """Whether a GPU was named. If not, one search alone is over before torch could load."""
        return self._device in devices.GPUS

    @property
    def possible(self) -> bool:
        return self.demanded or (self._device != "cpu" and devices.gpu_present())

    def start(self, inputs: Callable[[], Inputs]) -> None:
        """Takes seconds. It does nothing the second time, or while another thread is at it."""
        if self._starting.acquire(blocking=False):
            try:
                if self._untried:
                    self._untried = False
                    self._open(inputs)
            finally:
                self._starting.release()

    def attempt(self, work: Callable[[BackEnd], T]) -> T | None:
        """None if the caller must do the work in numpy. The first failure frees the GPU."""
        if self._back_end is None:
            return None
        with devices.gpu_lock:
            try:
                return work(back_end) if (back_end := self._back_end) else None
            except (ThatPhotoError, CancelledError):  # Not the GPU's fault.
                return None
            except Exception as error:  # Each driver has exception types of its own.
                self._back_end = back_end = None
                placement.fell_back("ranking", error)
        devices.release_memory()
        return None

    def transform(self, parameters: Mapping[str, np.ndarray], context: Context) -> Transform:
        """Runs CAST's network."""
        made = self.attempt(lambda back_end: back_end.transform(parameters, context))
        return made or Transform.of(parameters, context)

    def close(self) -> None:
        self._closed.set()
        with self._starting:
            self._back_end, self._untried = None, False

    def _open(self, inputs: Callable[[], Inputs]) -> None:
        try:
            device = devices.choose(self._device)
        except ModelError as error:
            placement.fell_back("ranking", error, "absent")
            return
        try:
            if device != "cpu":
                from core.search.ranking.gpu.back_end import BackEnd

                self._back_end = BackEnd(inputs(), device, self._closed)
            placement.ran("ranking", device)
        except (ThatPhotoError, CancelledError):  # The library is not ready, or was closed.
            self._untried = True
        except Exception as error:
            placement.fell_back("ranking", error)
        devices.release_memory()
