"""Searching a message while it is typed."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.search.understanding.request import Request
from tests.fakes import dated, index, names, paint
from tests.rankings import note_rankings


@pytest.fixture
def chat(fake_workspace, tmp_path):
    for year in range(2015, 2022):
        for colour in ("red", "green", "blue"):
            paint(tmp_path / f"{colour}{year % 100}.jpg", colour, **dated(f"{year}-07-01"))
    index(fake_workspace, tmp_path)
    return fake_workspace.conversation()


@pytest.fixture
def rankings(monkeypatch):
    """The description of each ranking that is made."""
    return note_rankings(monkeypatch)


def type_out(conversation, message):
    for end in range(1, len(message) + 1):
        conversation.search_ahead(Request(message[:end].strip()))


def told(answer):
    found = answer.results
    order = found.order.tolist(), found.scores.tolist()
    return answer.intent, answer.reply, answer.suggestions, answer.question, answer.stages, order


def matched(answer):
    return sorted(names(answer.results[: answer.matches]))


def test_a_message_that_was_typed_out_is_not_searched_again(chat, rankings):
    type_out(chat, "red in 2019")
    rankings.clear()
    assert matched(chat.ask(Request("red in 2019"))) == ["red19.jpg"]
    assert rankings == []


@pytest.mark.parametrize(
    "messages",
    [
        ["red", "not sure", "before 2018", "no, blue", "next"],
        ["green", "#2 is closest", "how many?", "go back"],
        ["ein rotes Foto", "ohne blau", "vielleicht 2019"],
    ],
)
def test_typing_changes_no_answer(chat, fake_workspace, messages):
    plain = fake_workspace.conversation()
    for message in messages:
        type_out(chat, message)
        assert told(chat.ask(Request(message))) == told(plain.ask(Request(message)))


def test_typing_changes_no_answer_of_the_real_models(workspace, photo_folder):
    workspace.library.settings.turn_analyser("text", False)
    index(workspace, photo_folder)
    typed, plain = (workspace.conversation(use_llm=False) for _ in range(2))
    for message in ("an animal", "with stripes"):
        for draft in (message[:-3], message):
            typed.search_ahead(Request(draft))
        assert told(typed.ask(Request(message))) == told(plain.ask(Request(message)))
    assert "cast" in typed.current.answer.stages


def test_a_command_that_is_typed_and_not_sent_does_nothing(chat, fake_workspace):
    question = chat.ask(Request("red")).question
    before = fake_workspace.library.generation(), fake_workspace.collection.version()
    for message in ("favourite these", "add them to a new album Reds", question.options[0].text):
        type_out(chat, message)
        chat.read_ahead(Request(message))
    assert (fake_workspace.library.generation(), fake_workspace.collection.version()) == before
    assert len(chat.turns) == 1 and not fake_workspace.history.summaries()
    assert len(chat.ask(Request(question.options[1].text)).intent.clues) == 1


def test_another_message_than_the_typed_one_gets_its_own_results(chat):
    type_out(chat, "red in 2019")
    assert matched(chat.ask(Request("red in 2018"))) == ["red18.jpg"]


def test_going_back_after_typing_continues_from_the_earlier_turn(chat):
    for message in ("red", "no, blue"):
        chat.ask(Request(message))
    chat.search_ahead(Request("in 2019", blind=True))
    chat.select(chat.turns[0])
    assert matched(chat.ask(Request("in 2019", blind=True))) == ["red19.jpg"]


def test_a_photo_indexed_after_the_last_key_is_found(chat, fake_workspace, tmp_path):
    type_out(chat, "red in 2019")
    paint(tmp_path / "late.jpg", "red", **dated("2019-08-01"))
    index(fake_workspace)
    assert matched(chat.ask(Request("red in 2019"))) == ["late.jpg", "red19.jpg"]


def test_a_heart_given_after_the_last_key_counts(chat, fake_workspace):
    other = fake_workspace.conversation()
    other.ask(Request("red in 2019"))
    other.ask(Request("favourite this one"))
    type_out(chat, "my favourites")
    other.ask(Request("blue in 2016", new=True))
    other.ask(Request("favourite this one"))
    assert matched(chat.ask(Request("my favourites"))) == ["blue16.jpg", "red19.jpg"]


def test_an_example_edited_after_the_last_key_is_searched_as_it_is(chat, tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    request = Request("in 2019", (str(paint(folder / "example.jpg", "red")),), new=True)
    chat.search_ahead(request)
    shutil.copy(paint(folder / "other.jpg", "blue", size=(80, 60)), folder / "example.jpg")
    assert names(chat.ask(request).results[:1]) == ["blue19.jpg"]


def test_a_message_that_will_be_refused_can_be_typed(chat, rankings):
    chat.search_ahead(Request("red " * 600))
    chat.search_ahead(Request("but red", ("/no/such.jpg",), new=True))
    assert rankings == []


@pytest.fixture
def held(fake_workspace, monkeypatch):
    """Threads to work on. Encoding "red, red" sets the first event, and waits for the second."""
    begun, finish, encode = (
        threading.Event(),
        threading.Event(),
        fake_workspace.encoder.encode_texts,
    )

    def slowly(texts):
        if texts == ["red, red"]:
            assert not begun.is_set(), "it was encoded twice"
            begun.set()
            finish.wait()
        return encode(texts)

    monkeypatch.setattr(fake_workspace.encoder, "encode_texts", slowly)
    with ThreadPoolExecutor() as threads:
        yield threads, begun, finish
        finish.set()


def test_a_message_does_not_wait_for_an_earlier_draft(chat, held, rankings):
    (threads, begun, finish), cancel = held, threading.Event()
    ahead = threads.submit(chat.search_ahead, Request("red, red"), cancel)
    assert begun.wait(60)
    cancel.set()
    assert matched(chat.ask(Request("blue in 2019"))) == ["blue19.jpg"]
    finish.set()
    ahead.result()
    assert rankings == ["blue"]


def test_a_message_sent_while_it_is_encoded_is_encoded_once(chat, held):
    threads, begun, finish = held
    ahead = threads.submit(chat.search_ahead, Request("red, red"))
    assert begun.wait(60)
    sent = threads.submit(chat.ask, Request("red, red"))
    finish.set()
    ahead.result()
    assert sent.result().matches == 7
