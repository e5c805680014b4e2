import numpy as np
import pytest

from core.search.dialogue.reshaping import context_of, missing_weights, own_weights
from core.search.understanding.request import Request
from models.cast import network
from models.cast.network import SITUATIONS, SLOTS
from models.cast.weights import Weights
from models.encoders.base import unit
from tests.fakes import DIMENSION, index, names, paint


@pytest.fixture
def colours(fake_workspace, tmp_path):
    for name in ("red", "blue", "green", "yellow"):
        paint(tmp_path / f"{name}.jpg", name)
    index(fake_workspace, tmp_path)
    return fake_workspace


def install(workspace, situations=SITUATIONS, encoder=None):
    """Weights that pull every query towards green."""
    parameters = network.initial(np.zeros(DIMENSION), 2, 0)
    parameters["a.directions"][:] = np.eye(DIMENSION)[1]
    parameters["b.directions"][:] = np.eye(DIMENSION)[-1] * 9
    parameters["gate.out.bias"][:] = 5
    path = own_weights(workspace.library.directory, workspace.encoder.name)
    Weights(encoder or workspace.encoder.name, parameters, situations).save(path)


def follow_up(workspace, **options):
    chat = workspace.conversation(use_llm=False, **options)
    return [chat.ask(Request(say)) for say in ("red", "a car in town", "at dusk")]


def test_follow_ups_are_reshaped_and_the_first_turn_is_not(colours):
    install(colours)
    first, second, _ = follow_up(colours)
    assert (first.stages, names(first.results)[0]) == ((), "red.jpg")
    assert (second.stages, names(second.results)[0]) == (("cast",), "green.jpg")
    plain = follow_up(colours, use_cast=False)[1]
    assert (plain.stages, names(plain.results)[0]) == ((), "red.jpg")
    assert plain.matches == second.matches


def test_the_gate_stays_shut_where_training_gained_nothing(colours):
    install(colours, situations=("rewrite",))
    assert follow_up(colours)[1].stages == ()
    colours.language.lines = ["add red car in town"]
    chat = colours.conversation()
    chat.ask(Request("red"))
    assert chat.ask(Request("a car in town")).stages == ("rewrite", "cast")


def test_without_weights_the_search_answers_and_says_so_once(colours):
    assert "--from-library" in missing_weights(colours.library.directory, colours.encoder.name)
    assert ["without CAST" in answer.reply for answer in follow_up(colours)] == [False, True, False]
    install(colours)
    assert missing_weights(colours.library.directory, colours.encoder.name) is None


def test_another_encoders_weights_are_refused(colours):
    install(colours, encoder="other/encoder")
    second = follow_up(colours)[1]
    assert "are for other/encoder" in second.reply
    assert (second.stages, names(second.results)[0]) == ((), "red.jpg")


def context(workspace, *requests):
    chat, ranker = workspace.conversation(use_llm=False), workspace.ranker
    space = [chat.ask(request) for request in requests][-1].space
    state = chat.turns[-1].outcome.understanding.state
    vectors = context_of(space, state, "rules", ranker.embedder, ranker.snapshot()).vectors
    return dict(zip(SLOTS, vectors, strict=True))


def test_the_context_holds_every_message_exclusion_and_example(colours, tmp_path):
    slots = context(
        colours,
        Request(like=(str(tmp_path / "blue.jpg"),), unlike=(str(tmp_path / "green.jpg"),)),
        *map(Request, ("red, without black", "a car in town", "yellow wheels")),
    )
    red, green, blue, yellow, black = range(5)
    assert (slots["first"].argmax(), slots["without"].argmax()) == (red, black)
    assert (slots["like"].argmax(), slots["unlike"].argmax()) == (blue, green)
    assert slots["said"][red] > 0.2 and slots["said"][yellow] > 0.2


def test_starting_over_leaves_the_earlier_talk_out_of_the_context(colours):
    slots = context(colours, *map(Request, ("red", "new search: blue", "yellow wheels")))
    assert all(abs(vector[0]) < 0.1 for vector in slots.values())


def test_the_shipped_weights_reshape_a_follow_up(workspace, photo_folder):
    index(workspace, photo_folder)
    chat = workspace.conversation(use_llm=False)
    chat.ask(Request("something to drink"))
    answer = chat.ask(Request("on a red saucer"))
    assert (answer.stages, names(answer.results)[0]) == (("cast",), "coffee.png")
    query, transform = answer.space.query, answer.space.transform
    assert 0.5 < transform.apply(query) @ unit(query) < 0.999


def test_a_turn_that_only_changes_a_filter_leaves_the_situation(colours):
    colours.language.lines = ["add red car"]
    chat = colours.conversation()
    for message in ("red", "a car", "not 1999", "newest first"):
        chat.ask(Request(message))
    situations = [turn.outcome.understanding.state.situation for turn in chat.turns]
    assert situations == ["rules", "rewrite", "rewrite", "rewrite"]
