"""Today is 12 March 2025."""

import pytest


@pytest.mark.parametrize(
    ("message", "chip"),
    [
        ("3 or 4 years ago", "2020 to 2023"),
        ("between 3 and 5 years ago", "2019 to 2023"),
        ("a couple of years ago", "2021 to 2024"),
        ("a few years back", "2019 to 2023"),
        ("like 5 years ago", "2019 to 2021"),
        ("five or six summers ago", "Summer of 2018 to 2021"),
        ("about 2018", "2017 to 2019"),
        ("around 2018ish", "2017 to 2019"),
        ("2018 or so", "2017 to 2019"),
        ("around 2018 or 2019", "2017 to 2020"),
        ("around July 2019", "June 2019 to August 2019"),
        ("what about 2018", "2018"),
        ("how about 3 years ago", "2022"),
        ("more than 5 years ago", "until 2020"),
        ("at least 3 years ago", "until 2022"),
        ("over a year ago", "until 2024"),
        ("less than two years ago", "since 2023"),
        ("no more than 6 months ago", "since September 2024"),
        ("recently", "12 September 2024 to 12 March 2025"),
        ("not long ago", "12 March 2024 to 12 March 2025"),
        ("ages ago", "until 2022"),
        ("years ago", "until 2023"),
        ("pre-pandemic", "before covid (until March 2020)"),
        ("during lockdown", "during lockdown (March 2020 to June 2021)"),
        ("after the pandemic", "after covid (from June 2021)"),
        ("the day after Christmas 2021", "26 December 2021"),
        ("the day before Christmas", "24 December"),
        ("the week before Easter 2019", "14 April 2019 to 20 April 2019"),
    ],
)
def test_the_chip_shows_how_a_vague_time_was_read(chat, message, chip):
    assert (chat.chips(message), chat.say(message).text) == ([chip], "")


def test_vague_times_select_photos(chat):
    assert chat.finds("six or seven summers ago") == {"tram", "IMG_10420"}
    assert chat.finds("before covid", "in England") == {"IMG_1042"}


def test_a_second_rough_year_replaces_the_first(chat):
    assert chat.chips("about 2018", "about 2020") == ["2019 to 2021"]


@pytest.mark.parametrize(
    "message",
    [
        *("a covid test", "a lockdown haircut", "a recently painted wall", "the most recent"),
        *("fossils from millions of years ago", "about 2000 people", "3 or 4 dogs"),
    ],
)
def test_look_alikes_stay_descriptions(chat, message):
    reading = chat.say(message)
    assert (reading.text, reading.filters) == (message, ())
