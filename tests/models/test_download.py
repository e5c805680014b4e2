import errno
import os
import random
import shutil
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from models import download, storage
from models.errors import CancelledError, ModelError, NetworkError
from models.manifest import ModelEntry
from models.storage import silent
from tests.hub import COMMIT, checksum, in_place_of_the_hub

WEIGHTS = random.Random(0).randbytes(400_000)
FILES = {"config.json": b'{"a": 1}', download.WEIGHTS: WEIGHTS}
ANY = ModelEntry("some/model")
PINNED = replace(
    ANY, revision=COMMIT, files=tuple(FILES), sha256=checksum(download.WEIGHTS, WEIGHTS)
)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    files = FILES | {"pytorch_model.bin": b"again", "onnx/model.json": b"{}"}
    with in_place_of_the_hub(files, tmp_path, monkeypatch) as served:
        yield served


@pytest.fixture
def shared_copy(hub, tmp_path):
    """As another program leaves it in the Hugging Face cache."""
    folder = tmp_path / "shared/models--some--model/snapshots" / COMMIT
    folder.mkdir(parents=True)
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def convert(destination, entry=PINNED):
    def write(folder):
        shutil.copyfile(folder / download.WEIGHTS, destination)

    download.convert(entry, destination.exists, write, silent)


def test_one_copy_of_the_weights_arrives_with_progress_and_is_not_fetched_again(hub):
    reports = []
    folder = download.fetch(ANY, lambda *report: reports.append(report))
    assert contents(folder) == FILES
    done = [done for label, done, _ in reports if label == "Downloading some/model"]
    assert done == sorted(done) and len(set(done)) > 3
    assert reports[-1][1:] == (400_008, 400_008)
    hub.requests.clear()
    assert download.fetch(ANY, silent) == folder and not hub.requests
    (folder / download.WEIGHTS).unlink()
    assert download.local_folder(ANY) is None


def test_a_line_that_keeps_dropping_still_brings_each_byte_once(hub):
    hub.most_at_once = 30_000
    assert contents(download.fetch(ANY, silent)) == FILES
    assert hub.sent[download.WEIGHTS] == len(WEIGHTS)


@pytest.mark.parametrize(("ranges", "sent"), [(True, 400_000), (False, 650_000)])
def test_after_a_cut_the_next_try_goes_on_where_it_was(hub, ranges, sent):
    hub.allowance, hub.ranges = 250_008, ranges
    with pytest.raises(NetworkError, match=r"some/model: there is no connection to 127\.0\.0\.1"):
        download.fetch(ANY, silent)
    assert download.local_folder(ANY) is None
    hub.allowance = float("inf")
    assert contents(download.fetch(ANY, silent)) == FILES
    assert hub.sent[download.WEIGHTS] == sent


def test_a_cancelled_download_keeps_what_has_arrived(hub):
    def quit_halfway(label, done, total):
        if done > 200_000:
            raise CancelledError

    with pytest.raises(CancelledError):
        download.fetch(ANY, quit_halfway)
    [part] = storage.models_folder().rglob("*.part")
    assert part.stat().st_size >= 200_000 - 8 and WEIGHTS.startswith(part.read_bytes())


def test_what_arrives_damaged_is_refused(hub):
    hub.garbles = True
    with pytest.raises(ModelError, match=r"config\.json arrived damaged"):
        download.fetch(ANY, silent)
    hub.garbles = False
    hub.files[download.WEIGHTS] = WEIGHTS[::-1]
    with pytest.raises(ModelError, match=r"model\.safetensors arrived damaged"):
        download.fetch(PINNED, silent)
    hub.files[download.WEIGHTS] = WEIGHTS
    assert contents(download.fetch(PINNED, silent)) == FILES


def test_a_partial_file_that_a_power_cut_spoiled_is_fetched_anew(hub):
    hub.allowance = 1000
    with pytest.raises(NetworkError):
        download.fetch(ANY, silent)
    next(storage.models_folder().rglob("*.part")).write_bytes(bytes(900))
    hub.allowance = float("inf")
    assert contents(download.fetch(ANY, silent)) == FILES


@pytest.mark.parametrize(
    ("status", "cause", "passes"),
    [(404, "no such model", False), (403, "refuses it", False), (503, "out of service", True)],
)
def test_a_refusal_is_told_from_an_outage(hub, status, cause, passes):
    hub.status = status
    with pytest.raises(ModelError, match=cause) as raised:
        download.fetch(PINNED, silent)
    assert isinstance(raised.value, NetworkError) == passes


def test_offline_mode_is_obeyed_and_named(hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(ModelError, match="HF_HUB_OFFLINE"):
        download.fetch(ANY, silent)
    assert not hub.requests


def test_a_disk_that_is_too_full_is_named_before_anything_is_fetched(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
    with pytest.raises(ModelError, match="disk is too full for some/model, which needs 1 MB more"):
        download.fetch(ANY, silent)
    assert not any(hub.sent.values())


def test_a_disk_that_fills_meanwhile_is_not_taken_for_the_network(hub):
    def fill(label, done, total):
        if done > 1000:
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(ModelError, match=r"cannot write to .*: No space left on device"):
        download.fetch(ANY, fill)


def test_two_programs_share_one_download(hub):
    waiting, folders = threading.Event(), []

    def second():
        folders.append(download.fetch(ANY, lambda *report: waiting.set()))

    def first(*report):
        if not waiting.is_set():
            other.start()
            assert waiting.wait(60)

    other = threading.Thread(target=second)
    folder = download.fetch(ANY, first)
    other.join()
    assert folders == [folder] and hub.sent[download.WEIGHTS] == len(WEIGHTS)


def test_a_checkpoint_goes_once_it_is_converted_and_comes_back_for_training(hub, tmp_path):
    def killed(folder):
        (folder.parent / ".torn.gguf").touch()
        raise CancelledError

    with pytest.raises(CancelledError):
        download.convert(PINNED, lambda: False, killed, silent)
    convert(tmp_path / "converted")
    assert hub.sent[download.WEIGHTS] == len(WEIGHTS)
    assert {path.name for path in storage.models_folder().glob("*/*")} <= {"lock"}
    assert contents(download.fetch(PINNED, silent)) == FILES


def test_a_checkpoint_that_was_asked_for_stays(hub, tmp_path):
    folder = download.fetch(PINNED, silent)
    convert(tmp_path / "converted")
    convert(tmp_path / "converted")
    assert contents(folder) == FILES and hub.sent[download.WEIGHTS] == len(WEIGHTS)


def test_the_copy_of_another_program_is_used_and_left_alone(hub, shared_copy, tmp_path):
    convert(tmp_path / "converted")
    assert download.fetch(PINNED, silent) == shared_copy
    assert not download.is_ours(PINNED, shared_copy)
    assert contents(shared_copy) == FILES and not hub.requests


@pytest.mark.parametrize("lost", FILES)
def test_only_what_that_copy_lacks_or_has_damaged_is_fetched(hub, shared_copy, lost):
    (shared_copy / lost).unlink()
    if lost == download.WEIGHTS:
        (shared_copy / lost).write_bytes(WEIGHTS[:1000])
    before = contents(shared_copy)
    assert contents(download.fetch(PINNED, silent)) == FILES
    assert [name for name, size in hub.sent.items() if size] == [lost]
    assert contents(shared_copy) == before


def test_what_the_last_release_fetched_needs_no_network(hub, shared_copy):
    (home := storage.models_folder() / "some--model").mkdir(parents=True)
    (home / "files-main.txt").write_text("\n".join([str(shared_copy), *FILES]), encoding="utf-8")
    assert download.local_folder(PINNED) == shared_copy


def test_the_models_folder_can_be_carried_to_another_machine(hub, tmp_path, monkeypatch):
    download.fetch(ANY, silent)
    monkeypatch.setenv("THATPHOTO_MODELS", str(storage.models_folder().rename(tmp_path / "stick")))
    assert contents(download.local_folder(ANY)) == FILES


def test_the_hub_learns_nothing_but_which_files_are_wanted(hub, tmp_path):
    script = """
from models import download, manifest, storage
download.fetch(manifest.entry("some/model"), storage.silent)
import onnxruntime
"""
    home = tmp_path / "home"
    environment = {name: value for name, value in os.environ.items() if name[:3] != "HF_"}
    environment |= {"HF_ENDPOINT": hub.url, "HOME": str(home), "XDG_CACHE_HOME": str(home)}
    environment |= {"HF_HUB_DISABLE_TELEMETRY": "0", "ORT_DISABLE_TELEMETRY": "0"}
    root = Path(download.__file__).parents[1]
    subprocess.run([sys.executable, "-c", script], env=environment, cwd=root, check=True)
    assert hub.sent[download.WEIGHTS] == len(WEIGHTS) and not home.exists()
    for path, agent in hub.requests:
        assert "some/model" in path or path.startswith("/store/")
        assert [part.split("/")[0] for part in agent.split("; ")] == ["unknown", "hf_hub", "python"]
