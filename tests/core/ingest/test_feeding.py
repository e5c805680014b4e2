"""What the encoder is handed: photos at its own size, singly on a CPU and in batches on a GPU."""

import threading

import numpy as np
import pytest
from PIL import Image

from core.errors import CancelledError
from models import devices
from models.encoders.base import GPU_BATCH, Scaling
from tests.fakes import index, paint


@pytest.fixture
def calls(fake_workspace, monkeypatch):
    """The sizes of the pictures in each call of the encoder."""
    seen, encode = [], fake_workspace.encoder.encode_images

    def noted(images):
        seen.append([image.size for image in images])
        return encode(images)

    monkeypatch.setattr(fake_workspace.encoder, "encode_images", noted)
    monkeypatch.setattr("core.ingest.jobs.PATIENCE_SECONDS", 3600)
    monkeypatch.setattr("core.ingest.scheduler._CPU_BATCH", 16)
    return seen


def painted(folder, count):
    for number in range(count):
        paint(folder / f"{number}.png", "red")
    return folder


def test_the_workers_scale_photos_for_the_encoder(fake_workspace, calls, tmp_path):
    fake_workspace.encoder.scaling = lambda: Scaling((24, 16), Image.Resampling.BILINEAR)
    paint(tmp_path / "large.jpg", "red", size=(1600, 1200))
    paint(tmp_path / "tiny.png", "blue", size=(8, 9))
    index(fake_workspace, tmp_path)
    assert calls == [[(24, 16)], [(24, 16)]]


def test_each_core_encodes_a_photo_of_its_own(fake_workspace, calls, tmp_path, monkeypatch):
    monkeypatch.setattr(devices, "cpu_threads", lambda: 3)
    together, encode = threading.Barrier(3, timeout=60), fake_workspace.encoder.encode_images
    fake_workspace.encoder.encode_images = lambda images: (together.wait(), encode(images))[1]
    assert index(fake_workspace, painted(tmp_path, 6)) == 6
    assert list(map(len, calls)) == [1] * 6


def test_a_pause_does_not_wait_for_the_rest_of_the_batch(fake_workspace, calls, tmp_path):
    pacer, encode = fake_workspace.pacer, fake_workspace.encoder.encode_images
    fake_workspace.encoder.encode_images = lambda images: pacer.set(paused=True) or encode(images)
    with pytest.raises(CancelledError):
        index(fake_workspace, painted(tmp_path, 16))
    assert 1 <= len(calls) <= devices.cpu_threads()
    fake_workspace.encoder.encode_images = encode
    pacer.set(paused=False)
    assert index(fake_workspace) == 16


def test_a_gpu_gets_whole_batches(fake_workspace, calls, tmp_path):
    fake_workspace.encoder.on_gpu = lambda: True
    index(fake_workspace, painted(tmp_path, 2 * GPU_BATCH + 3))
    assert list(map(len, calls)) == [GPU_BATCH, GPU_BATCH, 3]


def test_photos_go_singly_once_the_encoder_has_left_the_gpu(fake_workspace, calls, tmp_path):
    fake_workspace.encoder.on_gpu = lambda: not calls
    index(fake_workspace, painted(tmp_path, GPU_BATCH + 3))
    assert list(map(len, calls)) == [GPU_BATCH, 1, 1, 1]


def test_a_12_mp_photo_gets_the_vector_of_its_full_decode(workspace, photo_folder, tmp_path):
    with Image.open(photo_folder / "cat.png") as cat:
        cat.convert("RGB").resize((4000, 3000)).save(tmp_path / "cat.jpg", quality=92)
    index(workspace, tmp_path)
    [(stored,)] = workspace.library.database.rows("SELECT vector FROM vectors")
    with Image.open(tmp_path / "cat.jpg") as whole:
        assert workspace.encoder.encode_images([whole])[0] @ np.frombuffer(stored, "<f2") > 0.99
