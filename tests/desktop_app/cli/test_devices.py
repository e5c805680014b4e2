"""What the commands say about where the models run."""

import json

import pytest
from click.testing import CliRunner

from desktop_app.cli.main import thatphoto
from models import placement
from tests.fakes import ColourEncoder, index, paint

PARTS = ["photos", "descriptions", "language", "ranking", "faces", "text"]


@pytest.fixture
def run(fake_workspace, tmp_path, monkeypatch):
    for colour in ("red", "blue"):
        paint(tmp_path / f"{colour}.jpg", colour)
    index(fake_workspace, tmp_path)
    fake_workspace.placements.close()
    monkeypatch.setenv("THATPHOTO_LIBRARY", str(fake_workspace.library.directory))
    monkeypatch.setattr("core.workspace.Workspace.encoder_named", lambda *_: ColourEncoder())

    def as_a_new_process(*arguments):
        placement.forget()
        return CliRunner().invoke(thatphoto, arguments, catch_exceptions=False)

    return as_a_new_process


def runs_on(run, *options):
    places = json.loads(run("status", "--json", *options).stdout)["runs_on"]
    return {part: place and place["device"] for part, place in places.items()}


def test_without_a_gpu_everything_runs_on_the_cpu(run, monkeypatch):
    monkeypatch.setattr("models.devices.gpu_present", lambda: False)
    assert runs_on(run) == dict.fromkeys(PARTS, "cpu")
    assert "CAST and scoring: cpu" in run("status").stdout


def test_status_claims_no_gpu_for_a_model_until_it_has_run_there(run, card):
    assert runs_on(run) == dict.fromkeys(PARTS) | {"faces": "cpu", "text": "cpu"}
    assert "CAST and scoring: cuda" in run("doctor").stdout
    assert runs_on(run)["ranking"] == "cuda"
    run("search", "red", "--device", "cpu")
    assert runs_on(run, "--device", "cpu")["ranking"] == "cpu"
    assert runs_on(run)["ranking"] == "cuda"


def test_a_full_gpu_is_noted_once_beside_the_json_and_explained_by_the_doctor(run, card):
    card.breaks_at("mm")
    searched = run("search", "red", "--json", "--device", "cuda")
    assert json.loads(searched.stdout)["results"][0]["path"].endswith("red.jpg")
    assert searched.stderr.count("the GPU is out of memory") == 1
    status = json.loads(run("status", "--json").stdout)
    assert (status["device"], status["runs_on"]["ranking"]["cause"]) == ("cuda", "full")
    card.breaks_at("upload")
    checks = json.loads(run("doctor", "--json").stdout)["checks"]
    [device] = [check for check in checks if check["name"] == "device"]
    assert device["state"] == "warning" and "Close other programs" in device["advice"]
    assert "CAST and scoring: cpu, because the GPU is out of memory" in device["detail"]


def test_a_damaged_record_is_passed_over(run, card, fake_workspace):
    (fake_workspace.library.cache / "devices.json").write_text('{"ranking": 7}')
    assert runs_on(run)["ranking"] is None
