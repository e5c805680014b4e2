"""Checks of the compiled code that the application needs. Qt itself is not loaded."""

import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from core import qt_libraries
from core.installation import REINSTALL, Fault
from core.library.care.checks.finding import Finding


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
    if lack := qt_libraries.missing():
        return Finding("window", "warning", *lack)
    shown = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    note = "" if shown else "; this terminal has no display"
    return Finding("window", "ok", f"Qt's system libraries are present{note}")
