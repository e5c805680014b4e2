"""A launcher, and an entry in the file manager's menu, for the current user. Imports no Qt."""

import os
import sys
from pathlib import Path
from typing import Protocol

from core.errors import ThatPhotoError
from desktop_app.integration import linux, macos, windows
from models import programs


class _Desktop(Protocol):
    def install(self, command: list[str]) -> list[str]: ...

    def remove(self) -> list[str]: ...

    def installed(self) -> bool: ...


def install(library: Path | None) -> list[str]:
    """Returns the files or registry keys written. It can be repeated, as after a move."""
    try:
        return _desktop().install(_command(library))
    except UnicodeError as error:
        raise ThatPhotoError("a launcher cannot name a path that is not valid UTF-8") from error
    except OSError as error:
        raise ThatPhotoError(f"cannot add the launcher: {error}") from error


def remove() -> list[str]:
    try:
        return _desktop().remove()
    except OSError as error:
        raise ThatPhotoError(f"cannot remove the launcher: {error}") from error


def installed() -> bool:
    return _desktop().installed()


def _desktop() -> _Desktop:
    desktops: dict[str, _Desktop] = {"darwin": macos, "win32": windows}
    return desktops.get(sys.platform, linux)


def _command(library: Path | None) -> list[str]:
    chosen = ["--library", os.path.abspath(library.expanduser())] if library else []
    # An AppImage's Python is gone once it ends. Outside a bundle, the variable is another app's.
    if programs.bundled() and (image := os.environ.get("APPIMAGE")):
        return [image, "launch", *chosen]
    return programs.command("desktop_app.cli", "launch", *chosen)
