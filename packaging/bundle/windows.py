"""The Windows installer, which NSIS compiles from installer.nsi."""

import os
import shutil
from pathlib import Path

import contents
from steps import SetupError, run

import resources

# installer.nsi puts the folder in %LOCALAPPDATA%\Programs\ThatPhoto, and stops at 259 characters.
_LONGEST_PATH = 259 - len(r"C:\Users\twenty characters...\AppData\Local\Programs\ThatPhoto\\")


def prepare(_work: Path) -> None:
    _makensis()


def assemble(folder: Path, _version: str) -> None:
    contents.copy_environment(folder / "thatphoto-env")
    command = f'@"%~dp0thatphoto-env\\python.exe" {contents.START} %*\r\n'
    (folder / "thatphoto.cmd").write_bytes(command.encode())
    longest = max((str(path.relative_to(folder)) for path in folder.rglob("*")), key=len)
    if len(longest) > _LONGEST_PATH:
        raise SetupError(f"This path would be too long once installed: {longest}")


def pack(folder: Path, out: Path, version: str) -> Path:
    installer = out / f"ThatPhoto-{version}-setup.exe"
    values = {
        "FOLDER": folder,
        "ICON": resources.path("icons/app.ico"),
        "INSTALLER": installer,
        "START": contents.START,
        "VERSION": version,
    }
    defined = [f"-D{name}={value}" for name, value in values.items()]
    run(_makensis(), "-V2", "-WX", *defined, Path(__file__).with_name("installer.nsi"))
    return installer


def _makensis() -> str:
    usual = os.path.join(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise SetupError("NSIS is not installed. Run this:\n    winget install NSIS.NSIS")
