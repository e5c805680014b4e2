import pytest


def labels(reading):
    return [f.label for f in reading.filters], [guess.label for guess in reading.guesses]


@pytest.mark.parametrize(
    ("message", "text", "chips", "guesses"),
    [
        ("I think it was Rome", "", [], ["Rome"]),
        ("probably last summer", "", [], ["Summer 2024"]),
        ("probably in winter", "", [], ["Winter"]),
        ("Rome I guess", "", [], ["Rome"]),
        ("could have been in Paris", "", [], ["Paris"]),
        ("not sure, but Lisbon", "", [], ["Lisbon"]),
        ("if I remember right, it was in Rome", "", [], ["Rome"]),
        ("it was 2019 if I'm not mistaken", "", [], ["2019"]),
        ("can't remember if it was Rome or Paris", "", [], ["Rome or Paris"]),
        ("maybe 3 or 4 years ago", "", [], ["2020 to 2023"]),
        ("I don't think it was 2019", "", [], ["not 2019"]),
        ("I think it was Rome in 2019", "", [], ["Rome", "2019"]),
        ("2019, maybe 2020", "", [], ["2019 or 2020"]),
        ("a cat, maybe Tokyo", "a cat", [], ["Tokyo"]),
        ("I think we had pizza in Rome", "pizza", [], ["Rome"]),
        ("a dog in Rome, but I'm not sure", "a dog", [], ["Rome"]),
        ("a dog in Paris, maybe 2019", "a dog", ["Paris"], ["2019"]),
        ("Rome, I think, in 2019", "", ["2019"], ["Rome"]),
        ("maybe 2019 but definitely Paris", "", ["Paris"], ["2019"]),
        ("in France, maybe Paris", "", ["France"], ["Paris"]),
        ("Ben and maybe Grandma", "", ["Ben"], ["Grandma"]),
        ("2019?", "", ["2019"], []),
        ("Rome, not sure when", "", ["Rome"], []),
        ("in Paris, maybe a dog", "maybe a dog", ["Paris"], []),
        ("I think it was nice", "I think it was nice", [], []),
    ],
)
def test_only_the_hedged_mention_is_a_guess(chat, message, text, chips, guesses):
    reading = chat.say(message)
    assert (reading.text, *labels(reading)) == (text, chips, guesses)


@pytest.mark.parametrize(
    ("messages", "chips", "guesses"),
    [
        (["maybe Rome", "in 2019"], ["2019"], ["Rome"]),
        (["maybe Rome", "maybe Paris"], [], ["Paris"]),
        (["maybe Rome", "or Paris"], [], ["Rome or Paris"]),
        (["maybe Rome", "in Paris"], ["Paris"], []),
        (["maybe Rome", "definitely Rome"], ["Rome"], []),
        (["maybe Rome", "not Rome"], ["not Rome"], []),
        (["maybe Rome", "not Paris"], ["not Paris"], ["Rome"]),
        (["maybe Rome", "forget Rome"], [], []),
        (["maybe Rome", "forget the place"], [], []),
        (["maybe Rome", "in 2019", "no filters"], [], []),
        (["in 2019", "hm, maybe it was 2020"], [], ["2020"]),
        (["in 2019", "maybe July"], ["2019"], ["July 2019"]),
        (["in Rome", "not sure about Rome"], [], ["Rome"]),
        (["in Rome", "maybe not Rome"], [], ["not Rome"]),
    ],
)
def test_later_turns_replace_confirm_and_take_back_a_guess(chat, messages, chips, guesses):
    reading = chat.say(*messages)
    assert (reading.text, *labels(reading)) == ("", chips, guesses)
