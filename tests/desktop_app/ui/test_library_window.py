import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from core.errors import ThatPhotoError
from core.ingest.progress import Progress
from desktop_app.ui import app, desktop, theme
from desktop_app.ui.main_window import MainWindow
from desktop_app.ui.model_setup import SetupBanner

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def test_first_run_asks_for_a_folder_and_shows_its_photos(open_window, colours, monkeypatch):
    monkeypatch.setattr(desktop, "choose_folder", lambda parent: str(colours))
    user = open_window()
    user.until(user.window.welcome.isVisible)
    user.click(user.window.welcome.choose)
    user.wait_until_indexed(12)
    assert user.grid.isVisible()
    assert user.photos()[0].meta.taken.year == 2021


def test_a_failed_download_says_why_and_can_be_retried(open_window, fake_workspace, monkeypatch):
    attempts, finish = [], threading.Event()

    def download(report):
        attempts.append(1)
        if len(attempts) == 1:
            raise ThatPhotoError("the disk is full")
        report("Downloading", 3 * 2**30, 4 * 2**30)
        finish.wait(20)

    monkeypatch.setattr(fake_workspace, "encoder_ready", finish.is_set)
    monkeypatch.setattr(fake_workspace, "prepare_encoder", download)
    user = open_window()
    banner = user.window.welcome.findChild(SetupBanner)
    user.until(banner.retry.isVisible)
    assert banner.detail.text() == "The disk is full"
    user.click(banner.retry)
    user.until(lambda: banner.title.text() == "Downloading · 75%")
    finish.set()
    user.until(banner.isHidden)


def test_quitting_stops_a_download(open_window, fake_workspace, monkeypatch):
    def download(report):
        while not threading.Event().wait(0.01):
            report("Downloading", 1, 2)

    monkeypatch.setattr(fake_workspace, "language_ready", lambda: False)
    monkeypatch.setattr(fake_workspace, "prepare_language", download)
    user = open_window()
    user.until(lambda: user.window.setup.label == "Downloading")
    user.window.close()
    assert user.window.wait_until_stopped(5)


def test_indexing_shows_time_left_and_can_be_paused(user, colours):
    window, status = user.window, user.window.status
    user.until(lambda: window.monitor.progress.phase == "idle")
    window.monitor._set_progress(Progress("embedding", 12_400, 80_000, 4500))
    assert status.text.text() == "Indexing · 12,400 of 80,000 · about 1 h 15 min left"
    user.click(status.pause)
    assert status.text.text().startswith("Paused")
    user.until(lambda: window.monitor._service.paused)
    (colours / "red0.jpg").unlink()
    user.click(status.pause)
    user.wait_until_indexed(11)


def test_videos_are_counted_and_unreadable_files_listed(open_window, colours):
    (colours / "broken.jpg").write_text("not a photo")
    (colours / "clip.mp4").write_bytes(b"\0" * 32)
    user = open_window(colours)
    user.wait_until_indexed(12)
    status, files = user.window.status, user.window.unreadable.files
    user.until(status.unreadable.isVisible)
    assert status.videos.text() == "1 video not searched"
    user.click(status.unreadable)
    user.until(files.rowCount)
    assert files.index(0, 0).data().endswith("broken.jpg")
    assert files.index(0, 1).data()


def test_the_folders_dialog_adds_and_removes(user, colours, tmp_path, monkeypatch):
    dialog, other = user.window.folders, tmp_path / "other"
    monkeypatch.setattr(desktop, "choose_folder", lambda parent: str(other))
    user.click(user.window.status.folders)
    user.click(dialog.add)
    user.until(lambda: "does not exist" in dialog.error.text())
    other.mkdir()
    user.click(dialog.add)
    user.until(lambda: len(dialog.rows) == 2)
    row = dialog.rows[str(colours)]
    assert row.count.text() == "12 photos"
    user.click(row.remove)
    user.click(row.confirm)
    user.until(lambda: list(dialog.rows) == [str(other)] and not user.names())
    user.until(lambda: user.window.results.empty_title.text() == "No photos yet")
    assert len(list(colours.iterdir())) == 12


def test_the_window_follows_the_system_into_the_dark(user, qapp, monkeypatch):
    monkeypatch.delenv("THATPHOTO_THEME", raising=False)
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        qapp.styleHints().colorSchemeChanged.emit(scheme)
        for part in (user.window.chat, user.grid):
            dark = part.grab().toImage().pixelColor(2, 2).lightness() < 128
            assert dark == (scheme == Qt.ColorScheme.Dark)
    assert theme.colour("canvas").lightness() > 128


def test_run_adds_folders_searches_like_a_photo_and_allows_one_window(
    open_window, fake_workspace, colours
):
    seen = []

    def look():
        windows = [w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow)]
        [window] = [window for window in windows if window.isVisible()]
        if window.grid.arrangement.listing.length == 11:
            seen.append(window.session.current.request.like)
            try:
                app.run(fake_workspace, [])
            except ThatPhotoError as error:
                seen.append(str(error))
            timer.stop()
            window.close()

    timer = QTimer(interval=20)
    timer.timeout.connect(look)
    timer.start()
    assert app.run(fake_workspace, [str(colours), str(colours / "red0.jpg")]) == 0
    assert seen[0] == (str(colours / "red0.jpg"),)
    assert "already open" in seen[1]


def test_run_refuses_a_missing_path(fake_workspace, tmp_path):
    with pytest.raises(ThatPhotoError, match="nowhere"):
        app.run(fake_workspace, [str(tmp_path / "nowhere")])
