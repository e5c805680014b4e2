"""Pointing and asking back, on the command line."""

import json

import pytest
from click.testing import CliRunner

from core.workspace import Workspace
from desktop_app.cli.main import thatphoto
from tests.fakes import ColourEncoder, ScriptedModel, dated, index, paint


@pytest.fixture
def run(fake_workspace, tmp_path, monkeypatch):
    def opened(directory):
        return Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())

    def run(*arguments, typed=()):
        command = ["--library", str(fake_workspace.library.directory), *arguments, "--top", "3"]
        lines = "".join(f"{json.dumps(t) if isinstance(t, dict) else t}\n" for t in typed)
        result = CliRunner().invoke(thatphoto, [*command, "--no-llm", "--no-cast"], input=lines)
        assert result.exit_code == 0, result.output
        printed = result.stdout.splitlines()
        return list(map(json.loads, printed)) if "--json" in arguments else printed

    for number in range(24):
        colour, day = "red" if number < 12 else "blue", f"{2019 + number % 2}-07-{number + 1:02}"
        paint(tmp_path / f"{colour}{number}.jpg", colour, **dated(day))
    index(fake_workspace, tmp_path)
    monkeypatch.setattr("desktop_app.cli.options.open_workspace", opened)
    return run


def paths(answer):
    return [result["path"] for result in answer["results"]]


def test_a_program_points_and_answers_in_one_request_and_resumes(run):
    [first] = run("chat", "--json", typed=[{"say": "red"}])
    assert first["question"]["options"] == ["probably 2019", "probably 2020"]
    assert first["reply"].endswith(first["question"]["text"]) and all(first["option_photos"])
    both = {"closest": paths(first)[1], "say": "probably 2020", "top": 24}
    [second] = run("chat", "--json", "--resume", "1", typed=[both])
    assert second["clues"] == [
        {"closest": paths(first)[1], "passed": 3},
        {"topic": "date", "answer": "probably 2020"},
    ]
    assert len(paths(second)) == 21 and not set(paths(first)) & set(paths(second))


def test_a_bad_closest_is_refused_and_the_chat_goes_on(run, tmp_path):
    unseen = str(tmp_path / "blue12.jpg")
    bad = [{"closest": each} for each in (unseen, "/absent.jpg", 3, "")]
    early, _, *refused, after = run("chat", "--json", typed=[bad[0], {"say": "red"}, *bad, {}])
    causes = ("not among the last", "not in the library", "must be a string", "not a file's path")
    assert all(cause in each["error"] for cause, each in zip(causes, refused, strict=True))
    assert causes[0] in early["error"]
    assert (after["query"], after["clues"]) == ("red", [])


def test_a_script_s_filter_is_not_taken_for_an_answer(run):
    _, chatted = run("chat", "--json", typed=[{"say": "red"}, {"say": "in 2020"}])
    [searched] = run("search", "--json", "red", "in 2020")
    assert chatted["filters"] == searched["filters"] == [{"kind": "date", "label": "2020"}]


def test_the_plain_chat_lists_results_and_then_asks(run):
    printed = run("chat", typed=["red", "b", "/closest 2", "/closest"])
    at = printed.index("When was it: 2019, 2020?")
    assert sum(".jpg" in line for line in printed[:at]) == 3
    assert printed[at + 2].startswith("  b  probably 2020: ")
    assert printed[at + 4] == "Searched for: red [probably 2020]"
    assert any(line.startswith("Searched for: red [probably 2020] [close to") for line in printed)
    assert printed[-1].startswith("Error: /closest needs the number")
