import re
import shutil

import numpy as np
import pytest
from PIL import Image

from models import download, manifest
from models.encoders.checkpoint import CheckpointEncoder
from models.storage import silent, slug

FACE_MODEL = 39e6


def size(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


@pytest.fixture(scope="module")
def new_machine(real_models, tmp_path_factory):
    """A models folder as it is when the encoder has just been downloaded and exported."""
    entry, folder = manifest.encoders()[0], tmp_path_factory.mktemp("new") / "models"
    checkpoint = download.local_folder(entry)
    exports = CheckpointEncoder(entry.name)._exports(checkpoint)
    shutil.copytree(checkpoint, own := folder / slug(entry.name) / entry.revision[:12])
    earlier = shutil.ignore_patterns("image.onnx")  # An earlier release may share the folder.
    shutil.copytree(exports, own.with_name(exports.name), ignore=earlier)
    own.with_name(f"files-{entry.revision}.txt").write_text("\n".join([own.name, *entry.files]))
    yield folder
    shutil.rmtree(folder)


def test_the_default_models_take_the_room_that_is_promised(workspace, new_machine, monkeypatch):
    texts, photo = ["a dog on the beach", "Straße im Schnee"], Image.new("RGB", (64, 64), "teal")
    before = workspace.encoder.encode_texts(texts), workspace.encoder.encode_images([photo])
    language = sum(p.stat().st_size for p in workspace.language.path.parent.glob("*.gguf"))
    monkeypatch.setenv("THATPHOTO_MODELS", str(new_machine))
    encoder = CheckpointEncoder(workspace.encoder.name)
    encoder.prepare(silent)
    np.testing.assert_allclose(encoder.encode_texts(texts), before[0], atol=1e-6)
    np.testing.assert_allclose(encoder.encode_images([photo]), before[1], atol=1e-3)
    encoder.unload()

    sizes = {manifest.encoders()[0]: size(new_machine), manifest.language_model(): language}
    assert sum(sizes.values()) + FACE_MODEL < 2.2e9
    for entry, measured in sizes.items():
        [given] = re.findall(r"([\d.]+) GB on disk", entry.summary)
        assert float(given) == pytest.approx(measured / 1e9, abs=0.1)
    shown = {use.name: use.size for use in workspace.disk_use()}
    assert shown[encoder.name.rpartition("/")[2]] == size(new_machine)


def test_the_face_model_is_counted_too(fake_workspace, tmp_path, monkeypatch):
    (folder := tmp_path / "fetched").mkdir()
    (folder / "model.onnx").write_bytes(bytes(500))
    folders = dict.fromkeys(manifest.face_models()[0].repositories, folder)
    monkeypatch.setattr(download, "local_folder", lambda entry: folders.get(entry.name))
    assert {use.name: use.size for use in fake_workspace.disk_use()}["yunet-sface"] == 1000
