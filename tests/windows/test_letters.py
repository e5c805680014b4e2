"""A drive that comes back under another letter. Folders stand in for the drives."""

import os
import shutil

import pytest

from core.ingest.discovery import letters
from tests.fakes import index, paint


@pytest.fixture
def drives(fake_workspace, tmp_path, monkeypatch):
    """The serial numbers of the connected drives. E has three indexed photos."""
    serials = {"E": 7}

    def connected():
        return {f"{tmp_path / letter}{os.sep}": serial for letter, serial in serials.items()}

    monkeypatch.setattr(letters, "connected", connected)
    for colour in ("red", "green", "blue"):
        paint(tmp_path / "E" / "DCIM" / f"{colour}.jpg", colour)
    index(fake_workspace, tmp_path / "E" / "DCIM")
    return serials


def folders(workspace):
    return [(each.path, each.photos, each.offline) for each in workspace.library.folders()]


def test_photos_follow_their_drive_from_letter_to_letter(fake_workspace, tmp_path, drives):
    for old, new in ("EF", "FG"):
        (tmp_path / old).rename(tmp_path / new)
        drives[new] = drives.pop(old)
        assert index(fake_workspace) == 0
        assert folders(fake_workspace) == [(str(tmp_path / new / "DCIM"), 3, False)]


def test_they_follow_it_when_another_card_has_taken_its_letter(fake_workspace, tmp_path, drives):
    (tmp_path / "E").rename(tmp_path / "F")
    paint(tmp_path / "E" / "DCIM" / "white.jpg", "white")
    drives.update(E=8, F=7)
    assert index(fake_workspace) == 0
    assert folders(fake_workspace) == [(str(tmp_path / "F" / "DCIM"), 3, False)]


def test_a_backup_is_not_taken_for_the_drive(fake_workspace, tmp_path, drives):
    shutil.move(tmp_path / "E", tmp_path / "F")
    drives["F"] = drives.pop("E") + 1
    index(fake_workspace)
    assert folders(fake_workspace) == [(str(tmp_path / "E" / "DCIM"), 3, True)]
