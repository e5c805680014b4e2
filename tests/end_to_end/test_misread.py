"""Files and phrases that are easy to misread, through the installed command."""

import json
import os
from datetime import date

import pytest
from PIL import Image

from core.search.filters import Vocabulary, read
from tests.core.search.filters.conftest import photo
from tests.end_to_end.conftest import Command


@pytest.fixture
def cases(shared):
    lines = (shared / "misread/cases.jsonl").read_text(encoding="utf-8").splitlines()
    return list(map(json.loads, lines))


def faults(expected, found):
    """The expectations that do not hold."""
    paths = [result["path"] for result in found.get("results", ())]
    checks = {
        "taken_prefix": lambda value: found["taken"].startswith(value),
        "keywords_include": lambda value: value in found["keywords"],
        "result_count": lambda value: len(paths) == value,
        "results_include": lambda value: any(value in path for path in paths),
        "order": lambda value: list(map(os.path.basename, paths)) == value,
        "filter_kinds": lambda value: [each["kind"] for each in found["filters"]] == value,
        "query_contains": lambda value: value in found["query"],
    }
    return [
        name
        for name, value in expected.items()
        if not (checks[name](value) if name in checks else found[name] == value)
    ]


def test_files_say_what_their_writers_meant(thatphoto, shared, cases):
    about_a_file = [c for c in cases if "say" not in c and "result_count" not in c["expected"]]
    assert about_a_file
    for zone in {case.get("zone", "UTC") for case in about_a_file}:
        here = [case for case in about_a_file if case.get("zone", "UTC") == zone]
        paths = [shared / "misread" / case["file"] for case in here]
        printed = thatphoto.run("info", *paths, "--json", env=os.environ | {"TZ": zone}).stdout
        for case, found in zip(here, json.loads(printed), strict=True):
            assert not faults(case["expected"], found), (case["kind"], found)


def test_small_folders_are_searched_rightly(real_models, shared, cases, tmp_path):
    about_a_folder = [c for c in cases if "file" in c and c["expected"].keys() & {"result_count"}]
    assert about_a_folder
    for case in about_a_folder:
        thatphoto, path = Command(tmp_path / case["kind"]), shared / "misread" / case["file"]
        thatphoto.json("index", "--only", "scene", path if path.is_dir() else path.parent)
        found = thatphoto.json("search", "--no-llm", case.get("say", "a picture"))
        assert not faults(case["expected"], found), (case["kind"], found)


def test_phrases_are_read_whole_in_the_home_library(shared, cases):
    lines = (shared / "labels/home.jsonl").read_text(encoding="utf-8").splitlines()
    rows = list(map(json.loads, lines))
    states = {"San Francisco": "California"}
    library = Vocabulary(
        [
            photo(
                r["path"],
                r["day"],
                f"{r['city'] or ''}/{states.get(r['city'], '')}/{r['country'] or ''}",
            )
            for r in rows
        ]
    )
    phrases = [case for case in cases if "file" not in case]
    assert phrases
    for case in phrases:
        reading = read(case["say"], library, today=date(2026, 12, 26))
        masks = [each.mask(library) for each in reading.filters]
        passing = [p for at, p in enumerate(library.photos) if all(mask[at] for mask in masks)]
        found = {"query": reading.text, "results": [{"path": each.path} for each in passing]}
        assert not faults(case["expected"], found), (case["kind"], reading)


def test_a_doubtful_date_is_explained_and_can_be_turned(thatphoto, tmp_path):
    for day in ("2019-03-04", "2019-04-03"):
        Image.new("RGB", (64, 64), day.endswith("4") * 200).save(tmp_path / f"{day} walk.jpg")
    thatphoto.json("index", "--only", "scene", tmp_path)
    first = thatphoto.json("search", "--no-llm", "03/04/2019")
    assert "I read “03/04/2019” as" in first["reply"]
    answers = thatphoto.chat([{"say": "03/04/2019"}, {"say": first["suggestions"][0]}], "--no-llm")
    (taken,), (other,) = (answer["results"] for answer in answers)
    assert taken["path"] != other["path"]
