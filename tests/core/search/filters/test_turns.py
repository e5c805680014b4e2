import pytest

from core.search.filters import Vocabulary, read, splits


@pytest.mark.parametrize(
    ("messages", "chips"),
    [
        (["in 2019", "in July"], ["July 2019"]),
        (["July 2019", "I meant 2022"], ["July 2022"]),
        (["July 2019", "no, August"], ["August 2019"]),
        (["July 2019", "any year"], ["July"]),
        (["July 2019", "forget the date"], []),
        (["after 2018", "before 2021"], ["after 2018", "before 2021"]),
        (["not 2019", "in 2019"], ["2019"]),
        (["in Paris", "in Rome"], ["Rome"]),
        (["in Paris", "also Rome"], ["Paris or Rome"]),
        (["in Paris", "not Paris, Rome"], ["Rome", "not Paris"]),
        (["in France", "in Paris"], ["France", "Paris"]),
        (["in France", "not the Paris ones"], ["France", "not Paris"]),
        (["outside France"], ["not France"]),
        (["in Paris", "Paris wasn't it"], ["not Paris"]),
        (["in Nice", "not the nice ones"], ["not Nice"]),
        (["Paris in 2019", "anywhere"], ["2019"]),
        (["Paris in 2019", "forget Paris"], ["2019"]),
        (["Paris in 2019", "clear all filters"], []),
    ],
)
def test_later_turns_narrow_replace_and_negate(chat, messages, chips):
    assert chat.chips(*messages) == chips
    assert chat.say(*messages).text == ""


@pytest.mark.parametrize(
    ("message", "chips"),
    [
        ("wasn't there one in Paris?", ["Paris"]),
        ("weren't we in Rome in 2022?", ["Rome", "2022"]),
        ("wasn't Ben in Paris?", ["Ben", "Paris"]),
        ("it was Paris, wasn't it?", ["Paris"]),
        ("did we not go to Rome", ["Rome"]),
        ("nothing but screenshots", ["screenshots"]),
        ("no one but Ben", ["Ben", "nobody else"]),
        ("Don't include Paris", ["not Paris"]),
        ("no it wasn't Paris", ["not Paris"]),
        ("we were not in Rome", ["not Rome"]),
    ],
)
def test_a_question_that_expects_a_yes_rules_nothing_out(chat, message, chips):
    assert (chat.chips(message), chat.say(message).text) == (chips, "")


@pytest.mark.parametrize(
    "subject",
    [
        *("we go to Japan", "we ever been to Tokyo", "I take in 2019", "were we in Lisbon"),
        *("I see Grandma", "I take with the iPhone", "of Grandma do I have", "we last visit Rome"),
    ],
)
def test_the_verb_of_a_question_is_not_searched_for(chat, subject):
    reading = chat.say(subject)
    assert (reading.text, len(reading.filters)) == ("", 1)


def test_only_new_filters_count_as_added(chat):
    assert [filter.label for filter in chat.say("in Paris", "in 2019").added] == ["2019"]
    assert chat.say("in Paris", "a dog").added == ()


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("a dog in Paris with a ball", "a dog with a ball"),
        ("a man taking pictures in Paris", "a man taking pictures"),
        ("dogs but not the Paris ones", "dogs"),
        ("outside in 2019", "outside"),
        ("go karts in Paris", "go karts"),
        ("pizza from Rome in July 2022", "pizza"),
        ("Paris, not the dog", "not the dog"),
        ("在京都拍的猫", "猫"),
    ],
)
def test_the_description_is_what_remains(chat, message, text):
    assert chat.say(message).text == text


def test_follow_ups_keep_the_share_that_they_promise(chat):
    offered = splits(chat.photos, ())
    assert [message.split()[0] for message, _ in sorted(offered)] == ["In", "In", "With"]
    for message, share in offered:
        assert len(chat.passing(message)) == pytest.approx(share * len(chat.photos))


@pytest.mark.parametrize("city", ["Nice", "Reading", "Bath", "Split", "St. John's", "Baden-Baden"])
def test_follow_ups_work_for_look_alike_names(chat_about, city):
    chat = chat_about(("a.jpg", None, city), ("b.jpg", None))
    assert splits(chat.photos, ()) == [(f"In {city}", 0.5)]
    assert read(f"In {city}", Vocabulary(chat.photos)).filters[0].label == city
