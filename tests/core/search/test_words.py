import pytest

from core.search import words
from core.search.understanding.merge import merge


@pytest.mark.parametrize(
    "forms",
    [
        "dog dogs dog's dog’s",
        "run running runners",
        "snow snowy snowing",
        "puppy puppies",
        "ski skis skiing skier",
        "child children children's",
    ],
)
def test_the_forms_of_a_word_are_one_content_word(forms):
    assert len(words.content(forms)) == 1


@pytest.mark.parametrize(
    "pair", ["motorboat motorcycle", "basket basketball", "water watermelon", "party part"]
)
def test_words_that_only_begin_alike_stay_apart(pair):
    assert len(words.content(pair)) == 2


def test_a_state_has_its_opposite_however_it_is_introduced():
    assert words.opposite("At night") == words.opposite("night") == "in daylight"
    assert words.opposite("night club") is None


def test_ruling_out_a_motorboat_leaves_the_motorcycle():
    step = merge([merge([], "a motorcycle by a lake")], "no motorboat")
    assert (step.description, step.without) == ("a motorcycle by a lake", ("motorboat",))


def test_ruling_out_snow_takes_snowy_from_the_description():
    step = merge([merge([], "a dog on a snowy day")], "no snow")
    assert "dog" in step.description and "snowy" not in step.description
    assert step.without == ("snow",)
