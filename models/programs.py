"""Starts one of our modules as a process of its own, from an installation or from a bundle."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Sequence
from typing import Any, BinaryIO

_WINDOWS_STANDARD_HANDLES = {0: -10, 1: -11}


def command(module: str, *arguments: str) -> list[str]:
    # A bundle has no interpreter but itself. -P keeps the current folder off the import path.
    launcher = ["--run-module"] if getattr(sys, "frozen", False) else ["-P", "-m"]
    return [sys.executable, *launcher, module, *arguments]


def start(command: Sequence[str], **options: Any) -> subprocess.Popen[Any]:
    """As ``subprocess.Popen``, but the process is the worker itself, and shows no console."""
    if sys.platform == "win32":
        # With a hidden console of its own, it is also out of the reach of Ctrl+C.
        options["creationflags"] = subprocess.CREATE_NO_WINDOW
        if command[0] == sys.executable and sys.prefix != sys.base_prefix:
            # A virtual environment's python.exe only launches the real one, with this variable.
            launched = {"__PYVENV_LAUNCHER__": sys.executable}
            options["env"] = {**options.get("env", os.environ), **launched}
            command = [sys._base_executable, *command[1:]]  # type: ignore[attr-defined]
    return subprocess.Popen(command, **options)


def pipes() -> tuple[BinaryIO, BinaryIO]:
    """A worker's requests and answers, taken away from its standard input and output.

    Native libraries print to the one. On Windows they also examine the other as they load, and
    that waits for as long as another thread is reading it.
    """
    taken = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    if sys.platform == "win32":
        import msvcrt

        # In a program without a console, dup2 leaves the system's own record as it was.
        for descriptor, name in _WINDOWS_STANDARD_HANDLES.items():
            handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
            ctypes.windll.kernel32.SetStdHandle(name, handle)
    return taken
