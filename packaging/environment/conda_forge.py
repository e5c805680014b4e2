"""Installs parts of the environment from conda-forge, with py-rattler.

install PLATFORM FOLDER CACHE PART...   from the platform's lock, or else by solving
lock PLATFORM                           writes the lock anew
"""

import asyncio
import os
import sys
from pathlib import Path

import rattler
from rattler.exceptions import SolverError

CHANNEL = os.environ.get("THATPHOTO_CONDA_FORGE") or "conda-forge"  # The address of a mirror.
LLAMA = "llama.cpp 9222.*"  # Its interface is that of the llama-cpp-python in constraints.txt.
PARTS = {
    "python": ["python 3.11.*"],
    "hnswlib": ["hnswlib 0.8.*"],
    "torch": ["pytorch 2.13.* cpu_generic*", "torchvision * cpu*"],
    "openblas": ["libcblas * *openblas"],
    "llama": [LLAMA],
    "llama-cuda": [f"{LLAMA} cuda*"],
    "compiler": ["gxx_impl_linux-64 14.*", "sysroot_linux-64 2.28.*"],
}
LOCKED = [part for part in PARTS if part != "llama-cuda"]
# torch links to LLVM's OpenMP under both its name and GNU's.
ONE_OPENMP = "_openmp_mutex * *_llvm"
ESSENTIAL = ("python", "torch")
# PyPI gives these, in the same versions on every system.
FROM_PYPI = [
    "filelock",
    "fsspec",
    "jinja2",
    "networkx",
    "numpy",
    "optree",
    "pillow",
    "pybind11",
    "requests",
    "setuptools",
    "sympy",
    "torchvision-extra-decoders",
    "typing_extensions",
]
# Nothing that ThatPhoto loads links to these, but for MKL; see `native.use_openblas`. Beside the
# size, conda-forge's X11 would take the place of the system's under Qt.
UNUSED_ON_LINUX_64 = [
    "ld_impl_linux-64",
    "libcurl",
    "mkl",
    "shaderc",
    "tk",
    "xorg-libx11",
    "xorg-libxrandr",
]


async def solve(platform: str, parts: list[str]) -> dict[str, list[rattler.RepoDataRecord]]:
    """Solves each part to fit those before it, and leaves out one that has no build."""
    solved: dict[str, list[rattler.RepoDataRecord]] = {}
    for part in parts:
        before = {record.name.normalized: record for some in solved.values() for record in some}
        try:
            records = await rattler.solve(
                [CHANNEL],
                PARTS[part],
                platforms=[platform, "noarch"],
                pinned_packages=list(before.values()),
                constraints=PARTS["python"] + [ONE_OPENMP] * (platform == "linux-64"),
                virtual_packages=rattler.VirtualPackage.detect(),
            )
        except SolverError:
            if part in ESSENTIAL:
                raise
            continue
        unused = UNUSED_ON_LINUX_64 if platform == "linux-64" and part != "compiler" else []
        solved[part] = needed(PARTS[part], records, FROM_PYPI + unused)
    return solved


def needed(
    specs: list[str], records: list[rattler.RepoDataRecord], left_out: list[str]
) -> list[rattler.RepoDataRecord]:
    unseen = {record.name.normalized: record for record in records}
    found, specs = [], specs.copy()
    for spec in specs:
        name = rattler.MatchSpec(spec).name.normalized
        if name in unseen and name not in left_out:
            found.append(unseen.pop(name))
            specs += found[-1].depends
    return found


def lock_file(platform: str) -> Path:
    return Path(__file__).with_name(f"{platform}.lock")


def write_lock(platform: str) -> None:
    solved = asyncio.run(solve(platform, LOCKED))
    files: dict[str, tuple[str, str, list[str]]] = {}
    for part in LOCKED:
        for record in solved[part]:
            file, digest = f"{record.subdir}/{record.file_name}", record.sha256.hex()
            files.setdefault(record.name.normalized, (file, digest, []))[2].append(part)
    lines = [f"{file} {digest} {','.join(parts)}\n" for file, digest, parts in files.values()]
    header = "# Written by conda_forge.py: a file of conda-forge, its SHA-256, and who needs it.\n"
    lock_file(platform).write_text(header + "".join(sorted(lines)), encoding="utf-8")


def read_lock(platform: str, parts: list[str]) -> list[rattler.RepoDataRecord]:
    records, channel = [], rattler.Channel(CHANNEL).base_url
    for line in lock_file(platform).read_text(encoding="utf-8").splitlines()[1:]:
        path, digest, users = line.split()
        if set(users.split(",")) & set(parts):
            subdir, file = path.split("/")
            name, version, build = (
                file.removesuffix(".conda").removesuffix(".tar.bz2").rsplit("-", 2)
            )
            package = rattler.PackageRecord(
                name, version, rattler.BuildString(build), 0, subdir, sha256=bytes.fromhex(digest)
            )
            records.append(rattler.RepoDataRecord(package, file, channel + path, channel))
    return records


async def install(platform: str, folder: str, cache: str, *parts: str) -> None:
    if lock_file(platform).exists():
        records = read_lock(platform, list(parts))
    else:
        solved = await solve(platform, list(parts))
        by_name = {record.name.normalized: record for some in solved.values() for record in some}
        records = list(by_name.values())
    await rattler.install(
        records, folder, Path(cache), platform=rattler.Subdir(platform), show_progress=False
    )


def main(action: str, *arguments: str) -> int:
    try:
        if action == "lock":
            write_lock(*arguments)
        else:
            asyncio.run(install(*arguments))
    except Exception as error:  # py-rattler's errors have no common base.
        print(f"{type(error).__name__}: {error}", flush=True)
        return 1
    return 0


if __name__ == "__main__":
    # py-rattler's threads can crash an interpreter that is shutting down.
    os._exit(main(*sys.argv[1:]))
