"""Makes the environment, or brings it up to date. Each step can be cut off and run again."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile

import native
import system
from layout import (
    DOWNLOADS,
    ENVIRONMENT,
    LEVELS,
    LIBRARIES,
    NATIVE,
    PACKAGES,
    PINS,
    PYTHON,
    ROOT,
    SETUP,
    UNUSED,
    WINDOWS,
)
from steps import Offline, SetupError, alone, fetch_uv, note, run

_FOR_PLOTS = ["matplotlib"]
# The two exceptions hold nothing to compile.
_NO_BUILDS = ("--only-binary=:all:", "--no-binary=thatphoto", "--no-binary=face-recognition-models")


def install(level: str, keep_downloads: bool = False) -> None:
    platform = system.conda_platform()
    _refuse_other_folders()
    with alone("install"):
        if LEVELS[level].holds() and PYTHON.exists():
            return
        _refuse_while_running()
        note(f"Setting up ThatPhoto's environment in {ENVIRONMENT}")
        system.need_packages()
        fetch_uv()
        if not (NATIVE.holds() and PYTHON.exists()):
            native.try_out(platform)
            with alone("kernels"):
                for stamp in (NATIVE, *LEVELS.values()):
                    stamp.remove()
                native.make(platform, system.has_nvidia_gpu())
        NATIVE.remove()  # A package that was cut off may look whole, so then all is made anew.
        try:
            _from_pypi(level)
        except Offline:
            NATIVE.write()
            raise
        NATIVE.write()
        _point_at_checkout()
        _point_at_libraries()
        _prune()
        if not keep_downloads:
            _discard_downloads()
        for name, stamp in LEVELS.items():
            stamp.write()
            if name == level:
                break


def _refuse_other_folders() -> None:
    """The set-up empties the folder, so it must be one of ours."""
    names = {path.name for path in ENVIRONMENT.iterdir()} if ENVIRONMENT.is_dir() else set()
    if names and ENVIRONMENT != ROOT / ".venv" and not (SETUP / "install.lock").exists():
        raise SetupError(f"{ENVIRONMENT} holds other files. Name an empty folder in THATPHOTO_ENV.")


def _refuse_while_running() -> None:
    """Windows keeps the files of a running program, so the set-up would stop half way."""
    try:
        if WINDOWS and PYTHON.exists():
            PYTHON.open("rb+").close()
    except PermissionError:
        raise SetupError("It is still running. Close it, then run the command again.") from None


def _from_pypi(level: str) -> None:
    note("Installing the other packages from PyPI.")
    left_out = ["hnswlib", "llama-cpp-python", *(_FOR_PLOTS if level == "ready" else [])]
    pins = PINS.read_text(encoding="utf-8").splitlines()
    if native.has("pytorch") or any(PACKAGES.glob("torch-*+cu*-info")):
        pins = [line for line in pins if not line.startswith(("torch==", "torchvision=="))]
    for name, lines in (("left-out.txt", left_out), ("pins.txt", pins)):
        (SETUP / name).write_text("\n".join(lines), encoding="utf-8")
    options = ("--excludes", "left-out.txt", "-c", "pins.txt", "--build-constraints", "pins.txt")
    project = f"thatphoto{'[dev]' * (level == 'dev')} @ {ROOT.as_uri()}"
    run(*native.PIP, *options, *_NO_BUILDS, "pip", "--editable", project)


def _point_at_checkout() -> None:
    """In ASCII, since Python 3.11 reads these files in the locale's encoding."""
    for path in PACKAGES.glob("*thatphoto.pth"):
        path.unlink()
    line = f"import sys; sys.path.append({str(ROOT)!a})"
    (PACKAGES / "thatphoto.pth").write_text(line, encoding="ascii")


def _point_at_libraries() -> None:
    """By way of `sys.prefix`, so that it also holds in a bundle, wherever that is put."""
    folder = f"os.path.join(sys.prefix, *{LIBRARIES.relative_to(ENVIRONMENT).parts})"
    # LLVM's OpenMP would keep the cores spinning for 200 ms after the language model has answered.
    steps = ["os.environ.setdefault('KMP_BLOCKTIME', '2')"]
    if native.has("llama.cpp"):
        # Unless the user has since built llama-cpp-python, as `doctor` may advise.
        own = (PACKAGES / "llama_cpp/lib").relative_to(ENVIRONMENT).as_posix()
        built = f"os.path.isdir(os.path.join(sys.prefix, {own!r}))"
        for name in ("LLAMA_CPP_LIB_PATH", "MTMD_CPP_LIB"):
            steps.append(f"{built} or os.environ.setdefault({name!r}, {folder})")
    if WINDOWS:
        steps.append(f"os.add_dll_directory({folder})")
    line = "; ".join(["import os, sys", *steps])
    (PACKAGES / "thatphoto-libraries.pth").write_text(line, encoding="ascii")


def _prune() -> None:
    for pattern in UNUSED.read_text(encoding="utf-8").splitlines():
        if not pattern or pattern.startswith("#"):
            continue
        for path in [*ENVIRONMENT.glob(pattern), *PACKAGES.glob(pattern)]:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()


def _discard_downloads() -> None:
    """In the background, since some disks take longer to delete them than to fetch them."""
    (spent := SETUP / "spent").mkdir(exist_ok=True)
    try:
        DOWNLOADS.rename(f"{tempfile.mkdtemp(dir=spent)}/downloads")
    except OSError:  # On Windows, a virus scanner may have one open.
        shutil.rmtree(DOWNLOADS, ignore_errors=True)
    code, none = "import shutil, sys; shutil.rmtree(sys.argv[1], True)", subprocess.DEVNULL
    command = [sys.executable, "-I", "-c", code, str(spent)]
    subprocess.Popen(command, stdin=none, stdout=none, stderr=none, start_new_session=True)
