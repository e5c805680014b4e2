"""The parts of the bundle that can be tried without building it."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pillow_heif

ROOT = Path(__file__).resolve().parents[2]


def entry(*arguments):
    command = [sys.executable, "-P", ROOT / "packaging/entry.py", *arguments]
    return subprocess.run(command, input="", capture_output=True, text=True, check=False)


def test_the_bundle_serves_every_worker_and_no_other_module():
    programs = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for package in ("core", "models")
        for path in (ROOT / package).rglob("*.py")
        if '__name__ == "__main__"' in path.read_text(encoding="utf-8")
    }
    assert set(runpy.run_path(str(ROOT / "packaging/entry.py"))["WORKERS"]) == programs
    assert entry("--run-module", "models.language.worker", "{}").returncode == 0
    refused = entry("--run-module", "this")
    assert (refused.returncode, refused.stdout) == (2, "")


def test_the_licences_are_those_of_what_is_bundled(tmp_path):
    runpy.run_path(str(ROOT / "packaging/licences.py"))["write"]([pillow_heif.__file__], tmp_path)
    listing = (tmp_path / "README.txt").read_text()
    assert re.findall(r"^(\w+) [\d.]+: ", listing, re.MULTILINE) == ["pillow_heif", "Python"]
    assert "x265" in listing and "x265" in next(tmp_path.rglob("*bundled*")).read_text()
