"""A package that is missing or broken is named, with the remedy, and never with a traceback."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from core import installation
from core.library.care.checks import system

ROOT = Path(installation.__file__).parents[1]
MISSING = "raise ModuleNotFoundError(name=__name__)"
RAISING = "raise OSError('a long story\\nlibfoo.so: cannot open shared object file')"
CRASHING = "import os; os._exit(132)"


@pytest.fixture
def spoil(tmp_path, monkeypatch):
    """Puts a package in front of the installed one, for the processes that are started."""
    (folder := tmp_path / "spoiled").mkdir()
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (folder, ROOT))))
    monkeypatch.setenv("THATPHOTO_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("THATPHOTO_LIBRARY", str(tmp_path / "library"))

    def spoil(package, code):
        (folder / f"{package}.py").write_text(code, encoding="utf-8")

    for slow in ("torch", "transformers"):
        spoil(slow, "")
    return spoil


def thatphoto(*arguments):
    command = [sys.executable, "-P", "-m", "desktop_app.cli", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert "Traceback" not in done.stderr
    return done


@pytest.mark.parametrize(
    ("package", "code", "cause"),
    [
        ("click", MISSING, "click is not installed"),
        ("numpy", RAISING, "numpy does not load (libfoo.so: cannot open shared object file)"),
        ("sentencepiece", RAISING, "sentencepiece does not load"),
        ("onnxruntime", CRASHING, "onnxruntime crashes as it loads (exit status 132)"),
    ],
)
def test_doctor_names_the_package_and_the_remedy(spoil, package, code, cause):
    spoil(package, code)
    done = thatphoto("--device", "cpu", "doctor", "--json")
    report = json.loads(done.stdout)
    [modules] = [check for check in report["checks"] if check["name"] == "modules"]
    assert (done.returncode, report["ok"], modules["state"]) == (1, False, "error")
    assert modules["detail"].startswith(cause) and modules["advice"] == installation.REINSTALL
    assert cause in done.stderr


def test_any_other_command_says_it_in_one_line(spoil):
    spoil("numpy", MISSING)
    done = thatphoto("search", "doctor")
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert "numpy is not installed" in line and installation.REINSTALL in line


def test_a_package_that_we_can_do_without_is_a_warning_that_says_what_is_lost(spoil, monkeypatch):
    spoil("hnswlib", CRASHING)
    spoil("llama_cpp", MISSING)
    listed = [line for line in installation.resources.lines("packages.txt") if "|" in line]
    monkeypatch.setattr("resources.lines", lambda name: listed)
    finding = system.modules(installation.faults.__wrapped__())
    assert finding.state == "warning"
    assert "searched more slowly" in finding.detail and "combined by rules" in finding.detail


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks what Qt needs")
@pytest.mark.parametrize("library", ["libxcb-cursor.so.0", "libEGL.so.1"])
def test_a_window_that_lacks_a_system_library_says_how_to_get_it(
    spoil, tmp_path, monkeypatch, library
):
    (tmp_path / library).touch()
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.delenv("DISPLAY", raising=False)
    done = thatphoto()
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and library in line and "Run: sudo " in line


def test_a_fault_of_our_own_is_not_blamed_on_the_installation():
    with pytest.raises(ValueError) as raised:
        json.loads("{")
    assert installation.fault_behind(raised.value) is None
