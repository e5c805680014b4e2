"""Checks of the compiled code that the application needs. Qt itself is not loaded."""

import ctypes
import os
import shutil
import sys
from collections.abc import Sequence
from importlib.util import find_spec

import resources
from core.installation import REINSTALL, Fault
from core.library.care.checks.finding import Finding

# With each one's column in resources/qt-libraries.txt.
_INSTALLERS = (("dnf install", 2), ("pacman -S --needed", 3), ("apt-get install", 1))


def modules(faults: Sequence[Fault]) -> Finding:
    if not faults:
        return Finding("modules", "ok", "all the Python packages load")
    detail = "\n".join(map(str, faults))
    usable = all(fault.loss for fault in faults)
    return Finding("modules", "warning" if usable else "error", detail, REINSTALL)


def window() -> Finding:
    if find_spec("PySide6") is None:
        return Finding("window", "warning", "PySide6 is not installed", REINSTALL)
    if sys.platform != "linux":
        return Finding("window", "ok", "Qt needs nothing more from this system")
    rows = [line.split() for line in resources.lines("qt-libraries.txt")]
    if missing := [row for row in rows if not _loads(row[0])]:
        installer, column = next(
            (entry for entry in _INSTALLERS if shutil.which(entry[0].split()[0])), _INSTALLERS[-1]
        )
        return Finding(
            "window",
            "warning",
            f"Qt lacks {', '.join(row[0] for row in missing)}",
            f"Run: sudo {installer} {' '.join(row[column] for row in missing)}",
        )
    shown = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    note = "" if shown else "; this terminal has no display"
    return Finding("window", "ok", f"Qt's system libraries are present{note}")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
