import pytest

from core.search.understanding import guard, transcript
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.transcript import Step

HISTORY = [Step("", "start", "a brown dog running on a beach with a stick")]


@pytest.mark.parametrize(
    ("say", "line", "objection"),
    [
        ("no, black", "correct a black dog running on a beach with a stick", None),
        ("by a chopper", "add a brown dog running on a beach with a stick by a helicopter", None),
        ("birthday cake", "restart a birthday cake", None),
        ("thanks!", "add a brown dog running on a beach with a stick", None),
        ("no, black", "correct a black cat sleeping on a sofa", "invents"),
        ("no, black", "correct a black cat running on a beach with a stick", "invents"),
        ("at sunset", "add a brown dog running on a beach with a stick", "loses the new"),
        ("red collar", "add a red collar", "loses the earlier"),
        ("wet", "add a wet wet wet wet brown dog running on a beach with a stick", "repeats"),
        ("no people", "add a brown dog running on a beach with a stick and people", "ruled out"),
        ("no people", "exclude | people", "empty"),
    ],
)
def test_the_guard_refuses_what_was_not_said(say, line, objection):
    found = guard.objection(HISTORY, transcript.parse(say, line))
    assert found is None if objection is None else objection in found


@pytest.mark.parametrize(
    ("say", "wrong", "right"),
    [
        ("nothing but snow", "exclude a girl | snow", "add a girl in snow"),
        ("nobody but a clown", "exclude a girl | clown", "add a girl and a clown"),
        ("wasn't there a balloon?", "exclude a girl | balloon", "add a girl with a balloon"),
        ("isn't there one with a kite?", "drop a girl", "add a girl with a kite"),
        ("didn't we have one by a lake?", "exclude a girl | lake", "add a girl by a lake"),
        ("don't include cows", "add a girl with cows", "exclude a girl | cows"),
        ("leave out the cows", "drop a girl", "exclude a girl | cows"),
        ("I don't want to see cows", "correct a girl and cows", "exclude a girl | cows"),
        ("not smiling", "correct a girl not smiling", "exclude a girl | smiling"),
        (
            "she isn't looking at the camera",
            "exclude a girl | camera",
            "exclude a girl | looking at the camera",
        ),
        ("not a girl, a boy", "exclude a girl | boy", "correct a boy"),
        ("not a girl, a boy", "correct a girl and a boy", "correct a boy"),
        (
            "without a hat in the snow",
            "exclude a girl | hat, snow",
            "exclude a girl in the snow | hat",
        ),
        ("with no shoes riding a bike", "exclude a girl | shoes", "add a girl on a bike | shoes"),
    ],
)
def test_a_rewrite_must_not_misread_a_plain_negation(say, wrong, right):
    history = [Step("", "start", "a girl")]
    assert guard.objection(history, transcript.parse(say, wrong))
    assert guard.objection(history, transcript.parse(say, right)) is None


class Writes:
    """A language model with one answer."""

    tuned = True

    def __init__(self, line):
        self._line = line

    def complete(self, prompt, cancel):
        return self._line


def rewritten(say, line):
    history = [Step("", "start", "a brown dog with a ball on a sandy beach")]
    return Rewriter(Writes(line)).rewrite(history, say).description


@pytest.mark.parametrize(
    ("say", "line", "restored"),
    [
        ("at sunset", "add a brown dog with a ball at sunset", "on a sandy beach"),
        ("and a stick", "add a brown dog with a stick on a sandy beach", "with a ball"),
        ("no people", "exclude a brown dog on a sandy beach | people", "with a ball"),
        ("no, black", "correct a black dog with a ball", "on a sandy beach"),
        ("forget the beach", "drop a brown dog", "with a ball"),
        ("not sure it was brown", "drop a dog on a sandy beach", "with a ball"),
    ],
)
def test_a_noun_that_was_never_taken_back_is_restored(say, line, restored):
    written = transcript.parse(say, line).description
    assert rewritten(say, line) == f"{written}, {restored}"


@pytest.mark.parametrize(
    ("say", "line"),
    [
        ("a labrador", "add a brown labrador with a ball on a sandy beach"),
        ("no, a frisbee", "correct a brown dog with a frisbee on a sandy beach"),
        ("actually indoors", "correct a brown dog with a ball indoors"),
        ("forget the ball", "drop a brown dog on a sandy beach"),
        ("never mind where", "drop a brown dog with a ball"),
        ("not on a beach", "exclude a brown dog with a ball | beach"),
        ("my birthday cake", "restart a birthday cake"),
    ],
)
def test_what_the_user_took_back_stays_out(say, line):
    assert rewritten(say, line) == transcript.parse(say, line).description
