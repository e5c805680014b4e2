import os
import shutil
import sys
import threading
from datetime import datetime

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLabel

from core.library.store.photo import Photo
from core.media.metadata.fields import Metadata
from desktop_app.ui import desktop, wording
from desktop_app.ui.photos import pictures
from desktop_app.ui.photos.details import facts
from desktop_app.ui.widgets.controls import Button

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def view(user, cell):
    point = user.grid.rect_of(cell).center()
    user.qtbot.mouseDClick(user.grid.viewport(), Qt.MouseButton.LeftButton, pos=point)
    user.until(lambda: user.window.viewer.loaded)
    return user.window.viewer


def test_the_viewer_steps_zooms_and_returns_to_the_photo(user):
    viewer = view(user, 0)
    assert viewer.isVisible()
    assert viewer.view.levels[0].width() == 640
    assert not viewer.previous.isEnabled()
    user.press(Qt.Key.Key_Plus)
    assert not viewer.view.fitted
    user.press(Qt.Key.Key_Right)
    assert viewer.view.fitted
    assert (viewer.title.text(), viewer.position.text()) == (user.names()[1], "2 of 12")
    user.press(Qt.Key.Key_Escape)
    assert user.grid.isVisible()
    assert user.grid.selected == 1


def test_an_unplugged_drive_still_shows_the_thumbnail(user, colours):
    shutil.move(colours, colours.with_name("away"))
    user.window.monitor.rescan()
    user.settle(lambda: user.photos()[0].offline)
    viewer = view(user, 0)
    assert viewer.view.levels
    assert "not connected" in viewer.notice.text()
    assert "12 offline" in user.window.status.text.text()


def test_a_drive_unplugged_since_the_last_scan_is_not_called_a_missing_file(user, colours):
    user.window.monitor.set_paused(True)
    shutil.move(colours, colours.with_name("away"))
    assert "not connected" in view(user, 0).notice.text()


def test_a_hung_drive_leaves_the_thumbnail_and_the_window_working(user, monkeypatch):
    answers = threading.Event()
    monkeypatch.setattr(pictures, "original", lambda *_: answers.wait() and QImage())
    viewer = user.window.viewer
    viewer.patience.setInterval(0)
    try:
        user.grid.activated.emit(0)
        for _ in range(4):
            user.press(Qt.Key.Key_Right)
        user.until(lambda: viewer.view.levels and viewer.notice.isVisible())
        assert "Waiting" in viewer.notice.text()
        user.press(Qt.Key.Key_Escape)
        assert not user.say("red").turn.error
        assert user.window.close()
    finally:
        answers.set()


@pytest.mark.parametrize(("source", "guessed"), [("exif", False), ("name", True), ("file", True)])
def test_a_guessed_date_is_marked(source, guessed):
    meta = Metadata(4, 3, datetime(2019, 7, 14, 10, 30), source)
    photo = Photo(1, "/a.jpg", "/", 1, None, meta)
    assert ("Guessed" in facts(photo)["Date"]) == guessed
    assert ("guessed" in wording.when_and_where(photo)) == guessed


@pytest.mark.parametrize(
    ("name", "taken", "source", "written", "on_tile"),
    [
        ("a", "1987-01-01", "xmp", "1987", "1987"),
        ("a", "1987-06-01", "iptc", "June 1987", "Jun 1987"),
        ("a", "1987-06-14", "exif", "14 June 1987", "14 Jun 1987"),
        ("a", "2021-01-01T00:00:07", "exif", "Friday 1 January 2021, 00:00", "1 Jan 2021"),
        ("2019/a", "2019-01-01", "folder", "2019", "about 2019"),
        ("Christmas 1987", "1987-01-01", "name", "1987", "about 1987"),
        ("IMG-20240901-WA0022", "2024-09-01", "name", "1 September 2024", "about 1 Sep 2024"),
    ],
)
def test_no_more_of_a_date_is_shown_than_is_known(name, taken, source, written, on_tile):
    meta = Metadata(4, 3, datetime.fromisoformat(taken), source)
    photo = Photo(1, f"/{name}.jpg", "/", 1, None, meta)
    assert facts(photo)["Date"].splitlines()[0] == written
    assert wording.caption(photo).replace("Sept", "Sep") == on_tile


@pytest.mark.parametrize(("caption", "title"), [(None, "Dawn"), ("Fog", "Dawn"), ("Dawn", None)])
def test_a_title_is_shown_unless_it_is_the_caption(caption, title):
    meta = Metadata(4, 3, caption=caption, title="Dawn")
    assert facts(Photo(1, "/a.jpg", "/", 1, None, meta)).get("Title") == title


def test_copy_offers_the_picture_and_the_file(user):
    user.right_click(0, "Copy")
    user.until(user.window.toast.isVisible)
    clipboard = QApplication.clipboard()
    assert clipboard.image().width() == 640
    assert desktop.local_paths(clipboard.mimeData()) == [user.photos()[0].path]


def test_open_and_show_in_folder_go_to_the_desktop(user, colours, monkeypatch):
    opened = []
    monkeypatch.setattr(desktop, "open_path", lambda path: opened.append(path) or True)
    monkeypatch.setattr(desktop, "reveal", lambda path: False)
    user.right_click(0, "Open")
    user.right_click(0, "Show in folder")
    user.until(lambda: opened == [user.photos()[0].path, str(colours)])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_markup_and_stray_bytes_are_shown_as_they_are(open_window, tmp_path):
    folder = tmp_path / os.fsdecode(b"<i>\xfe & co")
    folder.mkdir()
    path = folder / os.fsdecode(b'<b>"R&D" 100%41 #\xff.jpg')
    Image.new("RGB", (64, 48), "red").save(path)
    user = open_window()
    user.drop(folder)
    user.wait_until_indexed(1)
    assert user.say("<h1>red</h1> & 'x'").message.text() == "<h1>red</h1> & 'x'"
    shown = '<b>"R&D" 100%41 #\ufffd.jpg'
    assert view(user, 0).title.text() == shown
    tip = wording.tooltip(wording.summary(user.photos()[0]))
    assert QTextDocumentFragment.fromHtml(tip).toPlainText().startswith(shown)
    labels = user.window.findChildren(QLabel)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert Button("R&D", print).shortcut().isEmpty()
    user.right_click(0, "Find similar with changes…")
    assert not user.say("red").turn.error
