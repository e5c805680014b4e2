"""Builds this system's bundle: an AppImage, a Windows installer, or a macOS app in a disk image.

Each holds the environment that `./run` makes, with ThatPhoto installed in it.
"""

import argparse
import os
import shutil
import sys
import tomllib
from importlib import import_module
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
RECIPES = {"linux": "linux", "darwin": "macos", "win32": "windows"}


def main() -> None:
    parser = argparse.ArgumentParser("python packaging/bundle", description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="kept for the next build")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where the bundle goes")
    options = parser.parse_args()
    work, out = options.work.resolve(), options.out.resolve()
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]

    # The set-up's modules read these as they are imported. The last two are for what it has to
    # compile, which would otherwise fit this processor alone.
    os.environ |= {"THATPHOTO_ENV": str(work / "environment"), "THATPHOTO_CUDA": "0"}
    os.environ |= {"HNSWLIB_NO_NATIVE": "1", "CMAKE_ARGS": "-DGGML_NATIVE=OFF -DLLAMA_OPENSSL=OFF"}
    sys.path += [str(PACKAGING / "environment"), str(ROOT)]
    from install import install
    from steps import explained, note

    if sys.platform not in RECIPES:
        sys.exit(f"There is no bundle for {sys.platform}.")
    recipe = import_module(RECIPES[sys.platform])
    with explained():
        recipe.prepare(work)
        install("plots", keep_downloads=True)
        folder = work / "thatphoto-bundle"
        if folder.exists():
            shutil.rmtree(folder)
        recipe.assemble(folder, version)
        note("Compressing the bundle.")
        out.mkdir(parents=True, exist_ok=True)
        bundle = recipe.pack(folder, out, version)
    print(f"{bundle}: {bundle.stat().st_size / 1e6:,.0f} MB")


if __name__ == "__main__":
    main()
