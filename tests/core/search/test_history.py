import json
from pathlib import Path

import pytest

import resources
from core.errors import LibraryError
from core.search.dialogue import stored
from core.search.dialogue.examples import examples
from core.search.dialogue.history import History
from core.search.dialogue.stored import SavedTurn
from core.search.filters import Filter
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
    return History(workspace.library).save(None, [SavedTurn(t) for t in conversation.turns])


def reopened(workspace, number):
    conversation = workspace.conversation()
    conversation.turns = [each.turn for each in History(workspace.library).open(number)]
    return conversation


def test_a_rewritten_turn_comes_back_without_the_language_model(fake_workspace, folder):
    fake_workspace.language.lines = ["correct a blue car"]
    number = saved(fake_workspace, Request("a red car in 2019"), Request("no, the blue one"))
    fake_workspace.language.lines, fake_workspace.language.prompts = ["add nothing"], []
    conversation = reopened(fake_workspace, number)
    answer = conversation.refresh(1)
    assert (answer.intent.description, answer.stages[0]) == ("a blue car", "rewrite")
    assert names(answer.results) == ["blue2019.jpg", "red2019.jpg"]
    assert conversation.ask(Request("undo")).intent.description == "a red car"
    assert not fake_workspace.language.prompts


def test_an_example_photo_is_found_after_a_move(fake_workspace, folder):
    number = saved(fake_workspace, Request(like=(str(folder / "red2019.jpg"),)))
    (folder / "red2019.jpg").rename(folder / "moved\udcff.jpg")
    index(fake_workspace)
    answer = reopened(fake_workspace, number).refresh(0)
    assert answer.intent.like == (str(folder / "moved\udcff.jpg"),)
    assert saved(fake_workspace, Request(like=answer.intent.like))


def test_the_released_form_opens_with_every_kind_of_filter_as_it_was_resolved():
    text = RELEASED.read_text()
    turns = stored.loads(text, dict)
    filters = turns[0].turn.answer.intent.filters
    assert {type(each) for each in filters} >= {stored.FILTERS[n] for n in ("date", "file", "not")}
    assert str(filters[0].spans[0][0]) == "2024-06-01"
    assert len(set(filters)) == len(filters) == 13
    assert turns[1].turn.request.remove == filters[0]
    assert turns[1].turn.earlier is turns[0].turn
    assert turns[1].position == 40
    again = stored.loads(stored.dumps(turns, {}), dict)
    assert [t.turn.understanding for t in again] == [t.turn.understanding for t in turns]


def test_every_filter_has_a_stored_name():
    def kinds(base):
        return {kind for each in base.__subclasses__() for kind in (each, *kinds(each))}

    ours = {kind for kind in kinds(Filter) if kind.__module__.startswith("core.")}
    assert ours == set(stored.FILTERS.values())


def test_fields_of_a_later_release_are_ignored():
    document = json.loads(RELEASED.read_text())
    document["turns"][0]["understanding"]["state"]["intent"]["mood"] = "wistful"
    assert len(stored.loads(json.dumps(document), dict)) == 2


@pytest.mark.parametrize(
    ("text", "reason"),
    [("{", "damaged"), ('{"version": 1, "turns": [3]}', "damaged"), ('{"version": 2}', "newer")],
)
def test_what_cannot_be_opened_says_why(text, reason):
    with pytest.raises(LibraryError, match=reason):
        stored.loads(text, dict)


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
