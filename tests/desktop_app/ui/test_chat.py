import threading
from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from core.errors import RequestError
from core.search.dialogue.conversation import Conversation
from desktop_app.ui.photos import pictures

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def test_a_message_shows_its_photos_and_what_was_understood(user):
    turn = user.say("red")
    assert all(name.startswith("red") for name in user.names()[:4])
    assert turn.description.text() == "red"
    assert turn.reply.text() == turn.turn.answer.reply
    assert user.window.chat.composer.box.text() == ""


def test_an_empty_message_is_not_sent(user):
    user.type("  ")
    assert not user.window.chat.views


def test_removing_a_chip_widens_the_search(user):
    user.say("red")
    [chip] = user.chips(user.say("taken in 2019"))
    assert "2019" in chip.label.text()
    assert len(user.names()) == 3
    user.click(chip.remove)
    assert not user.chips(user.answered())
    assert len(user.names()) == 12


def test_editing_the_description_searches_for_it(user):
    turn = user.say("red")
    turn.description.setFocus()
    turn.description.selectAll()
    user.qtbot.keyClicks(turn.description, "blue\r")
    assert user.answered().description.text() == "blue"
    assert user.names()[0].startswith("blue")
    assert turn.description.text() == "red"


def test_a_suggestion_is_sent_as_a_message(user):
    turn = user.say("red")
    turn.turn.answer = replace(turn.turn.answer, suggestions=("in 2020",))
    turn.refresh(current=True, later=False)
    [button] = [b for b in turn.findChildren(QPushButton) if b.text() == "in 2020"]
    user.until(button.isVisible)
    user.click(button)
    assert user.answered().message.text() == "in 2020"
    assert user.names()[0] == "red2.jpg"


def test_an_earlier_turn_brings_back_its_results_and_the_chat_goes_on_from_it(user):
    first = user.say("red")
    user.say("taken in 2019")
    user.click(first.card)
    user.until(lambda: len(user.names()) == 12)
    assert user.window.chat.branching.isVisible()
    turn = user.say("a bright one")
    assert user.window.chat.views == [first, turn]
    assert not user.chips(turn)


def test_new_search_starts_clean(user):
    user.say("red in 2019")
    user.click(user.window.chat.new_search)
    user.until(lambda: len(user.names()) == 12)
    assert not user.window.chat.views
    turn = user.say("blue")
    assert turn.description.text() == "blue"
    assert not user.chips(turn)


def test_results_can_be_sorted_by_date(user):
    matches = user.say("green").turn.answer.matches
    user.click(user.window.results.header.sorting.buttons[1])
    user.until(lambda: user.grid.arrangement.listing.subject[1])
    for part in (user.photos()[:matches], user.photos()[matches:][:1]):
        dates = [photo.meta.taken for photo in part]
        assert dates == sorted(dates, reverse=True)
    assert matches > 1


def test_a_filter_that_leaves_nothing_is_explained(user):
    user.say("red in 1995")
    assert user.window.results.empty.text.isVisible()
    assert "1995" in user.window.results.empty.text.text()


def test_a_refused_message_is_given_back_and_costs_no_turn(user, monkeypatch):
    user.say("red")
    with monkeypatch.context() as patch:

        def refuse(*_):
            raise RequestError("that is too long")

        patch.setattr(Conversation, "answer", refuse)
        assert user.say("a page of text").reply.text() == "That is too long"
    assert user.window.chat.composer.box.text() == "a page of text"
    assert user.names()[0].startswith("red")
    user.window.chat.composer.box.clear()
    assert user.say("taken in 2019").description.text() == "red"
    assert len(user.window.chat.views) == 2


def test_final_results_leave_the_selected_and_the_pointed_at_photo_alone(slow_rewriter, user):
    user.say("red")
    user.type("a bright one")
    user.until(lambda: user.names()[-1].startswith("red"))
    grid, points = user.grid, [user.grid.rect_of(cell).center() for cell in (0, 2)]
    user.qtbot.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=points[0])
    user.qtbot.mouseMove(grid.viewport(), points[1])
    before = user.names()
    slow_rewriter.set()
    user.until(lambda: user.names() != before)
    assert [user.names()[cell] for cell in (0, 2)] == [before[0], before[2]]
    assert [grid.rect_of(cell).center() for cell in (0, 2)] == points
    assert user.names()[1].startswith("red")
    assert sorted(user.names()) == sorted(before)


def test_a_newer_message_cancels_the_rewrite_but_keeps_the_turn(slow_rewriter, user):
    user.say("red")
    user.type("taken in 2019")
    user.type("a bright one")
    second, third = user.window.session.conversation.turns[1:]
    user.until(lambda: third.answer)
    assert not second.waiting
    assert third.waiting
    assert third.answer.intent.filters


def test_results_follow_the_library(user, colours):
    user.say("red")
    (colours / "red0.jpg").unlink()
    user.until(lambda: "red0.jpg" not in user.names())
    assert len(user.window.chat.views) == 1


def test_find_similar_starts_afresh_and_keeps_the_earlier_turns(user):
    first = user.say("blue in 2019")
    user.right_click(0, "Find similar")
    turn = user.answered()
    assert [chip.label.text() for chip in user.chips(turn)] == ["Like this"]
    assert len(user.names()) == 11
    assert user.names()[0].startswith("blue")
    user.click(first.card)
    assert user.say("a bright one").turn.answer.intent.filters


def test_find_similar_with_changes_waits_for_the_change(user):
    path = user.photos()[0].path
    user.right_click(0, "Find similar with changes…")
    assert user.window.chat.composer.photos == (path,)
    assert not user.window.chat.views
    request = user.say("green").turn.request
    assert (request.say, request.like, request.new) == ("green", (path,), True)
    assert user.window.chat.composer.photos == ()


def test_a_photo_from_outside_can_be_dropped(user, tmp_path):
    Image.new("RGB", (64, 64), (20, 180, 20)).save(tmp_path / "outside.png")
    user.drop(tmp_path / "outside.png")
    user.until(lambda: user.window.chat.composer.photos)
    user.say("")
    assert user.names()[0].startswith("green")


def test_nothing_slow_runs_on_the_gui_thread(user, fake_workspace, monkeypatch):
    threads = set()

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*args, **kwargs):
            threads.add(threading.current_thread())
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    watch(Conversation, "ask")
    watch(pictures, "decode")
    watch(fake_workspace.library.database, "rows")
    watch(fake_workspace.library.thumbnails, "get")
    user.say("red")
    user.right_click(0, "Find similar")
    user.answered()
    user.grid.activated.emit(0)
    user.until(lambda: user.window.viewer.loaded)
    assert threads
    assert threading.main_thread() not in threads
