"""Keeping a search to an area, on the command line."""

import json
from pathlib import Path

import pytest
import skimage.data
from click.testing import CliRunner
from PIL import Image

from core.values import Request, area_filter
from core.workspace import Workspace
from desktop_app.cli.main import thatphoto
from tests.fakes import ColourEncoder, ScriptedModel, index, paint
from tests.tags import exif, gps

BAVARIA, ITALY = [47, 10, 49, 13], [40, 10, 43.5, 14]


@pytest.fixture
def chat(fake_workspace, tmp_path, monkeypatch):
    def opened(directory):
        return Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())

    def chat(*requests, options=()):
        command = ["--library", str(fake_workspace.library.directory), "chat", "--json", *options]
        lines = "".join(f"{json.dumps(request)}\n" for request in requests)
        result = CliRunner().invoke(thatphoto, [*command, "--no-llm", "--no-cast"], input=lines)
        assert result.exit_code == 0, result.output
        return list(map(json.loads, result.stdout.splitlines()))

    for name, colour, position in (
        ("a", "red", (48.137, 11.575)),
        ("b", "blue", (48.138, 11.576)),
        ("c", "red", (41.893, 12.483)),
        ("d", "red", (-18.14, 178.44)),
        ("e", "red", (-13.83, -171.76)),
    ):
        paint(tmp_path / f"{name}.jpg", colour, exif=exif(gps=gps(*position)))
    paint(tmp_path / "f.jpg", "red")
    index(fake_workspace, tmp_path)
    monkeypatch.setattr("desktop_app.cli.options.open_workspace", opened)
    return chat


def found(answer):
    return "".join(sorted(Path(result["path"]).stem for result in answer["results"]))


def test_an_area_narrows_the_search_until_another_or_anywhere(chat):
    answers = chat({"say": "red"}, {"area": BAVARIA}, {"area": ITALY}, {"say": "anywhere"})
    assert list(map(found, answers)) == ["abcdef", "ab", "c", "abcdef"]
    assert answers[1]["filters"] == [{"kind": "place", "label": "in the area around Munich"}]
    assert answers[2]["query"] == "red"


def test_an_area_may_cross_the_date_line_or_be_empty(chat):
    areas = [-20, 170, -10, -170], [-90, -180, 90, 180], [0, 0, 1, 1]
    answers = chat(*({"area": area} for area in areas))
    assert list(map(found, answers)) == ["de", "abcde", ""]
    assert answers[2]["filters"][0]["label"] == "in the selected area"


@pytest.mark.parametrize("message", ["blue", "start over, blue", "blue, anywhere"])
def test_a_message_keeps_the_area_that_it_comes_with(chat, message):
    assert found(chat({"say": "red"}, {"say": message, "area": BAVARIA})[-1]) == "ab"


def test_an_area_is_saved_with_its_conversation(chat):
    chat({"area": BAVARIA})
    counted, searched = chat(
        {"say": "how many are there?"}, {"say": "red"}, options=["--resume", "1"]
    )
    assert counted["fact"]["value"] == 2
    assert found(searched) == "ab"


def test_a_bad_area_is_refused_with_its_cause_and_the_chat_goes_on(chat):
    causes = [
        *(
            ({"area": a}, "four numbers")
            for a in ([], "Rome", [1, 2, 3], [True, 0, 1, 1], [[]] * 4)
        ),
        ({"area": [50, 0, 40, 1]}, "south (50) must not be above its north (40)"),
        ({"area": [0, 0, 91, 1]}, "north must be from -90 to 90"),
        ({"area": [0, -(10**400), 1, 1]}, "west must be from -180 to 180"),
        ({"area": [0, 0, 1, float("nan")]}, "east must be from -180 to 180"),
        ({"area": ITALY, "say": "how many photos?"}, "goes with a search"),
    ]
    _, *errors, last = chat({"area": BAVARIA}, *(bad for bad, _ in causes), {"say": "red"})
    for (_, cause), answer in zip(causes, errors, strict=True):
        assert cause in answer["error"]
    assert found(last) == "ab"


def test_the_real_encoder_searches_within_an_area(workspace, tmp_path):
    for name, picture, position in (
        ("cat in Rome", skimage.data.chelsea(), (41.893, 12.483)),
        ("cat in Munich", skimage.data.chelsea()[:, ::-1], (48.137, 11.575)),
        ("coffee in Munich", skimage.data.coffee(), (48.137, 11.575)),
    ):
        Image.fromarray(picture).save(tmp_path / f"{name}.jpg", exif=exif(gps=gps(*position)))
    index(workspace, tmp_path)
    area = area_filter(workspace.library.catalog(), *BAVARIA)
    answer = workspace.conversation(use_llm=False).ask(Request("a cat", add=area))
    assert [Path(r.photo.path).stem for r in answer.results] == [
        "cat in Munich",
        "coffee in Munich",
    ]
