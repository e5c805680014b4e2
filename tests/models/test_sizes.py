import re

import pytest

from models import download, manifest


@pytest.mark.parametrize("entry", [manifest.encoders()[0], manifest.language_model()])
def test_the_size_given_for_a_model_is_what_it_takes_on_disk(workspace, entry):
    [measured] = [use.size for use in workspace.disk_use() if entry.name.endswith(f"/{use.name}")]
    [given] = re.findall(r"([\d.]+) GB on disk", entry.summary)
    assert float(given) == pytest.approx(measured / 1e9, abs=0.1)


def test_the_face_model_is_counted_too(fake_workspace, tmp_path, monkeypatch):
    (folder := tmp_path / "fetched").mkdir()
    (folder / "model.onnx").write_bytes(bytes(500))
    folders = dict.fromkeys(manifest.face_models()[0].repositories, folder)
    monkeypatch.setattr(download, "local_folder", lambda entry: folders.get(entry.name))
    assert {use.name: use.size for use in fake_workspace.disk_use()}["yunet-sface"] == 1000
