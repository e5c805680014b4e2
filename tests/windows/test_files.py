"""Stamps, files that are open, long paths and letter case."""

import os
import shutil
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from core.errors import TransientError
from core.library.exporting import export
from core.media.opening import failures_named, open_regular
from core.media.stamps import stamp_of
from models import paths, storage
from models.paths import long_path, plain_path
from tests.fakes import index, paint


def status(**fields):
    return SimpleNamespace(st_size=5, st_mtime_ns=20, **fields)


def test_a_file_has_one_stamp_by_its_name_its_listing_and_its_handle(tmp_path):
    path = paint(tmp_path / "red.jpg", "red")
    os.utime(path, (10**9, 10**9))
    with os.scandir(tmp_path) as entries, open_regular(str(path)) as file:
        views = os.stat(path), next(entries).stat(), os.fstat(file.fileno())
    assert len({*map(stamp_of, views)}) == 1


def test_stamps_stay_as_libraries_have_stored_them():
    assert stamp_of(status(st_ctime_ns=30, st_birthtime_ns=10)) == "5:20:30"
    listed = status(st_file_attributes=0, st_ctime_ns=10)
    opened = status(st_file_attributes=0, st_ctime_ns=30, st_birthtime_ns=10)
    assert stamp_of(listed) == stamp_of(opened) == "5:20:10"


def test_a_photo_can_be_renamed_and_deleted_while_it_is_read(tmp_path):
    path = paint(tmp_path / "red.jpg", "red")
    with open_regular(str(path)) as file:
        path.rename(tmp_path / "rot.jpg").unlink()
        assert file.read(2) == b"\xff\xd8"
    assert not os.listdir(tmp_path)


def test_a_file_is_replaced_once_its_reader_has_let_go(tmp_path, monkeypatch):
    path = tmp_path / "thumbnail"
    path.write_bytes(b"old")
    with path.open("rb") as reader:
        monkeypatch.setattr(time, "sleep", lambda seconds: reader.close())
        with storage.replacing(path) as partial:
            partial.write_bytes(b"new")
    assert path.read_bytes() == b"new"


def test_a_share_that_drops_out_is_not_the_photos_fault():
    error = OSError(22, "The specified network name is no longer available")
    error.winerror = 64
    with pytest.raises(TransientError, match="network name"), failures_named():
        raise error


@pytest.mark.parametrize(
    ("start", "literal"), [("C:\\", "\\\\?\\C:\\"), ("\\\\nas\\a\\", "\\\\?\\UNC\\nas\\a\\")]
)
def test_only_long_paths_are_given_literally(monkeypatch, start, literal):
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="win32"))
    assert long_path(start + "a.jpg") == start + "a.jpg"
    for rest in ("holiday\\" * 40 + "a.jpg", "📷" * 125):
        assert long_path(start + rest) == long_path(literal + rest) == literal + rest
        assert plain_path(literal + rest) == start + rest


@pytest.fixture
def short_paths_only(monkeypatch):
    """As Windows is by default. Wine knows no limit, and neither do some build machines."""

    def limited(function):
        def call(path=".", *arguments, **options):
            name = str(path)
            assert len(name) < 260 or name.startswith("\\\\?\\"), f"{function} would fail"
            return function(path, *arguments, **options)

        return call

    calls = {os: ("stat", "scandir", "listdir"), os.path: ("exists", "isfile", "isdir")}
    for module, names in calls.items() if sys.platform == "win32" else ():
        for name in names:
            monkeypatch.setattr(module, name, limited(getattr(module, name)))


@pytest.mark.usefixtures("short_paths_only")
def test_a_photo_deep_in_folders_is_indexed_exported_and_moved(fake_workspace, tmp_path):
    path = tmp_path.joinpath("photos", *["a very long name for a holiday"] * 9, "red.jpg")
    paint(Path(long_path(path)), "red")
    sidecar = '{"description": "A red wall", "photoTakenTime": {"timestamp": "1500000000"}}'
    Path(long_path(f"{path}.json")).write_text(sidecar)
    library = fake_workspace.library
    assert index(fake_workspace, tmp_path / "photos") == 1
    [photo] = fake_workspace.collection.photos_at([str(path)])
    assert photo.meta.caption == library.metadata(str(path)).caption == "A red wall"
    copies = export([photo], str(path.parent), lambda: False, lambda done: None)
    assert copies.paths == [str(path.with_name("red (2).jpg"))]
    moved = (tmp_path / "photos").rename(tmp_path / "moved")
    library.move_folder(tmp_path / "photos", moved)
    path = moved / path.relative_to(tmp_path / "photos")
    assert library.catalog().path(0) == str(path)
    shutil.rmtree(long_path(path.parent))


def test_a_photo_renamed_to_other_letter_case_is_still_one_photo(fake_workspace, tmp_path):
    path = paint(tmp_path / "trip" / "red.jpg", "red")
    index(fake_workspace, tmp_path)
    for name, folder in (("on its way.jpg", "on its way"), ("RED.JPG", "Trip")):
        path = path.rename(path.with_name(name)).parent.rename(tmp_path / folder) / name
    assert index(fake_workspace) == 0
    catalog = fake_workspace.library.catalog()
    assert (len(catalog), catalog.path(0)) == (1, str(tmp_path / "Trip" / "RED.JPG"))


def test_a_folder_typed_in_other_letter_case_is_the_same_on_windows(fake_workspace, tmp_path):
    library, folder = fake_workspace.library, tmp_path / "Photos"
    path = paint(folder / "red.jpg", "red")
    index(fake_workspace, folder)
    typed = str.upper if sys.platform == "win32" else str
    assert index(fake_workspace, typed(str(folder))) == 0
    assert library.catalog().find(typed(str(path))).path == str(path)
    shutil.rmtree(folder)
    library.remove_folder(typed(str(folder)))
    assert library.folders() == []
