"""Where the environment lies, and the stamps that say what it was made from."""

import os
import sys
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PINS = ROOT / "packaging/constraints.txt"
UNUSED = HERE / "unused.txt"
OWN_KERNELS = HERE / "small_batches.cpp"
WINDOWS = sys.platform == "win32"

ENVIRONMENT = Path(os.environ.get("THATPHOTO_ENV") or ROOT / ".venv").resolve()
PYTHON = ENVIRONMENT / ("python.exe" if WINDOWS else "bin/python")
PROGRAMS = ENVIRONMENT / ("Scripts" if WINDOWS else "bin")
LIBRARIES = ENVIRONMENT / ("Library/bin" if WINDOWS else "lib")
PACKAGES = ENVIRONMENT / ("Lib/site-packages" if WINDOWS else "lib/python3.11/site-packages")
SETUP = ENVIRONMENT / "setup"
"""Stamps, locks and tools. It stays when the rest of the environment is made anew."""
DOWNLOADS = SETUP / "downloads"


class Stamp:
    """A file that says a step is finished, for as long as what the step used stays the same."""

    def __init__(self, name: str, *files: Path, facts: str = "") -> None:
        self._path = SETUP / name
        used = b"".join(map(Path.read_bytes, files)) + os.fsencode(f"{ENVIRONMENT} {facts}")
        self._value = b"%08x" % zlib.crc32(used)

    def holds(self) -> bool:
        return self._path.is_file() and self._path.read_bytes() == self._value

    def write(self) -> None:
        self._path.write_bytes(self._value)

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)


_NATIVE = [HERE / "native.py", HERE / "conda_forge.py", HERE / "linux-64.lock"]
_ALL = [*_NATIVE, HERE / "install.py", ROOT / "pyproject.toml", PINS, UNUSED]
NATIVE = Stamp("native", *_NATIVE)
# "ready" runs the app, "plots" adds what evaluations draw with, and "dev" adds the tests' tools.
LEVELS = {name: Stamp(name, *_ALL, facts=str(ROOT)) for name in ("ready", "plots", "dev")}


def kernels_stamp() -> Stamp:
    """For llama.cpp's kernels, which fit one kind of processor. Only Linux on x86-64 has one."""
    with open("/proc/cpuinfo", encoding="utf-8") as lines:
        flags = next((line for line in lines if line.startswith("flags")), "")
    return Stamp("kernels", HERE / "kernels.py", OWN_KERNELS, facts=flags)


def wants_kernels() -> bool:
    return (PACKAGES / "ggml").is_dir() and not kernels_stamp().holds()
