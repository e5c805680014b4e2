import json
from pathlib import Path

import pytest

import resources
from core.errors import LibraryError
from core.search.dialogue import stored
from core.search.dialogue.examples import examples
from core.search.understanding.request import Request
from tests.fakes import dated, index, names, paint

# Written by the first release that saved conversations. Never edit it.
RELEASED = Path(__file__).with_name("conversation-1.json")


@pytest.fixture
def folder(fake_workspace, tmp_path):
    for year in (2019, 2020):
        for colour in ("red", "blue"):
            paint(tmp_path / f"{colour}{year}.jpg", colour, **dated(f"{year}-07-01"))
    index(fake_workspace, tmp_path)
    return tmp_path


def saved(workspace, *requests):
    conversation = workspace.conversation()
    for request in requests:
        conversation.ask(request)
    workspace.history.save(conversation)
    return conversation.id


def test_a_rewritten_turn_comes_back_without_the_language_model(fake_workspace, folder):
    fake_workspace.language.lines = ["correct a blue car"]
    number = saved(fake_workspace, Request("a red car in 2019"), Request("no, the blue one"))
    fake_workspace.language.lines, fake_workspace.language.prompts = ["add nothing"], []
    conversation = fake_workspace.history.open(number)
    answer = conversation.refresh(conversation.current)
    assert (answer.intent.description, answer.stages[0]) == ("a blue car", "rewrite")
    assert names(answer.results) == ["blue2019.jpg", "red2019.jpg"]
    assert conversation.ask(Request("undo")).intent.description == "a red car"
    assert not fake_workspace.language.prompts


def test_an_example_photo_is_found_after_a_move(fake_workspace, folder):
    """It moves while the conversation is open, and another photo takes its name."""
    history, moved = fake_workspace.history, folder / "moved\udcff.jpg"
    conversation = history.open(saved(fake_workspace, Request(like=(str(folder / "red2019.jpg"),))))
    (folder / "red2019.jpg").rename(moved)
    paint(folder / "red2019.jpg", "green")
    index(fake_workspace)
    history.save(conversation)
    reopened = history.open(conversation.id)
    assert reopened.refresh(reopened.current).intent.like == (str(moved),)


def test_a_deleted_conversation_leaves_no_words_in_any_file(fake_workspace, folder):
    number = saved(fake_workspace, Request("a zeppelin"))
    files = [path for path in fake_workspace.library.directory.rglob("*") if path.is_file()]
    assert sum(b"zeppelin" in path.read_bytes() for path in files) == 2
    fake_workspace.history.erase(number)
    assert not any(b"zeppelin" in path.read_bytes() for path in files)


def test_the_released_form_opens_with_every_kind_of_filter_as_it_was_resolved():
    turns, _ = stored.load_conversation(RELEASED.read_text(), dict)
    filters = turns[0].intent.filters
    assert str(filters[0].spans[0][0]) == "2024-06-01"
    assert len(set(filters)) == len(filters) == 13
    assert turns[1].request.remove == filters[0]
    assert turns[1].outcome.earlier is turns[0]
    assert turns[1].position == 40
    again, _ = stored.load_conversation(stored.dump_conversation(turns, {}), dict)
    assert [t.outcome.understanding for t in again] == [t.outcome.understanding for t in turns]


def test_fields_of_a_later_release_are_ignored():
    document = json.loads(RELEASED.read_text())
    document["turns"][0]["understanding"]["state"]["intent"]["mood"] = "wistful"
    assert len(stored.load_conversation(json.dumps(document), dict)[0]) == 2


@pytest.mark.parametrize(
    ("text", "reason"),
    [("{", "damaged"), ('{"version": 1, "turns": [3]}', "damaged"), ('{"version": 2}', "newer")],
)
def test_what_cannot_be_opened_says_why(text, reason):
    with pytest.raises(LibraryError, match=reason):
        stored.load_conversation(text, dict)


def test_every_example_finds_photos(fake_workspace, tmp_path):
    assert examples(fake_workspace.ranker) == []
    for number in range(12):
        colour = ("red", "blue", "green")[number % 3]
        paint(tmp_path / f"{number}.jpg", colour, **dated(f"{2019 + number % 2}-07-01"))
    index(fake_workspace, tmp_path)
    offered = examples(fake_workspace.ranker)
    assert len(offered) == 4
    assert all(fake_workspace.conversation().ask(Request(text)).matches for text in offered)
    assert set(resources.lines("words/examples.txt")) <= set(resources.lines("words/bank.txt"))


def test_a_conversation_that_two_processes_go_on_with_keeps_both_branches(fake_workspace, folder):
    history, number = fake_workspace.history, saved(fake_workspace, Request("red"))
    one, other, late = (history.open(number) for _ in range(3))
    for conversation, message in ((one, "in 2019"), (other, "in 2020")):
        conversation.ask(Request(message))
        history.save(conversation)
    assert [each.title for each in history.summaries()] == ["red · 2020", "red · 2019"]
    history.erase(number)
    late.ask(Request("not 2019"))
    history.save(late)
    assert [each.title for each in history.summaries()] == ["red · 2020"]
