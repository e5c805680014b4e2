"""What kind of machine this is, and the packages that only its own package manager has."""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec

from layout import ROOT, WINDOWS
from steps import SetupError, note

# In the order of the columns of resources/qt-libraries.txt.
_INSTALLERS = ("apt-get install -y", "dnf install -y", "pacman -S --needed --noconfirm")
_LINUX = {"x86_64": "linux-64", "aarch64": "linux-aarch64"}


def conda_platform() -> str:
    """conda-forge's name for this machine. Refuses one that cannot run ThatPhoto."""
    if WINDOWS:
        return "win-64"
    if sys.platform == "darwin":
        # Under Rosetta, Python takes Apple silicon for an Intel processor.
        if _output("sysctl", "-n", "hw.optional.arm64").strip() == "1":
            return "osx-arm64"
        raise SetupError(
            "This Mac has an Intel processor, and torch and ONNX Runtime are no longer built "
            "for those. It needs a Mac with Apple silicon, Windows or Linux."
        )
    if sys.platform == "linux" and platform.machine() in _LINUX:
        return _LINUX[platform.machine()]
    raise SetupError(
        f"Its libraries are not built for {platform.system()} on {platform.machine()}. "
        "`pip install .` may still work, with a compiler."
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
    if no_pip := find_spec("pip") is None:
        missing.append(["python3-pip", "python3-pip", "python-pip"])
    if not missing:
        return
    column = next((n for n, line in enumerate(_INSTALLERS) if shutil.which(line.split()[0])), 0)
    command = _INSTALLERS[column].split() + [row[column] for row in missing]
    if os.geteuid() == 0 and _install(command):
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
    options = {"env": variables, "stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    if command[0] == "apt-get":
        subprocess.call(["apt-get", "update"], **options)
    return subprocess.call(command, **options) == 0


def _output(name: str, *arguments: str) -> str:
    """What the program prints, or nothing if there is no such program."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/sbin", "/usr/sbin"])
    if not (program := shutil.which(name, path=path)):
        return ""
    return subprocess.run([program, *arguments], capture_output=True).stdout.decode("latin-1")
