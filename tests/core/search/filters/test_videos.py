"""Wishes for videos and for none, and the descriptions that only look like them."""

import pytest

from core.search.filters import dump, load
from tests.core.search.filters.conftest import photo

ROME = "Rome/Lazio/Italy/IT"


@pytest.fixture
def chat(chat_about):
    return chat_about(
        photo("Videos/still.jpg", "2019-05-01", ROME, people=("Anna",)),
        photo("rome.mp4", "2019-05-01", ROME, people=("Anna",), duration=3.0),
        photo("home.mov", "2021-05-01", duration=60.0),
    )


@pytest.mark.parametrize(
    ("message", "text", "chips"),
    [
        ("videos of the dog", "the dog", ["videos"]),
        ("  VIDEOS of the dog", "the dog", ["videos"]),
        ("dog vids", "dog", ["videos"]),
        ("the birthday clip", "the birthday", ["videos"]),
        ("a short clip of a dog", "a dog", ["videos"]),
        ("the video where the dog jumps", "the dog jumps", ["videos"]),
        ("the dog on video", "the dog", ["videos"]),
        ("recording of a storm", "a storm", ["videos"]),
        ("screenshot of a youtube video", "a youtube video", ["screenshots"]),
        ("the dog in a video", "the dog", ["videos"]),
        ("a dog jumping it was a video", "a dog jumping", ["videos"]),
        ("i want to watch a video of the dog", "the dog", ["videos"]),
        ("footage of a storm", "a storm", ["videos"]),
        ("clips from Rome", "", ["videos", "Rome"]),
        ("Rome clips", "", ["Rome", "videos"]),
        ("movies from 2019", "", ["videos", "2019"]),
        ("Anna’s videos", "", ["Anna", "videos"]),
        ("my favourite videos", "", ["favourites", "videos"]),
        ("videos not from Rome", "", ["videos", "not Rome"]),
        ("videos, not photos", "", ["videos"]),
        ("no photos", "", ["videos"]),
        ("Only photos.", "", ["no videos"]),
        ("just the pictures", "", ["no videos"]),
        ("no videos", "", ["no videos"]),
        ("no more videos", "", ["no videos"]),
        ("it wasnt a video", "", ["no videos"]),
        ("dog photos only", "dog", ["no videos"]),
        ("a dog, no clips", "a dog", ["no videos"]),
        ("stills of the dog", "the dog", ["no videos"]),
        ("only photos of Anna", "", ["Anna", "no videos"]),
        ("only the photos from Rome", "", ["Rome"]),
        ("photos and videos of the dog", "the dog", ["photos and videos"]),
        ("the Videos folder", "", ["Videos"]),
        ("rome.mp4", "", ["rome.mp4"]),
    ],
)
def test_a_wish_for_a_kind_is_a_filter(chat, message, text, chips):
    assert (chat.say(message).text, chat.chips(message)) == (text, chips)


@pytest.mark.parametrize(
    "message",
    [
        "photos of the dog",
        "a video game",
        "kids playing video games",
        "a video call",
        "a man watching a video",
        "a man recording a video",
        "a man taking pictures only",
        "a man is shooting a music video",
        "kids watch a video",
        "a girl shows her friend a video",
        "a laptop showing a video",
        "a tv with a video on it",
        "video art on a wall",
        "recording a song",
        "recording in a studio",
        "film on a table",
        "the only photo of a dog",
        "a paper clip",
        "hair clips",
        "a clip on a board",
        "a girl with a clip in her hair",
        "a woman clips a hedge",
        "clip art",
        "a movie poster",
        "at the movies",
        "shot on film",
        "film photos",
        "a recording studio",
    ],
)
def test_a_description_is_no_filter(chat, message):
    assert (chat.say(message).text, chat.chips(message)) == (message, [])


@pytest.mark.parametrize("message", ["a sign that says video", 'a sign saying "no videos"'])
def test_the_words_on_a_sign_ask_for_no_kind(chat, message):
    assert "video" not in [each.kind for each in chat.say(message).filters]


@pytest.mark.parametrize(
    ("messages", "found"),
    [
        (["videos", "in Rome"], "rome"),
        (["in 2019", "no videos"], "still"),
        (["in 2019", "no videos", "include videos"], "still rome"),
        (["videos", "only photos"], "still"),
        (["videos", "photos instead"], "still"),
        (["only photos", "videos"], "rome home"),
        (["videos", "photos too"], "still rome home"),
        (["videos", "not just videos"], "still rome home"),
        (["videos of the dog", "photos of the cat"], "still rome home"),
        (["videos too", "no videos"], "still"),
        (["I think it was a video"], "still rome home"),
    ],
)
def test_a_later_message_changes_the_kind(chat, messages, found):
    assert chat.finds(*messages) == set(found.split())


@pytest.mark.parametrize("message", ["videos", "no videos", "videos too"])
def test_the_filter_is_saved_and_loaded(chat, message):
    [filter] = chat.say(message).filters
    assert filter.kind == "video" and load(dump(filter)) == filter
