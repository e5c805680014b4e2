import os

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog

from desktop_app.ui import theme
from desktop_app.ui.chat.previews import Preview

YELLOW = (230, 230, 20)

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def colour_at(widget, point):
    return widget.grab().toImage().pixelColor(point)


def tile_colour(user, name):
    return colour_at(user.grid.viewport(), user.grid.rect_of(user.cell(name)).center())


def is_yellow(colour):
    return colour.getRgb()[:3] == pytest.approx(YELLOW, abs=10)


def paint_yellow(user, path):
    """The file keeps its size and its date of capture."""
    with Image.open(path) as image:
        before, exif = path.stat(), image.info["exif"]
    Image.new("RGB", (640, 480), YELLOW).save(path, exif=exif)
    os.truncate(path, max(before.st_size, path.stat().st_size))
    user.window.monitor.rescan()


def titles(user):
    return [section.title for section in user.grid.arrangement.sections]


@pytest.mark.parametrize("message", ["", "taken in 2021", "red"])
def test_a_tile_follows_its_file(user, colours, message):
    if message:
        user.say(message)
    user.until(lambda: tile_colour(user, "red3.jpg").green() < 100)
    paint_yellow(user, colours / "red3.jpg")
    user.until(lambda: "red3.jpg" in user.names() and is_yellow(tile_colour(user, "red3.jpg")))


def test_an_example_s_chip_follows_its_file(user, colours):
    def attached():
        composer = user.window.chat.composer
        composer.attach([str(colours / "red3.jpg")])
        user.settle()
        chip = composer.findChildren(Preview)[-1]
        colour = colour_at(chip, chip.rect().center())
        user.press(Qt.Key.Key_Escape)
        return colour

    assert not is_yellow(attached())
    paint_yellow(user, colours / "red3.jpg")
    user.settle(lambda: is_yellow(tile_colour(user, "red3.jpg")))
    assert is_yellow(attached())


def test_a_single_match_is_named_and_larger_than_the_rest(open_window, colours):
    for number in (0, 1, 2):
        (colours / f"red{number}.jpg").unlink()
    user = open_window(colours)
    user.wait_until_indexed(9)
    user.say("red")
    assert (user.names()[0], titles(user)) == ("red3.jpg", ["Best match", "Weaker matches"])
    match, other = (user.grid.rect_of(user.cell(name)) for name in user.names()[:2])
    assert match.height() > 1.4 * other.height()
    user.window.pages.start_over()
    user.say("blue")
    assert titles(user) == ["", "Weaker matches"]


def test_a_photo_with_only_its_file_s_time_comes_last(open_window, colours):
    Image.new("RGB", (640, 480), (225, 20, 20)).save(colours / "copied.jpg")
    user = open_window(colours)
    user.wait_until_indexed(13)
    assert (user.names()[-1], titles(user)[-1]) == ("copied.jpg", "No date")
    user.say("not in any album")
    assert (len(user.names()), user.names()[-1]) == (13, "copied.jpg")
    user.window.pages.start_over()
    user.say("red")
    user.click(user.window.results.header.sorting.buttons[1])
    user.settle()
    assert user.names()[:5] == ["red3.jpg", "red2.jpg", "red1.jpg", "red0.jpg", "copied.jpg"]
    user.say("newest first")
    user.settle()
    assert user.names()[:5] == ["red3.jpg", "red2.jpg", "red1.jpg", "red0.jpg", "copied.jpg"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_picture_in_the_colour_of_the_page_has_an_edge(open_window, tmp_path, scheme):
    (folder := tmp_path / "plain").mkdir()
    user = open_window()
    theme.current().choose(scheme)
    try:
        page = theme.colour("canvas")
        Image.new("RGB", (640, 480), page.name()).save(folder / "page.png")
        user.window.monitor.add_folder(str(folder))
        user.wait_until_indexed(1)
        user.until(lambda: abs(tile_colour(user, "page.png").value() - page.value()) < 3)
        area = user.grid.rect_of(0)
        edge = colour_at(user.grid.viewport(), QPoint(area.left(), area.center().y()))
        assert abs(edge.value() - page.value()) > 20
    finally:
        theme.current().choose("")


def test_export_offers_the_last_folder_even_after_a_restart(user, restart, tmp_path, monkeypatch):
    (folder := tmp_path / "prints, large").mkdir()
    offered, answers = [], [str(folder), "", ""]

    def ask(_owner, _title, start):
        offered.append(start)
        return answers.pop(0)

    monkeypatch.setattr(QFileDialog, "getExistingDirectory", ask)
    for _ in range(2):
        user.window.sharing.export(user.photos()[:1])
    user.settle(lambda: any(folder.iterdir()))
    user = restart(user)
    user.window.sharing.export(user.photos()[:1])
    assert offered[1:] == [str(folder)] * 2


@pytest.mark.parametrize("width", [700, 1050])
def test_the_photos_begin_where_the_chat_ends_in_a_narrow_window(open_window, colours, width):
    user = open_window(colours, size=(width, 600))
    user.wait_until_indexed(12)
    chat, results = user.window.chat, user.window.results
    assert results.x() - chat.geometry().right() <= 2
    user.window.resize(1400, 800)
    user.until(lambda: chat.width() >= 340)
    assert results.x() - chat.geometry().right() <= 2
