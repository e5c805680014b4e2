"""A library that the release at commit b5a5dc9 made, opened by today's code."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from core.search.understanding.request import Request
from core.workspace import Workspace
from tests.core.library.killing import killed_copies
from tests.fakes import ColourEncoder, ScriptedModel, index, names

RELEASED = Path(__file__).with_name("b5a5dc9")


@pytest.fixture
def directory(fake_workspace, tmp_path):
    (tmp_path / "library").mkdir()
    shutil.copy(RELEASED / "library.db", tmp_path / "library")
    return tmp_path / "library"


def opened(directory):
    return closing(Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel()))


@pytest.mark.posix
def test_its_photos_and_vectors_are_searched_at_once(directory):
    with opened(directory) as workspace:
        answer = workspace.conversation().ask(Request("blue"))
        assert (answer.searched, answer.pending) == (4, 0)
        assert sorted(names(answer.results[: answer.matches])) == ["blue2019.jpg", "blue2021.jpg"]


@pytest.mark.posix
def test_its_conversations_keep_their_ids_and_go_on(directory):
    with opened(directory) as workspace:
        listed = [(each.id, each.title, each.turns) for each in workspace.history.summaries()]
        assert listed == [(2, "Like blue2019.jpg", 1), (1, "red · 2019", 2)]
        answer = workspace.history.open(1).ask(Request("no, the blue one"))
        assert names(answer.results[: answer.matches]) == ["blue2019.jpg"]


@pytest.mark.posix
def test_indexing_it_encodes_nothing_and_finds_its_starred_photo(directory, tmp_path):
    photos = shutil.copytree(RELEASED / "photos", tmp_path / "photos")
    with opened(directory) as workspace:
        workspace.library.move_folder("/photos", photos)
        assert index(workspace) == workspace.encoder.images_encoded == 0
        assert names(workspace.collection.photos(None)) == ["blue2021.jpg"]
        assert workspace.history.open(2).current.intent.like == (str(photos / "blue2019.jpg"),)


def test_a_kill_during_its_first_opening_loses_no_conversation(directory):
    action = "from core.library.owned.user_data import UserData; UserData(Library(directory), None)"
    for copy in killed_copies(directory, action, stride=3):
        with opened(copy) as workspace:
            assert [each.id for each in workspace.history.summaries()] == [2, 1]
            assert workspace.library.status().photos == 4
