import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.fakes import eventually, paint

ROOT = Path(__file__).resolve().parents[2]


def best(answer):
    return Path(answer["results"][0]["path"]).stem


def test_index_then_search_and_chat(thatphoto, photo_folder):
    (photo_folder / "broken.jpg").write_text("not a photo")
    indexed = thatphoto.json("index", photo_folder)
    assert (indexed["photos"], indexed["embedded"]) == (8, 8)
    assert [file["path"] for file in indexed["skipped"]] == [str(photo_folder / "broken.jpg")]
    status = thatphoto.json("status")
    assert (status["photos"], status["pending"], status["folders"]) == (8, 0, [str(photo_folder)])

    answer = thatphoto.json("search", "an animal", "it has whiskers", "--top", 3)
    assert (best(answer), len(answer["results"])) == ("cat", 3)
    assert answer["stages"] == ["rewrite", "cast"]
    for flag, stages in (("--no-llm", ["cast"]), ("--no-cast", ["rewrite"])):
        assert thatphoto.json("search", "an animal", "it has whiskers", flag)["stages"] == stages

    requests = [
        {"say": "a cup of coffee"},
        "{not json",
        {"say": 5},
        {"say": "a giraffe", "new": True},
        {"say": "but a launch pad at dusk", "like": [str(photo_folder / "astronaut.png")]},
        {"say": "eine Katze", "new": True, "top": 1},
    ]
    coffee, not_json, wrong_type, giraffe, changed, german = thatphoto.chat(requests)
    assert (best(coffee), coffee["matches"], coffee["searched"]) == ("coffee", 1, 8)
    assert "JSON" in not_json["error"] and "say" in wrong_type["error"]
    assert giraffe["matches"] == 0
    assert (best(changed), len(changed["results"]), best(german)) == ("rocket", 7, "cat")
    assert "motorcycle.png" in thatphoto.run("chat", input="a motorbike\n").stdout.splitlines()[2]

    [info] = thatphoto.json("info", photo_folder / "rocket.jpg")
    assert (info["width"], info["height"], info["city"]) == (640, 427, None)
    assert thatphoto.json("folders", "remove", photo_folder) == []
    assert thatphoto.json("status")["photos"] == 0


def test_indexing_resumes_after_a_kill(thatphoto, tmp_path):
    for number in range(24):
        paint(tmp_path / f"{number}.png", "red")
    with subprocess.Popen([*thatphoto.line, "index", tmp_path], stderr=subprocess.DEVNULL) as first:
        eventually(lambda: (s := thatphoto.json("status"))["pending"] < s["photos"], 300)
        first.kill()
    pending = thatphoto.json("status")["pending"]
    assert thatphoto.json("index")["embedded"] == pending < 24


def test_watch_follows_the_folder_until_told_to_stop(thatphoto, tmp_path):
    command = [*thatphoto.line, "index", tmp_path, "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as watching:
        try:
            assert json.loads(watching.stdout.readline())["photos"] == 0
            paint(tmp_path / "red.jpg", "red")
            eventually(lambda: thatphoto.json("status")["photos"] == 1)
        finally:
            watching.terminate()
    assert watching.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["index", "/no/such/folder"], 1, "/no/such/folder does not exist"),
        (["info", "/no/such.jpg"], 1, "does not exist"),
        (["vectors", "import", __file__], 1, "not a vector file"),
        (["models", "use", __file__], 1, "not a GGUF file"),
        (["folders", "remove", "/"], 1, "not one of"),
        (["search"], 2, "MESSAGE"),
        (["search", "x", "--top", "0"], 2, "--top"),
        (["serach"], 2, "serach"),
    ],
)
def test_failures_are_one_line_that_names_the_cause(thatphoto, arguments, code, cause):
    finished = thatphoto.run(*arguments)
    assert (finished.returncode, finished.stdout) == (code, "")
    assert cause in finished.stderr and finished.stderr.count("\n") == 1


def test_the_wheel_works_outside_the_checkout(thatphoto, photo_folder, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    where = [sys.executable, "-c", "import resources; print(resources.__file__)"]
    assert str(tmp_path) in subprocess.check_output(where, text=True, **outside)
    assert thatphoto.run("index", photo_folder, **outside).returncode == 0
    answer = json.loads(thatphoto.run("search", "a rocket", "at dusk", "--json", **outside).stdout)
    assert (best(answer), answer["stages"]) == ("rocket", ["rewrite", "cast"])
