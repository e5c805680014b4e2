"""How the chat's cards show answers, guesses and orders."""

import pytest

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def test_an_answer_shows_its_photo_and_does_not_repeat_the_search(user):
    user.say("red in 2019")
    view = user.say("when was this taken?")
    assert view.reply.text() == "red1.jpg was taken on 14 July 2019."
    assert [path.rpartition("/")[2] for path in view.support.paths] == ["red1.jpg"]
    assert view.support.isVisible()
    assert not view.description.isVisible() and not user.chips(view)


def test_a_question_with_its_own_subject_shows_what_was_counted(user):
    view = user.say("how many photos from 2020?")
    assert [chip.label.text() for chip in user.chips(view)] == ["2020"]
    assert view.reply.text() == "You have 3 photos from 2020."


def test_a_guess_and_an_order_have_chips_that_take_them_back(user):
    user.say("red, maybe 2019")
    chips = user.chips(user.say("oldest first"))
    shown = [(chip.property("kind"), chip.label.text()) for chip in chips]
    assert shown == [("guess", "Maybe 2019"), ("order", "Oldest first")]
    user.click(chips[1].remove)
    [guess] = user.chips(user.answered())
    assert user.names()[0] == "red1.jpg"
    user.click(guess.remove)
    assert user.answered().turn.intent.guesses == ()


def test_a_reopened_answer_keeps_its_words_and_its_photo(user):
    user.say("red in 2019")
    reply, saved = user.say("when was this taken?").reply.text(), user.window.saved
    user.until(lambda: saved.entries and saved.entries[0].turns == 2)
    user.click(user.window.chat.new_search)
    saved.open(saved.entries[0].id)
    user.until(lambda: user.window.session.shown)
    view = user.window.chat.views[-1]
    assert (view.reply.text(), len(view.support.paths)) == (reply, 1)
