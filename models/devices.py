"""Which processor runs the models."""

import ctypes
import os
import platform
import sys
import threading
import warnings
from contextlib import suppress
from functools import cache

from models import placement
from models.errors import ModelError

GPUS = ("cuda", "mps")
DEVICES = ("auto", *GPUS, "cpu")

gpu_lock = threading.RLock()
"""Held around all work on torch's GPU, since MPS crashes when two threads use it at once."""


@cache
def choose(wanted: str | None = None) -> str:
    """CUDA, else MPS, else the CPU, unless ``wanted`` names one."""
    if wanted not in (None, *DEVICES):
        raise ModelError(f"unknown device {wanted!r}; choose from {', '.join(DEVICES)}")
    if wanted in (None, "auto"):
        return next(device for device in DEVICES[1:] if _available(device))
    if not _available(str(wanted)):
        raise ModelError(f"the device {wanted} is not available on this machine")
    return str(wanted)


def gpu_present() -> bool:
    """Whether the machine has one that torch might use. Unlike ``choose``, it is quick."""
    return any(map(_present, GPUS))


@cache
def cpu_threads() -> int:
    """Physical cores that this process may use. Sibling threads only slow matrix products."""
    import psutil

    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    return min(cores, len(os.sched_getaffinity(0))) if sys.platform == "linux" else cores


def on_battery() -> bool:
    import psutil

    # Some systems have no battery sensor, and some drivers fail while the plug is pulled.
    with suppress(AttributeError, OSError):
        battery = psutil.sensors_battery()
        return bool(battery and battery.power_plugged is False)
    return False


def release_memory(gpu: bool = True) -> None:
    """Hands freed memory back to the system. glibc and torch keep it unless they are asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
    if not gpu or "torch" not in sys.modules:
        return
    import torch

    # A GPU that has failed fails here too.
    with gpu_lock, suppress(RuntimeError):
        if torch.cuda.is_initialized():
            torch.cuda.empty_cache()
        elif torch.backends.mps.is_available():
            torch.mps.empty_cache()


def _available(device: str) -> bool:
    if device == "cpu":
        return True
    # Importing torch takes seconds, so ask it only when the hardware could be there.
    if not _present(device):
        return False
    import torch

    if device == "mps":
        return bool(torch.backends.mps.is_available())
    # Torch warns at length of an old driver or card. One note says it instead.
    warnings.filterwarnings("ignore", category=UserWarning, module=r"torch\.cuda")
    if torch.cuda.is_available():
        return True
    try:
        torch.cuda.init()
    except (RuntimeError, AssertionError) as error:
        if "too old" in str(error):
            placement.fell_back("photos", error)
            placement.fell_back("ranking", error)
    return False


def _present(device: str) -> bool:
    if device == "mps":
        return sys.platform == "darwin" and platform.machine() == "arm64"
    return _has_cuda_driver()


def _has_cuda_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True
