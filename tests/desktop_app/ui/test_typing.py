"""What the window does between the keys of a message."""

import pytest
from PySide6.QtCore import Qt

from core.search.dialogue.conversation import Conversation
from desktop_app.ui.chat import lookahead
from models import devices
from tests.rankings import note_rankings

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


@pytest.fixture
def rankings(user, monkeypatch):
    """The description of each ranking that is made, once the window has warmed up."""
    user.settle(lambda: user.window.setup.can_search)
    return note_rankings(monkeypatch)


@pytest.fixture
def reads(monkeypatch):
    """What the language model was given to read, with the events that cancel it."""
    reads = []
    monkeypatch.setattr(
        Conversation, "read_ahead", lambda _, request, cancel: reads.append((request.say, cancel))
    )
    return reads


def keys(user, text):
    user.qtbot.keyClicks(user.window.chat.composer.box, text)
    user.settle()


def test_the_results_are_found_before_enter_and_shown_after_it(user, rankings):
    timeline = user.names()
    keys(user, "blue")
    assert rankings == ["blue"]
    assert user.names() == timeline and not user.window.chat.views
    user.press(Qt.Key.Key_Return)
    assert not user.window.chat.views  # The photos come first.
    assert user.answered().message.text() == "blue"
    assert sorted(user.names()[:4]) == [f"blue{number}.jpg" for number in range(4)]
    assert rankings == ["blue"]


def test_a_typed_message_appears_although_it_brings_no_photos(user):
    keys(user, "thanks")
    user.press(Qt.Key.Key_Return)
    assert user.answered().reply.text()


def test_a_last_moment_correction_is_what_is_searched(user, rankings):
    keys(user, "blue")
    user.window.chat.composer.box.selectAll()
    user.say("green")
    assert sorted(user.names()[:4]) == [f"green{number}.jpg" for number in range(4)]


def test_a_draft_left_in_the_box_is_not_searched_again_and_again(user, rankings):
    user.say("red")
    keys(user, "in 2019 ")
    rankings.clear()
    user.window.session.changed.emit()
    user.settle()
    assert rankings == []


def test_the_language_model_reads_the_chat_once_and_the_words_so_far_until_enter(user, reads):
    user.say("red")
    reads.clear()
    keys(user, "in ")
    keys(user, "snow")
    assert [text for text, cancel in reads if not cancel.is_set()] == ["", "in", "in snow"]
    user.press(Qt.Key.Key_Return)
    assert all(cancel.is_set() for _, cancel in reads)
    user.answered()


@pytest.mark.parametrize("on_battery", [False, True])
def test_on_battery_the_language_model_waits_for_a_pause(user, reads, monkeypatch, on_battery):
    monkeypatch.setattr(devices, "on_battery", lambda: on_battery)
    monkeypatch.setattr(lookahead, "PAUSE_SECONDS", 600)
    searched = []
    monkeypatch.setattr(Conversation, "search_ahead", lambda _, each, __: searched.append(each.say))
    box = user.window.chat.composer.box
    for more in ("in ", "snow"):
        user.qtbot.keyClicks(box, more)
        user.until(lambda: box.text() in searched)
    box.clear()
    user.settle()
    assert ("in" in [text for text, _ in reads]) != on_battery
