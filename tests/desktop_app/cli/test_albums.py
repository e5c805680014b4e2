"""Favourites, albums, conversations and backups from the command line."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from core.errors import ThatPhotoError
from core.workspace import Workspace
from desktop_app.cli.main import thatphoto
from tests.fakes import ColourEncoder, ScriptedModel, dated, paint


@pytest.fixture
def run(fake_workspace, tmp_path, monkeypatch):
    """Runs a command with --json among three indexed photos, and gives what it printed."""

    def opened(directory):
        return Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())

    def run(*arguments, library="library", requests=()):
        command = ["--library", str(tmp_path / library), *arguments, "--json"]
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        result = CliRunner().invoke(thatphoto, command, lines, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout.splitlines()[-1])

    monkeypatch.setattr("desktop_app.cli.options.open_workspace", opened)
    monkeypatch.setattr("desktop_app.cli.indexing.lower_process", lambda pid: None)
    for year, colour in enumerate(("red", "green", "blue"), 2019):
        paint(tmp_path / "photos" / f"{colour}.jpg", colour, **dated(f"{year}-07-01"))
    monkeypatch.chdir(tmp_path / "photos")
    run("index", ".")
    return run


def test_favourites_are_added_listed_and_removed(run, tmp_path):
    red, blue = (str(tmp_path / "photos" / name) for name in ("red.jpg", "blue.jpg"))
    assert run("favourites", "add", "red.jpg", blue) == run("favourites") == [blue, red]
    assert run("favourites", "remove", "./blue.jpg") == run("favourites", "list") == [red]
    answer = run("search", "my favourites")
    assert answer["filters"] == [{"kind": "favourite", "label": "favourites"}]


def test_one_bad_path_changes_nothing(run, tmp_path):
    outside = paint(tmp_path / "outside.jpg", "red")
    for path, cause in ((outside, "not one of the library's photos"), ("gone.jpg", "not exist")):
        with pytest.raises(ThatPhotoError, match=cause):
            run("albums", "add", "Pets", "red.jpg", str(path))
    assert run("albums") == []


def test_an_album_from_making_to_undeleting(run):
    assert run("albums", "add", "Pets", "red.jpg", "blue.jpg") == [{"name": "Pets", "photos": 2}]
    assert run("albums", "remove", "pets", "blue.jpg") == [{"name": "Pets", "photos": 1}]
    assert run("albums", "rename", "Pets", "Zoo") == [{"name": "Zoo", "photos": 1}]
    [red, blue] = run("info", "red.jpg", "blue.jpg")
    assert (red["albums"], blue["albums"], red["favourite"]) == (["Zoo"], [], False)
    assert run("albums", "show", "Zoo") == [red["path"]]
    assert run("albums", "remove", "Zoo") == []
    assert run("albums", "undelete", "Zoo") == [{"name": "Zoo", "photos": 1}]
    assert run("albums", "save", "Recent", "since 2020")[0] == {"name": "Recent", "photos": 2}


@pytest.mark.parametrize(
    "name", ["Pets", "../up", "/etc", "..", "a\\b: c?", "CON", "'; DROP TABLE albums --", "é" * 200]
)
def test_an_export_stays_inside_its_folder_whatever_the_name(run, tmp_path, name):
    shutil.copy("red.jpg", "copy of red.jpg")
    run("index")
    assert run("albums", "add", name, "red.jpg") == [{"name": name, "photos": 2}]
    [copy] = map(Path, run("albums", "export", name, str(tmp_path / "out")))
    assert copy.resolve().parent.parent == tmp_path / "out"
    assert copy.read_bytes() == Path("red.jpg").read_bytes()


def test_a_chat_is_saved_shown_resumed_and_removed(run):
    run("chat", requests=[{"say": "green"}, {"say": "red", "new": True}, {"say": "since 2019"}])
    run("chat", "--no-save", requests=[{"say": "blue"}])
    assert run("conversations") == [
        {"id": 2, "title": "red · since 2019", "turns": 2},
        {"id": 1, "title": "green", "turns": 1},
    ]
    best = run("search", "green")["results"][0]["path"]
    assert run("chat", "--resume", "1", requests=[{"say": "not #1"}])["unlike"] == [best]
    run("chat", "--resume", "2", requests=[{"say": "no, the blue one"}])
    since = [{"kind": "date", "label": "since 2019"}]
    assert run("conversations", "show", "2") == [
        {"say": "red", "query": "red", "filters": []},
        {"say": "since 2019", "query": "red", "filters": since},
        {"say": "no, the blue one", "query": "blue", "filters": since},
    ]
    assert [each["id"] for each in run("conversations", "remove", "2")] == [1]
    with pytest.raises(ThatPhotoError, match="no conversation 2"):
        run("chat", "--resume", "2")


def test_a_backup_is_restored_into_another_library(run, tmp_path):
    favourites = run("favourites", "add", "red.jpg")
    counts = run("backup", str(tmp_path / "backup.json"))
    assert run("restore", str(tmp_path / "backup.json"), library="other") == counts
    run("index", ".", library="other")
    assert run("favourites", library="other") == favourites
