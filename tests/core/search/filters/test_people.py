import pytest


@pytest.mark.parametrize(
    ("messages", "found"),
    [
        (["Anna"], {"anna", "both"}),
        (["anna and ben"], {"both"}),
        (["Anna or Ben"], {"anna", "ben", "both"}),
        (["Anna Smith but not Ben"], {"anna"}),
        (["Anna", "with Ben"], {"both"}),
        (["Anna", "or Rose"], {"anna", "both", "rose"}),
        (["Anna", "I meant Ben"], {"ben", "both"}),
        (["photos of my grandmother"], {"tree"}),
    ],
)
def test_tagged_people_combine(chat, messages, found):
    assert chat.finds(*messages) == found


def test_an_unknown_name_is_not_bluffed(chat):
    reading = chat.say("photos of Sarah at the beach")
    assert (reading.text, reading.filters) == ("photos of a person at the beach", ())
    assert reading.notes == ("No photo is tagged Sarah, so photos of a person are shown instead.",)


def test_another_surname_is_another_person(chat):
    reading = chat.say("Anna Jones")
    assert reading.filters == ()
    assert "Anna Jones" in reading.notes[0]


def test_someone_need_not_be_in_a_photo_of_their_dog(chat):
    reading = chat.say("Anna's dog")
    assert (reading.filters, reading.notes) == ((), ())
    assert [boost.label for boost in reading.boosts] == ["Anna Smith"]
