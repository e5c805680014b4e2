import os
import shutil

import pytest
from PIL import Image

from core.doctor import check_user_data, repair_user_data
from core.errors import DamagedUserDataError, LibraryError
from core.search.understanding.request import Request
from tests.core.library.killing import killed_copies
from tests.fakes import dated, index, names, paint


@pytest.fixture(autouse=True)
def owned(collection, at):
    collection.favourites.set(at("red.jpg", "green.png"), True)
    collection.albums.create("Pets", at("red.jpg", "green.png"))


def held(workspace):
    """The names of the favourites, which the album must agree with."""
    collection = workspace.collection
    favourites = sorted(names(collection.photos(None)))
    assert sorted(names(collection.photos(collection.albums.get("Pets")))) == favourites
    return favourites


def rotate(path, **options):
    with Image.open(path) as image:
        image.rotate(90, expand=True).save(path, **options)


def test_a_move_and_a_rename(fake_workspace, folder):
    (folder / "2019").mkdir()
    (folder / "red.jpg").rename(folder / "2019" / "red.jpg")
    (folder / "green.png").rename(folder / "frog\udcff.png")
    index(fake_workspace)
    assert held(fake_workspace) == ["frog\udcff.png", "red.jpg"]


@pytest.mark.parametrize("options", [dated("2019-07-01"), {}, dated("2018-01-01")])
def test_an_edit_in_place_and_then_a_rename(fake_workspace, folder, options):
    """The editor keeps the date, strips it, or corrects it."""
    rotate(folder / "red.jpg", **options)
    rotate(folder / "green.png")
    index(fake_workspace)
    for old, new in (("red.jpg", "a.jpg"), ("green.png", "b.png")):
        (folder / old).rename(folder / new)
    index(fake_workspace)
    assert held(fake_workspace) == ["a.jpg", "b.png"]


def test_an_edit_and_a_move_between_two_scans(fake_workspace, folder):
    rotate(folder / "red.jpg", **dated("2019-07-01"))
    (folder / "sorted").mkdir()
    (folder / "red.jpg").rename(folder / "sorted" / "red.jpg")
    index(fake_workspace)
    assert held(fake_workspace) == ["green.png", "red.jpg"]


def test_copies_share_a_heart_and_keep_it_when_one_is_edited(fake_workspace, folder):
    shutil.copy(folder / "green.png", folder / "copy.png")
    index(fake_workspace)
    rotate(folder / "copy.png")
    index(fake_workspace)
    assert held(fake_workspace) == ["copy.png", "green.png", "red.jpg"]


def test_another_photo_at_the_old_path_inherits_nothing(fake_workspace, folder):
    (folder / "green.png").rename(folder / "moved.png")
    paint(folder / "green.png", "yellow")
    paint(folder / "red.jpg", "black", **dated("2024-03-01"))
    index(fake_workspace)
    assert held(fake_workspace) == ["moved.png"]


def test_two_photos_that_swap_names(fake_workspace, folder):
    for old, new in (("red", "spare"), ("blue", "red"), ("spare", "blue")):
        (folder / f"{old}.jpg").rename(folder / f"{new}.jpg")
    index(fake_workspace)
    assert held(fake_workspace) == ["blue.jpg", "green.png"]


def test_a_photo_that_comes_back_from_the_bin(fake_workspace, folder):
    (folder / "red.jpg").rename(folder.parent / "binned.jpg")
    index(fake_workspace)
    assert held(fake_workspace) == ["green.png"]
    (folder.parent / "binned.jpg").rename(folder / "back.jpg")
    index(fake_workspace)
    assert held(fake_workspace) == ["back.jpg", "green.png"]


def test_an_unplugged_drive_that_returns_under_another_name(fake_workspace, folder):
    elsewhere = folder.rename(folder.with_name("E"))
    index(fake_workspace)
    assert held(fake_workspace) == ["green.png", "red.jpg"]
    assert all(photo.offline for photo in fake_workspace.collection.photos(None))
    fake_workspace.library.remove_folder(folder)
    index(fake_workspace, elsewhere)
    assert held(fake_workspace) == ["green.png", "red.jpg"]


def test_a_heart_given_before_the_photo_was_read(fake_workspace, collection, folder, at):
    fake_workspace.encoder.is_ready = False
    paint(folder / "new.png", "yellow")
    index(fake_workspace)
    collection.favourites.set(at("new.png"), True)
    (folder / "new.png").rename(folder / "renamed.png")
    fake_workspace.encoder.is_ready = True
    index(fake_workspace)
    assert "renamed.png" in names(collection.photos(None))


def test_a_deleted_library_database(fake_workspace, folder, reopen):
    conversation = fake_workspace.conversation()
    conversation.ask(Request("red in 2019"))
    fake_workspace.history.save(conversation)
    directory = fake_workspace.library.directory
    fake_workspace.close()
    for path in directory.glob("library.db*"):
        path.unlink()
    (folder / "red.jpg").rename(folder / "moved.jpg")
    rotate(folder / "green.png")
    with reopen(directory) as workspace:
        index(workspace, folder)
        assert held(workspace) == ["green.png", "moved.jpg"]
        assert [each.title for each in workspace.history.summaries()] == ["red · 2019"]


def test_a_kill_at_any_moment_leaves_each_change_whole_or_undone(fake_workspace, tmp_path, reopen):
    fake_workspace.close()
    directory = shutil.copytree(fake_workspace.library.directory, tmp_path / "library")
    action = """
from core.library.owned.user_data import UserData
library = Library(directory)
data = UserData(library, None)
data.albums.create("All", library.catalog().photos)
data.albums.rename(data.albums.get("All"), "Everything")
data.database.close()"""
    seen = set()
    for copy in killed_copies(directory, action):
        with reopen(copy) as workspace:
            assert held(workspace) == ["green.png", "red.jpg"]
            seen |= {(each.album.name, each.photos) for each in workspace.collection.summaries()}
        assert check_user_data(copy).state == "ok"
    assert seen == {("Pets", 2), ("All", 3), ("Everything", 3)}


@pytest.mark.parametrize("length", [0, 5000])
def test_a_damaged_user_database_goes_back_to_its_dated_copy(fake_workspace, reopen, length):
    directory = fake_workspace.library.directory
    fake_workspace.close()
    os.truncate(directory / "user.db", length)
    with reopen(directory) as workspace:
        assert workspace.conversation().ask(Request("red")).matches == 1
        with pytest.raises(DamagedUserDataError, match="doctor --repair"):
            workspace.collection.summaries()
    assert check_user_data(directory).state == "error"
    repair_user_data(directory)
    with reopen(directory) as workspace:
        assert held(workspace) == ["green.png", "red.jpg"]
    assert [path.stat().st_size for path in directory.glob("user.db.damaged-*/user.db")] == [length]


def test_a_deleted_user_database_is_restored_from_its_dated_copy(fake_workspace, reopen):
    directory = fake_workspace.library.directory
    fake_workspace.close()
    (directory / "user.db").unlink()
    [copy] = (directory / "user-copies").iterdir()
    assert str(copy) in check_user_data(directory).advice
    with reopen(directory) as workspace:
        workspace.collection.albums.create("Since")
        assert str(copy) in check_user_data(directory).advice
        workspace.collection.restore(copy)
        assert held(workspace) == ["green.png", "red.jpg"]


def test_the_user_database_of_a_newer_release_is_left_alone(fake_workspace, collection, reopen):
    with collection.data.database.write() as db:
        db["_sqlite_migrations"].insert({"migration_set": "thatphoto-user", "name": "099_pets"})
    fake_workspace.close()
    with (
        reopen(fake_workspace.library.directory) as workspace,
        pytest.raises(LibraryError, match="newer ThatPhoto"),
    ):
        workspace.collection.albums.create("Another")
