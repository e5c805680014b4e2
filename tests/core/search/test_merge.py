import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.search.understanding import transcript
from core.search.understanding.merge import merge
from core.search.understanding.transcript import Step


def merged(*messages):
    steps = []
    for message in messages:
        steps.append(merge(steps, message))
    return steps[-1].description, steps[-1].without


@pytest.mark.parametrize(
    ("messages", "description", "without"),
    [
        (["Can you find the photo of a red kite, please?"], "a red kite", ()),
        (["a beach without people"], "a beach", ("people",)),
        (["a no parking sign"], "a no parking sign", ()),
        (["a dog", "on a sofa"], "a dog, on a sofa", ()),
        (["a brown dog at the beach", "no, the black one"], "a black dog at the beach", ()),
        (["the dog at the beach", "no, the black one"], "the dog at the beach, black", ()),
        (["a girl in a red coat", "a green coat"], "a girl in a green coat", ()),
        (["a dog in snow", "sand not snow"], "a dog in sand", ()),
        (["a man in a hat", "without the hat"], "a man", ("hat",)),
        (["a dog", "no other dogs"], "a dog", ("other dogs",)),
        (["a lake", "nobody around"], "a lake", ("people",)),
        (["a lake", "no boats or ducks", "ducks are fine"], "a lake", ("boats",)),
        (["a cat on a fence", "forget the fence"], "a cat", ()),
        (["a man on a bench", "not sure about the bench, drop it"], "a man", ()),
        (["a crowd with banners", "let's not require banners"], "a crowd", ()),
        (["balloons at sunset", "no no, sunrise"], "balloons at sunrise", ()),
        (["a dog", "none of these are him, a beagle"], "a dog, a beagle", ()),
        (["a dog in a hat", "scrap the hat"], "a dog", ()),
        (["a dog", "thanks. next up, a red bus"], "a red bus", ()),
        (["a dog", "next to a red bus"], "a dog, next to a red bus", ()),
        (["a red car", "any colour"], "a car", ()),
        (["a lake", "no boats", "never mind. a birthday cake"], "a birthday cake", ()),
        (["a dog", "not a dog, a cat"], "a cat", ()),
        (["a leaf", "a drop of water"], "a leaf, a drop of water", ()),
        (["a dog", "do I have any in the snow?"], "a dog, in the snow", ()),
        (["a dog", "now the same in snow"], "a dog, in snow", ()),
        (["a man on a pier", "never mind, he was reading"], "a man on a pier, he was reading", ()),
        (["a dog", "now a red bus"], "a red bus", ()),
        (["a piano", "is it indoors? no"], "a piano, outdoors", ()),
        (["a piano", "any people? no", "is it old? can't tell"], "a piano", ("people",)),
        (["a cat", "hmm, not quite"], "a cat", ()),
        (["un perro", "no, el negro"], "un perro, no, el negro", ()),
        (["海边的狗", "黑色的"], "海边的狗, 黑色的", ()),
    ],
)
def test_rules_follow_the_conversation(messages, description, without):
    assert merged(*messages) == (description, without)


def test_a_long_chat_keeps_its_subject_and_its_newest_words():
    description, _ = merged("a lighthouse", *(f"detail number {n} here" for n in range(40)))
    assert description.startswith("a lighthouse") and description.endswith("number 39 here")
    assert len(description.split()) <= 50


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.lists(
            st.sampled_from(
                [*"?,.|\\%(*", "no", "not", "red", "dog", "the", "one", "forget", "\\1"]
            )
        ).map(" ".join),
        min_size=1,
        max_size=3,
    )
)
def test_any_messages_leave_a_transcript_that_parses(messages):
    step = Step("", "add", *merged(*messages))
    assert transcript.parse("", transcript.search_line(step)).kind == "add"
