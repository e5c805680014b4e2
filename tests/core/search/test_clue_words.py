"""The words for pointing at the closest photo, and for answering a question."""

import pytest

from core.search.filters import Vocabulary
from core.search.ranking.clues import Alternative, Answering, Inquiry
from core.search.understanding import clue_reader
from core.search.understanding.clue_reader import Closest
from core.search.understanding.mentions import overruled

WHERE = Inquiry("setting", tuple(map(Alternative, ("on grass", "in the snow", "on a beach"))))


@pytest.mark.parametrize(
    ("message", "which", "rest"),
    [
        ("the third is close", 3, ""),
        ("#3 is closest", 3, ""),
        ("＃３ is closest！", 3, ""),
        ("number 5 is nearly it", 5, ""),
        ("number one is the closest so far", 1, ""),
        ("closer to the second", 2, ""),
        ("it's closest to #4", 4, ""),
        ("warmer: the last one", "last", ""),
        ("This one is closest", "this", ""),
        ("that one’s pretty close", "this", ""),
        ("none of these, but the 2nd one comes closest", 2, ""),
        ("the closest is photo 7", 7, ""),
        ("closest 11", 11, ""),
        ("3 is close but not quite", 3, ""),
        ("the fourth one is almost right", 4, ""),
        ("the second photo is the most similar", 2, ""),
        ("#2 is close, but it was at night", 2, "it was at night"),
        ("I think 6 is on the right track", 6, ""),
    ],
)
def test_pointing(message, which, rest):
    assert clue_reader.closest(message) == Closest(which, rest)


@pytest.mark.parametrize(
    "message",
    [
        "more like the second",
        "a close-up of a dog",
        "the dog is close to the water",
        "the second is close to a lake",
        "this is a close up",
        "closer to the camera",
        "close to the top",
        "close to 2019",
        "almost 3",
        "nearly two",
        "the third is not close",
        "that was near Paris",
        "the closest one",
    ],
)
def test_other_messages_do_not_point(message):
    assert clue_reader.closest(message) is None


@pytest.mark.parametrize(
    ("message", "chosen"),
    [
        ("In the snow.", "in the snow"),
        ("snow", "in the snow"),
        ("it was in the snow", "in the snow"),
        ("I think it was snowy", "in the snow"),
        ("the last option", "on a beach"),
        ("option 1", "on grass"),
        ("c", "on a beach"),
        ("option 4", None),
        ("not in the snow", None),
        ("in the snow with a ball", None),
        ("the second one", None),
        ("the one in the snow", None),
    ],
)
def test_answering(message, chosen):
    found = clue_reader.chosen(message, WHERE, Vocabulary([]), loosely=True)
    assert (found and found.text) == chosen


def test_a_doubt_about_a_detail_is_no_answer():
    assert clue_reader.is_unsure("hmm, I really can't remember, sorry", asked=False)
    assert not clue_reader.is_unsure("not sure about the beach", asked=True)


@pytest.mark.parametrize(
    ("message", "replaced"),
    [("forget the snow", True), ("no, it was on grass", True), ("near some grass", False)],
)
def test_later_words_take_back_an_answer(message, replaced):
    assert overruled(Answering(WHERE, WHERE.alternatives[1]), message, ()) == replaced
