import pytest


@pytest.mark.parametrize(
    ("message", "found"),
    [
        ("in the Work folder", {"IMG_1042", "IMG_10420"}),
        ("album called wedding", {"rings"}),
        ("旅行", {"temple"}),
        ("whatsapp photos", {"IMG-20191012-WA0001"}),
        ("IMG_1042", {"IMG_1042"}),
        ("img_104*", {"IMG_1042", "IMG_10420"}),
        ("tram.jpg", {"tram"}),
        ("the file named bazaar", {"bazaar"}),
        ("tagged sunset", {"temple"}),
        ("#sunset", {"temple"}),
        ('captioned "first steps"', {"anna"}),
        ("taken with my iphone", {"tram", "tower"}),
        ("shot on the Sony", {"rings"}),
        ("Canon 80D photos", {"ben"}),
        ("my Canon camera", {"ben"}),
        ("taken with a Nikon", set()),
        ("screenshots", {"screen"}),
    ],
)
def test_what_the_library_knows_can_be_asked_for(chat, message, found):
    assert chat.finds(message) == found
    assert chat.say(message).text == ""


def test_screenshots_can_be_left_out_and_let_back_in(chat):
    assert len(chat.finds("no screenshots")) == len(chat.photos) - 1
    assert chat.chips("no screenshots", "include screenshots") == []


def test_folders_above_the_added_one_are_not_part_of_the_library(chat):
    assert chat.finds("in the Kim folder") == set()
    assert chat.say("in the Kim folder").notes == ("No folder is called Kim.",)


@pytest.mark.parametrize(
    ("message", "kind"), [("wedding", "folder"), ("a red sunset", "tag"), ("a garden", "caption")]
)
def test_a_word_that_is_also_visual_only_boosts(chat, message, kind):
    reading = chat.say(message)
    assert (reading.text, reading.filters) == (message, ())
    assert [boost.kind for boost in reading.boosts] == [kind]


def test_what_is_ruled_out_is_not_boosted(chat):
    assert chat.say("not the wedding").boosts == ()
