"""Which processor runs the models."""

import ctypes
import os
import platform
import sys
from functools import cache

from models.errors import ModelError

DEVICES = ("auto", "cuda", "mps", "cpu")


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


def cpu_threads() -> int:
    """Physical cores that this process may use. Sibling threads only slow matrix products."""
    import psutil

    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    return min(cores, len(os.sched_getaffinity(0))) if sys.platform == "linux" else cores


def release_memory() -> None:
    """Hands freed memory back to the system. glibc and torch keep it unless they are asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
    if "torch" not in sys.modules:
        return
    import torch

    if torch.cuda.is_initialized():
        torch.cuda.empty_cache()
    elif torch.backends.mps.is_available():
        torch.mps.empty_cache()


def _available(device: str) -> bool:
    if device == "cpu":
        return True
    # Importing torch takes seconds, so ask it only when the hardware could be there.
    apple = sys.platform == "darwin" and platform.machine() == "arm64"
    if not (apple if device == "mps" else _has_cuda_driver()):
        return False
    import torch

    return bool(torch.backends.mps.is_available() if device == "mps" else torch.cuda.is_available())


def _has_cuda_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True
