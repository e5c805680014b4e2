import pytest
from watchdog.observers.api import BaseObserver

from core.ingest import service as service_module
from models.errors import ModelError
from tests.fakes import eventually, names, paint


@pytest.fixture
def folder(fake_workspace, tmp_path):
    paint(tmp_path / "photos/red.jpg", "red")
    fake_workspace.library.add_folder(tmp_path / "photos")
    return tmp_path / "photos"


@pytest.fixture
def reports():
    return []


@pytest.fixture
def service(fake_workspace, folder, reports, monkeypatch):
    monkeypatch.setattr(service_module, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(service_module, "GATHER_SECONDS", 0.05)
    service = fake_workspace.indexing(reports.append)
    yield service
    service.stop()


def indexed(workspace):
    return sorted(names(p for p in workspace.library.catalog().photos if p.sha256))


def test_additions_moves_and_deletions_are_followed(fake_workspace, folder, service):
    service.start()
    eventually(lambda: indexed(fake_workspace) == ["red.jpg"])
    paint(folder / "new/blue.jpg", "blue")
    eventually(lambda: indexed(fake_workspace) == ["blue.jpg", "red.jpg"])
    (folder / "new/blue.jpg").rename(folder / "sea.jpg")
    (folder / "red.jpg").unlink()
    eventually(lambda: indexed(fake_workspace) == ["sea.jpg"])
    assert fake_workspace.encoder.images_encoded == 2


def test_a_remounted_drive_catches_up(fake_workspace, folder, service):
    service.start()
    eventually(lambda: indexed(fake_workspace))
    away = folder.rename(folder.with_name("away"))
    eventually(lambda: fake_workspace.library.status().offline)
    paint(away / "blue.jpg", "blue")
    away.rename(folder)
    eventually(lambda: indexed(fake_workspace) == ["blue.jpg", "red.jpg"])
    assert fake_workspace.library.status().offline == 0


def test_a_folder_that_cannot_be_watched_is_rescanned(fake_workspace, folder, service, monkeypatch):
    def at_the_limit(*arguments, **options):
        raise OSError(28, "inotify watch limit reached")

    monkeypatch.setattr(BaseObserver, "schedule", at_the_limit)
    monkeypatch.setattr(service_module, "BLIND_RESCAN_SECONDS", 0.1)
    service.start()
    eventually(lambda: indexed(fake_workspace))
    paint(folder / "blue.jpg", "blue")
    eventually(lambda: len(indexed(fake_workspace)) == 2)


def test_a_failing_encoder_is_reported_and_can_be_retried(fake_workspace, service, reports):
    def fail(images):
        raise ModelError("out of order")

    fake_workspace.encoder.encode_images = fail
    service.start()
    eventually(lambda: any(report.error == "out of order" for report in reports))
    del fake_workspace.encoder.encode_images
    service.rescan()
    eventually(lambda: indexed(fake_workspace) == ["red.jpg"])
