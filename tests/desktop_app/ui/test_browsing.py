"""The timeline, stacks, the similarity view, and taking photos out."""

import os
import shutil
import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from core.search.dialogue.conversation import Conversation
from core.search.ranking.results import Continued
from core.search.ranking.space import Space
from desktop_app.ui import desktop
from desktop_app.ui.photos import similarity_view, tiles
from models.cast.transform import Transform
from tests.fakes import DIMENSION, names

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier


def month(user):
    return user.window.results.header.subtitle.text().removeprefix("12 photos · showing ")


def test_the_timeline_goes_by_month_and_the_scrubber_goes_through_it(user):
    results = user.window.results
    results.header.tile_size.setValue(480)
    headings = [(each.title, each.note) for each in user.grid.arrangement.sections]
    assert headings == [(f"July {year}", "3 photos") for year in (2021, 2020, 2019, 2018)]
    scrubber = results.scrubber
    user.qtbot.mouseClick(scrubber, LEFT, pos=QPoint(10, scrubber.height() * 3 // 5))
    assert month(user) == scrubber.label.text() == "July 2019"
    user.qtbot.keyClick(scrubber, Qt.Key.Key_Up)
    assert month(user) == "July 2020"


def test_show_that_day_leaves_the_results_and_comes_back_to_them(user):
    results = user.window.results
    results.header.tile_size.setValue(480)
    user.say("red in 2019")
    found = user.photos()
    user.right_click(0, "Show that day")
    user.until(lambda: len(user.photos()) == 12)
    assert month(user) == "Sunday 14 July 2019"
    assert user.grid.selection.photo() == found[0]
    user.click(results.header.back)
    user.until(lambda: user.photos() == found)
    user.right_click(0, "Show that day")
    user.until(lambda: len(user.photos()) == 12)
    assert user.say("not #2").turn.answer.intent.unlike == (found[1].path,)


def test_each_turn_keeps_its_scroll_position(user):
    user.window.results.header.tile_size.setValue(480)
    first = user.say("red").turn
    user.grid.scroll_to(cell := user.grid.arrangement.cell(6))
    user.say("a bright one")
    assert (first.position, user.grid.first_visible()) == (6, 0)
    user.window.session.select(first)
    user.until(lambda: user.grid.first_visible() == cell)


def test_copies_fold_into_one_tile_whose_number_counts_once(open_window, colours):
    shutil.copy(colours / "red0.jpg", colours / "red0 copy.jpg")
    user = open_window(colours)
    user.settle(lambda: user.grid.arrangement.listing.folding.counts.tolist().count(2) == 1)
    user.say("red")
    grid, folded = user.grid, user.names()
    assert len(folded) == 12
    cell = next(cell for cell in range(4) if folded[cell].startswith("red0"))
    badge = tiles.stack_badge(grid.font(), grid.rect_of(cell), 2)
    user.qtbot.mouseClick(grid.viewport(), LEFT, pos=badge.center())
    user.until(lambda: sorted(user.names()[cell : cell + 2]) == ["red0 copy.jpg", "red0.jpg"])
    user.right_click(cell + 1, "Fold stack")
    user.until(lambda: user.names() == folded)
    assert grid.selected == cell
    fifth = user.photos()[4].path
    assert user.say("like #5").turn.answer.intent.like == (fifth,)


def test_a_selection_is_copied_and_exported_from_the_keyboard(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    (tmp_path / "red0.jpg").write_text("mine")
    user.window.results.focus_photos()
    user.press(Qt.Key.Key_A, CTRL)
    user.press(Qt.Key.Key_C, CTRL)
    copied = desktop.local_paths(QApplication.clipboard().mimeData())
    assert copied == [photo.path for photo in user.photos()]
    user.press(Qt.Key.Key_E, CTRL)
    user.until(lambda: user.window.toast.label.text().startswith("Exported 12 photos"))
    assert (tmp_path / "red0.jpg").read_text() == "mine"
    assert len(list(tmp_path.glob("*.jpg"))) == 13


def test_select_all_in_the_message_box_selects_no_photos(user):
    user.window.chat.composer.type("red")
    user.press(Qt.Key.Key_A, CTRL)
    assert user.grid.selection.count == 0


@pytest.fixture
def similar(user, monkeypatch):
    for pace in ("GATHER", "REST", "RESHAPE"):
        monkeypatch.setattr(similarity_view, pace, 10)
    user.say("red")
    user.click(user.window.results.header.similarity)
    view = user.window.results.similarity.view
    user.settle(lambda: len(view.scene.photos) == 12 and at_rest(view))
    return view


def at_rest(view):
    return view.motion.state() == QAbstractAnimation.State.Stopped


def test_a_thumbnail_on_the_similarity_view_works_as_in_the_grid(user, similar):
    point, photo = similar.rect_of(7).center().toPoint(), similar.scene.photos[7]
    user.qtbot.mouseClick(similar, LEFT, pos=point)
    assert user.grid.arrangement.photo(user.grid.selected) == photo
    QApplication.sendEvent(similar, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    assert "More like this" in [action.text() for action in user.window.menu.actions()]
    user.window.menu.close()
    user.qtbot.mouseDClick(similar, LEFT, pos=point)
    assert user.window.viewer.photo == photo


def test_the_similarity_view_goes_from_the_plain_space_to_the_reshaped_one(
    user, similar, monkeypatch
):
    pane, ask = user.window.results.similarity, Conversation.answer
    assert not pane.spaces.isVisible()

    def ask_with_cast(conversation, turn, *_):
        answer = ask(conversation, turn)
        axes, query = np.eye(DIMENSION), answer.space.query
        return replace(answer, space=Space(query, Transform(axes[:, :1], -axes[:, 2:3], 0.9)))

    monkeypatch.setattr(Conversation, "answer", ask_with_cast)
    reshapings = []
    similar.reshaping.connect(lambda: reshapings.append(True))
    user.say("a bright one")
    for boxes in (similar.scene.shaped, similar.scene.plain):
        user.settle(lambda: reshapings and at_rest(similar))
        assert [similar.rect_of(n).width() for n in range(12)] == pytest.approx(boxes[:, 2])
        user.click(pane.spaces.buttons[0])
    assert not np.allclose(similar.scene.shaped, similar.scene.plain, atol=20)


def test_a_search_without_a_description_has_no_similarity_view(user, similar):
    user.window.chat.start_over()
    user.say("taken in 2019")
    assert not similar.isVisible()
    assert not user.window.results.show_similarity.isEnabled()


def test_the_smallest_window_still_shows_the_photos_and_the_similarity_view(user, similar):
    user.click(user.window.faces_banner.accept)
    user.window.resize(user.window.minimumSize())
    user.settle(lambda: similar.width() < 400)
    for part in (similar, user.grid.viewport(), user.window.results.header.similarity):
        assert part.visibleRegion().boundingRect().size() == part.size()
    assert user.grid.viewport().rect().contains(user.grid.rect_of(0).center())


def test_the_menu_closes_when_its_photo_leaves_the_library(user):
    point = user.grid.rect_of(0).center()
    user.grid.ask(0, point)
    assert user.window.menu.isVisible()
    os.remove(user.photos()[0].path)
    user.window.monitor.rescan()
    user.until(lambda: len(user.photos()) == 11)
    assert not user.window.menu.isVisible()


def test_the_chat_gives_way_to_the_photos_in_a_small_window(user):
    window, width = user.window, user.window.chat.width()
    window.resize(window.minimumSize())
    user.until(lambda: window.chat.width() < window.results.width() < 500)
    assert window.results.x() - window.chat.width() <= 1
    window.resize(1280, 800)
    user.until(lambda: abs(window.chat.width() - width) <= 1)


def test_the_best_of_a_large_library_show_while_the_rest_are_ranked(user, monkeypatch):
    for name in ("SCORED_WHOLE", "FINALISTS"):
        monkeypatch.setattr(f"core.search.ranking.scoring.{name}", 5)
    go_on, rank_all = threading.Event(), Continued._whole.func
    monkeypatch.setattr(Continued, "_whole", property(lambda r: go_on.wait(60) and rank_all(r)))
    user.type("red")
    user.until(lambda: user.grid.arrangement.listing.results)
    best = user.names()
    assert len(best) == 5 and all(name.startswith("red") for name in best[:4])
    user.grid.select(1)
    go_on.set()
    user.until(lambda: len(user.names()) == 12)
    assert user.names()[:5] == best and user.grid.selected == 1


def test_weaker_photos_are_listed_as_they_are_scrolled_to(user, monkeypatch):
    monkeypatch.setattr("desktop_app.ui.photos.feed.WEAKER", 5)
    user.window.results.header.tile_size.setValue(480)
    user.window.resize(1280, 500)
    user.settle()
    user.say("red")
    listed = user.names()
    assert len(listed) == 4 + 5
    assert user.window.results.header.subtitle.text() == "4 matches among 12 photos"
    user.grid.select(user.grid.arrangement.cells - 1)
    user.until(lambda: len(user.names()) == 12)
    assert user.names()[:9] == listed and names(user.grid.selection.photos()) == listed[-1:]


def test_select_all_takes_the_matches_before_the_weaker_photos(user):
    user.say("red")
    user.window.pages.focus_photos()
    user.press(Qt.Key.Key_A, CTRL)
    assert sorted(names(user.grid.selection.photos())) == [f"red{n}.jpg" for n in range(4)]
    user.press(Qt.Key.Key_A, CTRL)
    assert user.grid.selection.count == 12


def test_matches_sorted_by_date_stand_under_their_months(user, monkeypatch):
    monkeypatch.setattr("desktop_app.ui.photos.headings.FEWEST_TILES", 1)
    user.say("red")
    user.click(user.window.results.header.sorting.buttons[1])
    user.until(lambda: user.grid.arrangement.listing.subject[1])
    headings = [(each.title, each.note) for each in user.grid.arrangement.sections]
    months = [(f"July {year}", "1 photo") for year in (2021, 2020, 2019, 2018)]
    assert headings == [*months, ("Weaker matches", "")]
    assert user.window.results.scrubber.isVisible()


def test_an_order_asked_for_in_the_chat_replaces_the_headers(user):
    user.say("red")
    user.click(user.window.results.header.sorting.buttons[1])
    user.say("sort by relevance")
    user.until(lambda: user.window.results.header.sorting.index == 0)
    user.click(user.window.results.header.sorting.buttons[1])
    user.until(lambda: user.window.results.header.sorting.index == 1)


def test_a_follow_up_keeps_the_sort_and_a_new_search_does_not(user):
    user.say("red")
    user.click(user.window.results.header.sorting.buttons[1])
    user.say("a bright one")
    assert user.window.results.header.sorting.index == 1
    user.right_click(0, "Find similar")
    user.answered()
    assert user.window.results.header.sorting.index == 0


def test_a_click_on_a_year_goes_to_that_year(user):
    results = user.window.results
    results.header.tile_size.setValue(480)
    results.scrubber.repaint()
    [y] = [y for y, year, _ in results.scrubber._marks if year == "2020"]
    user.qtbot.mouseClick(results.scrubber, LEFT, pos=QPoint(10, y - 4))
    assert month(user) == "July 2020"
