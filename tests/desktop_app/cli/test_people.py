"""People from the command line, on dlib's real face models."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import skimage.data
from click.testing import CliRunner
from PIL import Image, ImageOps

from core.errors import ThatPhotoError
from core.ingest.analysers.faces import Faces
from core.workspace import Workspace
from desktop_app.cli.main import thatphoto
from tests.clips import record
from tests.fakes import ColourEncoder, ScriptedModel, index, paint


@pytest.fixture
def invoke(fake_workspace, tmp_path, monkeypatch):
    def opened(directory):
        return Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())

    def invoke(*arguments):
        command = ["--library", str(fake_workspace.library.directory), *map(str, arguments)]
        result = CliRunner().invoke(thatphoto, command, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    monkeypatch.setattr("desktop_app.cli.options.open_workspace", opened)
    monkeypatch.setattr("desktop_app.cli.indexing.lower_process", lambda pid: None)
    (tmp_path / "photos").mkdir()
    monkeypatch.chdir(tmp_path / "photos")
    return invoke


@pytest.fixture
def run(invoke):
    return lambda *arguments: json.loads(invoke(*arguments, "--json").stdout)


@pytest.fixture
def portraits(run, face_models):
    """One person: upright, mirrored, and stored on her side. And a photo of nobody."""
    portrait, exif = Image.fromarray(skimage.data.astronaut()).crop((80, 0, 400, 300)), Image.Exif()
    exif[0x0112] = 6
    portrait.save("upright.png")
    ImageOps.mirror(portrait).save("mirrored.webp")
    portrait.rotate(90, expand=True).save("turned.jpg", exif=exif)
    paint(Path("wall.jpg"), "red")
    assert run("models", "use", face_models) == {"role": "faces"}


def test_a_face_is_named_once_refused_hidden_and_forgotten(portraits, invoke, run):
    assert "on this computer" in invoke("index", ".").stderr
    assert "on this computer" not in invoke("index").stderr
    [person] = run("people")
    assert run("people", "name", "upright.png", "Eileen") == [person | {"name": "Eileen"}]
    assert len(run("people", "show", person["id"])) == person["photos"] == 3
    upright, turned, wall = (
        row["faces"] for row in run("info", "upright.png", "turned.jpg", "wall.jpg")
    )
    assert turned[0]["box"] == pytest.approx(upright[0]["box"], abs=12)
    assert (turned[0]["person"], turned[0]["name"], wall) == (person["id"], "Eileen", [])
    for change in ("reject", "split"):
        assert [p["photos"] for p in run("people", change, "eileen", "turned.jpg")] == [2, 1]
        assert [p["photos"] for p in run("people", "merge", "Eileen", "turned.jpg")] == [3]
    assert run("people", "hide", "Eileen") == []
    assert run("people", "undo")[0]["name"] == "Eileen"
    for who, cause in (("wall.jpg", "no face was found"), ("Bob", "nobody has the name")):
        with pytest.raises(ThatPhotoError, match=cause):
            run("people", "show", who)
    assert run("people", "forget") == []
    run("index")
    assert run("people") == []


def test_without_a_face_model_indexing_says_so_and_succeeds(invoke, run):
    paint(Path("wall.jpg"), "red")
    assert "models download" in invoke("index", ".").stderr
    assert "models download" in invoke("people").stderr
    with pytest.raises(ThatPhotoError, match="not been searched for faces"):
        run("people", "name", "wall.jpg", "Anna")


def test_a_face_model_that_broke_blames_no_photo(portraits, invoke, run, face_models, tmp_path):
    folder = tmp_path / "models"
    shutil.copytree(face_models, folder, ignore=shutil.ignore_patterns("*68*"))
    run("models", "use", folder)
    (folder / "shape_predictor_5_face_landmarks.dat").write_text("garbage")
    assert "cannot load the face model" in invoke("index", ".").stderr
    counts = {row["name"]: (row["done"], row["pending"]) for row in run("analysers")}
    assert (counts["scene"], counts["faces"]) == ((4, 0), (0, 4))
    run("models", "use", face_models)
    run("index")
    assert run("people")[0]["photos"] == 3


def test_faces_found_while_they_are_being_forgotten_are_not_stored(
    portraits, fake_workspace, monkeypatch
):
    def forget_meanwhile(analyser, results, step):
        fake_workspace.collection.people.forget()
        return results

    monkeypatch.setattr(Faces, "finish", forget_meanwhile)
    assert index(fake_workspace, Path.cwd()) == 4
    assert fake_workspace.library.database.rows("SELECT * FROM parts") == []


def test_a_backlog_becomes_searchable_before_any_face_is_looked_for(
    portraits, fake_workspace, monkeypatch
):
    monkeypatch.setattr("core.ingest.scheduler._BACKLOG", 2)
    fake_workspace.library.add_folder(Path.cwd())
    seen = []
    fake_workspace.scheduler(lambda step: seen.append((step.analyser, step.done))).catch_up()
    assert seen.index(("scene", 4)) < seen.index(("faces", 0)) < seen.index(("faces", 4))


def test_names_from_other_programs_attach_to_the_faces_found(run, face_models, shared):
    run("models", "use", face_models)
    run("index", shared / "face-regions", "--only", "faces")
    for row in run("info", *sorted((shared / "face-regions").glob("photo.*.jpg"))):
        assert [face["name"] for face in row["faces"]] == ["Marie Curie", "Pierre Curie"]
        _, _, width, height = row["faces"][0]["box"]
        assert abs(width - height) < 3  # The detector's square, and not the region's box.


def test_eval_scores_detection_and_grouping(run, face_models, shared, tmp_path):
    run("models", "use", face_models)
    scores = run("eval", shared / "labels/groups.jsonl", "--photos", shared / "photos/groups")
    assert (scores["faces"], scores["false"]) == (37, 0) and scores["found"] >= 36
    rows = list(map(json.loads, (shared / "labels/faces-dev.jsonl").read_text().splitlines()))
    people = [row["person"] for row in rows]
    few = [person for person in dict.fromkeys(people) if people.count(person) == 6][:3]
    rows = [row for row in rows if row["person"] in few]
    for row in rows:
        shutil.copy(shared / "photos" / row["photo"], ".")
    (labels := tmp_path / "few.jsonl").write_text("\n".join(map(json.dumps, rows)))
    scores = run("eval", labels, "--photos", ".")
    assert scores["worst_order"]["precision"] == scores["naming"]["precision"] == 100
    assert min(scores["worst_order"]["recall"], scores["naming"]["found"]) > 70


def test_someone_in_a_video_is_found_once_and_is_the_person_in_the_photos(portraits, run):
    upright = np.asarray(Image.open("upright.png"))
    views = [np.zeros_like(upright), upright, upright[:, ::-1].copy(), np.roll(upright, 30, axis=1)]
    record(Path("film.mp4"), [view for view in views for _ in range(5)])
    run("index", ".")
    assert [person["photos"] for person in run("people", "--videos")] == [4]
    assert [person["photos"] for person in run("people")] == [3]
