"""Photos that are dropped or pasted from outside the library."""

import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QColor, QImage

from desktop_app.ui import desktop, intake
from tests.fakes import paint

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def picture(text=""):
    image = QImage(64, 48, QImage.Format.Format_ARGB32)
    image.fill(QColor(20, 180, 20))
    data = QMimeData()
    data.setImageData(image)
    if text:
        data.setText(text)
    return data


@pytest.fixture
def paste(user, qapp):
    def paste(data):
        qapp.clipboard().setMimeData(data)
        user.press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)

    return paste


@pytest.mark.parametrize("way", ["drop", "paste", "paste on the grid"])
def test_a_bare_picture_is_searched_and_goes_with_its_conversation(user, paste, way, monkeypatch):
    threads, png = [], intake._png
    monkeypatch.setattr(
        intake, "_png", lambda image: threads.append(threading.current_thread()) or png(image)
    )
    if way == "paste on the grid":
        user.grid.setFocus()
    (user.drop_data if way == "drop" else paste)(picture("https://example.org/a.png"))
    user.until(lambda: user.window.chat.composer.photos)
    [folder] = [Path(path).parent for path in user.window.chat.composer.photos]
    assert sys.platform == "win32" or folder.stat().st_mode & 0o077 == 0
    assert threads != [threading.main_thread()]
    user.say("")
    assert user.names()[0].startswith("green")
    user.until(lambda: user.window.saved.entries)
    user.window.saved.delete([user.window.saved.entries[0].id])
    user.until(lambda: user.window.saved.deleted)
    user.window.close()
    assert user.window.wait_until_stopped(60)
    assert not folder.exists()


def test_pasted_files_join_the_waiting_photos_up_to_a_limit(user, paste, tmp_path):
    paths = [str(paint(tmp_path / f"{number}.png", "red")) for number in range(5)]
    for path in paths:
        paste(desktop.file_data(path))
    user.until(user.window.toast.isVisible)
    assert user.window.chat.composer.photos == tuple(paths[:4])
    assert not user.window.chat.composer.box.text()


def test_text_is_pasted_as_text_even_with_a_picture_of_it(user, paste):
    paste(picture("a red"))
    user.grid.setFocus()
    words = QMimeData()
    words.setText(" car")
    paste(words)
    assert user.window.chat.composer.box.text() == "a red car"


def test_a_picture_that_cannot_be_read_is_reported(user):
    data = QMimeData()
    data.setImageData(QImage())
    user.drop_data(data)
    user.until(user.window.toast.isVisible)
    assert user.window.toast.label.text() == "The picture could not be read"
