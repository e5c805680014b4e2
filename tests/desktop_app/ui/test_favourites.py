"""Hearts in the grid and the viewer."""

import threading

import pytest
from PySide6.QtCore import Qt

from core.errors import LibraryError
from desktop_app.ui import theme
from desktop_app.ui.photos import tiles

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
LEFT = Qt.MouseButton.LeftButton


def heart_of(user, name):
    cell = user.cell(name)
    return tiles.heart_button(user.grid.rect_of(cell)).center()


def click_heart(user, name):
    user.qtbot.mouseClick(user.grid.viewport(), LEFT, pos=heart_of(user, name))


def hearted(user):
    """As painted."""
    image = user.grid.viewport().grab().toImage()
    seen = {name: heart_of(user, name) for name in user.names()}
    return {
        name
        for name, point in seen.items()
        if image.rect().contains(point) and image.pixelColor(point) == theme.colour("heart")
    }


def stored(collection):
    return {photo.path.rsplit("/", 1)[-1] for photo in collection.photos(None)}


def test_a_click_on_a_heart_neither_selects_nor_opens(user, elsewhere):
    user.select("blue3.jpg")
    click_heart(user, "red3.jpg")
    assert hearted(user) == {"red3.jpg"}
    user.qtbot.mouseDClick(user.grid.viewport(), LEFT, pos=heart_of(user, "red3.jpg"))
    assert user.grid.selection.photo().path.endswith("blue3.jpg")
    assert user.window.viewer.photo is None
    user.until(lambda: stored(elsewhere) == hearted(user))


def test_the_full_stop_hearts_a_selection_but_is_typed_in_the_message_box(user, elsewhere):
    click_heart(user, "red3.jpg")
    user.select("red3.jpg", "blue3.jpg")
    user.press(Key.Key_Period)
    assert hearted(user) == {"red3.jpg", "blue3.jpg"}
    user.window.pages.focus_composer()
    user.press(Key.Key_Period)
    assert user.window.chat.composer.box.toPlainText() == "."
    user.until(lambda: stored(elsewhere) == {"red3.jpg", "blue3.jpg"})
    user.right_click(user.cell("red3.jpg"), "Remove from favourites")
    assert not hearted(user)
    user.until(lambda: not stored(elsewhere))


def test_the_viewer_has_a_heart_and_the_key(user):
    user.select("red3.jpg")
    user.press(Key.Key_Return)
    heart = user.window.viewer.heart
    user.click(heart)
    assert heart.accessibleName().startswith("Remove")
    user.press(Key.Key_Left)
    assert heart.accessibleName().startswith("Add")
    user.press(Key.Key_Period)
    user.press(Key.Key_Escape)
    assert hearted(user) == {"red3.jpg", "green3.jpg"}


def test_a_heart_that_cannot_be_saved_is_taken_back(user, fake_workspace, monkeypatch):
    def refuse(*_):
        raise LibraryError("the disk is full")

    monkeypatch.setattr(fake_workspace.collection.favourites, "set", refuse)
    click_heart(user, "red3.jpg")
    assert hearted(user) == {"red3.jpg"}
    user.until(lambda: "The disk is full" in user.window.toast.label.text())
    assert not hearted(user)


def test_hearts_given_just_before_quitting_are_there_after_a_restart(
    user, restart, fake_workspace, monkeypatch
):
    favourites, closed = fake_workspace.collection.favourites, threading.Event()
    write = favourites.set
    monkeypatch.setattr(favourites, "set", lambda *args: closed.wait(60) and write(*args))
    click_heart(user, "red3.jpg")
    click_heart(user, "blue3.jpg")
    user.window.close()
    closed.set()
    user = restart(user)
    user.until(lambda: hearted(user) == {"red3.jpg", "blue3.jpg"})


def test_the_favourites_follow_the_command_line_and_the_hearts(user, elsewhere, colours):
    user.open_row("Favourites")
    assert user.window.results.empty.title.text() == "No favourites yet"
    photos = elsewhere.photos_at([str(colours / "red1.jpg"), str(colours / "blue2.jpg")])
    elsewhere.favourites.set(photos, True)
    user.until(lambda: user.names() == ["blue2.jpg", "red1.jpg"])
    user.until(lambda: user.rows()["Favourites"] == 2)
    click_heart(user, "blue2.jpg")
    user.until(lambda: user.names() == ["red1.jpg"])


def test_only_a_search_that_depends_on_hearts_is_run_again(user):
    red = user.say("red").turn
    answer = red.answer
    click_heart(user, "red3.jpg")
    user.until(lambda: user.window.collection.monitor.contents.favourite_ids)
    user.say("not my favourites")
    assert "red3.jpg" not in user.names()
    click_heart(user, "red2.jpg")
    user.until(lambda: "red2.jpg" not in user.names())
    assert red.answer is answer
    assert not red.stale
