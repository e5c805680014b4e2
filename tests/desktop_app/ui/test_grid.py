import io
import threading
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtWidgets import QApplication

from core.library.index.stacks import Folding
from core.library.store.photo import Photo
from core.media.metadata.fields import Metadata
from core.values import Result
from desktop_app.ui.photos import sprites
from desktop_app.ui.photos.arrangement import Arrangement
from desktop_app.ui.photos.grid import PhotoGrid
from desktop_app.ui.photos.grid_geometry import GAP
from desktop_app.ui.photos.listing import Listing, Picked, Section
from desktop_app.ui.photos.thumbnails import Thumbnails, Wish
from desktop_app.ui.worker import Worker
from tests.desktop_app.ui.background import until

MIXED = (3 / 2, 2 / 3, 4 / 3, 1, 16 / 9, 3 / 4, 3 / 2)
BUDGET = 12 * 2**20
LEFT, Modifier = Qt.MouseButton.LeftButton, Qt.KeyboardModifier


def photo(number):
    return Photo(number, f"/photos/{number}.jpg", "/photos", 1, None, Metadata(400, 300))


class Photos:
    def __init__(self):
        self.read = set()

    def __getitem__(self, number):
        self.read.add(number)
        return photo(number)


def results(numbers):
    return [Result(photo(number), 0, True) for number in numbers]


def listing(numbers, *starts, photos=None, shapes=(4 / 3,)):
    ids = np.array(numbers, int)
    sections = [Section(0), *(Section(start, "Heading") for start in starts)]
    photos, shapes = Picked(photos or Photos(), ids), np.take(shapes, ids % len(shapes))
    return Listing("subject", photos, shapes, ids, Folding.flat(len(ids)), sections)


def jpeg():
    data = io.BytesIO()
    Image.new("RGB", (400, 300), "red").save(data, "JPEG")
    return data.getvalue()


def chosen(grid):
    return [each.id for each in grid.selection.photos()]


@pytest.fixture
def owner(qapp):
    owner = QObject()
    yield owner
    for worker in owner.findChildren(Worker):
        worker.stop()
        for thread in worker.threads:
            thread.join()


@pytest.fixture
def thumbnails(owner):
    data = jpeg()
    library = SimpleNamespace(thumbnails=SimpleNamespace(stored=lambda _: data))
    return Thumbnails(owner, library, BUDGET)


@pytest.fixture
def grid(qtbot, thumbnails):
    grid = PhotoGrid(thumbnails)
    qtbot.addWidget(grid)
    grid.resize(860, 640)
    grid.show()
    until(qtbot, grid.windowHandle().isExposed)
    assert grid.arrangement.columns == 4
    return grid


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(st.data(), st.integers(0, 20), st.integers(1, 5))
def test_every_photo_gets_one_cell_whatever_is_pinned(data, length, columns):
    starts = sorted(data.draw(st.lists(st.integers(0, length), max_size=3)))
    numbers = data.draw(st.lists(st.integers(0, 19), max_size=2, unique=True))
    pins = {data.draw(st.integers(0, 30)): n for n in numbers if n < length}
    found = replace(listing(range(length), *starts, shapes=MIXED), results=range(length))
    arrangement = Arrangement(found, columns, pins)
    cells = {c: p.id for c in range(arrangement.cells) if (p := arrangement.photo(c))}
    assert sorted(cells.values()) == list(range(length))
    assert all(arrangement.cell(number) == cell for cell, number in cells.items())
    assert [arrangement.number(cell) for cell in cells] == list(range(1, length + 1))
    assert list(arrangement.shown()) == list(cells.values())
    shapes = {c: s for c, s in enumerate(arrangement.shapes.flat) if not np.isnan(s)}
    assert shapes == {cell: found.shapes[number] for cell, number in cells.items()}
    flowing = {cell: number for cell, number in cells.items() if cell not in pins}
    assert list(flowing.values()) == sorted(flowing.values())
    for cell, number in flowing.items():
        own = max(start for start in (0, *starts) if start <= number)
        assert arrangement.sections[arrangement.section_at(cell)].start == own
    assert all(start % columns == 0 for start in arrangement.starts)


def test_a_huge_listing_is_read_only_where_it_shows(qtbot, grid, thumbnails):
    photos = Photos()
    grid.show_listing(listing(range(300_000), 7, photos=photos))
    grid.selection.everything()
    qtbot.keyClick(grid, Qt.Key.Key_End)
    until(qtbot, lambda: thumbnails.get(photo(299_999)) is not None)
    assert grid.viewport().rect().contains(grid.rect_of(grid.selected))
    assert len(photos.read) < 200


def test_scrolling_far_keeps_the_cache_bounded(qtbot, grid, thumbnails):
    grid.show_listing(listing(range(10_000)))
    for cell in range(0, 600, 50):
        grid.select(cell)
        until(qtbot, lambda cell=cell: thumbnails.get(photo(cell)) is not None)
    assert thumbnails.used <= BUDGET
    assert thumbnails.get(photo(0)) is None


def test_a_tile_larger_than_the_thumbnail_comes_from_the_original(qtbot, thumbnails, tmp_path):
    Image.new("RGB", (1600, 1200)).save(tmp_path / "large.jpg")
    large = Photo(1, str(tmp_path / "large.jpg"), str(tmp_path), 1, None, Metadata(1600, 1200))
    thumbnails.want([Wish(large, QSize(600, 450))])
    until(qtbot, lambda: (tile := thumbnails.get(large)) and tile.width() == 600)


def test_arrow_keys_cross_the_divider(qtbot, grid):
    grid.show_listing(listing(range(11), 5))
    visited = []
    for key in ("Right", "Right", "Down", "Right", "Down", "Down", "Left", "Up", "Home"):
        qtbot.keyClick(grid, getattr(Qt.Key, f"Key_{key}"))
        visited.append(grid.arrangement.photo(grid.selected).id)
    assert visited == [0, 1, 4, 5, 9, 9, 8, 4, 0]


@pytest.mark.parametrize(("before", "after"), [(2, 30), (30, 2), (0, 6), (6, 0)])
def test_the_photo_under_the_pointer_stays_when_the_divider_passes_it(qtbot, grid, before, after):
    grid.show_listing(listing(range(40), before, shapes=MIXED))
    area = grid.rect_of(5)
    qtbot.mouseMove(grid.viewport(), area.center() + QPoint(1, 1))
    qtbot.mouseMove(grid.viewport(), area.center())
    held = grid.arrangement.photo(5)
    grid.rerank(listing(range(40)[::-1], after, shapes=MIXED))
    assert (grid.arrangement.photo(5), grid.rect_of(5)) == (held, area)
    QApplication.sendEvent(grid.viewport(), QEvent(QEvent.Type.Leave))
    assert not grid.arrangement.pins


def test_newly_found_photos_do_not_push_a_scrolled_view_away(grid):
    grid.show_listing(listing(range(100, 400)))
    grid.select(150)
    held, area = grid.arrangement.photo(150), grid.rect_of(150)
    grid.follow(listing(range(59, 400)))
    assert grid.arrangement.photo(grid.selected) == held
    assert grid.rect_of(grid.selected).top() == area.top()


def test_resizing_keeps_the_selection(grid):
    grid.show_listing(listing(range(40), 5))
    grid.select(9)
    held = grid.arrangement.photo(9)
    grid.set_tile_size(110)
    assert grid.arrangement.photo(grid.selected) == held


def test_tiles_keep_their_shape_unless_asked_to_be_square(grid):
    grid.show_listing(listing(range(7), shapes=MIXED))
    areas = map(grid.rect_of, range(7))
    assert [each.width() / each.height() for each in areas] == pytest.approx(MIXED, abs=0.02)
    grid.set_square(True)
    assert all(abs(each.width() - each.height()) <= 1 for each in map(grid.rect_of, range(7)))


@pytest.mark.parametrize("shapes", [MIXED, (9 / 16,), (8, 0.1, 1)])
def test_rows_end_flush_and_their_tiles_are_evenly_spaced(grid, shapes):
    grid.show_listing(listing(range(28), shapes=shapes))
    rows = [[grid.rect_of(first + column) for column in range(4)] for first in range(0, 28, 4)]
    assert len({(row[0].left(), row[-1].right()) for row in rows}) == 1
    assert all(len({(each.top(), each.bottom()) for each in row}) == 1 for row in rows)
    across = {b.left() - a.right() for row in rows for a, b in pairwise(row)}
    down = {b[0].top() - a[0].bottom() for a, b in pairwise(rows)}
    assert across == down == {GAP + 1}


def test_the_mouse_selects_several(qtbot, grid):
    grid.show_listing(listing(range(11), 5))

    def click(tile, modifier=Modifier.NoModifier):
        point = grid.rect_of(grid.arrangement.cell(tile)).center()
        qtbot.mouseClick(grid.viewport(), LEFT, modifier, point)
        return chosen(grid)

    assert click(3) == [3]
    assert click(6, Modifier.ShiftModifier) == [3, 4, 5, 6]
    assert click(4, Modifier.ControlModifier) == [3, 5, 6]
    grid.rerank(listing(range(11)[::-1]))
    assert sorted(chosen(grid)) == [3, 5, 6]
    assert click(5) == [5]


def test_sweeping_selects_and_dragging_takes_all_that_is_selected(qtbot, grid):
    grid.show_listing(listing(range(12)))
    qtbot.mousePress(grid.viewport(), LEFT, pos=QPoint(4, 20))
    qtbot.mouseMove(grid.viewport(), grid.rect_of(5).center())
    qtbot.mouseRelease(grid.viewport(), LEFT, pos=grid.rect_of(5).center())
    assert chosen(grid) == [0, 1, 4, 5]
    with qtbot.waitSignal(grid.drag_requested):
        qtbot.mousePress(grid.viewport(), LEFT, pos=grid.rect_of(1).center())
        qtbot.mouseMove(grid.viewport(), grid.rect_of(2).center())
    qtbot.mouseRelease(grid.viewport(), LEFT, pos=grid.rect_of(2).center())
    assert chosen(grid) == [0, 1, 4, 5]


def test_the_keys_select_several_and_a_screen_reader_is_told(qtbot, grid):
    grid.show_listing(listing(range(12)))
    qtbot.keyClick(grid, Qt.Key.Key_Right)
    qtbot.keyClick(grid, Qt.Key.Key_Right, Modifier.ShiftModifier)
    qtbot.keyClick(grid, Qt.Key.Key_Down, Modifier.ControlModifier)
    qtbot.keyClick(grid, Qt.Key.Key_Space, Modifier.ControlModifier)
    assert chosen(grid) == [0, 1, 5]
    assert grid.accessibleDescription() == "6 of 12\n5.jpg\n3 selected"


def test_a_hung_drive_holds_up_only_its_own_missing_thumbnails(qtbot, owner):
    answers, data = threading.Event(), jpeg()
    hung = [replace(photo(number), folder="/hung") for number in range(20)]
    store = SimpleNamespace(
        stored=lambda each: data if each.id == 19 else None,
        get=lambda each: (each.folder != "/hung" or answers.wait()) and data,
    )
    thumbnails = Thumbnails(owner, SimpleNamespace(thumbnails=store))
    thumbnails.want([Wish(each, QSize(80, 60)) for each in (*hung, photo(20))])
    try:
        until(qtbot, lambda: thumbnails.get(hung[19]) and thumbnails.get(photo(20)))
        assert thumbnails.get(hung[0]) is None
    finally:
        answers.set()
    until(qtbot, lambda: all(map(thumbnails.get, hung)))


def test_a_tile_waiting_to_be_repainted_does_not_show_its_old_number(qtbot, grid, monkeypatch):
    def red_at_the_badge():
        area = grid.rect_of(1)
        return grid.viewport().grab().toImage().pixelColor(area.topLeft() + QPoint(6, 12)).red()

    monkeypatch.setattr(sprites, "_ALLOWANCE_SECONDS", 60)
    grid.show_listing(replace(listing([0, 1]), results=results([0, 1])))
    until(qtbot, lambda: all(grid.thumbnails.get(photo(number)) for number in (0, 1)))
    assert red_at_the_badge() < 200
    monkeypatch.setattr(sprites, "_ALLOWANCE_SECONDS", -1)
    grid.rerank(replace(listing([1, 0]), results=results([1, 0])))
    assert red_at_the_badge() > 240
