import json
from contextlib import closing

import pytest
from click.testing import CliRunner

from core.errors import ThatPhotoError
from core.library.care.checks import devices, models, system
from core.library.library import Library
from desktop_app.cli.main import thatphoto
from models import manifest
from models.errors import ModelError
from models.language.llama import LlamaModel
from models.storage import slug
from tests.fakes import ColourEncoder, ScriptedModel


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command, on a machine without models."""
    monkeypatch.setenv("THATPHOTO_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("THATPHOTO_LIBRARY", str(tmp_path / "library"))
    monkeypatch.setattr("core.installation.faults", tuple)
    return lambda *arguments: CliRunner().invoke(thatphoto, list(map(str, arguments)))


def checks(result):
    return {check["name"]: check for check in json.loads(result.stdout)["checks"]}


def test_a_first_run_says_what_to_do_and_creates_nothing(run, tmp_path):
    result = run("doctor", "--json")
    found = checks(result)
    assert (result.exit_code, found["library"]["state"]) == (0, "warning")
    assert all("models download" in found[role]["advice"] for role in ("encoder", "language model"))
    assert not (tmp_path / "library").exists()


def test_a_damaged_library_is_reported_then_repaired(run, tmp_path):
    (tmp_path / "photos").mkdir()
    with closing(Library(tmp_path / "library")) as library:
        library.add_folder(tmp_path / "photos")
    with (tmp_path / "library/library.db").open("rb+") as file:
        file.write(b"rubbish")
    result = run("doctor")
    assert isinstance(result.exception, ThatPhotoError) and "damaged" in str(result.exception)
    assert "doctor --repair" in result.stdout and "encoder" in result.stdout
    result = run("doctor", "--repair", "--json")
    assert (result.exit_code, json.loads(result.stdout)["repair"]["folders"]) == (0, 1)
    assert checks(result)["library"]["state"] == "ok"
    assert "may still list" in run("folders", "remove", tmp_path / "photos").stderr


def test_folders_are_moved_and_pruned_by_command(run, tmp_path):
    (tmp_path / "a").mkdir()
    run("folders", "add", tmp_path / "a")
    (tmp_path / "a").rename(tmp_path / "b")
    moved = json.loads(run("folders", "move", tmp_path / "a", tmp_path / "b", "--json").stdout)
    assert moved == [{"path": str(tmp_path / "b"), "photos": 0, "offline": False}]
    assert json.loads(run("folders", "prune", tmp_path / "b", "--json").stdout) == moved


def test_a_model_that_is_there_but_fails_is_an_error():
    assert models.encoder(ColourEncoder()).state == "ok"
    failing = models.language(ScriptedModel(ModelError("it is cut short")))
    assert (failing.state, failing.detail) == ("error", "it is cut short")


def test_a_missing_qt_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setattr("resources.lines", lambda name: ["libabsent.so.9 absent absent absent"])
    finding = system.window()
    assert "libabsent.so.9" in finding.detail and finding.advice.endswith(" absent")


def test_an_unused_gpu_brings_the_commands_that_build_for_it(fake_workspace, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: f"/usr/bin/{name}")
    monkeypatch.setattr("models.devices.gpu_present", lambda: False)
    monkeypatch.setattr("models.placement._places", {})
    finding = devices.device(lambda: "cpu", fake_workspace.placements)
    assert finding.state == "warning" and "-DGGML_CUDA=ON" in finding.advice


def test_choosing_an_encoder_says_when_it_has_no_cast_weights(run, monkeypatch):
    monkeypatch.setattr("core.workspace.Workspace.prepare_encoder", lambda *arguments: None)
    assert "without CAST" in run("models", "use", "some/encoder").stdout


def test_a_check_that_fails_is_reported_and_the_others_still_run(run, monkeypatch):
    monkeypatch.setattr(system, "window", lambda: {}["absent"])
    result = run("doctor", "--json")
    found = checks(result)
    assert isinstance(result.exception, ThatPhotoError) and "encoder" in found
    assert found["window"]["state"] == "error" and "KeyError" in found["window"]["detail"]


def test_damaged_models_are_named_with_the_folder_to_delete(run, tmp_path):
    encoder, language = manifest.encoders()[0], manifest.language_model()
    (home := tmp_path / "models" / slug(encoder.name) / "download").mkdir(parents=True)
    home.with_name(f"files-{encoder.revision}.txt").write_text("download\nconfig.json")
    (home / "config.json").write_bytes(bytes(50))
    (converted := LlamaModel(language.name)).path.parent.mkdir()
    for path in (converted.path, converted.projector):
        path.write_bytes(b"GGUF" + bytes(100))
    found = checks(run("doctor", "--json"))
    for role, folder in (("encoder", home.parent), ("language model", converted.path.parent)):
        assert found[role]["state"] == "error" and f"Delete {folder}," in found[role]["advice"]
