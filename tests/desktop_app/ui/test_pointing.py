"""Talking about the photos on screen."""

import pytest
from PySide6.QtCore import QPoint, Qt

from desktop_app.ui.chat.previews import Preview
from desktop_app.ui.photos import tiles

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def test_only_the_tiles_of_a_search_are_numbered(user, monkeypatch):
    painted = {}
    monkeypatch.setattr(tiles, "paint_number", lambda _, area, n: painted.update({n: area}) or area)
    user.grid.grab()
    assert not painted
    user.say("red")
    grid = user.grid
    grid.grab()
    assert grid.rect_of(grid.arrangement.starts[1]).contains(painted[5])
    assert list(painted) == list(range(1, len(painted) + 1))


def test_a_number_means_the_tile_on_screen_when_sorted_by_date(user):
    user.say("green")
    ranked = user.names()
    user.click(user.window.results.header.sorting.buttons[1])
    user.until(lambda: user.names() != ranked)
    paths = [photo.path for photo in user.photos()]
    turn = user.say("more like 2 and 5")
    assert turn.turn.answer.intent.like == (paths[1], paths[4])
    assert [chip.label.text() for chip in user.chips(turn)] == ["Like this"] * 2


def test_this_one_means_the_selected_photo(user):
    user.say("red")
    path = user.photos()[2].path
    point = user.grid.rect_of(2).center()
    user.qtbot.mouseClick(user.grid.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert user.say("not that one").turn.answer.intent.unlike == (path,)


def test_a_number_that_is_not_there_is_given_back(user):
    user.say("red")
    assert "no photo 99" in user.say("like #99").reply.text()
    assert user.window.chat.composer.box.text() == "like #99"


@pytest.mark.parametrize(
    ("entry", "label"), [("More like this", "Like this"), ("Less like this", "Not like this")]
)
def test_the_menu_steers_the_search_and_the_chip_takes_it_back(user, entry, label):
    user.say("red")
    name = user.names()[1]
    user.right_click(1, entry)
    turn = user.answered()
    assert (turn.message.text(), turn.description.text()) == (entry, "red")
    assert len(turn.findChildren(Preview)) == 2
    assert name not in user.names()
    [chip] = user.chips(turn)
    assert chip.label.text() == label
    user.click(chip.remove)
    assert not user.chips(user.answered())
    assert name in user.names()


def test_the_library_has_no_search_to_steer(user):
    user.grid.ask(0, QPoint())
    assert "More like this" not in [action.text() for action in user.window.menu.actions()]
    user.window.menu.close()
