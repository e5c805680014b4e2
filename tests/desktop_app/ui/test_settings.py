import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from core.errors import ThatPhotoError
from desktop_app.ui import desktop, theme
from desktop_app.ui.settings.page import Confirmed
from desktop_app.ui.widgets.segments import Segments
from models import placement
from tests.fakes import ColourEncoder, paint

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


class SlowEncoder(ColourEncoder):
    name = "tests/slow"

    def __init__(self):
        super().__init__()
        self.started, self.allowed = threading.Event(), threading.Event()

    def encode_images(self, images):
        self.started.set()
        self.allowed.wait(60)
        return super().encode_images(images)


@pytest.fixture
def slow(fake_workspace, monkeypatch):
    encoder = SlowEncoder()

    def named(name):
        if name != encoder.name:
            raise ThatPhotoError(f"could not download {name}")
        return encoder

    monkeypatch.setattr(fake_workspace, "encoder_named", named)
    yield encoder
    encoder.allowed.set()


def page(user, name):
    user.window.show_settings(name)
    return getattr(user.window.settings, name.lower())


def switch_to(user, name):
    encoders = page(user, "Models").encoders
    encoders.name.clear()
    user.qtbot.keyClicks(encoders.name, name)
    assert "without CAST" in encoders.note.text()
    user.click(encoders.switch)
    return encoders


def test_folders_are_added_and_removed(user, colours, tmp_path, monkeypatch):
    folders, other = page(user, "Folders"), tmp_path / "other"
    monkeypatch.setattr(desktop, "choose_folder", lambda parent: str(other))
    user.click(folders.add)
    user.until(lambda: "does not exist" in user.window.settings.error.text())
    other.mkdir()
    user.click(folders.add)
    user.until(lambda: len(folders.rows) == 2)
    row = folders.rows[str(colours)]
    assert row.count.text() == "12 photos"
    user.click(row.remove.ask)
    user.click(row.remove.confirm)
    user.until(lambda: list(folders.rows) == [str(other)] and not user.names())
    assert len(list(colours.iterdir())) == 12


def test_a_moved_folder_is_located(user, colours, monkeypatch):
    folders, moved = page(user, "Folders"), colours.rename(colours.with_name("moved"))
    user.window.monitor.rescan()
    user.until(folders.rows[str(colours)].locate.isVisible)
    monkeypatch.setattr(desktop, "choose_folder", lambda *_: str(moved))
    user.click(folders.rows[str(colours)].locate)
    user.until(lambda: list(folders.rows) == [str(moved)])
    user.until(lambda: not user.window.monitor.overview.status.offline)


def test_ignore_patterns_take_effect_when_the_dialog_closes(user):
    user.qtbot.keyClicks(page(user, "Folders").patterns, "red*")
    user.window.settings.accept()
    user.wait_until_indexed(8)


def test_the_old_encoder_serves_until_the_new_one_has_every_photo(user, slow, fake_workspace):
    encoders = switch_to(user, slow.name)
    user.until(slow.started.is_set)
    user.window.settings.accept()
    assert user.say("red").turn.answer.searched == 12
    assert fake_workspace.library.encoder_name() == "tests/colours"
    slow.allowed.set()
    user.until(lambda: encoders.note.text().startswith("tests/slow is in use"))
    assert (fake_workspace.library.encoder_name(), slow.images_encoded) == (slow.name, 12)
    assert fake_workspace.ranker.embedder.encoder.name == slow.name
    assert user.say("taken in 2019").description.text() == "red"
    assert user.names()[0] == "red1.jpg"
    storage = page(user, "Storage")
    user.until(lambda: storage.uses)
    assert [use.size for use in storage.uses if use.encoder == "tests/colours"] == [12 * 64 * 2]
    [delete] = [each for each in storage.findChildren(Confirmed) if each is not storage.forget]
    delete.ask.click()
    delete.confirm.click()
    user.until(lambda: not any(use.encoder for use in storage.uses))
    assert user.say("a bright one").turn.answer.searched == 12


def test_a_switch_goes_on_after_a_restart(user, slow, fake_workspace, open_window):
    switch_to(user, slow.name)
    user.until(slow.started.is_set)
    user.window.close()
    user.until(lambda: fake_workspace.pacer.stopped)
    slow.allowed.set()
    assert user.window.wait_until_stopped(60)
    assert fake_workspace.encoder is not slow
    open_window().until(lambda: fake_workspace.encoder is slow)


def test_a_switch_can_fail_or_be_stopped(user, slow, fake_workspace):
    encoders = switch_to(user, "no/such")
    user.until(lambda: user.window.settings.error.text() == "Could not download no/such")
    switch_to(user, slow.name)
    user.until(lambda: slow.started.is_set() and encoders.isEnabled())
    user.click(encoders.stop)
    user.until(lambda: not user.window.monitor.switch.unfinished())
    slow.allowed.set()
    user.settle()
    assert fake_workspace.library.encoder_name() == fake_workspace.encoder.name == "tests/colours"


def test_a_gguf_file_is_checked_and_then_used(user, fake_workspace, tmp_path, monkeypatch):
    language, file = page(user, "Models").language, tmp_path / "own.gguf"
    monkeypatch.setattr(desktop, "choose_gguf", lambda *_: str(file))
    file.write_bytes(b"text")
    user.click(language.choose)
    user.until(lambda: "not a GGUF file" in user.window.settings.error.text())
    assert fake_workspace.language.name == "tests/scripted"
    file.write_bytes(b"GGUF")
    user.click(language.choose)
    user.until(language.own.isChecked)
    assert fake_workspace.language.name == str(file)
    assert language.note.isVisible()


def test_device_battery_and_appearance_are_kept(user, fake_workspace, open_window, monkeypatch):
    monkeypatch.delenv("THATPHOTO_THEME", raising=False)
    library = fake_workspace.library
    page(user, "Models").cpu.click()
    general = page(user, "General")
    general.battery.click()
    general.looks["dark"].click()
    user.until(lambda: library.database.setting("device") == "cpu")
    user.until(lambda: library.settings.pauses_on_battery())
    user.window.close()
    theme.current().choose("")
    open_window()
    assert theme.colour("canvas").lightness() < 128
    theme.current().choose("")


def test_settings_say_where_each_model_runs_and_a_full_gpu_is_noted_once(card, user):
    notes, places = [], page(user, "Models").places.labels
    user.window.models.noticed.connect(notes.append)
    user.until(lambda: places["ranking"].text() == "Graphics card (CUDA)")
    assert (places["photos"].text(), places["faces"].text()) == ("Has not run yet", "Processor")
    for part in ("photos", "ranking"):
        placement.fell_back(part, "CUDA out of memory")
    user.until(lambda: "out of memory" in places["ranking"].text())
    assert places["photos"].text().startswith("Processor")
    assert notes == [user.window.toast.label.text()] and "Nothing is lost" in notes[0]


def test_the_focus_ring_follows_a_click_to_another_page(user):
    page(user, "Folders")
    dialog = user.window.settings
    models = dialog.findChild(Segments).buttons[1]
    user.click(models)
    assert dialog.focusWidget() is models


def test_control_tab_turns_the_pages(user):
    user.window.show_settings("General")
    settings = user.window.settings
    user.until(settings.isActiveWindow)
    user.qtbot.keyClick(settings, Qt.Key.Key_Tab, Qt.KeyboardModifier.ControlModifier)
    assert settings.folders.isVisible() and not settings.general.isVisible()


def test_an_analyser_is_turned_off_and_catches_up_when_turned_on(
    user, restart, colours, fake_workspace
):
    def scene_switch():
        analysers = page(user, "General").analysers
        user.until(lambda: analysers.switches)
        return analysers.switches["scene"]

    scene_switch().click()
    user.until(fake_workspace.library.settings.analysers_off)
    user.window.settings.close()
    paint(colours / "new.jpg", "red")
    user = restart(user)
    monitor = user.window.monitor
    assert (monitor.overview.status.photos, monitor.overview.status.pending) == (13, 1)
    assert not scene_switch().isChecked()
    scene_switch().click()
    user.wait_until_indexed(13)


def test_a_backup_is_restored_and_a_damaged_one_refused(user, elsewhere, tmp_path, monkeypatch):
    file = tmp_path / "backup.json"
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(file), ""))
    album = elsewhere.albums.create("Pets", user.photos()[:2])
    user.say("red")
    user.until(lambda: user.window.saved.entries)
    backup = page(user, "Storage").backup
    user.click(backup.back_up)
    summary = "Backed up 0 favourites, 1 album and 1 conversation to backup.json."
    user.until(lambda: backup.outcome.text() == summary)
    elsewhere.albums.take_out(album, user.window.monitor.overview.catalog.photos)
    user.window.saved.delete([user.window.saved.entries[0].id])
    user.until(lambda: user.rows().get("Pets") == 0 and not user.window.saved.entries)
    user.click(backup.restore)
    user.until(lambda: user.rows()["Pets"] == 2 and user.window.saved.entries)
    file.write_text("{")
    user.click(backup.restore)
    user.until(lambda: backup.outcome.property("role") == "error")
    assert user.rows()["Pets"] == 2
