import random
from datetime import date, timedelta

import pytest

from core.search.filters import Vocabulary, read


@pytest.mark.parametrize(
    ("message", "chip"),
    [
        ("July 2019", "July 2019"),
        ("that was summer 2019", "Summer 2019"),
        ("last summer", "Summer 2024"),
        ("last winter", "Winter 2024/25"),
        ("two years ago", "2023"),
        ("3 months ago", "December 2024"),
        ("yesterday", "11 March 2025"),
        ("last weekend", "8 March 2025 to 9 March 2025"),
        ("Christmas 2021", "Christmas 2021"),
        ("before 2020", "before 2020"),
        ("since March", "since March 2025"),
        ("between March and May", "March to May"),
        ("November to February 2020", "November 2019 to February 2020"),
        ("July or August 2019", "July 2019 or August 2019"),
        ("2018-2020", "2018 to 2020"),
        ("in the 2010s", "2010 to 2019"),
        ("late July 2019", "Late July 2019"),
        ("2021-04-03", "3 April 2021"),
        ("April 3rd, 2021", "3 April 2021"),
        ("in may", "May"),
        ("im Juli 2019", "July 2019"),
        ("julio de 2019", "July 2019"),
        ("juillet 2019", "July 2019"),
        ("2019年7月", "July 2019"),
        ("vor zwei Jahren", "2023"),
    ],
)
def test_dates_are_read_as_people_write_them(chat, message, chip):
    assert chat.chips(message) == [chip]
    assert chat.say(message).text == ""


def test_a_month_alone_means_every_year(chat):
    assert chat.finds("in July") == {"tram", "rings"}


def test_winter_runs_across_the_end_of_the_year(chat):
    assert chat.finds("winter 2019") == {"IMG_1042"}


def test_easter_moves(chat_about):
    chat = chat_about(("a.jpg", "2024-03-31"), ("b.jpg", "2019-04-21"), ("c.jpg", "2019-03-31"))
    assert chat.finds("taken at Easter") == {"a", "b"}
    assert chat.finds("Easter 2019") == {"b"}


def test_a_day_lasts_until_midnight(chat):
    assert "tower" in chat.finds("12 October 2019")


@pytest.mark.parametrize(("name", "chip"), [("en_US.UTF-8", "4 March"), ("en_GB.UTF-8", "3 April")])
def test_digits_follow_the_locale_and_the_chip_shows_the_reading(monkeypatch, name, chip):
    monkeypatch.setenv("LC_ALL", name)
    assert read("03/04/2021", Vocabulary([])).filters[0].label == f"{chip} 2021"
    assert read("25/12/2021", Vocabulary([])).filters[0].label == "25 December 2021"


@pytest.mark.parametrize("day", ["31/02/2021", "29 February 2021", "2021-13-01"])
def test_an_impossible_date_is_pointed_out(chat, day):
    reading = chat.say(f"a dog on {day}")
    assert (reading.text, reading.filters) == ("a dog", ())
    assert reading.notes == (f"There is no such date as {day}.",)


def test_a_season_boosts_until_a_cue_makes_it_filter(chat):
    reading = chat.say("trees in autumn")
    assert (reading.text, reading.filters) == ("trees in autumn", ())
    assert [boost.label for boost in reading.boosts] == ["Autumn"]
    assert chat.chips("trees last autumn") == ["Autumn 2024"]


def test_any_day_is_found_however_it_is_written(chat_about):
    rng = random.Random(0)
    for _ in range(50):
        day = date(1950, 1, 2) + timedelta(rng.randrange(27_000))
        chat = chat_about(*((f"{n}.jpg", str(day + timedelta(n))) for n in (-1, 0, 1)))
        for form in ("%Y-%m-%d", "%d/%m/%Y", "%d %B %Y", "%b %d, %Y", "%Y年%m月%d日"):
            assert chat.finds(day.strftime(form)) == {"0"}, day.strftime(form)
