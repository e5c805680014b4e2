"""The command line on a machine that has no models, and cannot get them."""

import json

import pytest
from click.testing import CliRunner

from desktop_app.cli.main import thatphoto
from models.errors import NetworkError
from tests.fakes import dated, paint


@pytest.fixture
def downloads(monkeypatch):
    attempts = []

    def refuse(entry, *arguments):
        attempts.append(entry.name)
        raise NetworkError("there is no connection")

    monkeypatch.setattr("models.download._obtain", refuse)
    return attempts


@pytest.fixture
def run(tmp_path, monkeypatch, downloads):
    monkeypatch.setenv("THATPHOTO_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("THATPHOTO_LIBRARY", str(tmp_path / "library"))
    monkeypatch.setattr("core.ingest.analysers.header.SETTLE_SECONDS", 0.0)
    paint(tmp_path / "photos/old.jpg", "red", **dated("2019-07-14"))
    paint(tmp_path / "photos/Allotment/new.jpg", "blue", **dated("2023-01-02"))

    def run(*arguments, typed=None):
        return CliRunner().invoke(thatphoto, list(map(str, arguments)), input=typed)

    assert "no connection" in str(run("index", tmp_path / "photos").exception)
    downloads.clear()
    return run


@pytest.mark.parametrize(
    ("message", "found"), [("in 2019", "old.jpg"), ("in the Allotment folder", "new.jpg")]
)
def test_dates_and_folders_are_searched_without_a_download(run, downloads, message, found):
    [result] = json.loads(run("search", message, "--json").stdout)["results"]
    assert result["path"].endswith(found) and not downloads


def test_a_description_names_the_cause_and_what_still_works(run, tmp_path):
    for arguments in (["a dog"], ["--like", tmp_path / "photos/old.jpg"]):
        reason = str(run("search", *arguments).exception)
        assert "no connection" in reason and "dates, places and folders" in reason


def test_a_chat_goes_on_as_it_was_after_such_a_message(run):
    messages = ("in 2019", "with a dog", "how many?")
    typed = "".join(json.dumps({"say": message}) + "\n" for message in messages)
    _, refused, counted = map(json.loads, run("chat", "--json", typed=typed).stdout.splitlines())
    assert "no connection" in refused["error"]
    assert (counted["query"], counted["fact"]["value"]) == ("", 1)
