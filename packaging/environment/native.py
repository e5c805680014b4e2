"""Makes the environment anew: Python, and what PyPI has no fitting build of."""

from __future__ import annotations

import os
import shutil

from layout import DOWNLOADS, ENVIRONMENT, LIBRARIES, PACKAGES, PINS, PYTHON, SETUP
from steps import UV, DiskFull, Offline, SetupError, conda_forge, note, pinned, run

LLAMA_WHEELS = "https://abetlen.github.io/llama-cpp-python/whl/cpu"
PIP = (UV, "pip", "install", "--python", PYTHON)
_INSTEAD_OF_MKL = {
    b"libmkl_rt.so.3\0": b"libcblas.so.3\0\0",
    b"MKL_Set_Num_Threads\0": b"omp_set_num_threads\0",
}


def try_out(platform: str) -> None:
    """Fails if a registry cannot be reached, before an environment that still works is gone."""
    if any(path != SETUP for path in ENVIRONMENT.iterdir()):
        note("The environment that is there is out of date or unfinished, and will be replaced.")
        trial = DOWNLOADS / "trial"
        shutil.rmtree(trial, ignore_errors=True)
        conda_forge("install", platform, trial, DOWNLOADS / "conda", "python")


def make(platform: str, nvidia: bool) -> None:
    _clear()
    parts = ["python", "hnswlib"]
    if platform.startswith("linux") and not nvidia:
        parts.append("torch")  # PyPI's cannot be loaded without gigabytes of CUDA libraries.
    if platform == "linux-64":
        parts.append("openblas")

    def from_conda_forge(*more: str) -> None:
        conda_forge("install", platform, ENVIRONMENT, DOWNLOADS / "conda", *parts, *more)

    note("Installing Python and native libraries from conda-forge.")
    if platform != "win-64":
        from_conda_forge("llama")
    elif nvidia:
        from_conda_forge("llama-cuda")
        try:
            run(*PIP, "--torch-backend", "auto", pinned("torch"), pinned("torchvision"))
        except DiskFull:
            raise
        except SetupError:
            note("torch's CUDA build cannot be had for this driver. Taking the one for the CPU.")
    else:
        from_conda_forge()

    if platform == "win-64" and not has("llama.cpp") and not _makers_llama():
        from_conda_forge("llama")
    if has("llama.cpp"):
        _llama_bindings(with_sources=platform == "linux-64")
    if platform == "linux-64":
        use_openblas()
    _shut_out_users_packages()
    _last_resort("hnswlib", "every search compares every photo, which is slower past 100,000")
    _last_resort("llama-cpp-python", "the chat works by rules, with no language model")


def has(package: str) -> bool:
    """Whether conda-forge's build of it is installed."""
    return any((ENVIRONMENT / "conda-meta").glob(f"{package}-[0-9]*.json"))


def installed(package: str) -> bool:
    return any(PACKAGES.glob(f"{package.replace('-', '_')}-[0-9]*-info"))


def use_openblas() -> None:
    """Points llama.cpp at OpenBLAS, which torch has anyway, in place of 700 MB of MKL.

    It calls two functions of MKL's: the standard `cblas_sgemm`, and one that sets the threads.
    MKL makes it no faster. The lock pins the file, whose names keep their length.
    """
    path = (LIBRARIES / "libggml-blas.so").resolve()
    code = path.read_bytes()
    for old, new in _INSTEAD_OF_MKL.items():
        if old not in code:
            raise SetupError(f"{path} is not the build that the set-up was written for.")
        code = code.replace(old, new)
    path.unlink()  # It is a hard link into the downloads.
    path.write_bytes(code)


def _shut_out_users_packages() -> None:
    """Unlike a virtual environment, this Python would prefer what `pip install --user` left."""
    line = "import site, sys; site.USER_SITE in sys.path and sys.path.remove(site.USER_SITE)"
    (PACKAGES / "own-packages-only.pth").write_text(line, encoding="ascii")


def _clear() -> None:
    for path in ENVIRONMENT.iterdir():
        if path.is_symlink() or not path.is_dir():
            path.unlink()
        elif path != SETUP:
            shutil.rmtree(path)
    (SETUP / "kernels").unlink(missing_ok=True)


def _makers_llama() -> bool:
    """Their wheel for Windows uses AVX2, which conda-forge's build does not."""
    index = os.environ.get("THATPHOTO_LLAMA_WHEELS", LLAMA_WHEELS)
    try:
        options = ("--no-deps", "--only-binary", ":all:", "--default-index", index)
        run(*PIP, *options, pinned("llama-cpp-python"))
    except SetupError:
        note("The makers' build of llama.cpp cannot be had. Trying conda-forge's.")
        return False
    return True


def _llama_bindings(with_sources: bool) -> None:
    """Only the Python files of llama-cpp-python, and the sources that kernels.py compiles."""
    note("Installing llama.cpp's Python bindings. Nothing is compiled.")
    folders = ["llama_cpp", *["vendor/llama.cpp/ggml"] * with_sources]
    settings = ["-Cwheel.cmake=false", *(f"-Cwheel.packages={folder}" for folder in folders)]
    pins = ("--build-constraints", PINS.as_uri())
    run(*PIP, "--no-deps", *pins, *settings, pinned("llama-cpp-python"))


def _last_resort(package: str, without: str) -> None:
    if installed(package):
        return
    if shutil.which("c++") or shutil.which("cl"):
        note(f"There is no ready build of {package} here. Compiling it, in up to ten minutes.")
        try:
            run(*PIP, "--no-deps", pinned(package))
            return
        except (Offline, DiskFull):
            raise  # These pass, and the next try must not take the package for impossible.
        except SetupError:
            note("It does not compile.")
    note(f"Going on without {package}, which has no ready build here: {without}.")
