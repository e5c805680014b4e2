import io
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication

from core.library.photo import Metadata, Photo
from desktop_app.ui.grid import PhotoGrid
from desktop_app.ui.listing import Arrangement, Listing
from desktop_app.ui.thumbnails import Thumbnails
from desktop_app.ui.worker import Worker

BUDGET = 12 * 2**20


def photo(number):
    return Photo(number, f"/photos/{number}.jpg", "/photos", 1, None, Metadata(400, 300))


def listing(numbers, matches=None):
    matches = len(numbers) if matches is None else matches
    return Listing("subject", len(numbers), matches, lambda index: photo(numbers[index]))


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
    jpeg = io.BytesIO()
    Image.new("RGB", (400, 300), "red").save(jpeg, "JPEG")
    library = SimpleNamespace(thumbnails=SimpleNamespace(get=lambda _: jpeg.getvalue()))
    return Thumbnails(owner, library, BUDGET)


@pytest.fixture
def grid(qtbot, thumbnails):
    grid = PhotoGrid(thumbnails)
    qtbot.addWidget(grid)
    grid.resize(860, 640)
    with qtbot.waitExposed(grid):
        grid.show()
    assert grid.arrangement.columns == 4
    return grid


@given(st.data(), st.integers(0, 20), st.integers(1, 5))
def test_every_photo_gets_one_cell_whatever_is_pinned(data, length, columns):
    matches = data.draw(st.integers(0, length))
    numbers = data.draw(st.lists(st.integers(0, 19), max_size=2, unique=True))
    pins = {data.draw(st.integers(0, 30)): photo(n) for n in numbers if n < length}
    found = replace(listing(range(length), matches).located(), results=range(length))
    arrangement = Arrangement(found, columns, pins)
    cells = {c: p.id for c in range(arrangement.cells) if (p := arrangement.photo(c))}
    assert sorted(cells.values()) == list(range(length))
    assert all(arrangement.cell(number) == cell for cell, number in cells.items())
    assert [arrangement.number(cell) for cell in cells] == list(range(1, length + 1))
    assert list(arrangement.shown()) == list(cells.values())
    flowing = {cell: number for cell, number in cells.items() if cell not in pins}
    assert list(flowing.values()) == sorted(flowing.values())
    assert all((cell < arrangement.split) == (n < matches) for cell, n in flowing.items())


def test_a_huge_listing_is_read_only_where_it_shows(qtbot, grid, thumbnails):
    read = set()
    grid.show_listing(Listing("all", 300_000, 7, lambda index: read.add(index) or photo(index)))
    qtbot.keyClick(grid, Qt.Key.Key_End)
    qtbot.waitUntil(lambda: thumbnails.get(photo(299_999)) is not None)
    assert grid.viewport().rect().contains(grid.rect_of(grid.selected))
    assert len(read) < 200


def test_scrolling_far_keeps_the_cache_bounded(qtbot, grid, thumbnails):
    grid.show_listing(listing(range(10_000)))
    for cell in range(0, 1000, 50):
        grid.select(cell)
        qtbot.waitUntil(lambda cell=cell: thumbnails.get(photo(cell)) is not None)
    assert thumbnails.used <= BUDGET
    assert thumbnails.get(photo(0)) is None


def test_a_tile_larger_than_the_thumbnail_comes_from_the_original(qtbot, thumbnails, tmp_path):
    Image.new("RGB", (1600, 1200)).save(tmp_path / "large.jpg")
    large = Photo(1, str(tmp_path / "large.jpg"), str(tmp_path), 1, None, Metadata(1600, 1200))
    thumbnails.want([large], [], 600)
    qtbot.waitUntil(lambda: bool((tile := thumbnails.get(large)) and tile.width() == 600))


def test_arrow_keys_cross_the_divider(qtbot, grid):
    grid.show_listing(listing(range(11), matches=5))
    visited = []
    for key in ("Right", "Right", "Down", "Right", "Down", "Down", "Left", "Up", "Home"):
        qtbot.keyClick(grid, getattr(Qt.Key, f"Key_{key}"))
        visited.append(grid.arrangement.photo(grid.selected).id)
    assert visited == [0, 1, 4, 5, 9, 9, 8, 4, 0]


@pytest.mark.parametrize(("before", "after"), [(2, 30), (30, 2), (0, 6), (6, 0)])
def test_the_photo_under_the_pointer_stays_when_the_divider_passes_it(qtbot, grid, before, after):
    grid.show_listing(listing(range(40), before))
    area = grid.rect_of(5)
    qtbot.mouseMove(grid.viewport(), area.topLeft())
    qtbot.mouseMove(grid.viewport(), area.center())
    held = grid.arrangement.photo(5)
    grid.update_listing(listing(range(40)[::-1], after).located(), follow=False)
    assert (grid.arrangement.photo(5), grid.rect_of(5)) == (held, area)
    QApplication.sendEvent(grid.viewport(), QEvent(QEvent.Type.Leave))
    assert not grid.arrangement.pins


def test_newly_found_photos_do_not_push_a_scrolled_view_away(grid):
    grid.show_listing(listing(range(100, 400)))
    grid.select(150)
    held, area = grid.arrangement.photo(150), grid.rect_of(150)
    grid.update_listing(listing(range(59, 400)).located(), follow=True)
    assert (grid.arrangement.photo(grid.selected), grid.rect_of(grid.selected)) == (held, area)
    assert abs(grid.arrangement.photo(grid.selected + 1).id - held.id) < 4


def test_resizing_keeps_the_selection(grid):
    grid.show_listing(listing(range(40), matches=5))
    grid.select(9)
    held = grid.arrangement.photo(9)
    grid.set_tile_size(110)
    assert grid.arrangement.photo(grid.selected) == held
