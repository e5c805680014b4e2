"""The tray gathers photos across searches."""

import os

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog

from desktop_app.ui.collection_views.tray_bar import cross_of

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
LEFT = Qt.MouseButton.LeftButton


def in_tray(user):
    strip = user.window.tray.strip
    return [strip.item(index).text() for index in range(strip.count())]


def test_photos_from_several_searches_are_exported_and_become_an_album(user, tmp_path, monkeypatch):
    tray = user.window.tray
    assert not tray.isVisible()
    user.select("green3.jpg")
    user.drag_selection(tray, QPoint(100, 20))
    user.say("red")
    user.right_click(user.cell("red1.jpg"), "Add to the tray")
    user.activate()
    user.window.chat.start_over()
    user.say("blue")
    user.select("blue2.jpg", "red1.jpg")
    user.press(Key.Key_T, CTRL)
    assert in_tray(user) == ["green3.jpg", "red1.jpg", "blue2.jpg"]
    assert tray.count.text() == "3 photos"
    cross = cross_of(tray.strip.visualItemRect(tray.strip.item(0)))
    user.qtbot.mouseClick(tray.strip.viewport(), LEFT, pos=cross.center())
    (out := tmp_path / "out").mkdir()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(out))
    user.click(tray.export)
    user.until(lambda: user.window.toast.label.text().startswith("Exported 2 photos"))
    assert sorted(os.listdir(out)) == ["blue2.jpg", "red1.jpg"]
    user.click(tray.make_album)
    user.album_made("Picks")
    user.until(lambda: user.rows()["Picks"] == 2)
    user.click(tray.clear)
    assert not tray.isVisible()


def test_the_tray_outlasts_a_restart_and_a_move(user, restart, colours):
    user.select("red3.jpg", "blue3.jpg")
    user.press(Key.Key_T, CTRL)
    user = restart(user)
    user.until(lambda: in_tray(user) == ["blue3.jpg", "red3.jpg"])
    (colours / "red3.jpg").rename(colours / "moved.jpg")
    user.window.monitor.rescan()
    user.until(lambda: in_tray(user) == ["blue3.jpg", "moved.jpg"])
    user.window.tray.strip.setFocus()
    user.press(Key.Key_Home)
    user.press(Key.Key_Delete)
    assert in_tray(user) == ["moved.jpg"]
