import json
import os
import shutil
from collections import Counter
from contextlib import closing, nullcontext
from pathlib import Path

import pytest
from click.testing import CliRunner

from core.errors import CancelledError, LibraryError, TransientError
from core.ingest.analyser_set import AnalyserStatus
from core.ingest.analysers.registry import ANALYSERS
from core.ingest.analysers.scene import Scene
from core.library.library import Status
from core.library.store.analyses import Analysis
from core.media import decoders
from core.search.understanding.request import Request
from core.workspace import Workspace
from desktop_app.cli.main import thatphoto
from models import programs
from models.errors import ModelError
from tests.core.ingest.toy_analyser import Halves
from tests.fakes import ColourEncoder, dated, index, names, paint


@pytest.fixture
def folder(tmp_path):
    for day, colour in (("2019-01-01", "red"), ("2021-01-01", "green"), ("2020-01-01", "black")):
        paint(tmp_path / "photos" / f"{colour}.jpg", colour, **dated(day))
    return tmp_path / "photos"


@pytest.fixture
def toy(monkeypatch):
    """Has the workers find the toy among the tests."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]), prepend=os.pathsep)
    with closing(decoders.Decoders(programs.command("core.media.worker"))) as pool:
        monkeypatch.setattr(decoders, "pool", pool)
        yield


@pytest.fixture(autouse=True)
def registered(request):
    """The scene's analyser alone, or with the toy."""
    real = ANALYSERS[:]
    ANALYSERS[1:] = [Halves] * ("toy" in request.fixturenames)
    yield
    ANALYSERS[:] = real


@pytest.fixture
def asked(monkeypatch):
    """What the workers were asked to do: a method, or an analyser's class."""
    requests, call = [], decoders.Decoder.call

    def noted(decoder, method, *arguments):
        analyser = method == "analyse" and arguments[0].partition(":")[2].partition(".")[0]
        requests.append(analyser or method)
        return call(decoder, method, *arguments)

    monkeypatch.setattr(decoders.Decoder, "call", noted)
    return requests


@pytest.fixture
def command(fake_workspace, monkeypatch):
    monkeypatch.setattr("desktop_app.cli.options.open_workspace", lambda directory: fake_workspace)
    monkeypatch.setattr("desktop_app.cli.indexing.lower_process", lambda pid: None)
    monkeypatch.setattr("desktop_app.cli.options.closing", nullcontext)

    def command(*arguments):
        return CliRunner().invoke(thatphoto, list(map(str, arguments)), catch_exceptions=False)

    return command


def analysers(workspace):
    return workspace.scheduler(lambda progress: None).analysers


def content(workspace, path):
    return workspace.library.catalog().find(str(path)).sha256


def colours(workspace, path):
    return [part.text for part in workspace.library.parts.of(content(workspace, path), "halves")]


def stored(workspace):
    """The numbers of analyses and of parts."""
    return [
        len(workspace.library.database.rows(f"SELECT 1 FROM {t}")) for t in ("analyses", "parts")
    ]


def test_a_new_analyser_shares_the_scenes_decode_and_stores_parts(
    fake_workspace, folder, toy, asked
):
    assert index(fake_workspace, folder) == 3
    assert Counter(asked) == dict.fromkeys(("headers", "read", "reduce", "Scene", "Halves"), 3)
    left, right = fake_workspace.library.parts.of(
        content(fake_workspace, folder / "red.jpg"), "halves"
    )
    assert (left.box, right.box, right.text) == ((0, 0, 0.5, 1), (0.5, 0, 0.5, 1), "red")
    assert right.vector.tolist() == pytest.approx([0.86, 0.12, 0.12], abs=0.02)


def test_a_photo_with_nothing_to_find_and_a_copy_are_not_looked_at_again(
    fake_workspace, folder, toy, asked
):
    index(fake_workspace, folder)
    assert colours(fake_workspace, folder / "black.jpg") == []
    asked.clear()
    shutil.copy(folder / "red.jpg", folder / "copy.jpg")
    index(fake_workspace)
    assert asked == ["headers", "read"]
    assert colours(fake_workspace, folder / "copy.jpg") == ["red", "red"]


@pytest.mark.parametrize("raised", [Halves, Scene])
def test_raising_a_version_reruns_that_analyser_and_only_it(
    fake_workspace, folder, toy, asked, monkeypatch, raised
):
    index(fake_workspace, folder)
    vectors = set(fake_workspace.library.database.rows("SELECT id FROM vectors"))
    asked.clear()
    monkeypatch.setattr(raised, "version", 2)
    for _ in range(2):
        index(fake_workspace)
        assert Counter(asked) == {"read": 3, "reduce": 3, raised.__name__: 3}
    assert stored(fake_workspace) == [6, 4]
    now = set(fake_workspace.library.database.rows("SELECT id FROM vectors"))
    assert (len(now), len(now & vectors)) == (3, 0 if raised is Scene else 3)
    assert names(fake_workspace.conversation().ask(Request("red")).results)[0] == "red.jpg"


@pytest.mark.parametrize(
    ("colour", "reason"), [("white", "ValueError('too bright')"), ("yellow", decoders.CRASHED)]
)
def test_a_failure_is_recorded_once_and_costs_the_photo_nothing_else(
    fake_workspace, folder, toy, asked, colour, reason
):
    path, library = paint(folder / "hard.jpg", colour), fake_workspace.library
    assert index(fake_workspace, folder) == 4
    assert library.status() == Status(4, 0, 0, 0, 0)
    assert all(map(library.thumbnails.stored, library.catalog().photos))
    failure = library.analyses.get(content(fake_workspace, path), "halves")
    assert failure == Analysis(1, "failed", reason)
    asked.clear()
    index(fake_workspace)
    assert not asked


def test_an_analyser_that_ran_out_of_memory_tries_again(fake_workspace, folder, toy, monkeypatch):
    call = decoders.Decoder.call

    def without_memory(decoder, method, *arguments):
        if method == "analyse" and "Halves" in arguments[0]:
            raise TransientError("too large for this computer's memory")
        return call(decoder, method, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(decoders.Decoder, "call", without_memory)
        assert index(fake_workspace, folder) == 3
    assert [row.pending for row in analysers(fake_workspace).status()] == [0, 3]
    index(fake_workspace)
    assert colours(fake_workspace, folder / "red.jpg") == ["red", "red"]


def test_the_cheapest_work_comes_first_then_the_newest_and_a_pause_loses_nothing(
    fake_workspace, folder, toy, monkeypatch
):
    monkeypatch.setattr("core.ingest.jobs.PATIENCE_SECONDS", 3600)
    monkeypatch.setattr("core.ingest.scheduler._CPU_BATCH", 1)
    analysers(fake_workspace).turn("halves", on=False)
    index(fake_workspace, folder)
    analysers(fake_workspace).turn("halves", on=True)
    paint(folder / "oldest.jpg", "blue", **dated("2001-01-01"))

    def pause_after_two(progress):
        fake_workspace.pacer.set(paused=progress.phase == "embedding" and progress.done == 2)

    with pytest.raises(CancelledError):
        fake_workspace.scheduler(pause_after_two).catch_up()
    done = [
        name
        for name in ("oldest", "green", "red")
        if colours(fake_workspace, folder / f"{name}.jpg")
    ]
    assert done == ["oldest", "green"]
    fake_workspace.pacer.set(paused=False)
    index(fake_workspace)
    assert stored(fake_workspace) == [8, 6]


def test_turning_an_analyser_off_stops_it_midway(fake_workspace, tmp_path, toy):
    for number in range(12):
        paint(tmp_path / f"{number}.png", "red")

    def turn_off(progress):
        if progress.phase == "embedding" and progress.done:
            analysers(fake_workspace).turn("halves", on=False)

    fake_workspace.library.add_folder(tmp_path)
    fake_workspace.scheduler(turn_off).catch_up()
    scene, halves = analysers(fake_workspace).status()
    assert scene.done == 12 and halves.done <= 2


def test_removing_a_folder_erases_its_analyses_and_parts(fake_workspace, folder, toy, tmp_path):
    staying = paint(tmp_path / "other/blue.jpg", "blue")
    index(fake_workspace, folder, staying.parent)
    fake_workspace.library.remove_folder(folder)
    assert stored(fake_workspace) == [2, 2]
    assert colours(fake_workspace, staying) == ["blue", "blue"]


def test_a_deleted_photos_analyses_and_parts_expire(fake_workspace, folder, toy, monkeypatch):
    index(fake_workspace, folder)
    (folder / "red.jpg").unlink()
    index(fake_workspace)
    assert stored(fake_workspace) == [6, 4]
    monkeypatch.setattr("core.library.store.files._KEEP_LOST_SECONDS", -1)
    index(fake_workspace)
    assert stored(fake_workspace) == [4, 2]


def test_imported_vectors_count_as_done(fake_workspace, folder, tmp_path):
    index(fake_workspace, folder)
    fake_workspace.export_vectors(tmp_path / "vectors.npz")
    with closing(Workspace(tmp_path / "second", encoder=ColourEncoder())) as second:
        second.import_vectors(tmp_path / "vectors.npz")
        assert index(second, folder) == 0
        assert analysers(second).status() == [AnalyserStatus("scene", True, True, 3, 0)]


def test_an_earlier_library_gains_stars_from_its_headers_alone(
    fake_workspace, folder, tmp_path, asked
):
    drive = paint(tmp_path / "drive/blue.jpg", "blue").parent
    for sidecar in (folder / "red.jpg.json", drive / "blue.jpg.json"):
        sidecar.write_text('{"creationTime": {}, "favorited": true}')
    index(fake_workspace, folder, drive)
    directory = fake_workspace.library.directory
    with fake_workspace.library.database.write() as db:
        for undoing in (
            "DROP TABLE parts",
            "DROP TABLE analyses",
            "ALTER TABLE files DROP COLUMN header_version",
            "UPDATE files SET metadata = json_remove(metadata, '$.starred')",
            "DELETE FROM _sqlite_migrations WHERE name LIKE '003%'",
        ):
            db.execute(undoing)
    away = drive.rename(tmp_path / "away")
    asked.clear()
    with closing(Workspace(directory, encoder=ColourEncoder())) as upgraded:
        library, seen = upgraded.library, set()

        def starred_after_indexing():
            upgraded.scheduler(lambda progress: seen.add(library.status().pending)).catch_up()
            return sorted(names(p for p in library.catalog().photos if p.meta.starred))

        assert starred_after_indexing() == starred_after_indexing() == ["red.jpg"]
        assert asked == ["headers"] * 3
        assert library.status() == Status(4, 0, 1, 0, 0)
        away.rename(drive)
        assert starred_after_indexing() == ["blue.jpg", "red.jpg"]
        assert (asked, seen) == (["headers"] * 4, {0})


def test_only_runs_just_the_named_analysers(fake_workspace, folder, toy, command):
    report = json.loads(command("index", folder, "--only", "halves", "--json").stdout)
    assert (report["photos"], report["embedded"]) == (3, 0)
    assert json.loads(command("analysers", "--json").stdout) == [
        {"name": "scene", "on": True, "ready": True, "done": 0, "pending": 3},
        {"name": "halves", "on": True, "ready": True, "done": 3, "pending": 0},
    ]
    report = json.loads(command("index", "--only", "scene, halves", "--json").stdout)
    assert report["embedded"] == 3


def test_with_the_scene_off_photos_get_their_hash_and_thumbnail(fake_workspace, folder, command):
    assert command("analysers", "off", "scene").stdout == "scene: off; 0 done, 0 pending\n"
    fake_workspace.encoder.is_ready = False
    command("index", folder)
    library = fake_workspace.library
    assert not fake_workspace.encoder.ready()
    assert library.status() == Status(3, 3, 0, 0, 0)
    assert all(map(library.thumbnails.stored, library.catalog().photos))
    assert json.loads(command("analysers", "--json", "on", "scene").stdout)[0]["on"]
    assert json.loads(command("index", "--json").stdout)["embedded"] == 3


def test_an_analyser_without_its_model_is_passed_over_with_a_note(
    fake_workspace, folder, toy, command, monkeypatch
):
    monkeypatch.setattr(Halves, "ready", lambda analyser: False)
    result = command("index", folder, "--json")
    assert (result.exit_code, json.loads(result.stdout)["embedded"]) == (0, 3)
    assert "'halves' was passed over, because its model is missing" in result.stderr
    assert "halves: on, its model is missing; 0 done, 3 pending" in command("analysers").stdout


def test_an_encoder_that_cannot_be_downloaded_holds_up_nothing_else(
    fake_workspace, folder, toy, command, monkeypatch
):
    def no_network(report):
        raise ModelError("cannot download the encoder")

    fake_workspace.encoder.is_ready = False
    monkeypatch.setattr(fake_workspace.encoder, "prepare", no_network)
    with pytest.raises(ModelError, match="cannot download"):
        command("index", folder)
    assert colours(fake_workspace, folder / "red.jpg") == ["red", "red"]


def test_an_encoder_that_arrives_does_not_wait_for_a_slow_analyser(
    fake_workspace, folder, toy, monkeypatch
):
    encoder, passes = fake_workspace.encoder, []
    for day in range(1, 10):
        paint(folder / f"blue{day}.jpg", "blue", **dated(f"2018-01-0{day}"))
    monkeypatch.setattr(Halves, "slow", True)
    encoder.is_ready = False

    def arrive(progress):
        if progress.analyser and progress.analyser not in passes[-1:]:
            passes.append(progress.analyser)
            encoder.is_ready = True

    fake_workspace.library.add_folder(folder)
    fake_workspace.scheduler(arrive).catch_up()
    assert passes == ["halves", "scene", "halves"]


def test_an_unknown_name_is_answered_with_the_known_ones(fake_workspace, folder, command):
    for arguments in (("analysers", "on"), ("analysers", "off"), ("index", folder, "--only")):
        with pytest.raises(LibraryError, match="named 'secne'; choose from: scene"):
            command(*arguments, "secne")
    assert fake_workspace.library.folders() == []
    assert command("index", "--watch", "--only", "scene").exit_code == 2


def test_an_analyser_with_a_large_model_runs_in_no_more_workers_than_it_allows(
    toy, fake_workspace, folder, monkeypatch
):
    used, call = set(), decoders.Decoder.call

    def noted(decoder, method, *arguments):
        if method == "analyse":
            used.add(decoder)
        return call(decoder, method, *arguments)

    monkeypatch.setattr(decoders.Decoder, "call", noted)
    monkeypatch.setattr(Halves, "most_workers", lambda analyser: 1)
    index(fake_workspace, folder)
    assert len(used) == 1 and colours(fake_workspace, folder / "red.jpg")
