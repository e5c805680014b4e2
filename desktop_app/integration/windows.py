"""A Start menu shortcut, and a verb in Explorer's menu for each kind of photo."""

import importlib
import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path

import resources
from core.values import PHOTO_EXTENSIONS
from desktop_app.integration import files, shortcut

_VERB = r"Software\Classes\SystemFileAssociations\{}\shell\ThatPhoto"
_ALL_VERBS = "HKEY_CURRENT_USER\\" + _VERB.format("*")


def install(command: list[str]) -> list[str]:
    registry = importlib.import_module("winreg")
    program, *arguments = command
    # This twin opens no console.
    program = re.sub(r"(?i)python\.exe$", "pythonw.exe", program)
    icon = str(resources.path("icons/app.ico"))
    line = subprocess.list2cmdline([*arguments, *files.WITH_CHANGES])
    # No shell reads the line, and no Windows file name holds a quote.
    run = f'"{program}" {line}'.replace("%", "%%") + ' "%1"'
    for extension in sorted(PHOTO_EXTENSIONS):
        verb = _VERB.format(extension)
        values = ((verb, "", files.ACTION), (verb, "Icon", icon), (verb + r"\command", "", run))
        for path, name, value in values:
            with registry.CreateKey(registry.HKEY_CURRENT_USER, path) as key:
                registry.SetValueEx(key, name, 0, registry.REG_SZ, value)
    shortcut.write(_shortcut(), program, subprocess.list2cmdline(arguments), icon)
    return [str(_shortcut()), _ALL_VERBS]


def remove() -> list[str]:
    registry, verbs = importlib.import_module("winreg"), []
    for extension in PHOTO_EXTENSIONS:
        for below in (r"\command", ""):
            with suppress(FileNotFoundError):
                registry.DeleteKey(registry.HKEY_CURRENT_USER, _VERB.format(extension) + below)
                verbs = [_ALL_VERBS]
    return files.remove([_shortcut()]) + verbs


def installed() -> bool:
    return _shortcut().exists()


def _shortcut() -> Path:
    return Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/ThatPhoto.lnk")
