"""Windows may have no build of llama.cpp or of hnswlib."""

import sys

import pytest

from core.search.understanding.request import Request
from tests.fakes import index, names


@pytest.fixture(autouse=True)
def without_builds(monkeypatch):
    for name in ("llama_cpp", "hnswlib"):
        monkeypatch.setitem(sys.modules, name, None)


def test_a_follow_up_is_answered_by_rules_and_says_why(workspace, photo_folder):
    index(workspace, photo_folder)
    conversation = workspace.conversation()
    conversation.ask(Request("a cup"))
    answer = conversation.ask(Request("it has coffee in it"))
    assert names(answer.results[:1]) == ["coffee.png"]
    assert "llama.cpp, which runs the language model, is not installed" in answer.reply
