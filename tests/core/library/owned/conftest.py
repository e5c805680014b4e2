from contextlib import closing

import pytest

from core.workspace import Workspace
from tests.fakes import ColourEncoder, ScriptedModel, dated, index, paint


@pytest.fixture
def folder(fake_workspace, tmp_path):
    """Indexed. The green photo has no date."""
    folder = tmp_path / "photos"
    paint(folder / "red.jpg", "red", **dated("2019-07-01"))
    paint(folder / "blue.jpg", "blue", **dated("2021-07-01"))
    paint(folder / "green.png", "green")
    index(fake_workspace, folder)
    return folder


@pytest.fixture
def collection(fake_workspace, folder):
    return fake_workspace.collection


@pytest.fixture
def at(collection, folder):
    return lambda *names: collection.photos_at([str(folder / name) for name in names])


@pytest.fixture
def reopen():
    return lambda path: closing(Workspace(path, encoder=ColourEncoder(), language=ScriptedModel()))
