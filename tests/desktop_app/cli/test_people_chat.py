"""A question back, on the command line."""

import json

import pytest
from click.testing import CliRunner

from core.workspace import Workspace
from desktop_app.cli.main import thatphoto
from tests.faces import add_faces
from tests.fakes import ColourEncoder, ScriptedModel, index, paint


@pytest.fixture
def run(fake_workspace, tmp_path, monkeypatch):
    def opened(directory):
        return Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())

    def run(*arguments, typed=""):
        library = ["--library", str(fake_workspace.library.directory)]
        result = CliRunner().invoke(thatphoto, [*library, *arguments, "--no-llm"], input=typed)
        assert result.exit_code == 0, result.output
        return result.stdout.splitlines()

    paint(tmp_path / "pair.jpg", "red")
    paint(tmp_path / "anna.jpg", "blue")
    index(fake_workspace, tmp_path)
    add_faces(fake_workspace, {tmp_path / "pair.jpg": ["a", "t"], tmp_path / "anna.jpg": ["a"]})
    monkeypatch.setattr("desktop_app.cli.options.open_workspace", opened)
    return run


def test_json_gives_options_to_send_back(run):
    [asked] = map(json.loads, run("search", "--json", "photos of Anna"))
    assert asked["question"] == {"text": asked["reply"], "options": ["the first", "the second"]}
    assert (asked["act"], asked["matches"], len(asked["option_faces"])) == ("search", 0, 2)
    typed = '{"say": "photos of Anna"}\n{"say": "the first"}\n'
    _, found = map(json.loads, run("chat", "--json", typed=typed))
    assert (found["question"], found["option_faces"], found["matches"]) == (None, [], 2)


def test_plain_output_numbers_the_faces_and_says_where_they_are(run, tmp_path):
    path = tmp_path / "pair.jpg"
    assert run("search", "--like", str(path), "this is Tom")[:3] == [
        "Which one is Tom?",
        f"  1  the one on the left: the face 25% across and 50% down in {path}",
        f"  2  the one on the right: the face 75% across and 50% down in {path}",
    ]
