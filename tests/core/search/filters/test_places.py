import pytest

from core.search.filters import Vocabulary, offers


@pytest.mark.parametrize(
    ("message", "found"),
    [
        ("show me photos from Paris", {"tower"}),
        ("FRANCE", {"tower", "sea"}),
        ("Paris, France", {"tower"}),
        ("Paris, Texas", set()),
        ("Paris or Rome", {"tower", "rings"}),
        ("ile de france", {"tower"}),
        ("in Bayern", {"tree"}),
        ("munchen", {"tree"}),
        ("in Lisboa", {"tram"}),
        ("in Stambul", {"bazaar"}),
        ("Türkiye", {"bazaar"}),
        ("from turkey", {"bazaar"}),
        ("京都", {"temple"}),
        ("in Italien", {"rings"}),
        ("in the UK", {"IMG_1042"}),
        ("England", {"IMG_1042"}),
        ("NYC", {"IMG_10420"}),
        ("in the U.S.A.", {"IMG_10420"}),
        ("in nice", {"sea"}),
        ("nice 2024", {"sea"}),
        ("Côte d'Azur", {"sea"}),
        ("our trip to Rome", {"rings"}),
        ("in Tokyo", set()),
        ("in Albuquerque", set()),
    ],
)
def test_places_answer_to_their_common_names(chat, message, found):
    assert chat.finds(message) == found
    assert chat.say(message).text == ""


def test_a_library_without_locations_says_that_it_cannot_tell(chat_about):
    reading = chat_about(("a.jpg", "2020-01-01")).say("a tram in Tokyo")
    assert (reading.text, reading.filters) == ("a tram in Tokyo", ())
    assert "Tokyo" in reading.notes[0]


def test_a_folder_stands_in_for_a_missing_location(chat_about):
    chat = chat_about(("Paris 2009/a.jpg", "2009-01-01"), ("Nice shots/b.jpg", "2009-01-01"))
    assert chat.finds("in Paris") == {"a"}
    assert chat.say("in Nice").filters == ()


def test_a_place_offers_the_photos_without_gps_from_the_same_days(chat):
    (offer,) = offers(chat.say("in Paris").filters, Vocabulary(chat.photos))
    for message in (offer, "also the ones without GPS", "add photos from those days too"):
        assert chat.finds("in Paris", message) == {"tower", "IMG-20191012-WA0001"}
        assert chat.say("in Paris", message).text == ""
    assert offers(chat.say("in Paris", offer).filters, Vocabulary(chat.photos)) == []
    assert offers(chat.say("in Rome").filters, Vocabulary(chat.photos)) == []
