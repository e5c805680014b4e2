import threading

import pytest

from core.errors import CancelledError, RequestError
from core.search.understanding.request import Request
from models.errors import ModelError
from tests.fakes import dated, index, names, paint


@pytest.fixture
def chat(fake_workspace, tmp_path):
    for year in (2019, 2021):
        for colour in ("red", "green", "blue"):
            paint(tmp_path / f"{colour}{year % 100}.jpg", colour, **dated(f"{year}-07-01"))
    index(fake_workspace, tmp_path)
    return fake_workspace.conversation()


def matched(answer):
    return sorted(names(answer.results[: answer.matches]))


def test_follow_ups_refine_and_a_new_search_starts_clean(chat):
    assert matched(chat.ask(Request("red"))) == ["red19.jpg", "red21.jpg"]
    assert matched(chat.ask(Request("that was summer 2019"))) == ["red19.jpg"]
    assert matched(chat.ask(Request("no, the blue one"))) == ["blue19.jpg"]
    assert matched(chat.ask(Request("green", new=True))) == ["green19.jpg", "green21.jpg"]


def test_going_back_continues_from_the_earlier_turn(chat):
    for message in ("red", "in 2019"):
        chat.ask(Request(message))
    chat.select(chat.turns[0])
    assert matched(chat.ask(Request("not 2019"))) == ["red21.jpg"]


def test_filters_alone_match_all_that_pass_newest_first(chat):
    answer = chat.ask(Request("since 2019"))
    assert answer.matches == 6
    assert [result.photo.meta.taken.year for result in answer.results] == [2021] * 3 + [2019] * 3


def test_sorting_by_date_keeps_matches_above_the_rest(chat):
    results = chat.ask(Request("blue")).results.newest_first()
    assert names(results[:2]) == ["blue21.jpg", "blue19.jpg"]
    assert [result.match for result in results] == [True] * 2 + [False] * 4


def test_an_absent_subject_is_no_match(chat):
    answer = chat.ask(Request("yellow"))
    assert (answer.matches, len(answer.results)) == (0, 6)
    assert answer.reply.startswith("No good match")


def test_the_reply_names_the_filter_that_emptied_the_result(chat):
    answer = chat.ask(Request("red in 1999"))
    assert not answer.results and "1999" in answer.reply


def test_chips_can_be_removed_and_the_description_edited(chat):
    intent = chat.ask(Request("red without blue in 2019")).intent
    assert chat.ask(Request(remove="blue")).intent.without == ()
    assert chat.ask(Request(remove=intent.filters[0])).matches == 2
    assert matched(chat.ask(Request(description="green"))) == ["green19.jpg", "green21.jpg"]
    assert chat.ask(Request("in snow")).intent.description == "green, in snow"


def test_what_is_ruled_out_sinks(chat):
    answer = chat.ask(Request("without red"))
    assert matched(answer) == ["blue19.jpg", "blue21.jpg", "green19.jpg", "green21.jpg"]


def test_a_suggestion_splits_the_matches(chat):
    suggestions = chat.ask(Request("red")).suggestions
    assert chat.ask(Request(suggestions[0])).matches == 1


def test_a_photo_finds_its_like_and_a_change_moves_the_search(chat, tmp_path):
    like = (str(tmp_path / "red19.jpg"),)
    answer = chat.ask(Request(like=like))
    assert matched(answer) == ["red21.jpg"] and len(answer.results) == 5
    assert matched(chat.ask(Request("but blue", like, new=True))) == ["blue19.jpg", "blue21.jpg"]


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (Request("word " * 1000), "limit is 2,000"),
        (Request(like=("/gone.jpg",)), "gone.jpg"),
        (Request(like=("a\0b",)), "not a file"),
    ],
)
def test_a_refused_request_leaves_the_conversation_as_it_was(chat, request_, message):
    chat.ask(Request("red"))
    with pytest.raises(RequestError, match=message):
        chat.ask(request_)
    assert chat.ask(Request("")).intent.description == "red"


@pytest.mark.parametrize("text", ["", "   ", "\ud800\0"])
def test_a_message_without_words_lists_the_library(chat, text):
    answer = chat.ask(Request(text))
    assert (answer.intent.description, answer.matches) == ("", 6)
    assert answer.reply == "6 photos, newest first. Describe the one you are looking for."


@pytest.mark.parametrize(
    ("text", "query", "matches"),
    [
        ("'\"; DROP TABLE files --", "'\"; DROP TABLE files", []),
        ("100%", "100%", []),
        ("<b>", "<b>", []),
        ("red\0\n\t%s {0}", "red %s {0}", ["red19.jpg", "red21.jpg"]),
        ("RED!!!", "RED", ["red19.jpg", "red21.jpg"]),
    ],
)
def test_odd_messages_get_an_answer(chat, text, query, matches):
    answer = chat.ask(Request(text))
    assert (answer.intent.description, answer.intent.filters) == (query, ())
    assert (matched(answer), len(answer.results)) == (matches, 6)
    assert answer.reply.startswith("Found 2" if matches else f"No good match for “{query}”")


def test_first_results_come_before_the_rewrite(chat, fake_workspace):
    first = []
    fake_workspace.language.lines = [lambda cancel: first and "correct car with blue doors"]
    assert chat.ask(Request("red car"), first.append).stages == ()
    assert not first
    answer = chat.ask(Request("blue paint on the doors"), first.append)
    assert first[0].intent.description.startswith("red car")
    assert (answer.intent.description, answer.stages) == ("car with blue doors", ("rewrite",))


def test_the_model_never_sees_or_writes_filters(chat, fake_workspace):
    fake_workspace.language.lines = ["add red car"]
    chat.ask(Request("red"))
    answer = chat.ask(Request("a car in 2019"))
    assert "2019" not in fake_workspace.language.prompts[0].text
    assert [condition.label for condition in answer.intent.filters] == ["2019"]


def test_a_change_of_subject_drops_the_filters(chat, fake_workspace):
    fake_workspace.language.lines = ["restart a green tractor"]
    chat.ask(Request("red car in 2019"))
    assert chat.ask(Request("a green tractor")).intent.filters == ()


@pytest.mark.parametrize("line", ["nonsense", "add a purple elephant", ModelError("it broke")])
def test_rules_stand_in_for_a_bad_rewrite(chat, fake_workspace, line):
    fake_workspace.language.lines = [line]
    chat.ask(Request("red car"))
    answer = chat.ask(Request("in snow"))
    assert (answer.intent.description, answer.stages) == ("red car, in snow", ())
    assert ("it broke" in answer.reply) == isinstance(line, Exception)


def test_a_cancelled_rewrite_loses_no_turn(chat, fake_workspace):
    def until_cancelled(cancel):
        cancel.wait()
        raise CancelledError

    fake_workspace.language.lines = [until_cancelled]
    cancel = threading.Event()
    chat.ask(Request("red car"))
    chat.ask(Request("in snow"), lambda first: cancel.set(), cancel)
    assert chat.turns[-1].answer.intent.description == "red car, in snow"


@pytest.mark.parametrize(
    "messages",
    [("un cane nero", "sulla spiaggia"), ("een hond", "op het strand"), ("黒い犬", "浜辺で")],
)
def test_languages_without_word_lists_are_joined(chat, fake_workspace, messages):
    fake_workspace.language.lines = ["restart mangled"]
    answers = [chat.ask(Request(message)) for message in messages]
    assert answers[-1].intent.description == ", ".join(messages)
    assert not fake_workspace.language.prompts


def test_the_prompt_stays_short_in_a_long_chat(chat, fake_workspace):
    fake_workspace.language.lines = ["add red car"] * 30
    for message in ["red car", *["a red car"] * 30]:
        chat.ask(Request(message))
    assert max(prompt.text.count(">") for prompt in fake_workspace.language.prompts) == 7


def test_undo_steps_back_one_turn_each_time(chat):
    intents = [chat.ask(Request(say)).intent for say in ("red", "in snow", "2021", "not that one")]
    assert [chat.ask(Request("undo")).intent for _ in range(3)] == intents[2::-1]


def test_an_addition_keeps_the_exclusions_that_the_model_forgot(chat, fake_workspace):
    fake_workspace.language.lines = ["add red car in snow"]
    chat.ask(Request("red car without people"))
    assert chat.ask(Request("in snow")).intent.without == ("people",)
