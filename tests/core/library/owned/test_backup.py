import json

import pytest

from core.errors import LibraryError
from core.search.understanding.request import Request
from tests.fakes import index, names


@pytest.fixture
def file(fake_workspace, collection, at, tmp_path):
    collection.favourites.set(at("red.jpg"), True)
    collection.albums.create("Pets <b>😺", at("red.jpg", "green.png"))
    conversation = fake_workspace.conversation()
    collection.save_search("Blues", conversation.ask(Request("blue since 2020")).intent)
    fake_workspace.history.save(conversation)
    collection.back_up(tmp_path / "backup.json")
    return tmp_path / "backup.json"


def everything(workspace):
    collection = workspace.collection
    albums = {album.name: names(collection.photos(album)) for album in collection.albums.all()}
    titles = [each.title for each in workspace.history.summaries()]
    return names(collection.photos(None)), albums, titles


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_fills_a_new_library_on_another_machine(
    fake_workspace, file, folder, tmp_path, reopen, encoding
):
    before = everything(fake_workspace)
    file.write_text(file.read_text(), encoding, newline="\r\n")
    with reopen(tmp_path / "new") as workspace:
        for _ in range(2):
            assert workspace.collection.restore(file) == {
                "favourites": 1,
                "albums": 2,
                "conversations": 1,
                "people": 0,
            }
        index(workspace, folder.rename(tmp_path / "elsewhere"))
        assert everything(workspace) == before


def test_a_restore_brings_back_what_was_removed_and_keeps_what_is_new(
    fake_workspace, collection, at, file
):
    albums = collection.albums
    collection.favourites.set(at("red.jpg"), False)
    collection.favourites.set(at("blue.jpg"), True)
    albums.delete(albums.get("Blues"))
    albums.delete(albums.get("Pets <b>😺"))
    albums.create("pets <b>😺", at("blue.jpg"))
    fake_workspace.history.erase(1)
    collection.restore(file)
    assert everything(fake_workspace) == (
        ["blue.jpg", "red.jpg"],
        {"Blues": ["blue.jpg"], "pets <b>😺": ["green.png", "blue.jpg", "red.jpg"]},
        ["blue · since 2020"],
    )


def edited(change):
    def damage(text):
        document = json.loads(text)
        change(document)
        return json.dumps(document)

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: "[1]", "not a ThatPhoto backup"),
        (edited(lambda d: d.update(version=2)), "newer ThatPhoto"),
        (edited(lambda d: d.pop("albums")), r"missing at \$.albums"),
        (edited(lambda d: d["photos"][0].update(favourite="no")), r"photos\[0\].favourite"),
        (edited(lambda d: d["photos"][0].update(sha256=["abc"])), "64 hexadecimal"),
        (edited(lambda d: d["photos"][0].update(taken="soon")), "soon"),
        (edited(lambda d: d["albums"][1].update(photos=[7])), "not listed"),
        (edited(lambda d: d["albums"][1].update(name="")), "needs a name"),
        (edited(lambda d: d["albums"][0].update(search={})), "saved search is damaged"),
        (edited(lambda d: d["conversations"][0]["turns"].update(version=9)), "newer ThatPhoto"),
        (edited(lambda d: d["conversations"][0].update(updated=1e300)), "impossible"),
    ],
)
def test_a_bad_backup_is_refused_with_the_cause_and_changes_nothing(
    file, tmp_path, reopen, damage, cause
):
    file.write_text(damage(file.read_text()))
    with reopen(tmp_path / "new") as workspace:
        with pytest.raises(LibraryError, match=cause):
            workspace.collection.restore(file)
        assert not any(workspace.collection.back_up(tmp_path / "after.json").values())


def test_a_backup_replaces_an_earlier_one_but_never_a_photo(collection, file, folder):
    collection.albums.create("Later")
    assert collection.back_up(file)["albums"] == 3
    photo = (folder / "red.jpg").read_bytes()
    with pytest.raises(LibraryError, match="is not a backup"):
        collection.back_up(folder / "red.jpg")
    assert (folder / "red.jpg").read_bytes() == photo


@pytest.mark.posix
def test_a_backup_follows_a_link_and_an_empty_library_replaces_none(
    collection, file, tmp_path, reopen
):
    (link := tmp_path / "link.json").symlink_to(file)
    collection.albums.create("Later")
    collection.back_up(link)
    assert link.is_symlink() and "Later" in file.read_text()
    with (
        reopen(tmp_path / "new") as workspace,
        pytest.raises(LibraryError, match="nothing to back up"),
    ):
        workspace.collection.back_up(file)
    assert "Later" in file.read_text()
