"""What kind of machine this is, and the packages that only its own package manager has."""

from __future__ import annotations

import os
import platform
import re
import shutil
import subprocess
import sys
from functools import partial
from importlib import invalidate_caches
from importlib.util import find_spec
from subprocess import DEVNULL

from layout import ROOT, WINDOWS
from steps import SetupError, note

# In the order of the columns of resources/qt-libraries.txt.
_INSTALLERS = ("apt-get install -y", "dnf install -y", "pacman -S --needed --noconfirm")
# The oldest systems that the pinned wheels of Qt and torch load on.
_LINUX = {"x86_64": ("linux-64", "2.34"), "aarch64": ("linux-aarch64", "2.39")}
_OLDEST_MACOS = "14.0"
_BY_HAND = "With Python 3.11 or later and a compiler, `pip install .` may still work."


def conda_platform() -> str:
    """conda-forge's name for this machine. Refuses one that cannot run ThatPhoto."""
    if WINDOWS:
        return "win-64"
    if sys.platform == "darwin":
        # Under Rosetta, Python takes Apple silicon for an Intel processor.
        if _output("sysctl", "-n", "hw.optional.arm64").strip() != "1":
            raise SetupError(
                "This Mac has an Intel processor, and torch and ONNX Runtime are no longer built "
                "for those. It needs a Mac with Apple silicon, Windows or Linux."
            )
        _require("macOS", _output("sw_vers", "-productVersion").strip(), _OLDEST_MACOS)
        return "osx-arm64"
    if sys.platform == "linux" and platform.machine() in _LINUX:
        name, oldest = _LINUX[platform.machine()]
        library, version = platform.libc_ver()
        if library != "glibc":
            raise SetupError("Its libraries are built for glibc, which this Linux does not use.")
        _require("glibc", version, oldest)
        return name
    raise SetupError(
        f"Its libraries are not built for {platform.system()} on {platform.machine()}. {_BY_HAND}"
    )


def _require(name: str, version: str, oldest: str) -> None:
    found, needed = (list(map(int, re.findall(r"\d+", each))) for each in (version, oldest))
    if found and [*found, 0] < needed:
        raise SetupError(
            f"Its libraries are built for {name} {oldest} or later, and this is {version}. "
            + _BY_HAND
        )


def has_nvidia_gpu() -> bool:
    if chosen := os.environ.get("THATPHOTO_CUDA"):
        return chosen != "0"
    return _output("nvidia-smi", "--list-gpus").startswith("GPU")


def need_packages() -> None:
    """Installs what Linux lacks when root, and otherwise gives the command.

    Only pip is needed to go on, since the command line works without the window's libraries.
    """
    if sys.platform != "linux":
        return
    missing = _missing_for_qt()
    if no_pip := not (find_spec("pip") or find_spec("ensurepip")):
        missing.append(["python3-venv", "python3-pip", "python-pip"])
    if not missing:
        return
    column = next((n for n, line in enumerate(_INSTALLERS) if shutil.which(line.split()[0])), 0)
    command = _INSTALLERS[column].split() + [row[column] for row in missing]
    if os.geteuid() == 0 and _install(command):
        invalidate_caches()
        return
    advice = f"Run this:\n    sudo {' '.join(command)}"
    if no_pip:
        raise SetupError(f"This Python has no pip. {advice}")
    note(f"The window needs system libraries that are missing. {advice}")


def _missing_for_qt() -> list[list[str]]:
    if not (present := _output("ldconfig", "-p")):
        return []
    lines = (ROOT / "resources/qt-libraries.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if line and not line.startswith("#")]
    missing = [packages for library, *packages in rows if f"{library} " not in present]
    if not os.path.isdir("/usr/share/fonts"):
        missing.append(["fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"])
    return missing


def _install(command: list[str]) -> bool:
    if not shutil.which(command[0]):
        return False
    note(f"Installing system packages: {' '.join(command)}")
    variables = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    call = partial(subprocess.call, env=variables, stdin=DEVNULL, stdout=DEVNULL)
    if command[0] == "apt-get":
        call(["apt-get", "update"])
    return call(command) == 0


def _output(name: str, *arguments: str) -> str:
    """What the program prints, or nothing if there is no such program."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/sbin", "/usr/sbin"])
    if not (program := shutil.which(name, path=path)):
        return ""
    return subprocess.run([program, *arguments], capture_output=True).stdout.decode("latin-1")
