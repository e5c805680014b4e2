"""Compiles llama.cpp's kernels for this processor, on Linux on x86-64.

conda-forge builds them without AVX, which makes the language model several times slower. It works
meanwhile, and takes the new kernels when it is next loaded.
"""

from __future__ import annotations

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from layout import LIBRARIES, OWN_KERNELS, PACKAGES, PYTHON, SETUP, kernels_stamp
from steps import (
    DiskFull,
    Offline,
    SetupError,
    alone,
    conda_forge,
    explained,
    held_locks,
    note,
    run,
)

_SOURCES = PACKAGES / "ggml"
_WORK = SETUP / "kernels-work"
_LOG = SETUP / "kernels.log"
_FILES = (
    "*.c",
    "*.cpp",
    "amx/*.cpp",
    "llamafile/*.cpp",
    "arch/x86/quants.c",
    "arch/x86/repack.cpp",
)
_DEFINED = ["NDEBUG", "_GNU_SOURCE", "GGML_USE_OPENMP", "GGML_USE_LLAMAFILE", "GGML_USE_CPU_REPACK"]
# With fast kernels, BLAS is the slower way to read a prompt. This takes its back end's place.
_NO_BLAS = "void *ggml_backend_blas_reg(void) { return 0; }\n"


def need(wait: bool) -> None:
    with alone("kernels", wait) as had:
        if not had or kernels_stamp().holds():
            return
        _use("")  # Those at hand may be for another processor.
        what = "Compiling llama.cpp's kernels for this processor, which takes about a minute"
        if wait:
            note(f"{what}.")
            build()
            return
        note(f"{what}, in the background. Until then the chat's language model is slower.")
        with open(_LOG, "wb") as log:
            subprocess.Popen(
                [PYTHON, "-E", __file__],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=held_locks(),
            )


def build() -> None:
    """Tries the system's compiler, then one from conda-forge, which is deleted afterwards."""
    _WORK.mkdir(exist_ok=True)
    try:
        if not _with_systems_compiler():
            _compile(_fetch_compiler(), "native")
        _use("native")
    except (Offline, DiskFull) as error:
        note(f"The language model keeps its slower kernels for now. {error}")
        return
    except SetupError as error:
        note(f"The language model keeps its slower kernels. {error}")
        note(f"To try again, delete {SETUP / 'kernels'}")
    finally:
        shutil.rmtree(_WORK, ignore_errors=True)
    kernels_stamp().write()


def build_for(processor: str) -> None:
    """Makes a bundle's, and uses none. conda-forge's compiler keeps them fit for an older glibc."""
    _WORK.mkdir(exist_ok=True)
    _compile(_fetch_compiler(), processor)
    shutil.rmtree(_WORK)


def _fetch_compiler() -> Path:
    note("Fetching a compiler from conda-forge.")
    places = (_WORK / "gcc", _WORK / "conda")
    conda_forge("install", "linux-64", *places, "compiler", cache=_WORK / "uv")
    return _WORK / "gcc/bin/x86_64-conda-linux-gnu-g++"


def _with_systems_compiler() -> bool:
    if compiler := shutil.which("g++"):
        with suppress(SetupError, OSError):
            _compile(Path(compiler), "native")
            return True
    return False


def _compile(compiler: Path, processor: str) -> None:
    """``processor`` is a name that `-march` takes, and ends the names of the two libraries."""
    folder = _SOURCES / "src/ggml-cpu"
    options = ["-O3", f"-march={processor}", "-fPIC", "-fopenmp", "-w"]
    options += [f"-D{name}" for name in _DEFINED]
    options += [f"-I{path}" for path in (_SOURCES / "include", _SOURCES / "src", folder)]

    def compiled(source: Path) -> Path:
        language = ("-xc", "-std=gnu11") if source.suffix == ".c" else ("-std=gnu++17",)
        result = _WORK / f"{source.parent.name}-{source.name}.o"
        renamed = ["-Dllamafile_sgemm=stock_sgemm"] if source.parent.name == "llamafile" else []
        run(compiler, *options, *language, *renamed, "-c", source, "-o", result)
        return result

    sources = [OWN_KERNELS, *(path for pattern in _FILES for path in folder.glob(pattern))]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        objects = list(pool.map(compiled, sorted(sources, key=os.path.getsize, reverse=True)))
    # A bundle keeps them two folders further down.
    link = (compiler, "-shared", "-fPIC", "-Wl,-rpath,$ORIGIN:$ORIGIN/../..", "-Wl,-z,now")
    needs = (LIBRARIES / "libggml-base.so", LIBRARIES / "libgomp.so.1")
    run(*link, *objects, *needs, "-o", LIBRARIES / f"libggml-cpu.so.{processor}")
    (_WORK / "blas.c").write_text(_NO_BLAS, encoding="ascii")
    run(*link, "-xc", _WORK / "blas.c", "-o", LIBRARIES / f"libggml-blas.so.{processor}")
    load = "import ctypes, sys; ctypes.CDLL(sys.argv[1]).ggml_cpu_init()"
    run(PYTHON, "-c", load, LIBRARIES / f"libggml-cpu.so.{processor}")


def _use(ending: str) -> None:
    """Switches the links that llama.cpp loads by. Without an ending, back to conda-forge's."""
    for name in ("libggml-cpu.so", "libggml-blas.so"):
        [ready] = LIBRARIES.glob(f"{name}.0.*")
        link = LIBRARIES / f"{name}.next"
        link.unlink(missing_ok=True)
        link.symlink_to(f"{name}.{ending}" if ending else ready.name)
        link.replace(LIBRARIES / f"{name}.0")


if __name__ == "__main__":
    # Out of Ctrl+C's reach. In a session of its own, Linux would disregard its niceness.
    os.setpgrp()
    os.nice(5)
    with explained():
        build()
