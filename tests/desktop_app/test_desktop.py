"""The launcher and the file manager's menu, under a home folder of the test's own."""

import configparser
import json
import os
import plistlib
import re
import subprocess
import sys
import threading
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from core.errors import LibraryError
from desktop_app import instance
from desktop_app.cli import desktop
from desktop_app.cli.main import thatphoto
from desktop_app.instance import Instance, Launch
from desktop_app.integration import macos, windows
from desktop_app.ui.desktop import reveal
from models import programs
from tests.fakes import eventually

NAMES = ["-h.jpg", "a, 'b' \"c\" $(touch d) `e` %f\\.jpg", "two\nlines.jpg", "caf\udce9.jpg"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("XDG_DATA_HOME", "THATPHOTO_LIBRARY"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


class Program:
    """Notes the arguments that it was run with."""

    def __init__(self, path):
        self.path, self._note = path, Path(f"{path}.arguments")
        path.parent.mkdir(exist_ok=True)
        path.write_text('#!/bin/sh\nprintf "%s\\0" "$@" > "$0.arguments"\n')
        path.chmod(0o755)

    def arguments(self):
        eventually(lambda: self._note.exists() and self._note.stat().st_size)
        return os.fsdecode(self._note.read_bytes()).split("\0")[:-1]


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    program = Program(tmp_path / 'my $apps `x` "100%" \\ it\'s' / "thatphoto")
    monkeypatch.setenv("APPIMAGE", str(program.path))
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    (tmp_path / programs.BUNDLE_MARK).touch()
    return program


def integrate(*options):
    result = CliRunner().invoke(thatphoto, ["integrate", "--json", *options])
    return json.loads(result.stdout)


def exec_words(file):
    """As the Desktop Entry Specification reads them."""
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(file)
    line = entry[entry.sections()[-1]]["Exec"].replace("\\\\", "\\")
    words = re.findall(r'"((?:[^"\\$`]|\\["\\$`])*)"|(\S+)', line)
    return [(bare or re.sub(r"\\(.)", r"\1", quoted)).replace("%%", "%") for quoted, bare in words]


def test_linux_entries_pass_any_name_and_are_removed_without_a_trace(home, bundle, tmp_path):
    library = str(tmp_path / "my library")
    installed = integrate("--library", library)["installed"]
    launcher, open_with, script, dolphin, _icon = installed
    assert all(Path(path).is_relative_to(home) for path in installed)
    start = [str(bundle.path), "launch", "--library", library]
    assert exec_words(launcher) == [*start, "--", "%F"]
    assert exec_words(open_with) == exec_words(dolphin) == [*start, "--with-changes", "--", "%F"]
    subprocess.run([script, *NAMES], check=True, cwd=tmp_path)
    assert bundle.arguments() == [*start[1:], "--with-changes", "--", *NAMES]
    assert integrate("--remove") == {"removed": installed}
    assert integrate("--remove") == {"removed": []}
    assert not [p for p in home.rglob("*") if p.is_file() and p.name != "mimeinfo.cache"]


def test_a_launcher_never_names_the_appimage_of_the_terminal_that_made_it(monkeypatch):
    monkeypatch.setenv("APPIMAGE", "/apps/Terminal.AppImage")
    assert exec_words(integrate()["installed"][0])[:3] == [sys.executable, "-P", "-m"]


def test_the_nautilus_script_reaches_the_open_window(tmp_path):
    (tmp_path / "click.py").write_text("raise SystemExit('imported from the photo folder')")
    first, arrived = Instance(tmp_path / "library"), []
    assert first.claim(Launch())
    script = integrate("--library", str(first.directory))["installed"][2]
    with subprocess.Popen([script, *NAMES], cwd=tmp_path) as second:
        eventually(lambda: arrived.extend(first.arrivals()) or second.poll() is not None)
    assert second.returncode == 0
    assert arrived[0].photos == tuple(str(tmp_path / name) for name in NAMES)
    assert arrived[0].with_changes


def test_a_launch_takes_over_from_a_window_that_closes_and_names_one_that_hangs(
    tmp_path, monkeypatch
):
    first, claimed = Instance(tmp_path), []
    assert first.claim(Launch())
    with monkeypatch.context() as patch, pytest.raises(LibraryError, match="does not answer"):
        patch.setattr(instance, "PATIENCE_SECONDS", 0)
        Instance(tmp_path).claim(Launch())
    second = threading.Thread(target=lambda: claimed.append(Instance(tmp_path).claim(Launch())))
    second.start()
    eventually(lambda: list(tmp_path.glob(".inbox/*.json")))
    first.release()
    second.join()
    assert (claimed, first.arrivals()) == ([True], [])


def test_a_launcher_shows_its_failure(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(desktop, "_app", lambda: SimpleNamespace(show_failure=shown.append))
    (tmp_path / "file").touch()
    assert CliRunner().invoke(thatphoto, ["launch", "--library", str(tmp_path / "file")]).exit_code
    assert "it is not a folder" in shown[0]


def test_the_finder_action_passes_any_name(home, bundle, tmp_path):
    (tmp_path / programs.BUNDLE_MARK).unlink()
    application, workflow = map(Path, macos.install([str(bundle.path), "launch"]))
    assert "CFBundleDocumentTypes" in plistlib.loads(
        (application / "Contents/Info.plist").read_bytes()
    )
    [step] = plistlib.loads((workflow / "Contents/document.wflow").read_bytes())["actions"]
    script = step["action"]["ActionParameters"]["COMMAND_STRING"]
    subprocess.run(["sh", "-c", script, "-", *NAMES], check=True, cwd=home)
    assert bundle.arguments() == ["launch", "--with-changes", "--", *NAMES]
    assert len(macos.remove()) == 2
    assert not macos.installed()


def test_the_windows_verb_is_written_and_removed(monkeypatch):
    values = {}

    def delete(root, key):
        if values.pop(key, None) is None:
            raise FileNotFoundError

    registry = SimpleNamespace(
        HKEY_CURRENT_USER=1,
        REG_SZ=1,
        CreateKey=lambda root, key: nullcontext(values.setdefault(key, {})),
        SetValueEx=lambda key, name, _, kind, value: key.update({name: value}),
        DeleteKey=delete,
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(windows.shortcut, "write", lambda *_: None)
    windows.install([r"C:\My 1%\python.exe", "launch", "--library", r"D:\a b"])
    command = values[r"Software\Classes\SystemFileAssociations\.heic\shell\ThatPhoto\command"][""]
    assert command == r'"C:\My 1%%\pythonw.exe" launch --library "D:\a b" --with-changes -- "%1"'
    assert windows.remove()
    assert not values


@pytest.mark.parametrize("tool", ["dbus-send", "gdbus"])
def test_show_in_folder_asks_the_file_manager_to_select_the_file(tmp_path, monkeypatch, tool):
    program = Program(tmp_path / "bin" / tool)
    monkeypatch.setenv("PATH", str(program.path.parent))
    assert reveal("/photos/a, 'b'\udce9.jpg")
    said = " ".join(program.arguments())
    assert "FileManager1.ShowItems" in said
    assert "file:///photos/a%2C%20%27b%27%E9.jpg" in said
