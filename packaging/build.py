"""Builds a bundle that needs no Python and no compiler: python packaging/build.py"""

import argparse
import os
import re
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CONSTRAINTS = ROOT / "packaging/constraints.txt"
CPU_TORCH_INDEX = "https://download.pytorch.org/whl/cpu"
# Without these, both are compiled for the very processor of this machine.
PORTABLE = {"CMAKE_ARGS": "-DGGML_NATIVE=OFF -DLLAMA_OPENSSL=OFF", "HNSWLIB_NO_NATIVE": "1"}
COMPILED = ("llama-cpp-python", "hnswlib")
# open_clip would bring torchvision, which must come from the same build as torch.
NOT_FROM_PYPI = ("torch", "open-clip-torch")


def install(environment: Path, torch_wheel: Path | None) -> Path:
    """Makes or updates an environment for the bundle alone, and returns its Python."""
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(environment, with_pip=True)

    def pip(*arguments: str | Path) -> None:
        command = [python, "-m", "pip", "install", "--no-compile", "--disable-pip-version-check"]
        subprocess.run([*command, *arguments], check=True, env=os.environ | PORTABLE)

    # pip's cache does not tell builds with different options apart.
    sources = ("--no-cache-dir", "--no-binary", ",".join(COMPILED))
    pip("--constraint", CONSTRAINTS, *sources, *COMPILED)
    if torch_wheel:
        pip(torch_wheel)
    else:
        # On Linux, PyPI's torch cannot be loaded without gigabytes of CUDA libraries.
        index = ("--extra-index-url", CPU_TORCH_INDEX) if sys.platform == "linux" else ()
        [pinned] = re.findall(r"^torch==.*$", CONSTRAINTS.read_text(), re.MULTILINE)
        pip(*index, pinned + "+cpu" * bool(index))
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    wanted = [line for line in listed if re.split(r"[^\w-]", line)[0] not in NOT_FROM_PYPI]
    pip("--constraint", CONSTRAINTS, "pyinstaller", "pyinstaller-hooks-contrib", *wanted)
    pip("--no-deps", "--force-reinstall", ROOT)
    return python


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--torch", type=Path, metavar="WHEEL", help="a CPU build of torch to use")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="kept for the next build")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where the bundle goes")
    options = parser.parse_args()
    work, out = options.work.resolve(), options.out.resolve()
    os.environ.pop("PYTHONPATH", None)
    python = install(work / "environment", options.torch)
    places = ("--workpath", work / "pyinstaller", "--distpath", out)
    spec = ROOT / "packaging/thatphoto.spec"
    subprocess.run([python, "-P", "-m", "PyInstaller", "--noconfirm", *places, spec], check=True)
    bundle = out / ("ThatPhoto.app" if sys.platform == "darwin" else "thatphoto")
    size = sum(path.lstat().st_size for path in bundle.rglob("*") if not path.is_dir())
    print(f"{bundle}: {size / 1e6:,.0f} MB")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed at: {' '.join(map(str, error.cmd))}")
