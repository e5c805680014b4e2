"""Desktop entries, a Nautilus script and a Dolphin service menu."""

import os
import re
import shlex
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import resources
from desktop_app.integration import files


class _Places(NamedTuple):
    launcher: Path
    open_with: Path
    nautilus: Path
    dolphin: Path
    icon: Path


def install(command: list[str]) -> list[str]:
    at, changing = _places(), [*command, *files.WITH_CHANGES]
    types = "".join(f"{name};" for name in resources.lines("desktop/mime-types.txt"))
    written = files.write(
        {
            at.launcher: files.filled("launcher.desktop", run=_exec([*command, "--"]), types=types),
            at.open_with: files.filled("open-with.desktop", run=_exec(changing), types=types),
            at.nautilus: f'#!/bin/sh\nexec {shlex.join(changing)} "$@"\n'.encode(),
            at.dolphin: files.filled("dolphin.desktop", run=_exec(changing), types=types),
            at.icon: resources.path("icons/app.svg").read_bytes(),
        },
        executable=(at.nautilus, at.dolphin),
    )
    _announce(at.launcher.parent)
    return written


def remove() -> list[str]:
    if removed := files.remove(_places()):
        _announce(_places().launcher.parent)
    return removed


def installed() -> bool:
    return _places().launcher.exists()


def _places() -> _Places:
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    return _Places(
        data / "applications/thatphoto.desktop",
        data / "applications/thatphoto-changes.desktop",
        data / "nautilus/scripts" / files.ACTION,
        data / "kio/servicemenus/thatphoto.desktop",
        data / "icons/hicolor/scalable/apps/thatphoto.svg",
    )


def _exec(command: Sequence[str]) -> str:
    """Quoted as arguments, then escaped as a string, as the Desktop Entry Specification asks."""
    quoted = (
        word if re.fullmatch(r"[\w./-]+", word) else '"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"'
        for word in command
    )
    escapes = {"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t", "%": "%%"}
    return " ".join(quoted).translate(str.maketrans(escapes))


def _announce(applications: Path) -> None:
    """Refreshes the "Open with" lists, on desktops that keep a cache of them."""
    with suppress(OSError, subprocess.TimeoutExpired):
        command = ["update-desktop-database", str(applications)]
        subprocess.run(command, capture_output=True, timeout=20, check=False)
