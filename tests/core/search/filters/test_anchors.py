from dataclasses import replace

import pytest

from core.search.filters import dump, load


@pytest.fixture
def tower(chat):
    """Paris, on Saturday 12 October 2019."""
    return chat.named("tower")


@pytest.mark.parametrize(
    ("message", "text", "chips"),
    [
        ("same day", "", ["12 October 2019"]),
        ("the same day as this one", "", ["12 October 2019"]),
        ("what else did I take that day?", "", ["12 October 2019"]),
        ("the day before", "", ["11 October 2019"]),
        ("the next day", "", ["13 October 2019"]),
        ("two days later", "", ["14 October 2019"]),
        ("a few days later", "", ["13 October 2019 to 18 October 2019"]),
        ("that week", "", ["7 October 2019 to 13 October 2019"]),
        ("that month", "", ["October 2019"]),
        ("same day last year", "", ["12 October 2018"]),
        ("same day, other years", "", ["12 October", "not 2019"]),
        ("same day and place", "", ["12 October 2019", "Paris"]),
        ("same place, another year", "", ["Paris", "not 2019"]),
        ("same place a year later", "", ["Paris", "2020"]),
        ("same place in 2021", "", ["Paris", "2021"]),
        ("photos taken here", "", ["Paris"]),
        ("other years", "", ["not 2019"]),
        ("same camera", "", ["iPhone XS"]),
        ("dogs later that day", "dogs", ["12 October 2019"]),
        ("the cake on the same day", "the cake", ["12 October 2019"]),
        ("two dogs in the same place as this one", "two dogs", ["Paris"]),
    ],
)
def test_a_photo_gives_filters_in_place_of_those_in_force(chat, tower, message, text, chips):
    reading = chat.say("with Ben, maybe in 2024", message, anchor=tower)
    assert (reading.text, [filter.label for filter in reading.filters]) == (text, chips)
    assert (reading.anchored, reading.guesses) == (True, ())
    assert tuple(load(dump(filter)) for filter in reading.filters) == reading.filters


def test_the_filters_select_what_the_photo_shares(chat, tower):
    assert chat.finds("in Paris", "same day", anchor=tower) == {"tower", "IMG-20191012-WA0001"}
    assert chat.finds("same camera", anchor=tower) == {"tower", "tram"}


def test_the_same_place_is_not_its_namesake(chat_about):
    places = "Paris//France/FR", "Paris//France/FR", "Paris/Texas/United States/US"
    chat = chat_about(*((f"{n}.jpg", f"201{n}-05-01", place) for n, place in enumerate(places)))
    assert chat.finds("same place", "other years", anchor=chat.named("0")) == {"1"}


def test_the_day_before_can_be_repeated(chat, tower):
    assert chat.chips("same day", *["the day before"] * 2, anchor=tower) == ["10 October 2019"]
    assert chat.chips("Rome on 3 April 2021", "the next day") == ["Rome", "4 April 2021"]


def test_ruling_out_or_guessing_the_day_keeps_the_search(chat, tower):
    assert chat.chips("in Rome", "not that day", anchor=tower) == ["Rome", "not 12 October 2019"]
    assert chat.chips("in Rome", "no, a different year", anchor=tower) == ["Rome", "not 2019"]
    reading = chat.say("in Rome", "maybe the same day", anchor=tower)
    assert (reading.anchored, len(reading.filters), len(reading.guesses)) == (False, 1, 1)


@pytest.mark.parametrize(
    ("name", "words", "lack"),
    [
        (None, "the same day", "No photo is selected or shown"),
        ("screen", "that week", "That photo has no date"),
        ("ben", "the same place", "That photo has no location"),
        ("tower", "that trip", "That photo is not part of a trip or an event"),
        ("anna", "the same camera", "That photo does not say which camera took it"),
    ],
)
def test_the_reply_says_what_the_photo_lacks(chat, name, words, lack):
    reading = chat.say("in 2019", f"dogs from {words}", anchor=name and chat.named(name))
    assert (reading.text, reading.anchored, len(reading.filters)) == ("dogs", False, 1)
    assert reading.notes == (f"{lack}, so I left out “{words}”.",)


def test_the_reply_says_when_the_photos_date_is_a_guess(chat, tower):
    copied = replace(tower, meta=replace(tower.meta, taken_source="file"))
    assert chat.say("same day", anchor=copied).notes == ("That photo's date is only a guess.",)


@pytest.mark.parametrize(
    "message",
    [
        *("same day delivery van", "two dogs in the same place", "two men with the same camera"),
        *("dogs jumping at the same time", "that day at the beach", "another day at the office"),
        *("that place with the red door", "a sign that says same day", "a view from there"),
        *("it was really foggy that day", "the sky was grey on that trip"),
    ],
)
def test_look_alikes_stay_descriptions(chat, tower, message):
    reading = chat.say(message, anchor=tower)
    assert (reading.text, reading.filters, reading.notes) == (message, (), ())


@pytest.mark.parametrize(
    "message", ["this week", "the day before yesterday", "the year before last", "the other day"]
)
def test_dates_counted_from_today_ignore_the_photo(chat, tower, message):
    assert chat.say(message, anchor=tower) == chat.say(message)
    assert chat.chips(message)
