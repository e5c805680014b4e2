"""The system libraries that Qt needs on Linux, and the command that installs them."""

import ctypes
import shutil
import sys

import resources

# With each one's column in resources/qt-libraries.txt.
_INSTALLERS = (("dnf install", 2), ("pacman -S --needed", 3), ("apt-get install", 1))


def missing() -> tuple[str, str] | None:
    """What is missing, and the remedy."""
    if sys.platform != "linux":
        return None
    rows = [line.split() for line in resources.lines("qt-libraries.txt")]
    if not (absent := [row for row in rows if not _loads(row[0])]):
        return None
    installer, column = next(
        (entry for entry in _INSTALLERS if shutil.which(entry[0].split()[0])), _INSTALLERS[-1]
    )
    return (
        f"Qt lacks {', '.join(row[0] for row in absent)}",
        f"Run: sudo {installer} {' '.join(row[column] for row in absent)}",
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
