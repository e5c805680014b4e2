"""No date, place or name is half read in silence. Today is 12 March 2025."""

from dataclasses import replace

import pytest

from core.search.filters import Vocabulary
from core.search.understanding import act_reader
from core.speech import speaking


@pytest.mark.parametrize(
    ("said", "chips"),
    [
        ("12-Oct-2019", ["12 October 2019"]),
        ("3/Feb/17", ["3 February 2017"]),
        ("Oct-12-2019", ["12 October 2019"]),
        ("2019-Oct-12", ["12 October 2019"]),
        ("12oct2019", ["12 October 2019"]),
        ("2019:10:12", ["12 October 2019"]),
        ("2019-10-12T10:00", ["12 October 2019"]),
        ("Saturday, October 12, 2019", ["12 October 2019"]),
        ("the twelfth of October 2019", ["12 October 2019"]),
        ("more than 5 years ago", ["until 2020"]),
        ("photos older than 3 years", ["until 2022"]),
        ("from 2019 on", ["since 2019"]),
        ("2019+", ["since 2019"]),
        ("2019..2021", ["2019 to 2021"]),
        ("2018 to 20", ["2018 to 2020"]),
        ("Jan-Mar 2019", ["January 2019 to March 2019"]),
        ("2019-March 2020", ["2019 to March 2020"]),
        ("after 2018 and before 2020", ["after 2018 and before 2020"]),
        ("24th and 25th December 2021", ["24 December 2021 or 25 December 2021"]),
        ("May 3 & 5, 2024", ["3 May 2024 or 5 May 2024"]),
        ("spring and summer 2019", ["Spring 2019 or Summer 2019"]),
        ("24-26.12.2021", ["24 December 2021 to 26 December 2021"]),
        ("our last night in Rome", ["18 July 2022", "Rome"]),
        ("my last day in France in 2019", ["12 October 2019", "France"]),
        ("our first summer in Lisbon", ["Summer 2019", "Lisbon"]),
        ("last night", ["11 March 2025"]),
        ("the last Sunday of May 2024", ["26 May 2024"]),
        ("last week of July 2019", ["Late July 2019"]),
        ("the last 3 months of 2019", ["October 2019 to December 2019"]),
        ("Q3 2019", ["July 2019 to September 2019"]),
        ("week 28 2019", ["8 July 2019 to 14 July 2019"]),
        ("the day after Christmas 2021", ["26 December 2021"]),
        ("the night before Christmas 2021", ["24 December 2021"]),
        ("the weekend before Christmas 2021", ["18 December 2021 to 19 December 2021"]),
        ("the month after July 2019", ["August 2019"]),
        ("the week of 12 October 2019", ["7 October 2019 to 13 October 2019"]),
        ("Good Friday 2019", ["19 April 2019"]),
        ("a year ago today", ["12 March 2024"]),
        ("xmas 21", ["Christmas 2021"]),
        ("summer of 69", ["Summer 1969"]),
        ("winter 19/20", ["Winter 2019/20"]),
        ("Paris '19", ["Paris", "2019"]),
        ("in 1908", ["1908"]),
        ("June 1850", ["June 1850"]),
        ("San Francisco CA", ["San Francisco, California"]),
        ("kyoto, jp", ["Kyoto, Japan"]),
        ("Paris TX", ["Paris, Texas"]),
        ("Paris OR Rome", ["Paris or Rome"]),
        ("Paris, OK?", ["Paris"]),
        ("nice in may", ["Nice", "May"]),
        ("when was I not in Munich?", ["not Munich"]),
    ],
)
def test_every_word_is_read(chat, said, chips):
    reading = chat.say(said)
    assert ([each.label for each in reading.filters], reading.text) == (chips, "")


@pytest.mark.parametrize(
    "said",
    [
        "Lake Louise",
        "hiking at lake Louise",
        "Port Douglas at dusk",
        "Martha's Vineyard",
        "Lake Anna",
        "Charlotte NC",
        "a dog named Paris",
        "a cat called Louise",
        "a boat named Anna",
        "a cake shaped like Italy",
        "a poster of Paris",
        "Paris themed party",
        "room 2019",
        "a boy over 5 years old",
        "our last year at university",
        "a fall of 30",
        "a 5/10 rating",
        "a wintery scene",
        "a *really* big dog",
        "Will Smith",
    ],
)
def test_a_description_stays_whole(chat, said):
    reading = chat.say(said)
    assert (reading.filters, reading.text, reading.notes) == ((), said, ())


def test_a_city_filters_before_a_word_with_a_capital(chat):
    assert (chat.chips("Kyoto Temples"), chat.say("Kyoto Temples").text) == (["Kyoto"], "Temples")


def test_a_question_keeps_its_not(chat):
    question = act_reader.read("when were we not in Munich?", Vocabulary(chat.photos), None, False)
    assert chat.chips(question.subject) == ["not Munich"]


def test_the_last_day_is_that_of_the_place_in_force(chat):
    assert chat.finds("in France", "our last day there") == {"sea"}


def test_the_nineteenth_century_has_decades(chat_about):
    assert chat_about(("old.jpg", "1894-05-01"), ("new.jpg", "2020-01-01")).finds("the 1890s") == {
        "old"
    }


@pytest.mark.parametrize(
    ("said", "remark"),
    [
        ("Ocotber 2019", "I read “Ocotber 2019” as October 2019."),
        ("a tree, Chirstmas 2021", "I read “Chirstmas 2021” as Christmas 2021."),
        ("Juyl 2019", "I read “Juyl 2019” as July 2019."),
        ("two yeasr ago", "I read “two yeasr ago” as 2023."),
        ("a tram in Lisbn", "I read “Lisbn” as Lisbon."),
        ("Sunday 2019", "I read the date as 2019, and did not take “Sunday” as a part of it."),
    ],
)
def test_the_reply_says_how_doubtful_words_were_read(chat, said, remark):
    assert chat.say(said).remarks == (remark,)


@pytest.mark.parametrize(
    ("said", "taken", "other"),
    [
        ("03/04/2019", "3 April 2019", "4 March 2019"),
        ("since 03/04/2019", "since 3 April 2019", "since 4 March 2019"),
        ("on 12/10", "12 October", "10 December"),
    ],
)
def test_the_other_reading_is_one_message_away(chat, said, taken, other):
    reading = chat.say(said)
    assert chat.chips(said) == [taken]
    assert taken in reading.remarks[0]
    assert len(reading.other_readings) == 1
    assert chat.chips(said, *reading.other_readings) == [other]


def test_a_month_and_two_digits_are_what_the_library_has(chat, chat_about):
    assert chat.chips("Oct 19") == ["October 2019"]
    both = chat_about(("a.jpg", "2019-10-12"), ("b.jpg", "2022-10-19"))
    assert both.finds("Oct 19") == {"b"}
    assert both.finds("Oct 19", *both.say("Oct 19").other_readings) == {"a"}


def test_last_night_in_a_city_left_long_ago_offers_yesterday(chat):
    assert chat.finds("last night in Rome") == {"rings"}
    assert chat.say("last night in Rome").other_readings == ("11 March 2025",)


def test_the_other_reading_is_in_the_language_of_the_turn(chat):
    with speaking("de"):
        assert chat.say("03/04/2019").other_readings == ("4. März 2019",)


@pytest.mark.parametrize("said", ["13/04/2019", "03/03/2019", "2019-04-03", "3.4.2019", "4 July"])
def test_a_plain_date_gets_no_remark(chat, said):
    assert chat.say(said).remarks == ()


@pytest.mark.parametrize(
    ("tag", "spellings"),
    [
        ("Иван Петров", ["Иван", "петров", "Петров Иван"]),
        ("José García", ["jose", "Garcia"]),
        ("Σοφία Παππά", ["σοφια"]),
        ("山田 太郎", ["山田", "太郎", "山田太郎"]),
        ("王小明", ["小明"]),
        ("प्रिया शर्मा", ["प्रिया"]),
        ("Lindqvist, Tova", ["Tova", "Tova Lindqvist", "Mrs Lindqvist"]),
        ("Jürgen Müller", ["Juergen", "muller"]),
        ("Jean-Luc Brown", ["Jean-Luc", "with Brown"]),
    ],
)
def test_a_tagged_person_is_found_by_any_part_of_the_name(chat, chat_about, tag, spellings):
    first = chat.named("ben")
    tagged = chat_about(replace(first, meta=replace(first.meta, people=(tag,))), chat.named("tram"))
    for said in spellings:
        assert (tagged.chips(said), tagged.say(said).text) == ([tag], "")
    assert tagged.chips("a brown dog") == tagged.chips("not brown") == []


@pytest.mark.parametrize("said", ["TC_*", "tc*", "*715", "files starting with TC"])
def test_a_star_stands_for_the_rest_of_any_name(chat_about, said):
    assert chat_about(("TC_00715.jpg", None), ("ETC_1.jpg", None)).finds(said) == {"TC_00715"}
