"""Conversations outlive the window."""

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QColor, QImage

from tests.fakes import paint

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def restart(restart):
    def restart_and_list(user):
        user = restart(user)
        user.until(lambda: user.window.chat.introduction.recent)
        return user

    return restart_and_list


def reopen(user):
    button = user.window.chat.introduction.recent[0]
    user.click(button)
    user.until(lambda: user.window.session.current)
    return user.window.chat.views[-1]


def test_a_conversation_is_reopened_and_continued_from_any_turn(user, restart):
    user.say("red")
    first = user.names()
    user.say("taken in 2019")
    second = user.names()
    user = restart(user)
    turn = reopen(user)
    user.answered()
    assert user.names() == second
    assert [chip.label.text() for chip in user.chips(turn)] == ["2019"]
    user.press(Key.Key_Up, Qt.KeyboardModifier.AltModifier)
    user.until(lambda: user.names() == first)
    user.say("taken in 2020")
    assert user.names()[0] == "red2.jpg"
    user.until(lambda: [e.title for e in user.window.saved.entries] == ["red · 2020"])


def test_the_position_in_the_results_is_saved_at_closing(user, restart):
    user.window.resize(700, 500)
    user.say("red")
    user.grid.verticalScrollBar().setValue(user.grid.verticalScrollBar().maximum() // 2)
    first = user.grid.first_visible()
    assert first > 0
    user = restart(user)
    reopen(user)
    user.answered()
    assert user.grid.first_visible() == first


def test_a_pasted_picture_lasts_as_long_as_its_conversation(user, restart):
    image, data = QImage(64, 48, QImage.Format.Format_RGB32), QMimeData()
    image.fill(QColor(20, 180, 20))
    data.setImageData(image)
    user.drop_data(data)
    user.until(lambda: user.window.chat.composer.photos)
    [path] = user.say("").turn.request.like
    user = restart(user)
    reopen(user)
    user.answered()
    assert user.names()[0].startswith("green")
    assert not QImage(path).isNull()


def test_a_turn_whose_photo_is_gone_says_so_and_can_go_on(user, restart, tmp_path, fake_workspace):
    outside = paint(tmp_path / "outside.png", "green")
    user.drop(outside)
    user.until(lambda: user.window.chat.composer.photos)
    user.say("")
    user = restart(user)
    outside.unlink()
    fake_workspace.ranker.embedder._last_known.clear()
    turn = reopen(user)
    user.until(lambda: "outside.png" in turn.reply.text().replace("\u200b", ""))
    user.chips(turn)[0].remove.click()
    assert len(user.answered().turn.answer.results) == 12


def test_the_list_is_filtered_and_deleted_from_by_keyboard_with_undo(user):
    saved, history = user.window.saved, user.window.chat.history
    for text in ("red", "<b>blue</b>"):
        user.press(Key.Key_N, CTRL)
        user.say(text)
    user.until(lambda: len(saved.entries) == 2)
    user.press(Key.Key_H, CTRL)
    user.qtbot.keyClicks(history.search, "BLUE")
    assert history.list.count() == 1
    user.press(Key.Key_Down)
    user.press(Key.Key_Delete)
    user.until(history.undo.isVisible)
    assert [entry.title for entry in saved.entries] == ["red"]
    assert not user.window.chat.views
    user.click(history.undo)
    user.until(history.list.isVisible)
    history.list.setFocus()
    user.press(Key.Key_Return)
    user.until(user.window.chat.composer.isVisible)
    assert user.answered().message.text() == "<b>blue</b>"


def test_saving_does_not_make_readers_reload_the_library(user, fake_workspace):
    generation = fake_workspace.library.generation()
    user.say("red")
    user.until(lambda: user.window.saved.entries)
    assert fake_workspace.library.generation() == generation


def test_an_example_comes_from_the_library_and_finds_photos(user):
    introduction = user.window.chat.introduction
    user.until(lambda: "something red" in " ".join(b.text() for b in introduction.examples))
    [button] = [button for button in introduction.examples if "red" in button.text()]
    button.click()
    assert user.answered().turn.answer.matches
    assert user.names()[0].startswith("red")


def test_a_reopened_turn_is_still_sorted_by_date(user, restart):
    user.say("red")
    user.click(user.window.results.header.sorting.buttons[1])
    user.until(lambda: user.grid.arrangement.listing.subject[1])
    dated = user.names()
    user = restart(user)
    reopen(user)
    user.answered()
    assert (user.window.results.header.sorting.index, user.names()) == (1, dated)


def test_a_conversation_is_found_by_an_earlier_message(user):
    user.say("red")
    user.say("never mind, blue")
    user.until(lambda: [entry.title for entry in user.window.saved.entries] == ["blue"])
    user.window.pages.show_history()
    history = user.window.chat.history
    for words, count in (("RED", 1), ("green", 0)):
        history.search.setText(words)
        assert history.list.count() == count
