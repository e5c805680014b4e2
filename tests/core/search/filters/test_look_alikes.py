import json
import random
from datetime import datetime

import pytest

from core.library.store.photo import Photo
from core.media.metadata.fields import Metadata
from core.search.filters import Vocabulary, read


@pytest.mark.parametrize(
    "message",
    [
        *("a nice dog", "Nice dog", "in nice weather", "roast turkey", "turkey sandwich"),
        *("china plates", "a Paris Hilton poster", "a red London bus", "may be a dog"),
        *("march in the street", "number 2019 on his shirt", "a 1965 Mustang", "in his 20s"),
        *("this may not be it", "may I see more", "playing outside"),
        *("a man at work", "family at dinner", "a road trip", "papers in a red folder"),
        *("a canon", "taking a picture with an iPhone", "a wall tagged with graffiti"),
        *("a rose", "a Jack Russell", "a Golden Retriever", "Santa on a Harley", "granny squares"),
        *("Ein Hund mit Ball am Strand", "un perro en la montaña", "un perro en el río"),
        *("", "  ", '100% <b>"dog"</b> (.*[', "\udc80", "a dog  " * 280),
    ],
    ids=lambda message: ascii(message[:30]),
)
def test_look_alike_words_stay_visual(chat, message):
    reading = chat.say(message)
    assert (reading.text, reading.filters, reading.notes) == (message, (), ())


def test_no_jumble_of_filter_words_breaks_a_chat(chat):
    words = """not no or and also but in from the a between before after since until to last this
    ago two 0 31 999 1800 2019 2099 29 February March may winter Easter Christmas years days week
    early 90s 03/04/2021 99/99/99 2019/20 年 月 日 Paris France nice Anna Ben Sarah Grandma 's
    folder tagged captioned file named iPhone screenshots whatsapp anywhere any year forget gps
    without same IMG_1042 * # " ' , . - : ( % \\ 京都 ² ß İ maybe think sure I definitely about
    ish over covid recently few couple summers that day place trip another later next first ?"""
    rng, choices = random.Random(0), words.split()
    for _ in range(1000):
        messages = [" ".join(rng.choices(choices, k=rng.randint(1, 6))) for _ in range(3)]
        reading = chat.say(*messages, anchor=rng.choice([None, *chat.photos]))
        assert set(reading.added) <= set(reading.filters), messages
        assert all(filter.label for filter in reading.filters + reading.guesses), messages
        chat.passing(*messages)


def rows(shared, name):
    lines = (shared / "labels" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture
def home(shared):
    def photo(number, row):
        known = {name: row[name] for name in ("city", "country", "camera")}
        taken = datetime.fromisoformat(row["day"])
        meta = Metadata(1, 1, taken, keywords=tuple(row["keywords"]), **known)
        return Photo(number, f"/home/{row['path']}", "/home", 1, None, meta)

    return [photo(number, row) for number, row in enumerate(rows(shared, "home"))]


def test_every_place_day_and_camera_of_a_family_selects_exactly_its_photos(home, chat_about):
    chat = chat_about(*home)
    ways = {
        "in {}": lambda meta: meta.city,
        "from {}": lambda meta: meta.country,
        "taken with the {}": lambda meta: meta.camera,
        "on {}": lambda meta: f"{meta.taken:%d %B %Y}",
    }
    for phrase, value_of in ways.items():
        for value in {value_of(photo.meta) for photo in home} - {None}:
            expected = [photo for photo in home if value_of(photo.meta) == value]
            assert chat.passing(phrase.format(value)) == expected, value


def test_chats_about_what_photos_show_keep_their_words(shared, home):
    said = [turn["say"] for chat in rows(shared, "chats-train") for turn in chat["turns"]]
    for vocabulary in (Vocabulary(home), Vocabulary([])):
        readings = [(message, read(message, vocabulary)) for message in said]
        changed = [
            message
            for message, reading in readings
            if (reading.text != message or reading.notes)
            and {filter.kind for filter in reading.filters} not in ({"screenshot"}, {"person"})
        ]
        assert changed == []
