"""A user whose name is in no one code page, in the native libraries and in the terminal."""

import json
import os
import shutil
import subprocess

import numpy as np
import pytest
import skimage.data
from PIL import Image

from models import programs
from models.faces.dlib_resnet import DlibResnet
from models.paths import native_path


@pytest.fixture
def home(tmp_path):
    (folder := tmp_path / "Zoë 李 Жук").mkdir()
    return folder


def thatphoto(home, *arguments, typed=b""):
    command = programs.command("desktop_app.cli", "--library", str(home / "library"), *arguments)
    local = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run(command, input=typed, capture_output=True, env=local, check=False)


def test_dlib_loads_its_models_from_there(home, face_models):
    files = "shape_predictor_5_face_landmarks.dat", "dlib_face_recognition_resnet_model_v1.dat"
    finder = DlibResnet(*(shutil.copy(face_models / name, home) for name in files))
    assert len(finder.find(Image.fromarray(skimage.data.astronaut()[:256, 100:356]))) == 1


def test_hnswlib_saves_and_loads_there(home):
    hnswlib = pytest.importorskip("hnswlib")
    saved, loaded = hnswlib.Index("l2", 4), hnswlib.Index("l2", 4)
    saved.init_index(4)
    saved.add_items(np.eye(4))
    saved.save_index(native_path(home / "graph"))
    loaded.load_index(native_path(home / "graph"))
    assert os.listdir(home) == ["graph"]
    assert loaded.get_current_count() == 4


def test_errors_reach_a_pipe_as_utf8(home):
    done = thatphoto(home, "info", str(home / "missing.jpg"))
    assert f"{home / 'missing.jpg'} does not exist" in done.stderr.decode()


def test_a_chat_is_read_from_a_pipe_that_begins_with_a_mark(home, real_models):
    typed = '\ufeff{"like": ["李.jpg"]}\r\n'.encode()
    done = thatphoto(home, "chat", "--no-llm", "--json", typed=typed)
    assert "李.jpg" in json.loads(done.stdout)["error"]
