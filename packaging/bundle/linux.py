"""The AppImage: its makers' runtime, followed by a squashfs of the bundle's folder."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path
from string import Template
from urllib.request import urlopen

import contents
import kernels
import licences
import system
from layout import LIBRARIES, OWN_KERNELS, PACKAGES, Stamp
from steps import SetupError, note, run

import resources

_RUNTIME = "https://github.com/AppImage/type2-runtime/releases/download/20251108/runtime-x86_64"
_RUNTIME_SHA256 = "2fca8b443c92510f1483a883f60061ad09b46b978b2631c807cd873a47ec260d"
_AVX2 = "x86-64-v3"
# Debian's packages of the small libraries that Qt needs on X11, and many desktops lack.
_XCB = (
    *("libxcb-cursor0", "libxcb-icccm4", "libxcb-image0", "libxcb-keysyms1"),
    *("libxcb-render-util0", "libxcb-util1"),
)


def prepare(work: Path) -> None:
    if system.conda_platform() != "linux-64" or not shutil.which("dpkg-query"):
        raise SetupError("The AppImage is built on Debian or Ubuntu, on x86-64.")
    if not (shutil.which("mksquashfs") and all(map(_files_of, _XCB))):
        raise SetupError(f"Run this:\n    sudo apt-get install squashfs-tools {' '.join(_XCB)}")
    if not _runtime(work).is_file():
        _fetch_runtime(_runtime(work))


def assemble(folder: Path, version: str) -> None:
    _need_kernels()
    environment = folder / "usr"
    contents.copy_environment(environment)
    _place_kernels(contents.place(LIBRARIES, environment))
    _add_xcb(environment)
    contents.write_script(
        folder / "AppRun",
        "# Started with nothing, as by a double click, it shows any failure in a window.",
        '[ "$#" -gt 0 ] || set -- launch',
        f'exec "$here/usr/bin/python" {contents.START} "$@"',
    )
    types = "".join(f"{name};" for name in resources.lines("desktop/mime-types.txt"))
    entry = Template(resources.text("desktop/launcher.desktop") + "X-AppImage-Version=$version\n")
    filled = entry.substitute(run="AppRun launch --", types=types, version=version)
    (folder / "thatphoto.desktop").write_text(filled, encoding="utf-8")
    shutil.copy(resources.path("icons/app.svg"), folder / "thatphoto.svg")
    (folder / ".DirIcon").symlink_to("thatphoto.svg")


def pack(folder: Path, out: Path, version: str) -> Path:
    image, runtime = out / f"ThatPhoto-{version}-x86_64.AppImage", _runtime(folder.parent)
    start = runtime.read_bytes()
    options = ("-offset", str(len(start)), "-noappend", "-all-root", "-no-xattrs", "-no-progress")
    run(
        "mksquashfs", folder, image, *options, "-quiet", "-comp", "zstd", "-Xcompression-level", "9"
    )
    with image.open("r+b") as file:
        file.write(start)
    image.chmod(0o755)
    return image


def _runtime(work: Path) -> Path:
    return Path(os.environ.get("THATPHOTO_APPIMAGE_RUNTIME") or work / f"runtime-{_RUNTIME_SHA256}")


def _fetch_runtime(path: Path) -> None:
    if os.environ.get("THATPHOTO_APPIMAGE_RUNTIME"):
        raise SetupError(f"THATPHOTO_APPIMAGE_RUNTIME names {path}, which is no file.")
    try:
        with urlopen(_RUNTIME, timeout=60) as response:
            runtime = response.read()
    except OSError as error:
        advice = "Name a copy in THATPHOTO_APPIMAGE_RUNTIME."
        raise SetupError(f"{_RUNTIME} cannot be fetched ({error}). {advice}") from error
    if hashlib.sha256(runtime).hexdigest() != _RUNTIME_SHA256:
        raise SetupError(f"{_RUNTIME} is not the file that was expected.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".part").write_bytes(runtime)
    path.with_suffix(".part").replace(path)


def _files_of(package: str) -> list[Path]:
    listed = subprocess.run(["dpkg-query", "--listfiles", f"{package}:amd64"], capture_output=True)
    return [Path(os.fsdecode(line)) for line in listed.stdout.splitlines()]


def _add_xcb(environment: Path) -> None:
    for package in _XCB:
        [library] = [path for path in _files_of(package) if path.suffixes[:-1] == [".so"]]
        # Qt looks only in its own folder, and `doctor` only in Python's.
        for folder in (PACKAGES / "PySide6/Qt/lib", LIBRARIES):
            shutil.copy(library, contents.place(folder, environment))
        text = ("copyright", Path("/usr/share/doc", package, "copyright"))
        licences.add(environment / "licences", package, "from Debian or Ubuntu: MIT", [text])


def _need_kernels() -> None:
    stamp = Stamp("bundle-kernels", Path(kernels.__file__), OWN_KERNELS)
    if not (stamp.holds() and (LIBRARIES / f"libggml-blas.so.{_AVX2}").exists()):
        note("Compiling llama.cpp's kernels for AVX2.")
        kernels.build_for(_AVX2)
        stamp.write()


def _place_kernels(libraries: Path) -> None:
    """glibc looks in this folder first if the processor has AVX2, and else finds conda-forge's."""
    faster = libraries / "glibc-hwcaps" / _AVX2
    faster.mkdir(parents=True)
    for name in ("libggml-cpu.so", "libggml-blas.so"):
        (libraries / f"{name}.{_AVX2}").rename(faster / f"{name}.0")
