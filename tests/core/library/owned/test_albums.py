import json
import time

import pytest

from core.errors import RequestError
from core.search.understanding.request import Request
from tests.fakes import dated, index, names, paint


def found(workspace, *messages):
    conversation = workspace.conversation(use_llm=False)
    answer = [conversation.ask(Request(message)) for message in messages][-1]
    return sorted(names(answer.results[: answer.matches]))


def test_an_album_is_filled_renamed_and_emptied(collection, at):
    albums = collection.albums
    pets = albums.add_by_name("Pets", at("red.jpg"))
    assert albums.add_by_name(" pets ", at("red.jpg", "blue.jpg")) == pets
    albums.take_out(albums.rename(pets, "Animals"), at("red.jpg", "green.png"))
    [summary] = collection.summaries()
    assert (summary.album.name, summary.photos, summary.cover) == ("Animals", 1, *at("blue.jpg"))


def test_deleting_an_album_can_be_undone_even_if_its_name_was_taken(collection, at):
    albums = collection.albums
    albums.delete(albums.create("Pets", at("red.jpg")))
    assert albums.all() == []
    albums.create("Pets")
    back = albums.undelete(albums.find_deleted("pets"))
    assert (back.name, names(collection.photos(back))) == ("Pets (2)", ["red.jpg"])


def test_a_deleted_album_is_gone_for_good_after_a_month(collection, at, monkeypatch):
    albums, later = collection.albums, time.time() + 31 * 86_400
    albums.delete(albums.create("Old", at("red.jpg")))
    monkeypatch.setattr(time, "time", lambda: later)
    albums.delete(albums.create("New"))
    assert albums.find_deleted("Old") is None
    assert collection.data.database.rows("SELECT * FROM asset_paths") == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" \n", "needs a name"),
        ("x" * 201, "limit is 200"),
        ("a\udcff", "not text"),
        ("CAFE\u0301", "already"),
    ],
)
def test_a_bad_name_is_refused_with_the_cause(collection, name, cause):
    collection.albums.create("Café")
    with pytest.raises(RequestError, match=cause):
        collection.albums.create(name)
    assert [album.name for album in collection.albums.all()] == ["Café"]


def test_a_starred_photo_is_a_favourite_until_the_user_says_otherwise(
    fake_workspace, collection, folder, at
):
    sidecar = {"photoTakenTime": {"timestamp": "1625140800"}, "favorited": True}
    (folder / "blue.jpg.json").write_text(json.dumps(sidecar))
    index(fake_workspace)
    assert names(collection.photos(None)) == ["blue.jpg"]
    collection.favourites.set(at("blue.jpg"), False)
    (folder / "blue.jpg.json").write_text(json.dumps(sidecar | {"description": "Rewritten"}))
    index(fake_workspace)
    assert not collection.photos(None)


def test_a_saved_search_keeps_itself_current_and_obeys_the_user(
    fake_workspace, collection, folder, at
):
    intent = fake_workspace.conversation().ask(Request("red since 2019")).intent
    album = collection.save_search("Reds", intent)
    paint(folder / "later.jpg", "red", **dated("2022-01-01"))
    paint(folder / "too early.jpg", "red", **dated("2012-01-01"))
    index(fake_workspace)
    assert names(collection.photos(album)) == ["later.jpg", "red.jpg"]
    collection.albums.take_out(album, at("red.jpg"))
    collection.albums.add(album, at("blue.jpg"))
    assert found(fake_workspace, "in the Reds album") == ["blue.jpg", "later.jpg"]
    assert found(fake_workspace, "not in any album") == [
        "green.png",
        "later.jpg",
        "red.jpg",
        "too early.jpg",
    ]


def test_a_saved_search_may_filter_by_favourites_and_albums(fake_workspace, collection, at):
    collection.albums.create("Printed", at("red.jpg"))
    request = Request("my favourites, not in the Printed album")
    album = collection.save_search("To print", fake_workspace.conversation().ask(request).intent)
    collection.favourites.set(at("red.jpg", "blue.jpg"), True)
    collection.albums.rename(collection.albums.get("Printed"), "Done")
    assert names(collection.photos(album)) == ["blue.jpg"]


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["my favourites"], "blue red"),
        (["show me my favorite photos"], "blue red"),
        (["favourites from 2019"], "red"),
        (["red", "only the ones I hearted"], "red"),
        (["not my favourites"], "green"),
        (["my favourites", "forget the favourites"], "blue green red"),
        (["in the Pets album"], "green red"),
        (["album called pets"], "green red"),
        (["my favourites in the Pets album"], "red"),
        (["green in my pets album"], "green"),
        (["not in the Pets album"], "blue"),
        (["the Summer 2021 album"], "blue"),
        (["in the Pets album", "no, the Summer 2021 album"], "blue"),
        (["in the Pets or Summer 2021 album"], "blue green red"),
        (["in the Pets album", "forget the album"], "blue green red"),
        (["not in any album"], ""),
        (["photos that are in an album"], "blue green red"),
    ],
)
def test_favourites_and_albums_are_filters(fake_workspace, collection, at, messages, expected):
    collection.favourites.set(at("red.jpg", "blue.jpg"), True)
    collection.albums.create("Pets", at("red.jpg", "green.png"))
    collection.albums.create("Summer 2021", at("blue.jpg"))
    assert [name.split(".")[0] for name in found(fake_workspace, *messages)] == expected.split()


@pytest.mark.parametrize(
    "message",
    [
        "a dog with its favourite toy",
        "my favourite mug",
        "a photo album on a table",
        "an album cover",
        "a starred sky",
    ],
)
def test_words_that_only_look_like_them_are_searched_for(fake_workspace, collection, message):
    collection.albums.create("Table")
    intent = fake_workspace.conversation().ask(Request(message)).intent
    assert (intent.description, intent.filters) == (message, ())


def test_a_filter_sees_a_heart_given_since_the_last_search(fake_workspace, collection, at):
    assert found(fake_workspace, "my favourites") == []
    collection.favourites.set(at("green.png"), True)
    assert found(fake_workspace, "my favourites") == ["green.png"]
