import importlib.util
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest
import skimage.data

from core.ingest.analysers.registry import ANALYSERS
from core.ingest.analysers.text import Text
from core.workspace import Workspace
from models import download, manifest
from models.storage import silent
from tests.fakes import ColourEncoder, ScriptedModel

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The window speaks English whatever the desktop does, but where a test starts a run of its own.
os.environ["THATPHOTO_LANGUAGE"] = os.environ.get("THATPHOTO_TEST_LANGUAGE", "en")
# Reading takes seconds a photo, so a test that wants it asks for `reading`.
ANALYSERS.remove(Text)

REAL_PHOTOS = {
    "astronaut": "astronaut.png",
    "cat": "chelsea.png",
    "coffee": "coffee.png",
    "coins": "coins.png",
    "galaxies": "hubble_deep_field.jpg",
    "motorcycle": "motorcycle_left.png",
    "photographer": "camera.png",
    "rocket": "rocket.jpg",
}


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "posix: needs signals, links, permission bits or names that Windows lacks"
    )


def pytest_runtest_setup(item):
    if os.name != "posix" and item.get_closest_marker("posix"):
        pytest.skip("needs a POSIX system")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("THATPHOTO_FORBID_SKIPS"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def shared():
    """The evaluation data beside the checkout."""
    folder = (Path(__file__).resolve().parents[2] / "shared").resolve()
    if not (folder / "labels").is_dir():
        pytest.skip("needs the evaluation data in ../shared")
    return folder


@pytest.fixture(autouse=True)
def batches_of_two(monkeypatch):
    """So that a handful of photos makes several batches, on any number of cores."""
    monkeypatch.setattr("core.ingest.scheduler._CPU_BATCH", 2)


@pytest.fixture
def reading():
    """Lets the analyser `text` run."""
    ANALYSERS.append(Text)
    yield
    ANALYSERS.remove(Text)


@pytest.fixture
def fake_workspace(tmp_path_factory, monkeypatch):
    """An empty library whose encoder knows colours, with no language model."""
    monkeypatch.setenv("THATPHOTO_MODELS", str(tmp_path_factory.getbasetemp() / "models"))
    monkeypatch.setattr("core.ingest.analysers.header.SETTLE_SECONDS", 0.0)
    directory = tmp_path_factory.mktemp("library")
    with closing(Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())) as opened:
        yield opened


@pytest.fixture
def card(monkeypatch):
    """A pretended GPU."""
    from tests.gpu import pretend  # It imports torch, which takes seconds.

    yield from pretend(monkeypatch)


@pytest.fixture(scope="session")
def real_models(tmp_path_factory):
    """Downloads and prepares the default models, unless that was done before."""
    with closing(Workspace(tmp_path_factory.mktemp("library"))) as opened:
        opened.prepare_encoder(silent)
        # Training is tested too, and would fetch the checkpoint a second time.
        download.fetch(manifest.language_model(), silent)
        opened.prepare_language(silent)


@pytest.fixture
def workspace(real_models, tmp_path_factory):
    """An empty library on the real models."""
    with closing(Workspace(tmp_path_factory.mktemp("library"))) as opened:
        yield opened


@pytest.fixture(scope="session")
def face_models():
    """A folder with dlib's face models, from a package that has a copy of them."""
    return Path(importlib.util.find_spec("face_recognition_models").origin).with_name("models")


@pytest.fixture
def photo_folder(tmp_path_factory):
    """Real photos, from those that scikit-image ships."""
    folder = tmp_path_factory.mktemp("photos")
    for name, source in REAL_PHOTOS.items():
        shutil.copy2(Path(skimage.data.data_dir, source), folder / (name + Path(source).suffix))
    return folder
