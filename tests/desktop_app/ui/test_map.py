"""The map of where photos were taken."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from core.library.index.catalog import Catalog
from desktop_app.ui import theme
from desktop_app.ui.photos.map_geometry import ROOM_X, ROOM_Y, Pins, Viewport, clusters, project
from tests.fakes import paint
from tests.tags import exif, gps

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
LEFT, SHIFT = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
NO_KEY = Qt.KeyboardModifier.NoModifier
MUNICH, ROME, SUVA, APIA = (48.137, 11.575), (41.893, 12.483), (-18.14, 178.44), (-13.83, -171.76)
PHOTOS = {
    "a": ("red", MUNICH),
    "b": ("blue", MUNICH),
    "c": ("red", ROME),
    "d": ("green", SUVA),
    "e": ("green", APIA),
    "f": ("red", None),
}


@pytest.fixture
def user(open_window, tmp_path):
    for day, (name, (colour, position)) in enumerate(PHOTOS.items(), 1):
        tags = exif(f"2020:05:0{day} 12:00:00", position and gps(*position))
        paint(tmp_path / "trips" / f"{name}.jpg", colour, (64 + day, 48), exif=tags)
    user = open_window(tmp_path / "trips")
    user.wait_until_indexed(len(PHOTOS))
    user.click(user.window.results.header.map)
    user.settle(lambda: user.window.results.map.view.markers)
    return user


@pytest.fixture
def pane(user):
    return user.window.results.map


def markers(pane):
    return {marker.name: marker.count for marker in pane.view.markers}


def pixel(pane, position):
    return QPoint(*map(round, pane.view.viewport.pixels(*project(*np.array(position)))))


def click(user, pane, position):
    user.qtbot.mouseClick(pane.view, LEFT, pos=pixel(pane, position))
    user.settle()


def drag(user, pane, start, end, modifier=NO_KEY):
    user.qtbot.mousePress(pane.view, LEFT, modifier, start)
    user.qtbot.mouseMove(pane.view, end)
    user.qtbot.mouseRelease(pane.view, LEFT, modifier, end)
    user.settle()


def select_around(user, pane, position, modifier=NO_KEY):
    middle, reach = pixel(pane, position), QPoint(30, 30)
    drag(user, pane, middle + reach, middle - reach, modifier)


def test_the_map_has_the_library_and_then_the_matches(user, pane):
    assert sum(markers(pane).values()) == 5
    assert pane.note.text() == "5 on the map · 1 without a position"
    user.say("red")
    user.settle()
    assert markers(pane) == {"Munich": 1, "Rome": 1}
    assert pane.note.text() == "2 on the map · 1 without a position"


def test_a_cluster_zooms_in_and_then_shows_its_photos(user, pane):
    assert markers(pane)["Germany, Italy"] == 3
    click(user, pane, MUNICH)
    assert markers(pane) == {"Munich": 2, "Rome": 1}
    click(user, pane, MUNICH)
    assert user.names() == ["b.jpg", "a.jpg"]
    click(user, pane, MUNICH)
    assert user.window.viewer.photo.path.endswith("b.jpg")


def test_an_area_filters_the_search_until_its_chip_is_removed(user, pane):
    user.say("red")
    user.settle()
    user.click(pane.select)
    select_around(user, pane, ROME)
    assert user.names() == ["c.jpg"] and not pane.select.isChecked()
    [chip] = user.chips(user.answered())
    assert chip.label.text() == "in the area around Rome"
    user.click(chip.remove)
    user.settle(lambda: len(user.names()) == len(PHOTOS))


def test_an_area_is_saved_with_a_search(user, pane):
    select_around(user, pane, MUNICH, SHIFT)
    user.window.results.save_search.trigger()
    user.album_made("Europe")
    user.open_row("Europe")
    assert sorted(user.names()) == ["a.jpg", "b.jpg", "c.jpg"]


def test_photos_on_both_sides_of_the_date_line_are_neighbours(user, pane):
    user.say("green")
    user.settle()
    assert 100 < pixel(pane, APIA).x() - pixel(pane, SUVA).x() < pane.view.width()
    pane.view.setFocus()
    user.press(Qt.Key.Key_Return)
    [area] = user.answered().turn.intent.filters
    assert area.west > 170 and area.east < -160
    assert sorted(user.names()) == ["d.jpg", "e.jpg"]


def test_the_map_pans_and_zooms_and_fits_again(user, pane):
    view, fitted, rome = pane.view, pane.view.viewport, pixel(pane, ROME)
    drag(user, pane, rome, rome + QPoint(40, 20))
    moved = pixel(pane, ROME)
    assert moved == rome + QPoint(40, 20)
    turn = (QPoint(), QPoint(0, 240), Qt.MouseButton.NoButton, NO_KEY, Qt.ScrollPhase.NoScrollPhase)
    QApplication.sendEvent(view, QWheelEvent(QPointF(moved), QPointF(moved), *turn, False))
    assert (pixel(pane, ROME) - moved).manhattanLength() <= 2
    user.click(pane.larger)
    user.press(Qt.Key.Key_Plus)
    assert view.viewport.scale == pytest.approx(8 * fitted.scale)
    before = view.viewport.y
    user.press(Qt.Key.Key_Down)
    assert view.viewport.y > before
    user.click(pane.fit)
    assert view.viewport == fitted


def test_escape_gives_up_selecting_and_keeps_the_search(user, pane):
    user.say("red")
    user.click(pane.select)
    user.press(Qt.Key.Key_Escape)
    assert not pane.select.isChecked() and len(user.window.session.conversation.turns) == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_land_and_sea_are_where_they_belong(user, pane, scheme):
    user.say("red")
    theme.current().choose(scheme)
    user.settle()
    picture = pane.view.grab().toImage()
    seen = [picture.pixelColor(pixel(pane, at)) for at in ((44.5, 11), (44.5, 13.3))]
    expected = [theme.colour("land"), theme.colour("water")]
    theme.current().choose("")
    assert seen == expected


def test_the_map_and_the_similarity_view_take_turns_and_are_remembered(user, pane, restart):
    results = user.window.results
    assert not results.header.similarity.isVisible()
    user.say("red")
    user.click(results.header.similarity)
    assert results.similarity.isVisible() and not pane.isVisible()
    user.click(results.header.map)
    assert pane.isVisible() and not results.header.similarity.isChecked()
    assert restart(user).window.results.map.isVisible()


@pytest.mark.parametrize("scale", [400, 900])
def test_every_photo_of_a_large_library_is_in_one_cluster_and_none_hides_another(scale):
    x, y = np.random.default_rng(0).uniform((0, 0.3), (1, 0.7), (100_000, 2)).T
    pins = Pins(Catalog.of(), np.arange(len(x)), x, y, 0)
    found = clusters(pins, Viewport(1000, 700, 0.99, 0.5, scale))
    assert np.array_equal(np.sort(np.concatenate([each.members for each in found])), pins.rows)
    for at, one in enumerate(found):
        assert all(abs(one.x - o.x) >= ROOM_X or abs(one.y - o.y) >= ROOM_Y for o in found[:at])
