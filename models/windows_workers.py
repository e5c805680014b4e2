"""What ``programs`` needs on Windows, and imports only there."""

# ruff: noqa: E402
import sys

assert sys.platform == "win32"

import ctypes
import msvcrt
import os
import struct
import subprocess
from collections.abc import Sequence
from ctypes.wintypes import HANDLE
from functools import cache
from typing import Any

_STANDARD_HANDLES = {0: -10, 1: -11}
_EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000
_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = HANDLE


def start(command: Sequence[str], **options: Any) -> subprocess.Popen[Any]:
    if command[0] == sys.executable and sys.prefix != sys.base_prefix:
        # A virtual environment's python.exe only launches the real one, with this variable.
        options["env"] = {**options.get("env", os.environ), "__PYVENV_LAUNCHER__": sys.executable}
        command = [sys._base_executable, *command[1:]]  # type: ignore[attr-defined]
    # With a hidden console of its own, it is also out of the reach of Ctrl+C.
    process = subprocess.Popen(command, creationflags=subprocess.CREATE_NO_WINDOW, **options)
    _kernel.AssignProcessToJobObject(_job(), HANDLE(process._handle))  # type: ignore[attr-defined]
    return process


def renew_standard_handles() -> None:
    """In a program without a console, ``dup2`` leaves the system's own record as it was."""
    for descriptor, name in _STANDARD_HANDLES.items():
        _kernel.SetStdHandle(name, HANDLE(msvcrt.get_osfhandle(descriptor)))


@cache
def _job() -> HANDLE:
    """Its processes end with ours, even one that hangs and cannot see its input close."""
    job = HANDLE(_kernel.CreateJobObjectW(None, None))
    limits = struct.pack("16xI124x", _KILL_ON_CLOSE)
    _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
    return job
