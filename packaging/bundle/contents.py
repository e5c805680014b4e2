"""What every bundle holds: a copy of the environment that runs wherever it is put."""

import os
import shutil
from pathlib import Path

import licences
from layout import ENVIRONMENT, PACKAGES, PINS, PROGRAMS, PYTHON, ROOT, SETUP, WINDOWS
from steps import UV, note, run

from models.programs import BUNDLE_MARK

# -I keeps out the packages and variables of any other Python that the user has.
START = "-I -m desktop_app.cli"
# From the environment's folder or site-packages: what only building and installing need.
_FOR_BUILDING = (
    *("conda-meta", "compiler_compat", "include", "Library/include", "share/man", "share/doc"),
    *("ggml", "pip", "pip-*", "torch/include", "torch/lib/*.lib", "thatphoto.pth"),
    *("*.pdb", "DLLs/*.pdb", "Library/bin/*.pdb", "Library/lib/*.lib", "libs", "Tools"),
)


def place(path: Path, folder: Path) -> Path:
    """Where a file of the environment lies in its copy."""
    return folder / path.relative_to(ENVIRONMENT)


def copy_environment(folder: Path) -> None:
    note("Copying the environment.")

    def left_out(parent: str, _names: list[str]) -> list[str]:
        return ["__pycache__", *[SETUP.name] * (Path(parent) == ENVIRONMENT)]

    shutil.copytree(ENVIRONMENT, folder, symlinks=True, ignore=left_out)
    python, packages = place(PYTHON, folder), place(PACKAGES, folder)
    options = ("--no-deps", "--reinstall", "--build-constraints", PINS.as_uri())
    run(UV, "pip", "install", "--python", python, *options, ROOT)
    _prune(folder, packages)
    licences.gather(packages, ENVIRONMENT / "conda-meta", folder / "licences")
    (folder / BUNDLE_MARK).touch()
    _compile(python, packages.parent)


def write_script(path: Path, *lines: str) -> None:
    """A shell script, in which `$here` is its own folder, even if it is run through a link."""
    path.parent.mkdir(parents=True, exist_ok=True)
    start = ("#!/bin/sh", 'here=$(dirname "$(readlink -f "$0")")')
    path.write_text("\n".join([*start, *lines, ""]), encoding="utf-8")
    path.chmod(0o755)


def _prune(folder: Path, packages: Path) -> None:
    unwanted = [p for name in _FOR_BUILDING for top in (folder, packages) for p in top.glob(name)]
    # The packages' own commands name the Python that installed them.
    programs = place(PROGRAMS, folder)
    unwanted += [programs] if WINDOWS else filter(_is_script, programs.iterdir())
    for path in unwanted:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    for path in list(folder.rglob("*")):
        if not os.path.exists(path):
            path.unlink()  # A link to one of those.


def _is_script(path: Path) -> bool:
    return path.is_file() and path.read_bytes().startswith(b"#!")


def _compile(python: Path, modules: Path) -> None:
    """An AppImage cannot keep what Python compiles, and a signed app must not change."""
    note("Compiling Python's modules.")
    # Some packages hold templates, or code for a later Python, so a failure means nothing.
    mode = "py_compile.PycInvalidationMode.UNCHECKED_HASH"
    options = f"sys.argv[1], force=True, quiet=2, workers=0, invalidation_mode={mode}"
    code = f"import compileall, py_compile, sys; compileall.compile_dir({options})"
    run(python, "-I", "-Wignore", "-c", code, modules)
