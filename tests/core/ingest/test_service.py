import os
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest
from watchdog.events import FileCreatedEvent
from watchdog.observers.api import BaseObserver

from core.ingest import service as service_module
from core.ingest.discovery import stalls, watcher
from core.ingest.scheduler import OnBatteryError
from core.library.library import Status
from models.errors import ModelError
from tests.fakes import eventually, index, names, paint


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
    eventually(lambda: fake_workspace.library.status().offline == 0)


def test_a_folder_that_cannot_be_watched_is_rescanned(fake_workspace, folder, service, monkeypatch):
    def at_the_limit(*arguments, **options):
        raise OSError(28, "inotify watch limit reached")

    monkeypatch.setattr(BaseObserver, "schedule", at_the_limit)
    monkeypatch.setattr(service_module, "BLIND_RESCAN_SECONDS", 0.1)
    service.start()
    eventually(lambda: indexed(fake_workspace))
    paint(folder / "blue.jpg", "blue")
    eventually(lambda: len(indexed(fake_workspace)) == 2)


def test_changes_that_no_event_reports_are_found(fake_workspace, folder, service, monkeypatch):
    monkeypatch.setattr(watcher._Watch, "on_any_event", lambda *_: None)
    monkeypatch.setattr(service_module, "WATCHED_RESCAN_SECONDS", 0.1)
    service.start()
    eventually(lambda: indexed(fake_workspace))
    paint(folder / "blue.jpg", "blue")
    eventually(lambda: len(indexed(fake_workspace)) == 2)


def test_a_network_share_is_not_trusted_to_report_changes(folder, monkeypatch):
    share = SimpleNamespace(mountpoint=str(folder), fstype="cifs", opts="rw")
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: [share])
    with closing(watcher.Watcher("/cache", lambda: None, 60)) as watching:
        watching.follow([str(folder)])
        assert watching._watches[str(folder)].settled.wait(60)
        assert watching.blind


@pytest.mark.parametrize("change", [os.utime, lambda path: path.chmod(0o600)])
def test_a_change_of_times_or_permissions_is_heard(folder, change):
    heard = []
    with closing(watcher.Watcher("/cache", lambda: heard.append(True), 60)) as watching:
        watching.follow([str(folder)])
        assert watching._watches[str(folder)].settled.wait(60)
        heard.clear()
        change(folder / "red.jpg")
        eventually(lambda: heard)


def test_reading_a_photo_is_not_a_change(folder, monkeypatch):
    heard = []
    monkeypatch.setattr(watcher._Watch, "on_any_event", lambda _, e: heard.append(e.src_path))
    with closing(watcher.Watcher("/cache", lambda: None, 60)) as watching:
        watching.follow([str(folder)])
        assert watching._watches[str(folder)].settled.wait(60)
        (folder / "red.jpg").read_bytes()
        (folder / "later.jpg").touch()
        eventually(lambda: heard)
    assert set(heard) == {str(folder / "later.jpg")}


def test_a_busy_folder_that_is_ignored_starts_no_scan(folder):
    changes = []
    with closing(watcher.Watcher("/cache", lambda: changes.append(1), 60)) as watching:
        watching.follow([str(folder)], ["renders", "photos"])
        watch = watching._watches[str(folder)]
        assert watch.settled.wait(60)
        changes.clear()
        watch.on_any_event(FileCreatedEvent(str(folder / "Renders/new/frame.png")))
        assert not changes
        watch.on_any_event(FileCreatedEvent(str(folder / "new/frame.png")))
        assert changes


def test_a_flood_of_files_is_indexed_completely(fake_workspace, folder, service):
    service.start()
    eventually(lambda: indexed(fake_workspace))
    content = paint(folder / "blue.jpg", "blue").read_bytes()
    for number in range(1000):
        (folder / f"{number}.jpg").write_bytes(content)
    eventually(lambda: fake_workspace.library.status() == Status(1002, 0, 0, 0, 0), 300)
    assert fake_workspace.encoder.images_encoded == 2


def test_a_new_ignore_pattern_takes_effect_at_once(fake_workspace, folder, service):
    paint(folder / "blue.gif", "blue")
    service.start()
    eventually(lambda: len(indexed(fake_workspace)) == 2)
    fake_workspace.library.settings.set_ignore_patterns(["*.gif"])
    eventually(lambda: indexed(fake_workspace) == ["red.jpg"])


@pytest.fixture
def battery(fake_workspace, monkeypatch):
    battery = SimpleNamespace(power_plugged=False)
    monkeypatch.setattr(psutil, "sensors_battery", lambda: battery)
    fake_workspace.library.settings.set_pause_on_battery(True)
    return battery


def test_indexing_waits_for_mains_power(fake_workspace, battery, service, reports):
    service.start()
    eventually(lambda: len(reports) > 1)
    assert all(report.on_battery for report in reports)
    battery.power_plugged = True
    eventually(lambda: indexed(fake_workspace))


def test_pulling_the_plug_stops_after_the_batch(fake_workspace, folder, battery):
    for number in range(5):
        paint(folder / f"{number}.png", "blue")

    def unplug(progress):
        battery.power_plugged = progress.phase != "embedding"

    battery.power_plugged = True
    with pytest.raises(OnBatteryError):
        fake_workspace.scheduler(unplug).update()
    assert fake_workspace.library.status().pending in (4, 5)


def test_an_explicit_index_goes_on_on_battery(fake_workspace, folder, battery):
    assert index(fake_workspace) == 1


def test_a_hung_mount_holds_up_neither_other_folders_nor_quitting(
    fake_workspace, folder, service, tmp_path, hang, monkeypatch
):
    share = paint(tmp_path / "a share/blue.jpg", "blue").parent
    index(fake_workspace, share)
    with hang(share):
        paint(folder / "green.jpg", "green")
        service.start()
        eventually(lambda: "green.jpg" in indexed(fake_workspace))
        eventually(lambda: fake_workspace.library.status() == Status(3, 0, 1, 0, 0))
    eventually(lambda: fake_workspace.library.status() == Status(3, 0, 0, 0, 0))
    with hang(share) as entered:
        monkeypatch.setattr(stalls, "STALL_SECONDS", 3600)
        service.rescan()
        eventually(lambda: "scan" in entered)
        service.stop()
        assert not service._thread.is_alive()


@pytest.mark.parametrize(
    ("failure", "said"),
    [
        (ModelError("out of order"), "out of order"),
        (MemoryError(), "indexing stopped unexpectedly: MemoryError()"),
    ],
)
def test_a_failure_is_reported_and_can_be_retried(fake_workspace, service, reports, failure, said):
    def fail(images):
        raise failure

    fake_workspace.encoder.encode_images = fail
    service.start()
    eventually(lambda: any(report.error == said for report in reports))
    del fake_workspace.encoder.encode_images
    service.rescan()
    eventually(lambda: indexed(fake_workspace) == ["red.jpg"])
