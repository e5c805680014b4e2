"""Gathers the licences of the packages in a bundle: a list of them, and a file for each."""

import json
import re
import shutil
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NOTICE = Path(__file__).with_name("licences.txt")


def gather(packages: Path, conda_records: Path, folder: Path) -> None:
    """``packages`` is the bundle's site-packages. conda-forge's downloads must still be there."""
    folder.mkdir()
    (folder / "README.txt").write_bytes(_NOTICE.read_bytes() + b"\n")
    for package in sorted(distributions(path=[str(packages)]), key=lambda p: p.name.lower()):
        files = {str(file): Path(file.locate()) for file in package.files or ()}
        texts = {name: path for name, path in files.items() if _is_licence(name, path)}
        add(folder, package.name, f"{package.version}: {_stated(package)}", texts.items())
    for record in sorted(conda_records.glob("*.json")):
        info = Path(json.loads(record.read_bytes())["extracted_package_dir"], "info")
        about = json.loads((info / "index.json").read_bytes())
        terms = f"{about['version']}, from conda-forge: {about.get('license', 'see its file')}"
        paths = sorted(path for path in info.glob("licenses/**/*") if path.is_file())
        add(folder, about["name"], terms, [(path.name, path) for path in paths])
    # Those are copied now, and some of torch's have paths too long for Windows.
    for originals in packages.glob("*.dist-info/licenses"):
        shutil.rmtree(originals)


def add(folder: Path, name: str, terms: str, texts: Iterable[tuple[str, Path]]) -> None:
    with (folder / "README.txt").open("a", encoding="utf-8", newline="\n") as listing:
        listing.write(f"{name} {terms}\n")
    for title, path in texts:
        with (folder / f"{name}.txt").open("ab") as file:
            file.write(f"==== {title} ====\n\n".encode() + path.read_bytes() + b"\n\n")


def _is_licence(name: str, path: Path) -> bool:
    named = _LICENCE_FILE.search(path.name) and path.suffix not in (".py", ".pyc", ".pyi")
    return bool(named or ".dist-info/licenses/" in name) and path.is_file()


def _stated(package: Distribution) -> str:
    about = package.metadata
    stated = about.get("License-Expression") or about.get("License") or ""
    if 0 < len(stated) < 200 and "\n" not in stated:
        return stated
    classified = [line for line in about.get_all("Classifier", []) if line.startswith("License ::")]
    return ", ".join(line.rpartition(" :: ")[2] for line in classified) or "see its file"
