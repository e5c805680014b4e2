import shutil
from pathlib import Path

import pytest

from core.errors import LibraryError
from tests.fakes import index, paint


@pytest.fixture
def library(fake_workspace, tmp_path):
    paint(tmp_path / "drive/photos/red.jpg", "red")
    paint(tmp_path / "drive/photos/trip/blue.jpg", "blue")
    index(fake_workspace, tmp_path / "drive/photos", tmp_path / "drive/photos/trip")
    return fake_workspace.library


def state(library, tmp_path):
    return [
        (Path(folder.path).relative_to(tmp_path).as_posix(), folder.photos, folder.offline)
        for folder in library.folders()
    ]


@pytest.mark.parametrize(("old", "new"), [("drive", "disk"), ("drive/photos", "disk/photos")])
def test_a_moved_folder_is_followed_without_inference(fake_workspace, library, tmp_path, old, new):
    (tmp_path / "drive").rename(tmp_path / "disk")
    index(fake_workspace)
    assert library.status().offline == 2
    library.move_folder(tmp_path / old, tmp_path / new)
    assert {photo.path for photo in library.catalog().photos} == set(
        map(str, tmp_path.rglob("*.jpg"))
    )
    assert (library.status().offline, library.status().pending) == (0, 0)
    assert index(fake_workspace) == 0
    assert state(library, tmp_path) == [("disk/photos", 1, False), ("disk/photos/trip", 1, False)]


def test_a_move_to_a_place_that_was_already_added_merges(fake_workspace, library, tmp_path):
    shutil.copytree(tmp_path / "drive", tmp_path / "disk")
    index(fake_workspace, tmp_path / "disk/photos")
    library.move_folder(tmp_path / "drive/photos", tmp_path / "disk/photos")
    assert state(library, tmp_path) == [("disk/photos", 1, False), ("disk/photos/trip", 1, False)]
    assert index(fake_workspace) == 0


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("drive/photos", "other", "does not hold the photos"),
        ("drive/photos", "nowhere", "does not exist"),
        ("other", "drive", "not one of"),
    ],
)
def test_a_wrong_move_changes_nothing(library, tmp_path, old, new, cause):
    paint(tmp_path / "other/green.jpg", "green")
    before = library.folders()
    with pytest.raises(LibraryError, match=cause):
        library.move_folder(tmp_path / old, tmp_path / new)
    assert library.folders() == before


def test_a_folder_emptied_on_purpose_can_be_pruned(fake_workspace, library, tmp_path):
    trip = tmp_path / "drive/photos/trip"
    (trip / "blue.jpg").rename(tmp_path / "blue.jpg")
    index(fake_workspace)
    assert state(library, tmp_path)[1] == ("drive/photos/trip", 1, True)
    assert (library.prune_folder(trip), library.prune_folder(trip.parent)) == (1, 0)
    index(fake_workspace)
    assert state(library, tmp_path) == [("drive/photos", 1, False), ("drive/photos/trip", 0, False)]
    (tmp_path / "blue.jpg").rename(trip / "blue.jpg")
    assert index(fake_workspace) == 0
