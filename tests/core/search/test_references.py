import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from core.errors import RequestError
from core.search.ranking.results import Result
from core.search.understanding.references import resolve
from core.search.understanding.request import Request
from models.errors import ModelError
from tests.fakes import index, names, paint

SHOWN = [Result(SimpleNamespace(path=str(number)), 0, True) for number in range(1, 21)]
REASONING = "seen red car\nthought paint it\nreflection keep the car\ntarget blue car"


@pytest.mark.parametrize(
    ("message", "say", "like", "unlike"),
    [
        ("Like the second one but at night", "at night", "2", ""),
        ("#3 without the hat", "without the hat", "3", ""),
        ("more like 2 and 5", "", "2 5", ""),
        ("more like #2, #5 and #12", "", "2 5 12", ""),
        ("not that one", "", "", "1"),
        ("less like 4", "", "", "4"),
        ("not 1 or 2, it was darker", "darker", "", "1 2"),
        ("like 3 but not like 7", "", "3", "7"),
        ("the 4th one, but in snow", "in snow", "4", ""),
        ("number 6 but with a ball", "with a ball", "6", ""),
        ("3 but bigger", "bigger", "3", ""),
        ("more like this", "", "1", ""),
        ("the dog from photo 9 on a sofa", "the dog on a sofa", "9", ""),
        (
            "the dog from 1 in the place from 4",
            "the dog from the first photo in the place from the second photo",
            "1 4",
            "",
        ),
    ],
)
def test_a_message_points_at_photos(message, say, like, unlike):
    request = resolve(Request(message), SHOWN)
    assert (request.say, " ".join(request.like), " ".join(request.unlike)) == (say, like, unlike)


@pytest.mark.parametrize(
    "message",
    [
        "2 big ones",
        "3",
        "like 5 dogs",
        "from 2019",
        "from 3 May",
        "a group of 4",
        "wearing number 8",
        "the second one is white",
        "no, the first dog again",
        "the first dance",
        "not that big",
        "3 not 2",
        "number 57",
        "wearing #7",
        "from 3 in the morning",
        "it wasn't like that",
    ],
)
def test_other_numbers_stay_words(message):
    assert resolve(Request(message), SHOWN) == Request(message)


def test_a_number_of_four_digits_is_a_tile_unless_it_could_be_a_year():
    shown = [Result(SimpleNamespace(path=str(n)), 0, True) for n in range(1, 3000)]
    assert resolve(Request("more like 1411 and 775"), shown).like == ("1411", "775")
    assert resolve(Request("not 2019"), shown) == Request("not 2019")


def test_this_one_means_the_selected_photo():
    assert resolve(Request("not this one", selected="7"), SHOWN).unlike == ("7",)


def test_attached_photos_are_not_looked_for_among_the_results():
    request = Request("the dog from the first photo in the place from the second photo", ("a", "b"))
    assert resolve(request, SHOWN) == resolve(request, []) == request


def test_a_number_past_the_results_is_refused():
    with pytest.raises(RequestError, match="no photo 30"):
        resolve(Request("#30 in snow"), SHOWN)


@pytest.fixture
def red(fake_workspace, tmp_path):
    for name in ("red", "blue", "green"):
        paint(tmp_path / f"photos/{name}.jpg", name)
    index(fake_workspace, tmp_path / "photos")
    return str(tmp_path / "photos/red.jpg")


def test_instant_results_then_streamed_reasoning_then_the_chat_goes_on(fake_workspace, red):
    fake_workspace.language.lines = [REASONING, "target blue automobile", "add blue car at night"]
    chat, events = fake_workspace.conversation(), []
    answer = chat.ask(Request("but blue", (red,)), events.append, None, events.append)
    assert (events[0].intent.description, events[0].stages) == ("blue", ())
    assert events[-1] == answer.reasoning and dict(answer.reasoning)["thought"] == "paint it"
    assert (answer.intent.description, answer.stages) == ("blue car", ("reason",))
    assert ("blue automobile", 1) in answer.intent.support
    assert names(answer.results) == ["blue.jpg", "green.jpg"]
    assert chat.ask(Request("at night")).intent.description == "blue car at night"


def test_a_photo_weighs_less_once_the_model_has_described_it(fake_workspace, red):
    fake_workspace.language.lines = [REASONING, "target blue car"]
    chat, ranker = fake_workspace.conversation(), fake_workspace.ranker
    answer = chat.ask(Request("but blue", (red,)))
    plain = ranker.space(replace(answer.intent, described=False), ranker.snapshot())
    photo = ranker.embedder.photo(red, ranker.snapshot())
    assert answer.space.query @ photo < plain.query @ photo
    assert not chat.ask(Request("more like 1")).intent.described


def test_the_model_sees_the_photos_that_were_meant(fake_workspace, red):
    fake_workspace.language.lines = ["target green car"]
    chat = fake_workspace.conversation()
    shown = chat.ask(Request("red")).results
    chat.ask(Request("the car from 3 in the colour from 1"))
    expected = tuple(fake_workspace.library.thumbnails.get(shown[n].photo) for n in (2, 0))
    assert fake_workspace.language.prompts[0].photos == expected


def test_not_that_one_removes_it_and_keeps_the_search(fake_workspace, red):
    chat = fake_workspace.conversation()
    chat.ask(Request("red"))
    answer = chat.ask(Request("not that one"))
    assert answer.intent.description == "red" and "red.jpg" not in names(answer.results)


@pytest.mark.parametrize(
    ("written", "why"),
    [
        (ModelError("it broke"), "it broke"),
        ("seen red car\nthought hm", "no description"),
        ("seen red car\ntarget car car car car car", "repeats"),
    ],
)
def test_a_failed_answer_keeps_the_instant_results(fake_workspace, red, written, why):
    fake_workspace.language.lines = [written]
    answer = fake_workspace.conversation().ask(Request("but blue", (red,)))
    assert (answer.stages, names(answer.results)[0]) == ((), "blue.jpg")
    assert why in answer.reply


def test_the_reply_says_when_no_model_looked(fake_workspace, red):
    request = Request("but blue", (red,))
    assert "turned off" in fake_workspace.conversation(use_llm=False).ask(request).reply
    fake_workspace.language.sees = False
    assert "cannot see" in fake_workspace.conversation().ask(request).reply


def test_a_photo_on_an_unplugged_drive_is_seen_by_its_thumbnail(fake_workspace, red, tmp_path):
    (tmp_path / "photos").rename(tmp_path / "away")
    fake_workspace.language.lines = [REASONING]
    assert fake_workspace.conversation().ask(Request("but blue", (red,))).stages == ("reason",)


def test_a_photo_from_outside_is_encoded_once_while_the_user_types(fake_workspace, red, tmp_path):
    outside = str(paint(tmp_path / "outside.png", "red"))
    fake_workspace.language.lines = ["", REASONING]
    chat = fake_workspace.conversation()
    chat.look_at(outside, threading.Event())
    assert fake_workspace.encoder.images_encoded == 4
    chat.ask(Request("but blue", (outside,)))
    early, late = fake_workspace.language.prompts
    assert (early.photos, early.lines) == (late.photos, 1)
    assert fake_workspace.encoder.images_encoded == 4


def test_an_unreadable_reference_is_named(fake_workspace, red, tmp_path):
    (tmp_path / "bad.jpg").write_text("no photo")
    with pytest.raises(RequestError, match=r"bad\.jpg"):
        fake_workspace.conversation().ask(Request("but blue", (str(tmp_path / "bad.jpg"),)))
