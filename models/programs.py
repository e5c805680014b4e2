"""Starts one of our modules as a process of its own, from an installation or from a bundle."""

import os
import subprocess
import sys
from collections.abc import Sequence
from typing import Any, BinaryIO

if sys.platform == "win32":
    from models import windows_workers

BUNDLE_MARK = "thatphoto-bundle"


def bundled() -> bool:
    """Whether this Python came in the AppImage, the Windows installer or the macOS app."""
    return os.path.exists(os.path.join(sys.prefix, BUNDLE_MARK))


def command(module: str, *arguments: str) -> list[str]:
    # -P keeps the current folder off the import path, and -I the user's own packages too.
    return [sys.executable, "-I" if bundled() else "-P", "-m", module, *arguments]


def start(command: Sequence[str], **options: Any) -> subprocess.Popen[Any]:
    """As ``subprocess.Popen``, but the process is the worker itself, and shows no console."""
    if sys.platform == "win32":
        return windows_workers.start(command, **options)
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
        windows_workers.renew_standard_handles()
    return taken
