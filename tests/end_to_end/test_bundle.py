"""The parts of the bundles that can be tried without building one."""

import json
import plistlib
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUNDLE = ROOT / "packaging/bundle"


def recipe(code, *arguments):
    """On a Python without packages, as the build is."""
    folders = list(map(str, (BUNDLE, ROOT / "packaging/environment", ROOT)))
    start = f"import sys; from pathlib import Path; sys.path += {folders!r}\n"
    command = [sys.executable, "-I", "-S", "-c", start + code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.skipif(sys.platform == "win32", reason="it runs the app's shell scripts")
def test_the_mac_app_starts_its_own_python_wherever_it_is_put(tmp_path):
    code = """import contents, macos
contents.copy_environment = lambda to: contents.write_script(to / "bin/python", 'echo "$0" "$@"')
macos.assemble(Path(sys.argv[1]), "1.2")"""
    assert recipe(code, tmp_path / "built").stderr == ""
    inside = (tmp_path / "built").rename(tmp_path / "Zoë's $apps") / "ThatPhoto.app/Contents"
    about = plistlib.loads((inside / "Info.plist").read_bytes())
    assert (inside / "Resources" / about["CFBundleIconFile"]).is_file()
    said = subprocess.check_output([inside / "MacOS" / about["CFBundleExecutable"]], text=True)
    assert said == f"{inside}/Resources/../MacOS/python -I -m desktop_app.cli launch\n"


def test_an_appimage_runtime_that_was_changed_is_refused(tmp_path, monkeypatch):
    monkeypatch.delenv("THATPHOTO_APPIMAGE_RUNTIME", raising=False)
    (tmp_path / "other").write_bytes(b"\x7fELF")
    code = "import linux; linux._RUNTIME = sys.argv[1]; linux._fetch_runtime(Path(sys.argv[2]))"
    refused = recipe(code, (tmp_path / "other").as_uri(), tmp_path / "runtime")
    assert "is not the file that was expected" in refused.stderr
    assert not (tmp_path / "runtime").exists()


def test_each_package_is_listed_with_the_text_of_its_licence(tmp_path):
    files = {
        "site/heif-1.dist-info/METADATA": "Name: heif\nVersion: 1\nLicense: GPLv2\n",
        "site/heif-1.dist-info/RECORD": "heif-1.dist-info/licenses/x265,,\nheif/licence.py,,\n",
        "site/heif-1.dist-info/licenses/x265": "terms of x265",
        "site/heif/licence.py": "code",
        "meta/readline.json": json.dumps({"extracted_package_dir": str(tmp_path / "download")}),
        "download/info/index.json": '{"name": "readline", "version": "8", "license": "GPL-3.0"}',
        "download/info/licenses/COPYING": "terms of readline",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    out = tmp_path / "out"
    runpy.run_path(str(BUNDLE / "licences.py"))["gather"](tmp_path / "site", tmp_path / "meta", out)
    listed = (out / "README.txt").read_text().splitlines()[-2:]
    assert listed == ["heif 1: GPLv2", "readline 8, from conda-forge: GPL-3.0"]
    assert (out / "heif.txt").read_text().endswith("terms of x265\n\n")
    assert "terms of readline" in (out / "readline.txt").read_text()
