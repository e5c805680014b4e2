"""Naming, finding and asking about people in the chat, on photos with made-up faces."""

import os

import pytest

from core.library.index.faces import FaceReader
from core.search import filters
from core.search.understanding.request import Request
from tests.core.search.test_acts import GRANDMA, ROME, say, shot
from tests.faces import add_faces
from tests.fakes import index, paint

PHOTOS = {
    "anna": ("red", 2018, "a"),
    "anna19": ("blue", 2019, "a"),
    "anna20": ("green", 2020, "a"),
    "pair": ("blue", 2021, "a t"),
    "tom": ("red", 2022, "t"),
    "trio": ("green", 2017, "m a t"),
    "couple": ("red", 2016, "k a"),
    "kim": ("yellow", 2015, "k"),
    "crowd": ("yellow", 2014, "u v w x y z"),
    "tagged": ("green", 2013, ""),
    "empty": ("blue", 2012, ""),
}
ANNA = {"anna", "anna19", "anna20", "pair", "trio", "couple"}
TOM = {"pair", "tom", "trio"}


@pytest.fixture
def folder(fake_workspace, tmp_path):
    for name, (colour, year, _) in PHOTOS.items():
        paint(tmp_path / f"{name}.jpg", colour, **shot(f"{year}-06-01 12:00:00", ROME, "EOS"))
    (tmp_path / "tagged.xmp").write_bytes(GRANDMA)
    index(fake_workspace, tmp_path)
    return tmp_path


@pytest.fixture
def chat(fake_workspace, folder):
    add_faces(fake_workspace, {folder / f"{n}.jpg": who.split() for n, (*_, who) in PHOTOS.items()})
    return fake_workspace.conversation(use_llm=False, use_cast=False)


@pytest.fixture
def about(chat, folder):
    """Sends messages in a new search, the first with a photo attached."""

    def send(photo, first, *later):
        answer = chat.ask(Request(first, (str(folder / f"{photo}.jpg"),), new=True))
        return say(chat, *later) if later else answer

    return send


@pytest.fixture
def finds(chat):
    def search(first, *later):
        answer = chat.ask(Request(first, new=True))
        return found(say(chat, *later) if later else answer)

    return search


@pytest.fixture
def family(about):
    about("anna", "this is Anna")
    about("tom", "that's my brother Tom")
    about("trio", "the one on the left is Mum")
    about("kim", "that's me")


@pytest.fixture
def named(fake_workspace):
    people = fake_workspace.collection.people
    return lambda: {each.name: each.photos for each in people.current().listed() if each.name}


def found(answer):
    return {stem(result.photo.path) for result in answer.results if result.match}


def stem(path):
    return os.path.basename(path)[:-4]


def test_named_people_are_found_in_many_ways(family, finds):
    expected = {
        "Anna": ANNA,
        "photos of anna": ANNA,
        "Anna in 2019": {"anna19"},
        "Anna and Tom": {"pair", "trio"},
        "Anna without Tom": ANNA - TOM,
        "Anna alone": {"anna", "anna19", "anna20"},
        "only Anna": {"anna", "anna19", "anna20"},
        "Tom not alone": {"pair", "trio"},
        "my brothers": TOM,
        "photos I'm in": {"kim", "couple"},
        "Tom on his own": {"tom"},
        "just Anna and Tom": {"pair"},
        "Anna and Tom and nobody else": {"pair"},
        "Anna|with Tom|just the two of them": {"pair"},
        "only Anna|with Tom": {"pair", "trio"},
        "Tom|by himself": {"tom"},
        "just the two of us": {"couple"},
        "my brother": TOM,
        "my little brother Tom": TOM,
        "Mum": {"trio"},
        "mom": {"trio"},
        "photos of my mother": {"trio"},
        "photos of me": {"kim", "couple"},
        "me": {"kim", "couple"},
        "Anna and I": {"couple"},
        "me and Anna": {"couple"},
        "show me Tom": TOM,
        "Anna without me": ANNA - {"couple"},
        "my grandmother": {"tagged"},
    }
    assert {messages: finds(*messages.split("|")) for messages in expected} == expected


def test_a_person_and_a_description_combine(family, chat):
    answer = chat.ask(Request("my brother in red", new=True))
    assert [each.label for each in answer.intent.filters] == ["Tom"]
    assert (answer.intent.description, found(answer)) == ("in red", {"tom"})


@pytest.mark.parametrize("name", ["Rose", "Bo", "Zoë", "李明", "Will", "Paris Hilton", "O'Neil"])
def test_any_name_that_the_user_gave_is_found_in_any_case(about, finds, name):
    about("tom", f"his name is {name}")
    for typed in (name, name.lower(), name.upper(), f"photos of {name.lower()}"):
        assert finds(typed) == TOM, typed


def test_words_that_only_look_like_a_known_person_stay_visual(family, about, chat):
    about("crowd", "the one on the left is Rose")
    for message in (
        "a rose",
        "mother and child",
        "rose garden",
        "a wall in front of me",
        "Anna's brother",
        "show me red",
    ):
        assert chat.ask(Request(message, new=True)).intent.filters == (), message


def test_a_filter_outlasts_a_rename_and_the_former_name_still_finds(
    family, chat, finds, fake_workspace
):
    [saved] = map(filters.dump, chat.ask(Request("Tom", new=True)).intent.filters)
    people = fake_workspace.collection.people
    people.naming.name(people.current().named("Tom"), "Thomas")
    assert found(chat.ask(Request(add=filters.load(saved), new=True))) == TOM
    assert finds("Tom") == finds("Thomas") == finds("my brother") == TOM


def test_faces_and_tags_select_together_without_the_refused(about, finds):
    about("tom", "this is Grandma")
    assert finds("Grandma") == TOM | {"tagged"}
    about("tagged", "that's not Grandma")
    about("pair", "that's not Grandma")
    assert finds("Grandma") == {"tom", "trio"}


def test_a_search_that_names_nobody_reads_no_faces(family, finds, monkeypatch):
    monkeypatch.setattr(FaceReader, "current", lambda self: pytest.fail("the faces were read"))
    assert finds("blue in 2019", "that's not it", "go back") == {"anna19"}


def test_naming_says_what_it_did_and_is_undone(about, chat, named):
    answer = about("tom", "that's my brother Tom")
    assert answer.act == "command"
    assert answer.reply == "Noted: this is your brother Tom. I know 3 photos of Tom."
    assert say(chat, "undo").reply.startswith("Undone.")
    assert named() == {"Grandma": 1}


@pytest.mark.parametrize(
    ("photo", "messages", "expected"),
    [
        ("pair", "this is Tom|the second", {"Tom": 3}),
        ("pair", "this is Tom|2", {"Tom": 3}),
        ("pair", "this is Anna|left", {"Anna": 6}),
        ("trio", "this is Tom|the one on the right", {"Tom": 3}),
        ("trio", "this is Tom|7|the last one", {"Tom": 3}),
        ("pair", "this is Tom|not sure", {}),
        ("pair", "this is Tom|the first one is Anna", {"Anna": 6}),
        ("pair", "that's Tom and Anna|right", {"Anna": 6, "Tom": 3}),
        ("pair", "that's Anna and Tom, left to right", {"Anna": 6, "Tom": 3}),
        ("pair", "that's Anna and Tom, left to right|undo", {}),
        ("pair", "Anna is on the left|and this is Tom", {"Anna": 6, "Tom": 3}),
        ("trio", "that's Anna and Tom, left to right", {}),
        ("trio", "that's Mum and Tom|left|left", {"Mum": 1}),
        ("crowd", "this is Joe|the sixth from the left", {"Joe": 1}),
        ("tom", "this is uncle Joe", {"Uncle Joe": 3}),
        ("tom", "this is Tom|that's not Tom", {"Tom": 2}),
        ("tom", "this is Tom|that's not Tom|undo", {"Tom": 3}),
        ("tom", "this is Tom|that's not Tom, it's Ben", {"Tom": 2, "Ben": 1}),
        ("tom", "that's my brother|my brother's name is Tom", {"Tom": 3}),
        ("tom", "this is Mary|this is Mum", {"Mary": 3}),
        ("tom", "who is this?|it's Tom", {"Tom": 3}),
        ("empty", "this is Tintagel", {}),
        ("tom", "this is Tom|this is paella", {"Tom": 3}),
    ],
)
def test_the_right_face_is_named(about, named, photo, messages, expected):
    about(photo, *messages.split("|"))
    assert named() == {"Grandma": 1, **expected}


def test_a_result_is_named_by_its_number_and_the_search_stays(chat, named):
    before = say(chat, "before 2019")
    answer = say(chat, "#4 is Kim")
    assert (answer.intent, named()["Kim"]) == (before.intent, 2)


def test_a_wrong_result_is_taken_from_whoever_is_sought(family, chat, finds):
    assert finds("my brother", "#2 is not him") == {"tom", "trio"}
    assert found(say(chat, "undo")) == TOM


def test_saying_that_is_me_again_adds_to_my_photos(about, chat, finds):
    about("kim", "that's me")
    about("tom", "that's me too")
    assert finds("me") == {"kim", "couple"} | TOM
    about("anna", "that's me", "undo")
    assert finds("me") == {"kim", "couple"} | TOM


def test_a_relation_can_be_given_afterwards(about, finds):
    about("tom", "this is Tom", "Tom is my brother")
    about("pair", "the one on the left is Anna", "she's my wife")
    assert (finds("my brother"), finds("my wife")) == (TOM, ANNA)


def test_an_unclear_face_is_asked_about_and_each_option_chooses_its_face(about, chat):
    question = about("trio", "this is Joe").question
    assert question.text == "Which one is Joe?"
    assert len(question.options) == 3
    assert len(about("crowd", "this is Joe").question.options) == 4
    for photo in ("trio", "crowd"):
        for option in about(photo, "this is Joe").question.options:
            about(photo, "this is Joe", option.text)
            assert chat.current.outcome.face.box == option.face.box
            say(chat, "undo")


def test_a_photo_without_a_face_says_why(fake_workspace, folder):
    chat, path = fake_workspace.conversation(False, False), str(folder / "tom.jpg")
    reply = chat.ask(Request("this is Tom", (path,))).reply
    assert "not looked for faces in tom.jpg" in reply
    assert (fake_workspace.collection.people.missing_model() or "") in reply
    add_faces(fake_workspace, {path: []})
    assert chat.ask(Request("this is Tom", (path,))).reply == "I found no face in tom.jpg."


def test_an_unknown_name_gets_help_and_then_its_search(chat, named):
    answer = say(chat, "Anna in 2019")
    assert answer.reply == "I don't know Anna yet. Is Anna one of these?"
    assert (answer.act, answer.matches, len(answer.question.options)) == ("search", 0, 4)
    answer = say(chat, answer.question.options[0].text)
    assert (found(answer), answer.question, named()["Anna"]) == ({"anna19"}, None, 6)
    say(chat, "undo")
    assert "Anna" not in named()


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("my brother", "I don't know your brother yet. Is he one of these?"),
        ("photos of me", "I don't know you yet. Are you one of these?"),
        ("Mum", "I don't know Mum yet. Is she one of these?"),
        ("my brother Tom", "I don't know Tom yet. Is he one of these?"),
        ("uncle Joe", "I don't know Uncle Joe yet. Is he one of these?"),
    ],
)
def test_an_unknown_relative_gets_help_too(chat, finds, message, text):
    assert say(chat, message).question.text == text
    assert found(say(chat, "2")) == finds(message) == TOM


def test_two_unknown_names_are_asked_for_in_turn(chat):
    assert say(chat, "Anna and Tom", "1").question.text.startswith("I don't know Tom yet.")
    assert found(say(chat, "the first")) == {"pair", "trio"}


def test_a_question_about_an_unknown_name_is_answered_once_it_is_known(chat):
    answer = say(chat, "when did I last see Tom?", "the second")
    assert (answer.act, answer.fact.value) == ("answer", "2022-06-01")


@pytest.mark.parametrize("message", ["none of them", "not sure", "a blue wall"])
def test_a_question_back_need_not_be_answered(chat, named, message):
    assert say(chat, "photos of Anna", message).question is None
    assert named() == {"Grandma": 1}


def test_without_any_faces_an_unknown_name_is_told_why(fake_workspace, folder):
    answer = say(fake_workspace.conversation(False, False), "photos of Anna")
    assert (answer.act, answer.question) == ("search", None)
    assert "No photo is tagged Anna" in answer.reply
    assert (fake_workspace.collection.people.missing_model() or "") in answer.reply


def test_more_of_someone_needs_no_name(about, chat):
    answer = about("tom", "more of him")
    assert (found(answer), answer.intent.like) == (TOM, ())
    [saved] = map(filters.dump, answer.intent.filters)
    assert found(chat.ask(Request(add=filters.load(saved), new=True))) == TOM
    assert found(about("trio", "more of her in 2019", "the middle one")) == {"anna19"}
    assert found(about("pair", "more of the one on the right")) == TOM
    assert found(about("pair", "the one on the left is Anna", "more of her")) == ANNA
    assert found(about("tom", "this is Tom, show me more of him")) == TOM


@pytest.mark.parametrize(
    ("photo", "message", "reply", "value"),
    [
        ("trio", "who is this?", "That is Mum, Anna and Tom, from left", ["Mum", "Anna", "Tom"]),
        ("crowd", "who is this?", "6 people without a name", None),
        ("empty", "who is this?", "I found no face", None),
        ("tagged", "who is this?", "Grandma is in", ["Grandma"]),
        ("pair", "who is on the left?", "The one on the left is Anna.", ["Anna"]),
        ("pair", "who's in the middle?", "none in that place", None),
        ("tom", "is that tom", "Yes.", ["Tom"]),
        ("anna", "is that my brother?", "No. That is Anna.", ["Anna"]),
        ("pair", "is that Tom on the left?", "No.", ["Anna"]),
        ("crowd", "is Tom in this photo?", "Not as far as I know.", None),
        ("tom", "is that Sarah?", "I don't know Sarah yet.", ["Tom"]),
    ],
)
def test_a_question_about_a_photos_faces(family, about, photo, message, reply, value):
    answer = about(photo, message)
    assert (answer.act, answer.fact and answer.fact.value) == ("answer", value)
    assert reply in answer.reply


def test_questions_about_a_person_carry_their_photos(family, chat):
    for message, value, photos in (
        ("when did I last see Tom?", "2022-06-01", {"tom"}),
        ("when did I first see my brother", "2017-06-01", {"trio"}),
        ("how many photos of Anna do I have?", 6, ANNA),
        ("how many photos of me are there", 2, {"kim", "couple"}),
        ("who was with us in 2021?", ["Anna", "Tom"], {"pair"}),
    ):
        fact = chat.ask(Request(message, new=True)).fact
        assert (fact.value, set(map(stem, fact.photos))) == (value, photos), message
    assert say(chat, "how many photos of Anna and me?").reply == "You have 1 photo of Anna and you."
    assert say(chat, "who is my brother?").fact.value == ["Tom"]


def test_a_reopened_conversation_repeats_nothing_and_goes_on(about, chat, fake_workspace, named):
    about("tom", "this is Tom", "photos of Anna")
    history, people = fake_workspace.history, fake_workspace.collection.people
    history.save(chat)
    people.naming.name(people.current().named("Tom"), "Thomas")
    reopened = history.open(chat.id, False, False)
    answers = [reopened.refresh(turn) for turn in reopened.turns]
    assert answers[-1].question == chat.current.answer.question
    assert named() == {"Grandma": 1, "Thomas": 3}
    assert found(say(reopened, "the first")) == ANNA
    history.save(reopened)
    say(history.open(chat.id, False, False), "undo")
    assert "Anna" not in named()
