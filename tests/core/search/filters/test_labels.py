from datetime import date

import pytest

from core.library.index.events import Event
from core.search import filters
from core.search.understanding import languages
from core.speech import offer, speaking


@pytest.mark.parametrize(
    ("message", "code", "label"),
    [
        ("July 2019", "de", "Juli 2019"),
        ("in July", "es", "julio"),
        ("summer 2019", "zh", "2019年夏天"),
        ("winter 2019", "de", "Winter 2018/19 oder 2019/20"),
        ("Christmas 2021", "fr", "Noël 2021"),
        ("12 July 2019", "es", "12 de julio de 2019"),
        ("on 12 July", "zh", "7月12日"),
        ("before 2020", "de", "vor 2020"),
        ("after March 2020", "fr", "depuis avril 2020"),
        ("from 2018 to 2020", "de", "2018 bis 2020"),
        ("not in Germany", "es", "no Alemania"),
        ("in Munich or Lisbon", "de", "München oder Lissabon"),
        ("in Paris, France", "zh", "巴黎, 法国"),
        ("no screenshots", "fr", "sans captures d’écran"),
        ("in the folder Work", "fr", "Work"),
        ("with Ben", "zh", "Ben"),
    ],
)
def test_a_chip_is_translated_and_its_filter_stays_the_same(chat, message, code, label):
    with speaking(code):
        (filter,) = chat.say(message).filters
        assert filters.label(filter) == label
    assert chat.say(message).filters == (filter,)
    assert filters.label(filter) == filter.label


@pytest.mark.parametrize("code", ["de", "es", "fr", "zh"])
@pytest.mark.parametrize(
    "place",
    [
        "Krakow//Poland/PL",
        "Havana//Cuba/CU",
        "/Tuscany/Italy/IT",
        "//Hong Kong/HK",
        "//Saint Helena/SH",
    ],
)
def test_a_place_that_is_suggested_can_be_sent_back(chat_about, code, place):
    chat = chat_about(("there.jpg", None, place), ("here.jpg", None, "Berlin//Germany/DE"))
    with speaking(code):
        message = offer("In {place}", place=filters.spoken_place(place.strip("/").split("/")[0]))
    english = languages.read(message, code, filters.Vocabulary(chat.photos)).english
    assert chat.finds(english) == {"there"}


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("Munich and Vienna, October 2019", "München und Wien, Oktober 2019"),
        ("3 to 6 October 2019", "3. Oktober 2019 bis 6. Oktober 2019"),
        ("Munich, at last", "Munich, at last"),
    ],
)
def test_an_event_is_translated_unless_the_user_named_it(name, label):
    event = Event(name, date(2019, 10, 3), date(2019, 10, 6), None, 20, True, 0)
    with speaking("de"):
        assert filters.label(filters.event_filter(event)) == label
