"""The words in a photo: on its tile, on the picture, and on the clipboard."""

import pytest
from PIL import Image, ImageDraw, ImageFont
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from desktop_app.ui import wording

Key, LEFT, CTRL = Qt.Key, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
LINES = ["Fresh bread", "Harbour <b> Cafe", "Open daily"]
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


@pytest.fixture
def user(reading, open_window, tmp_path):
    (folder := tmp_path / "signs").mkdir()
    sign = Image.new("RGB", (480, 360), "white")
    for number, line in enumerate(LINES):
        ImageDraw.Draw(sign).text((40, 50 + 70 * number), line, "black", ImageFont.load_default(40))
    sign.save(folder / "sign.png")
    user = open_window(folder)
    user.wait_until_indexed(1)
    return user


def view(user):
    user.grid.activated.emit(0)
    viewer = user.window.viewer
    user.until(lambda: viewer.loaded and len(viewer.view.lines) == len(LINES))
    return viewer


def middle(viewer, number):
    return viewer.view.line_area(viewer.view.lines[number]).center().toPoint()


def drag(user, widget, start, end):
    user.qtbot.mousePress(widget, LEFT, pos=start)
    user.qtbot.mouseMove(widget, end)
    user.qtbot.mouseRelease(widget, LEFT, pos=end)


def marked(viewer, number):
    """Whether the white just inside the line's left end is tinted yellow."""
    area = viewer.view.line_area(viewer.view.lines[number])
    point = QPoint(round(area.left() + 2), round(area.center().y()))
    pixel = viewer.view.grab().toImage().pixelColor(point)
    return pixel.red() - pixel.blue() > 30


def test_the_matching_line_is_on_the_tile_and_highlighted_under_zoom(user):
    user.say('"harbour"')
    line = user.grid.arrangement.listing.part(0).text
    assert line.startswith("Harbour")
    tip = QTextDocumentFragment.fromHtml(wording.tooltip(user.grid.summary(0))).toPlainText()
    assert line in tip
    foot = user.grid.rect_of(0).bottomLeft() + QPoint(12, -2)
    user.until(lambda: user.grid.viewport().grab().toImage().pixelColor(foot).lightness() < 80)
    viewer = view(user)
    assert [marked(viewer, number) for number in range(3)] == [False, True, False]
    before = middle(viewer, 1)
    viewer.view.zoom(1.5)
    viewer.view.pan_by(200, 100)
    assert middle(viewer, 1) != before
    assert [marked(viewer, number) for number in range(3)] == [False, True, False]


def test_lines_are_selected_on_the_picture_or_in_the_details_and_copied(user):
    viewer, clipboard = view(user), QApplication.clipboard()
    read = [line.text for line in viewer.view.lines]
    assert read[0] == LINES[0]
    drag(user, viewer.view, middle(viewer, 2), middle(viewer, 1))
    user.press(Key.Key_C, CTRL)
    assert clipboard.text() == "\n".join(read[1:])
    drag(user, viewer.text.box.viewport(), QPoint(0, 6), QPoint(230, 6))
    user.press(Key.Key_C, CTRL)
    assert clipboard.text() == read[0]
    assert not viewer.view.selected
    user.click(viewer.text.copy)
    assert clipboard.text() == "\n".join(read)
    user.press(Key.Key_A, CTRL)
    assert viewer.text.selected_text() == "\n".join(read)
    user.press(Key.Key_Escape)
    assert viewer.isVisible()
    user.press(Key.Key_C, CTRL)
    user.until(lambda: clipboard.mimeData().hasImage())
    user.press(Key.Key_C, CTRL | Qt.KeyboardModifier.ShiftModifier)
    assert clipboard.text() == "\n".join(read)
    user.press(Key.Key_Escape)
    assert not user.window.menu.copy_text.isEnabled()
