"""What the photo side does when the chat answers a question or obeys a command."""

import os

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from core.values import Request
from desktop_app.ui import desktop

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def test_a_photo_is_opened_by_its_number_and_only_once(user):
    user.say("red")
    second, viewer = user.photos()[1], user.window.viewer
    opening = user.say("open the second one").turn
    assert viewer.isVisible()
    assert (viewer.photo, viewer.position.text()) == (second, "2 of 12")
    user.press(Qt.Key.Key_Escape)
    user.type("thanks")
    thanks = user.window.session.current
    user.window.session.select(opening)
    user.settle(lambda: not thanks.waiting)
    assert not viewer.isVisible()


def test_a_command_that_was_overtaken_opens_nothing(user):
    user.say("red")
    user.type("open the second one")
    user.say("thanks")
    assert not user.window.viewer.isVisible()


def test_a_photo_is_shown_in_its_folder(user, monkeypatch):
    revealed = []
    monkeypatch.setattr(desktop, "reveal", lambda path: revealed.append(path) or True)
    user.say("red")
    user.say("show the third one in its folder")
    user.until(lambda: revealed)
    assert revealed == [user.photos()[2].path]


def test_exporting_the_selection_asks_where(user, monkeypatch, tmp_path):
    (folder := tmp_path / "out").mkdir()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    user.select("red1.jpg", "blue2.jpg")
    user.say("export these")
    user.until(lambda: sorted(os.listdir(folder)) == ["blue2.jpg", "red1.jpg"])


def test_hearts_and_the_sidebar_follow_a_command_without_waiting_for_the_poll(user):
    user.window.collection.monitor._timer.stop()
    user.say("red")
    user.select("red1.jpg", "red2.jpg")
    user.say("favourite these")
    user.until(lambda: user.rows()["Favourites"] == 2)
    user.say("put these in an album called Reds")
    user.until(lambda: user.rows().get("Reds") == 2)


def test_a_question_leaves_the_grid_alone(user):
    user.say("red")
    user.window.results.header.tile_size.setValue(480)
    user.select("red1.jpg", "blue2.jpg")
    grid, bar = user.grid, user.grid.verticalScrollBar()
    before = grid.arrangement.listing.subject, user.names(), bar.value(), grid.selection.count
    assert bar.value()
    for message in ("when was the first one taken?", "thanks"):
        assert user.say(message).turn.act != "search"
    user.settle()
    after = grid.arrangement.listing.subject, user.names(), bar.value(), grid.selection.count
    assert after == before


def test_the_viewer_stays_open_and_its_photo_is_the_one_meant(user):
    user.say("red")
    user.grid.activated.emit(0)
    user.window.viewer.step(1)
    photo = user.window.viewer.photo
    user.window.chat.send(Request("when was this taken?"))
    assert user.answered().turn.fact.photos == (photo.path,)
    assert user.window.viewer.isVisible()


def test_a_greeting_leaves_the_timeline_in_view(user):
    user.select("red1.jpg")
    user.say("hi")
    user.say("what can you do?")
    assert (user.grid.arrangement.listing.results, user.grid.selection.count) == (None, 1)
    assert user.window.results.header.title.text() == "All photos"


def test_a_question_about_another_day_stays_on_that_day(user):
    user.say("red")
    user.right_click(1, "Show that day")
    user.until(lambda: user.grid.arrangement.listing.day)
    user.activate()
    user.say("when was this taken?")
    user.click(user.window.results.header.back)
    user.until(lambda: user.window.results.header.title.text() == "Red")


def test_results_follow_the_library_after_small_talk(user, colours):
    user.say("red")
    user.say("thanks")
    Image.new("RGB", (640, 480), (230, 10, 10)).save(colours / "new.jpg")
    user.window.monitor.rescan()
    user.until(lambda: "new.jpg" in user.names())


def test_next_passes_over_the_photos_that_were_in_view(user):
    user.window.results.header.tile_size.setValue(480)
    user.say("red")
    grid, view = user.grid, user.grid.viewport().rect()
    cells = filter(grid.arrangement.photo, range(grid.arrangement.cells))
    in_view = sum(view.contains(grid.rect_of(cell).center()) for cell in cells)
    rest = user.names()[in_view:]
    assert 2 < len(rest) < 12
    user.say("next")
    assert sorted(user.names()) == sorted(rest)


def test_a_spoken_order_replaces_the_switch(user):
    header = user.window.results.header
    user.say("from 2018 to 2021")
    user.click(header.sorting.buttons[1])
    user.say("oldest first")
    user.until(lambda: user.photos()[0].meta.taken.year == 2018)
    assert user.grid.arrangement.listing.subject[1]
    assert not header.sorting.isVisible()
    user.say("undo")
    user.until(header.sorting.isVisible)
    assert user.photos()[0].meta.taken.year == 2021
