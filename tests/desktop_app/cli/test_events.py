"""Events from the command line, and the user's names for them."""

import json
import shlex
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from core.errors import ThatPhotoError
from core.workspace import Workspace
from desktop_app.cli.main import thatphoto
from tests.fakes import ColourEncoder, ScriptedModel, index, paint

ROME, OSLO = "Rome, May 2019", "Oslo, August 2020"
POSITIONS = {"Rome": (41.9, 12.5), "Oslo": (59.91, 10.75)}


def visit(town, *days):
    """Three photos a day, in a folder of the town's name."""
    for day in days:
        for hour in (10, 13, 16):
            exif, (north, east) = Image.Exif(), POSITIONS[town]
            exif.get_ifd(0x8769)[0x9003] = f"{day.replace('-', ':')} {hour}:00:00"
            exif.get_ifd(0x8825).update({1: "N", 2: (north, 0, 0), 3: "E", 4: (east, 0, 0)})
            paint(Path(town, f"{day} {hour}.jpg"), "red", exif=exif)


@pytest.fixture
def invoke(fake_workspace, tmp_path, monkeypatch):
    """Runs a command in an indexed folder that holds two trips."""

    def opened(directory):
        return Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())

    def invoke(*arguments, library="library"):
        command = ["--library", str(tmp_path / library), *arguments]
        result = CliRunner().invoke(thatphoto, command, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    monkeypatch.setattr("desktop_app.cli.options.open_workspace", opened)
    monkeypatch.setattr("desktop_app.cli.indexing.lower_process", lambda pid: None)
    (tmp_path / "photos").mkdir()
    monkeypatch.chdir(tmp_path / "photos")
    visit("Rome", "2019-05-03", "2019-05-04")
    visit("Oslo", "2020-08-01", "2020-08-02", "2020-08-03")
    invoke("index", ".")
    return invoke


@pytest.fixture
def run(invoke):
    return lambda *arguments, **options: json.loads(invoke(*arguments, "--json", **options).stdout)


@pytest.fixture
def listed(run):
    return lambda **options: [(e["name"], e["photos"]) for e in run("events", **options)]


def test_events_are_listed_and_shown(run, invoke):
    assert run("events") == run("events", "list")
    assert run("events") == [
        {"name": OSLO, "start": "2020-08-01", "end": "2020-08-03", "place": "Oslo", "photos": 9},
        {"name": ROME, "start": "2019-05-03", "end": "2019-05-04", "place": "Rome", "photos": 6},
    ]
    assert f"6  2019-05-03  2019-05-04  {ROME}" in invoke("events").stdout
    assert "No events." in invoke("events", library="empty").stdout
    paths = sorted(map(str, Path("Rome").absolute().iterdir()), reverse=True)
    assert run("events", "show", " rome,  may 2019") == paths
    outside = paint(Path("new.jpg"), "red")
    assert [row["event"] for row in run("info", paths[0], str(outside))] == [ROME, None]


def test_each_rename_says_how_to_undo_it(invoke, listed):
    undo = []
    for old, new in ((ROME, "Ann's  hen do"), ("ann's hen do", "-5°"), ("-5°", " ")):
        before = listed()
        hint = invoke("events", "rename", "--", old, new).stderr
        undo.append((shlex.split(hint.partition("thatphoto")[2]), before))
    assert [before[1][0] for _, before in undo] == [ROME, "Ann's hen do", "-5°"]
    assert listed() == [(OSLO, 9), (ROME, 6)]
    for command, before in reversed(undo):
        invoke(*command)
        assert listed() == before


def test_a_bad_name_changes_nothing(run, listed):
    for old, new, cause in (
        ("Paris", "x", "no event called “Paris”"),
        (ROME, OSLO.upper(), f"already an event called “{OSLO}”"),
        (ROME, "x" * 201, "event's name has 201 characters"),
        (ROME, "\udcff", "not text"),
    ):
        with pytest.raises(ThatPhotoError, match=cause):
            run("events", "rename", old, new)
    assert listed() == [(OSLO, 9), (ROME, 6)]


def test_a_name_stays_as_its_event_grows_merges_and_splits(run, listed):
    run("events", "rename", ROME, "Honeymoon")
    visit("Rome", "2019-04-30", "2019-05-10", "2019-05-11")
    run("index")
    assert listed()[1:] == [(ROME, 6), ("Honeymoon", 9)]
    run("events", "rename", ROME, "Second week")
    visit("Rome", "2019-05-07")
    run("index")
    assert listed()[1:] == [("Second week", 18)]
    for path in Path("Rome").glob("2019-05-07*"):
        path.unlink()
    run("index")
    assert listed()[1:] == [("Second week", 6), ("Honeymoon", 9)]


def test_a_name_outlasts_library_db_a_move_and_a_change_of_albums(run, listed, tmp_path):
    run("events", "rename", ROME, "Honeymoon")
    run("albums", "add", "Pets", "Rome/2019-05-03 10.jpg")
    run("albums", "remove", "Pets", "Rome/2019-05-03 10.jpg")
    for path in (tmp_path / "library").glob("library.db*"):
        path.unlink()
    shutil.move("Rome", "Italy")
    run("index", ".")
    assert listed() == [(OSLO, 9), ("Honeymoon", 6)]


def test_a_name_stays_when_a_wrong_year_is_corrected(run, listed):
    run("events", "rename", ROME, "Honeymoon")
    for path in Path("Rome").iterdir():
        path.write_bytes(path.read_bytes().replace(b"2019:05", b"2021:05"))
    run("index")
    assert listed() == [("Honeymoon", 6), (OSLO, 9)]


def test_names_travel_in_a_backup_and_the_later_one_wins(run, listed):
    run("events", "rename", ROME, "Honeymoon")
    run("events", "rename", OSLO, "Fjords")
    run("backup", "../backup.json")
    run("restore", "../backup.json", library="other")
    run("index", ".", library="other")
    assert listed(library="other") == [("Fjords", 9), ("Honeymoon", 6)]
    run("events", "rename", "Fjords", "Norway")
    run("events", "rename", "Honeymoon", "")
    run("restore", "../backup.json")
    assert listed() == [("Norway", 9), ("Honeymoon", 6)]


def test_a_backup_may_lack_events_but_not_hold_damaged_ones(run, listed):
    run("events", "rename", ROME, "Honeymoon")
    run("backup", str(file := Path("../backup.json")))
    backup = json.loads(file.read_text())
    [event] = backup.pop("events")
    for damage in ({"photos": [99]}, {"name": ""}, {"named": float("nan")}):
        file.write_text(json.dumps(backup | {"events": [event | damage]}))
        with pytest.raises(ThatPhotoError, match="Nothing was changed"):
            run("restore", str(file))
    file.write_text(json.dumps(backup))
    run("restore", str(file))
    assert listed() == [(OSLO, 9), ("Honeymoon", 6)]


def test_a_user_db_from_before_event_names_opens_and_restores(run, listed, tmp_path):
    hearts = run("favourites", "add", "Rome/2019-05-03 10.jpg")
    with closing(sqlite3.connect(path := tmp_path / "library" / "user.db")) as db:
        db.executescript(
            """DROP TABLE event_names; DROP TABLE people_decisions;
            DELETE FROM _sqlite_migrations WHERE name > '002'"""
        )
    assert run("restore", str(path), library="other")["favourites"] == 1
    run("events", "rename", ROME, "Honeymoon")
    assert (listed()[1], run("favourites")) == (("Honeymoon", 6), hearts)


def test_events_have_their_made_names_while_user_db_is_damaged(run, listed, tmp_path):
    run("events", "rename", ROME, "Honeymoon")
    (tmp_path / "library" / "user.db").write_bytes(b"garbage" * 1000)
    assert listed() == [(OSLO, 9), (ROME, 6)]
    with pytest.raises(ThatPhotoError, match="damaged"):
        run("events", "show", "Honeymoon")


def test_the_window_may_rename_an_event_that_it_listed_earlier(invoke, fake_workspace):
    index(fake_workspace, Path.cwd())
    collection = fake_workspace.collection
    oslo, rome = collection.events().all
    visit("Rome", "2019-05-01")
    shutil.rmtree("Oslo")
    index(fake_workspace)
    version = collection.version()
    assert collection.rename_event(rome, "Honeymoon") == ""
    assert collection.version() != version
    photos = collection.event_photos(rome)
    assert [collection.event_of(photo).name for photo in photos] == ["Honeymoon"] * 9
    assert collection.rename_event(rome, "") == "Honeymoon"
    with pytest.raises(ThatPhotoError, match="no longer in the library"):
        collection.rename_event(oslo, "Fjords")
