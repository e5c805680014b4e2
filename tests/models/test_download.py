import huggingface_hub
import pytest

from models import download
from models.errors import ModelError
from models.manifest import ModelEntry


def test_a_failed_download_says_why_and_can_be_retried(tmp_path, monkeypatch):
    monkeypatch.setenv("THATPHOTO_MODELS", str(tmp_path / "models"))
    failures, fetched, reports = [ConnectionError("connection reset")], [], []

    def fetch_file(repository, name, revision, tqdm_class):
        if name.endswith("safetensors") and failures:
            raise failures.pop()
        with tqdm_class(total=10, mininterval=0) as bar:
            bar.update(10)
        fetched.append(name)
        (tmp_path / name).touch()
        return str(tmp_path / name)

    files = ["config.json", "model.safetensors", "pytorch_model.bin", "onnx/model.json"]
    monkeypatch.setattr(huggingface_hub, "list_repo_files", lambda *_, **__: files)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fetch_file)
    entry = ModelEntry("some/model")
    with pytest.raises(ModelError, match="some/model: connection reset"):
        download.fetch(entry, lambda *report: None)
    assert download.local_folder(entry) is None
    assert download.fetch(entry, lambda *report: reports.append(report)) == tmp_path
    assert set(fetched) == {"config.json", "model.safetensors"}
    assert reports[-1][1:] == (10, 10)
    assert download.local_folder(entry) == tmp_path
    (tmp_path / "model.safetensors").unlink()
    assert download.local_folder(entry) is None
