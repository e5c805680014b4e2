import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSlider,
    QTextEdit,
    QWidget,
)

from core.errors import ThatPhotoError
from core.ingest.progress import Progress
from desktop_app.ui import desktop, theme
from desktop_app.ui.banners import SetupBanner
from tests.clips import film
from tests.fakes import paint

CONTROLS = (QAbstractButton, QAbstractItemView, QLineEdit, QPlainTextEdit, QSlider, QTextEdit)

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
        finish.wait(60)

    monkeypatch.setattr(fake_workspace.encoder, "ready", finish.is_set)
    monkeypatch.setattr(fake_workspace, "prepare_encoder", download)
    user = open_window()
    banner = user.window.welcome.findChild(SetupBanner)
    user.until(banner.retry.isVisible)
    assert banner.detail.text() == "The disk is full"
    user.click(banner.retry)
    user.until(lambda: banner.title.text() == "Getting the search model · 75%")
    assert banner.detail.text().startswith("Downloading · 3")
    finish.set()
    user.until(banner.isHidden)


def test_quitting_stops_a_download(open_window, fake_workspace, monkeypatch):
    def download(report):
        while not threading.Event().wait(0.01):
            report("Downloading", 1, 2)

    monkeypatch.setattr(fake_workspace.language, "ready", lambda: False)
    monkeypatch.setattr(fake_workspace, "prepare_language", download)
    user = open_window()
    user.until(lambda: user.window.setup.label == "Downloading")
    user.window.close()
    assert user.window.wait_until_stopped(60)


def test_indexing_shows_time_left_and_can_be_paused(user, colours):
    window, status = user.window, user.window.status
    window.monitor._set_progress(Progress("embedding", 12_400, 80_000, 4500))
    assert status.text.text() == "Indexing · 12,400 of 80,000 · about 1 h 15 min left"
    window.monitor._set_progress(Progress("waiting", on_battery=True))
    assert "plugged in" in status.text.text()
    user.click(status.pause)
    assert status.text.text().startswith("Paused")
    user.until(lambda: window.monitor._service.paused)
    (colours / "red0.jpg").unlink()
    user.click(status.pause)
    user.wait_until_indexed(11)


def test_videos_are_counted_and_unreadable_files_listed(open_window, colours):
    (colours / "broken.jpg").write_text("not a photo")
    film(colours / "clip.mp4", ("red", 1))
    user = open_window(colours)
    user.wait_until_indexed(13)
    status, files = user.window.status, user.window.skipped.files
    assert status.text.text().startswith("12 photos and 1 video")
    user.click(status.skipped)
    user.until(files.rowCount)
    assert files.index(0, 0).data().endswith("broken.jpg")
    assert files.index(0, 1).data()


def test_the_window_follows_the_system_into_the_dark(user, qapp, monkeypatch):
    monkeypatch.delenv("THATPHOTO_THEME", raising=False)
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        qapp.styleHints().colorSchemeChanged.emit(scheme)
        for part in (user.window.chat, user.grid):
            dark = part.grab().toImage().pixelColor(2, 2).lightness() < 128
            assert dark == (scheme == Qt.ColorScheme.Dark)
    assert theme.colour("canvas").lightness() > 128


def test_a_hung_mount_blocks_neither_searching_nor_other_folders(
    user, fake_workspace, tmp_path, monkeypatch
):
    answer, add = threading.Event(), fake_workspace.library.add_folder
    monkeypatch.setattr(
        fake_workspace.library, "add_folder", lambda p: answer.wait(60) if "nas" in p else add(p)
    )
    try:
        user.window.monitor.add_folder("/nas")
        user.window.monitor.add_folder(str(paint(tmp_path / "more/white.png", "white").parent))
        user.until(lambda: len(user.photos()) == 13 and all(p.sha256 for p in user.photos()))
        user.say("white")
        assert user.names()[0] == "white.png"
        assert user.window.close()
    finally:
        answer.set()


def test_every_control_has_a_name_and_no_key_does_two_things(user):
    window = user.window
    user.say("red in 2019")
    for page in ("Folders", "Models", "People", "Storage", "General"):
        window.show_settings(page)
    for control in window.findChildren(QWidget):
        inner = isinstance(control, QHeaderView) or control.objectName().startswith("qt_")
        if isinstance(control, CONTROLS) and not inner:
            assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
    menus = window.menuBar().findChildren(QMenu)
    keys = [key.toString() for m in menus for each in m.actions() for key in each.shortcuts()]
    assert len(keys) == len(set(keys)) > 10


def test_the_smallest_window_holds_both_sides_and_is_remembered(user, open_window):
    user.say("red in 2019")
    user.window.resize(680, 460)
    user.until(lambda: user.window.centralWidget().width() == 680)
    assert user.window.results.geometry().right() < 680
    assert user.window.results.width() >= user.window.results.minimumSizeHint().width()
    user.window.close()
    assert user.window.wait_until_stopped(60)
    assert open_window(size=None).window.size().toTuple() == (680, 460)


def test_tab_follows_the_layout_and_reaches_a_turns_chips(user):
    turn = user.say("red in 2019")
    [chip] = user.chips(turn)
    user.window.chat.new_search.setFocus()
    stops = []
    for _ in range(25):
        user.press(Qt.Key.Key_Tab)
        stops.append(user.window.focusWidget())
    wanted = (turn.card, turn.description, chip.remove, user.window.chat.composer.box, user.grid)
    assert sorted(wanted, key=stops.index) == list(wanted)
