"""Scripts that were written for photos get no videos that they did not ask for."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from core.workspace import Workspace
from desktop_app.cli.main import thatphoto
from tests.clips import film
from tests.core.ingest.test_live_photos import clip, still
from tests.core.media.test_decode import write_raw
from tests.fakes import ColourEncoder, ScriptedModel, paint

IN_ROME = {"creation_time": "2019-05-03T12:00:00Z", "location": "+41.9000+012.5000/"}
TAKEOUT = {"creationTime": {}, "favorited": True, "people": [{"name": "Anna"}]}


@pytest.fixture
def invoke(fake_workspace, tmp_path, monkeypatch):
    """Runs a command in an indexed folder: a trip of six red photos and one video."""

    def opened(directory):
        return Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())

    def invoke(*arguments, typed=None):
        command = ["--library", str(tmp_path / "library"), *arguments]
        result = CliRunner().invoke(thatphoto, command, typed, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    monkeypatch.setattr("desktop_app.cli.options.open_workspace", opened)
    monkeypatch.setattr("desktop_app.cli.indexing.lower_process", lambda pid: None)
    film(tmp_path / "photos" / "day.mp4", ("red", 2), ("green", 2), tags=IN_ROME)
    monkeypatch.chdir(tmp_path / "photos")
    Path("day.mp4.json").write_text(json.dumps(TAKEOUT))
    for day, hour in ((day, hour) for day in (3, 4) for hour in (10, 13, 16)):
        exif = Image.Exif()
        exif.get_ifd(0x8769)[0x9003] = f"2019:05:0{day} {hour}:00:00"
        exif.get_ifd(0x8825).update({1: "N", 2: (41.9, 0, 0), 3: "E", 4: (12.5, 0, 0)})
        paint(Path(f"{day}-{hour}.jpg"), "red", exif=exif)
    invoke("index", ".", "--only", "scene,video")
    return invoke


@pytest.fixture
def run(invoke):
    return lambda *arguments: json.loads(invoke(*arguments, "--json"))


def kinds(answer):
    return {result["kind"] for result in answer["results"]}


def test_results_hold_videos_only_on_request(invoke, run):
    answer = run("search", "green")
    assert (kinds(answer), answer["searched"], answer["matches"]) == ({"photo"}, 6, 0)
    assert "at" not in answer["results"][0]
    for answer in (run("search", "green", "--videos"), run("search", "clips of green")):
        best = answer["results"][0]
        assert (best["kind"], answer["searched"]) == ("video", 7) and 2 <= best["at"] < 4
    requests = [{"say": "red"}, {"videos": True}, {}, {"say": "videos too"}, {"videos": "yes"}]
    lines = invoke("chat", "--json", typed="\n".join(map(json.dumps, requests))).splitlines()
    *answers, refused = map(json.loads, lines)
    assert ["video" in kinds(answer) for answer in answers] == [False, True, False, True]
    assert refused == {"error": "'videos' must be true or false"}
    assert "(video, at 0:0" in invoke("search", "green") and "Videos: 1" in invoke("status")


def test_numbers_count_what_the_script_was_shown(invoke, run):
    first = run("search", "green")["results"][0]["path"]
    assert run("search", "green", "open the first one")["action"]["photos"] == [first]
    invoke("chat", "--json", typed='{"say": "green"}')
    resumed = invoke("chat", "--json", "--resume", "1", typed='{"say": "open the first one"}')
    assert json.loads(resumed)["action"]["photos"] == [first]


def test_info_tells_a_video_from_a_photo(run, tmp_path):
    outside = film(tmp_path / "outside.mp4", ("blue", 3))
    rows = run("info", "day.mp4", str(outside), "3-10.jpg")
    found = [(row["kind"], row["duration"]) for row in rows]
    assert found == [("video", 4), ("video", 3), ("photo", None)]


def test_lists_hold_a_video_only_if_the_user_put_it_there_or_asks(invoke, run):
    video = os.path.abspath("day.mp4")
    [event] = run("events")
    assert (event["photos"], run("events", "--videos")[0]["photos"]) == (6, 7)
    assert video not in run("events", "show", event["name"])
    assert video in run("events", "show", event["name"], "--videos")
    assert "day.mp4 (video, 0:04)" in invoke("events", "show", event["name"])

    assert (run("people")[0]["photos"], run("people", "--videos")[0]["photos"]) == (0, 1)
    assert run("people", "show", "Anna") == []
    assert run("people", "show", "Anna", "--videos") == [video]

    assert (run("favourites"), run("favourites", "--videos")) == ([], [video])
    assert run("favourites", "add", video) == [video]

    run("albums", "add", "Chosen", video)
    run("albums", "save", "Clips", "videos")
    assert [album["photos"] for album in run("albums", "save", "Trip", "in Rome")] == [1, 1, 6]
    assert video in run("albums", "show", "Trip", "--videos")


def test_eval_scores_captions_of_videos(invoke, run, tmp_path):
    film(tmp_path / "clips" / "one.mp4", ("red", 2), ("green", 2))
    film(tmp_path / "clips" / "two.mp4", ("blue", 2))
    rows = [
        {"video": f"clips/{n}.mp4", "captions": [c]} for n, c in (("one", "green"), ("two", "blue"))
    ]
    (labels := tmp_path / "clips.jsonl").write_text("\n".join(map(json.dumps, rows)))
    scores = run("eval", str(labels), "--photos", str(tmp_path / "clips"))
    assert scores["videos"] == 2
    assert scores["modes"]["rules"]["recall"] == {"1": 100, "5": 100, "10": 100}


def test_a_still_that_comes_after_its_clip_takes_over_its_heart_and_albums(run):
    clip(Path("live.mov"), "A")
    run("index", "--only", "video")
    run("favourites", "add", "live.mov")
    run("albums", "add", "Chosen", "live.mov")
    photo = os.path.abspath(still(Path("live.jpg"), "A"))
    run("index", "--only", "scene")
    assert run("favourites") == run("albums", "show", "Chosen") == [photo]
    assert run("favourites", "remove", "live.mov") == []


def test_a_live_photo_is_exported_with_its_clip_under_one_stem(run, tmp_path):
    still(Path("live.jpg"), "A")
    moving = clip(Path("clips/IMG_1.MOV"), "A")
    run("index", "--only", "scene")
    run("albums", "add", "Chosen", "live.jpg")
    (out := tmp_path / "Chosen").mkdir()
    (out / "live.MOV").write_bytes(b"mine")
    assert run("albums", "export", "Chosen", str(tmp_path)) == [str(out / "live (2).jpg")]
    assert sorted(os.listdir(out)) == ["live (2).MOV", "live (2).jpg", "live.MOV"]
    assert (out / "live (2).MOV").read_bytes() == moving.read_bytes()

    run("search", "live.jpg", "export it", str(tmp_path / "chat"))
    assert sorted(os.listdir(tmp_path / "chat")) == ["live.MOV", "live.jpg"]


def test_raw_and_jpeg_are_one_result_and_two_files(run):
    jpeg = paint(Path("IMG_20200501_120000.jpg"), "blue")
    raw = write_raw(jpeg.with_suffix(".DNG"), preview=True)
    assert run("index", "--only", "scene")["photos"] == 8

    def found(*arguments):
        return [Path(each["path"]).name for each in run("search", *arguments)["results"]]

    for options in ((), ("--videos",)):
        assert found("blue in 2020", *options) == found("in 2020", *options) == [jpeg.name]
    assert raw not in found("blue", "next")
    assert found(raw) == [raw]
