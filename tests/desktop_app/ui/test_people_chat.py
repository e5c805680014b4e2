"""Naming faces in the window's chat, and answering its questions with a click."""

import pytest

from tests.faces import add_faces

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

ANNA = ["blue0.jpg", "red0.jpg", "red1.jpg"]


@pytest.fixture
def family(user, fake_workspace, colours):
    who = {"red0": ["anna"], "red1": ["anna"], "blue0": ["anna", "tom"], "green0": ["tom"]}
    add_faces(fake_workspace, {colours / f"{name}.jpg": faces for name, faces in who.items()})
    return fake_workspace.collection.people


def test_a_click_on_a_face_names_an_unknown_person_and_finds_them(user, family):
    asked = user.say("photos of Anna")
    assert asked.reply.text() == "I don't know Anna yet. Is Anna one of these?"
    assert [each.accessibleName() for each in asked.options.faces] == ["The first", "The second"]
    assert not asked.description.isVisible()
    user.until(asked.options.faces[0].isVisible)
    user.click(asked.options.faces[0])
    found = user.answered()
    user.until(lambda: sorted(user.names()) == ANNA)
    assert [chip.label.text() for chip in user.chips(found)] == ["Anna"]
    assert not asked.options.isVisible()


def test_the_selected_photos_faces_are_offered_when_it_is_unclear_who_is_meant(user, family):
    user.select("blue0.jpg")
    asked = user.say("that's my brother Tom")
    user.until(asked.options.faces[1].isVisible)
    user.click(asked.options.faces[1])
    assert "the one on the right is your brother Tom" in user.answered().reply.text()
    assert family.current().named("Tom").photos == 2
    user.say("undo")
    assert family.current().named("Tom") is None


def test_none_of_the_faces_can_be_chosen(user, family):
    [none] = user.say("photos of Anna").options.words
    user.until(none.isVisible)
    user.click(none)
    assert "this is Anna" in user.answered().reply.text()
    assert family.current().named("Anna") is None
