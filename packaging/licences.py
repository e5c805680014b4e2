"""Lists the licences of what a bundle really holds. The spec calls this."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Some wheels, Qt's among them, come without the text of their licence.
_COMMON_TEXTS = Path("/usr/share/common-licenses")


def write(sources: Iterable[str], folder: Path) -> None:
    """``sources`` are the paths that the bundle's files were taken from."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    bundled = {Path(source) for source in sources if source}
    held = [
        package
        for package in distributions()
        if any(package.locate_file(file) in bundled for file in package.files or ())
    ]
    rows = {_copy_package(package, folder) for package in held}
    rows.add(_copy_python(folder))
    rows.update(_copy_system_libraries({path.name for path in bundled if _is_system(path)}, folder))
    for name in ("Apache-2.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3"):
        if (_COMMON_TEXTS / name).exists():
            shutil.copy(_COMMON_TEXTS / name, folder)
    notice = Path(__file__).with_name("licences.txt").read_text(encoding="utf-8")
    listing = "\n".join(sorted(rows, key=str.lower))
    (folder / "README.txt").write_text(f"{notice}\n{listing}\n", encoding="utf-8")


def _copy_package(package: Distribution, folder: Path) -> str:
    for file in package.files or ():
        if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc"):
            destination = folder.joinpath(package.name, *file.parts[1:])
            destination.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(str(file.locate()), destination)
    about = package.metadata
    classified = [
        line.rpartition(" :: ")[2]
        for line in about.get_all("Classifier", [])
        if line.startswith("License ::")
    ]
    stated = about.get("License-Expression") or about.get("License") or ""
    name = stated if 0 < len(stated) < 200 and "\n" not in stated else ", ".join(classified)
    return f"{package.name} {package.version}: {name or 'see its folder'}"


def _copy_python(folder: Path) -> str:
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (text := Path(place, "LICENSE.txt")).exists():
            shutil.copy(text, folder / "Python.txt")
    return f"Python {sys.version.split()[0]}: PSF-2.0"


def _is_system(path: Path) -> bool:
    shared = re.search(r"\.(so(\.|$)|dylib$|dll$)", path.name, re.IGNORECASE)
    ours = path.is_relative_to(sys.prefix) or "python" in path.name.lower()
    return bool(shared) and path.is_absolute() and not ours


def _copy_system_libraries(names: set[str], folder: Path) -> Iterator[str]:
    owners = {}
    if names and shutil.which("dpkg-query"):
        search = ["dpkg-query", "--search", *(f"*/{name}" for name in names)]
        found = subprocess.run(search, capture_output=True, text=True, check=False).stdout
        owners = {line.rpartition("/")[2]: line.partition(":")[0] for line in found.splitlines()}
    for name in names:
        if name in owners and (text := Path("/usr/share/doc", owners[name], "copyright")).exists():
            (folder / "system").mkdir(exist_ok=True)
            shutil.copy(text, folder / "system" / owners[name])
            yield f"{name}: see system/{owners[name]}"
        else:
            yield f"{name}: from the system that built this bundle, under that system's terms"
