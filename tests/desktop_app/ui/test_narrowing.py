"""Pointing at the closest photo, and answering the chat's questions."""

from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLabel

from core.values import Option, QuestionBack
from desktop_app.ui.chat.previews import Preview
from desktop_app.ui.help_dialogs import Keys
from tests.fakes import ColourEncoder, paint

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

Key, Modifier = Qt.Key, Qt.KeyboardModifier
PHOTOS = 60


def taken(year, number):
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0x9003] = f"{year}:{1 + number // 6:02}:{1 + number % 6:02} 10:30:00"
    return exif


@pytest.fixture
def colours(tmp_path):
    """More red photos than fit on a screen, from three years."""
    for number in range(PHOTOS):
        colour, exif = "red" if number < 48 else "blue", taken(2018 + number % 3, number)
        paint(tmp_path / "colours" / f"{number}.jpg", colour, exif=exif)
    return tmp_path / "colours"


@pytest.fixture
def user(open_window, colours):
    user = open_window(colours, size=(1280, 720))
    user.wait_until_indexed(PHOTOS)
    return user


def button_of(user, cell):
    area = user.grid.rect_of(cell)
    down_the_side = (area.topRight() + QPoint(-14, y) for y in range(14, area.height(), 7))
    return next(point for point in down_the_side if user.grid.closest_at(point) == cell)


def point_at(user, cell):
    user.qtbot.mouseClick(
        user.grid.viewport(), Qt.MouseButton.LeftButton, pos=button_of(user, cell)
    )
    return user.answered()


def scroll_to(user, value):
    user.grid.verticalScrollBar().setValue(value)
    user.grid.grab()
    return user.grid.seen()


def paths(user, count=None):
    return [photo.path for photo in user.photos()[:count]]


def test_the_button_on_a_tile_passes_over_the_screen_and_shows_others(user):
    user.say("red")
    screen = paths(user, user.grid.seen())
    turn = point_at(user, 2)
    [step] = turn.turn.intent.clues
    assert (step.closest, list(step.shown)) == (screen[2], screen)
    assert paths(user, len(screen)) and not set(paths(user, len(screen))) & set(screen)
    assert (turn.message.text(), turn.description.text()) == ("This one is closest", "red")
    assert [chip.label.text() for chip in user.chips(turn)] == ["Closest"]
    assert [each._path for each in turn.findChildren(Preview)].count(screen[2]) >= 2
    assert f"{len(screen)} photos passed over" in user.window.results.header.subtitle.text()


def test_the_middle_of_a_tile_still_selects_it_at_every_size(user):
    user.say("red")
    for size in (100, 180, 480):
        user.window.results.header.tile_size.setValue(size)
        assert user.grid.closest_at(user.grid.rect_of(0).center()) is None
        button_of(user, 0)


def test_photos_scrolled_through_are_passed_over_and_the_next_screen_starts_at_the_top(user):
    user.say("red")
    pitch, first = user.grid.cells.pitch, scroll_to(user, 0)
    furthest = scroll_to(user, 2 * pitch)
    scroll_to(user, pitch)
    assert furthest > first
    seen = paths(user, furthest)
    assert list(point_at(user, user.grid.first_visible() + 4).turn.intent.clues[0].shown) == seen
    assert user.grid.verticalScrollBar().value() == 0


def test_a_jump_to_the_end_and_back_passes_over_no_more(user):
    user.say("red")
    screen = scroll_to(user, 0)
    scroll_to(user, user.grid.verticalScrollBar().maximum())
    scroll_to(user, 0)
    assert len(point_at(user, 0).turn.intent.clues[0].shown) == screen


def test_pointing_in_words_passes_over_the_same_photos(user):
    user.say("red")
    screen = paths(user, user.grid.seen())
    [step] = user.say("the third is close").turn.intent.clues
    assert (step.closest, list(step.shown)) == (screen[2], screen)


def test_the_menu_the_key_and_the_viewer_point_too(user):
    user.say("red")
    meant = [paths(user)[1]]
    user.right_click(1, "This one is closest")
    user.answered()
    user.activate()
    meant.append(paths(user)[2])
    user.select(user.names()[2])
    user.press(Key.Key_P, Modifier.ControlModifier)
    user.answered()
    assert user.grid.hasFocus()
    meant.append(paths(user)[0])
    user.window.results.view(user.photos()[0])
    user.click(user.window.viewer.closest)
    assert [step.closest for step in user.answered().turn.intent.clues] == meant
    assert user.grid.isVisible()
    assert "This one is closest" in [each.text() for each in Keys(user.window).findChildren(QLabel)]


def test_photos_stepped_through_in_the_viewer_are_passed_over(user):
    user.say("red")
    screen = user.grid.seen()
    seen = paths(user, screen + 3)
    user.window.results.view(user.photos()[screen - 1])
    for _ in range(3):
        user.press(Key.Key_Right)
    user.press(Key.Key_Left)
    user.press(Key.Key_P, Modifier.ControlModifier)
    [step] = user.answered().turn.intent.clues
    assert (step.closest, list(step.shown)) == (seen[-2], seen)


def test_pointing_in_the_timeline_passes_over_only_what_is_in_view(user):
    everything = paths(user)
    last = scroll_to(user, user.grid.verticalScrollBar().maximum())
    [step] = point_at(user, user.grid.arrangement.cell(last - 1)).turn.intent.clues
    assert step.closest == everything[last - 1]
    assert everything[0] not in step.shown
    assert paths(user, 1)[0] not in step.shown


def test_pointing_puts_the_likeliest_first_after_sorting_by_date(user):
    user.say("red")
    user.click(user.window.results.header.sorting.buttons[1])
    user.until(lambda: user.grid.arrangement.listing.subject[1])
    turn = point_at(user, 0).turn
    assert paths(user, 5) == [result.photo.path for result in turn.answer.results[:5]]


def test_undo_brings_back_the_screens_one_by_one(user):
    first = user.say("red")
    screens = [paths(user)]
    point_at(user, 0)
    screens.append(paths(user))
    last = point_at(user, 1)
    assert [view.undo.isVisible() for view in user.window.chat.views] == [False, False, True]
    user.click(last.undo)
    user.until(lambda: paths(user) == screens[1])
    user.window.chat.focus_composer()
    user.press(Key.Key_Z, Modifier.ControlModifier)
    user.until(lambda: paths(user) == screens[0])
    assert user.window.chat.views == [first]
    user.until(lambda: [entry.turns for entry in user.window.saved.entries] == [1])


def test_the_key_for_undo_takes_back_typing_before_a_step(user):
    user.say("red")
    turn = point_at(user, 0).turn
    user.window.chat.type("in the")
    user.press(Key.Key_Z, Modifier.ControlModifier)
    assert (user.window.chat.composer.box.text(), user.window.session.current) == ("", turn)


def test_a_chip_takes_back_its_step_and_keeps_the_others(user):
    user.say("red")
    point_at(user, 0)
    turn = point_at(user, 1)
    user.click(user.chips(turn)[0].remove)
    assert user.answered().turn.intent.clues == turn.turn.intent.clues[1:]


def test_new_photos_move_no_tile_in_view_and_drop_no_step(user, colours):
    user.say("red")
    turn = point_at(user, 0).turn
    clues, seen, listed = turn.intent.clues, user.grid.seen(), len(paths(user))
    screen = paths(user, seen)
    for number in range(6):
        paint(colours.parent / "new" / f"new{number}.jpg", "red", exif=taken(2024, number))
    (colours.parent / "new").rename(colours / "new")
    user.window.monitor.rescan()
    user.settle(lambda: len(paths(user)) == listed + 6 and not turn.answer.pending)
    assert (paths(user, seen), turn.intent.clues) == (screen, clues)


def test_a_click_on_an_option_answers_and_leaves_only_the_new_turn_live(user):
    asked = user.say("red")
    question, lines = asked.turn.answer.question, asked.options.lines
    assert [each.accessibleName().lower() for each in lines] == [
        each.text.lower() for each in question.options
    ]
    assert asked.options.heading.text() == "When was it?"
    assert asked.reply.text() and "When" not in asked.reply.text()
    user.until(lambda: all(each.picture._pixmap for each in lines))
    [line] = [each for each in lines if "2019" in each.accessibleName()]
    user.click(line)
    answered = user.answered()
    assert {photo.meta.taken.year for photo in user.photos()[:12]} == {2019}
    assert [chip.label.text() for chip in user.chips(answered)] == ["probably 2019"]
    assert not asked.options.isVisible() and asked.reply.text().endswith(question.text)
    user.click(answered.undo)
    user.until(asked.options.isVisible)


def test_the_keys_reach_not_sure_and_the_options(user):
    asked = user.say("red")
    user.press(Key.Key_Backtab, Modifier.ShiftModifier)
    assert user.window.focusWidget().text() == "Not sure"
    user.press(Key.Key_Backtab, Modifier.ShiftModifier)
    assert user.window.focusWidget() is asked.options.lines[-1]
    user.press(Key.Key_Tab)
    user.press(Key.Key_Return)
    turn = user.answered()
    assert [clue.chosen for clue in turn.turn.intent.clues] == [None]
    assert turn.description.text() == "red" and not user.chips(turn)


def test_a_reopened_search_has_its_steps_and_its_question(user, restart):
    user.say("red")
    last = point_at(user, 0)
    before = last.message.text(), last.turn.intent.clues, last.options.heading.text()
    user = restart(user)
    user.window.saved.open(user.window.saved.entries[0].id)
    user.settle(lambda: user.window.session.shown)
    last = user.window.chat.views[-1]
    assert (last.message.text(), last.turn.intent.clues, last.options.heading.text()) == before
    assert last.options.isVisible() and last.undo.isVisible()


@pytest.mark.parametrize(
    ("message", "code", "heading"), [("etwas Rotes", "de", "Wann war"), ("红色", "zh", "时候")]
)
def test_clicks_keep_the_language_of_the_conversation(user, monkeypatch, message, code, heading):
    encode = ColourEncoder.encode_texts

    def multilingual(encoder, texts):
        return encode(encoder, [text.replace(message, "red") for text in texts])

    monkeypatch.setattr(ColourEncoder, "encode_texts", multilingual)
    asked = user.say(message)
    shown = asked.options.heading.text()
    assert heading in shown and "2019" not in shown and shown[-1] in "?？"
    user.click(asked.options.words[0])
    turn = user.answered().turn
    assert (turn.language, [clue.chosen for clue in turn.intent.clues]) == (code, [None])
    assert point_at(user, 0).turn.language == code


def test_a_question_can_be_ignored(user):
    assert user.say("red").options.isVisible()
    assert user.window.chat.composer.box.hasFocus()
    intent = user.say("no, blue").turn.intent
    assert "blue" in intent.description and not intent.clues


def test_long_options_wrap_within_the_card_as_plain_text(user):
    view = user.say("red")
    text = "auf einer <b>Straße</b> & einem Bürgersteig mitten in der Fußgängerzone der Innenstadt"
    options = tuple(Option(f"{text} {n}", photo=user.photos()[n]) for n in range(4))
    question = QuestionBack("Wo war es?", options, narrows=True)
    view.turn.answer = replace(view.turn.answer, question=question)
    view.refresh(current=True, later=False)
    user.settle(view.options.lines[-1].isVisible)
    assert view.width() <= user.window.chat.width()
    for line in view.options.lines:
        assert line.label.text().startswith("Auf einer <b>Straße</b> & einem")
        assert line.label.height() >= line.label.heightForWidth(line.label.width())


def test_enter_does_not_send_a_word_that_is_still_being_composed(user):
    box = user.window.chat.composer.box
    user.window.chat.type("红色的")
    QApplication.sendEvent(box, QInputMethodEvent("zhao pian", []))
    user.press(Key.Key_Return)
    assert user.window.session.current is None
    chosen = QInputMethodEvent()
    chosen.setCommitString("照片")
    QApplication.sendEvent(box, chosen)
    user.press(Key.Key_Return)
    assert user.answered().message.text() == "红色的照片"
