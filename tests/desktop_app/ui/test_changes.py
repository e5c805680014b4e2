"""A photo with a change: encoding it early, and the reasoning under the turn."""

import queue
import threading

import pytest
from PySide6.QtCore import Qt

from core.errors import CancelledError
from core.search.dialogue.conversation import Conversation
from core.search.ranking.embedder import Embedder

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

REASONING = "seen a <b>red</b> car\nthought paint it\nreflection keep the car\ntarget a blue car"


@pytest.fixture
def looks(monkeypatch):
    """The photos looked at and their cancel events. A look lasts until it is cancelled."""
    looks = []

    def look_at(_conversation, path, cancel):
        assert threading.current_thread() is not threading.main_thread()
        looks.append((path, cancel))
        cancel.wait()

    monkeypatch.setattr(Conversation, "look_at", look_at)
    return looks


@pytest.fixture
def writes(user, looks, fake_workspace, monkeypatch):
    """The model writes what is put in this queue, until it gets None."""
    pieces = queue.SimpleQueue()

    def complete(prompt, cancel=None, on_text=None):
        if on_text is None:  # The second opinion, which is not shown.
            return ""
        text = ""
        while not cancel.is_set():
            try:
                piece = pieces.get(timeout=0.01)
            except queue.Empty:
                continue
            if piece is None:
                return text
            on_text(text := text + piece)
        raise CancelledError

    monkeypatch.setattr(fake_workspace.language, "complete", complete)
    monkeypatch.setattr(Embedder, "shows", lambda *_: True)
    return pieces


@pytest.fixture
def turn(user, writes):
    """A change whose first results are there, and whose reasoning is not."""
    user.right_click(0, "Find similar with changes…")
    user.type("but blue")
    [turn] = user.window.chat.views
    user.until(turn.description.isVisible)
    return turn


def test_a_chip_is_looked_at_until_it_is_taken_back(looks, user):
    user.right_click(0, "Find similar with changes…")
    user.until(lambda: looks)
    [(path, cancel)] = looks
    assert path == user.photos()[0].path
    assert not cancel.is_set()
    user.press(Qt.Key.Key_Escape)
    assert cancel.is_set()


def test_first_results_neither_wait_for_the_look_nor_stop_it(user, looks, turn):
    user.until(lambda: looks and len(user.names()) == 11)
    assert not looks[0][1].is_set()
    assert turn.why.busy.isVisible()


def test_the_reasoning_streams_into_a_collapsed_why(user, writes, turn):
    why, height, chips = turn.why, turn.why.sizeHint().height(), user.chips(turn)
    writes.put(REASONING[:33])
    user.until(lambda: why.status.text() == "Working out the change…")
    assert not why.body.isVisible()
    assert why.sizeHint().height() == height
    user.click(why.toggle)
    shown = [label.text() for label in why.texts.values() if label.isVisible()]
    assert shown == ["A <b>red</b> car", "Pai"]
    assert why.texts["seen"].textFormat() == Qt.TextFormat.PlainText
    writes.put(REASONING[33:])
    writes.put(None)
    assert user.answered().description.text() == "a blue car"
    assert why.texts["target"].isVisible()
    assert not why.busy.isVisible()
    assert not why.status.text()
    assert user.chips(turn) == chips
    assert not user.say("taken in 2019").why.isVisible()


def test_an_edit_survives_the_reasoning_and_its_answer(user, writes, turn):
    turn.description.setFocus()
    turn.description.selectAll()
    user.qtbot.keyClicks(turn.description, "gre")
    writes.put(REASONING)
    writes.put(None)
    user.answered()
    user.qtbot.keyClicks(user.window.focusWidget(), "en\r")
    assert user.answered().description.text() == "green"


def test_interrupted_reasoning_is_marked_as_unused(user, writes, turn):
    writes.put("seen a red")
    user.until(turn.why.toggle.isVisible)
    user.say("taken in 2019")
    assert turn.why.status.text() == "Not used for these results"
