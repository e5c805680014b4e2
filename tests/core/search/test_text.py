"""Searches and questions on the words in photos, which are stored here as if they had been read."""

import pytest

from core.search import filters
from core.values import Request
from tests.fakes import dated, index, names, paint
from tests.texts import write

WORDS = {
    "hardware": [
        "MURPHY'S HARDWARE",
        "12 Quay Street",
        "Leeds LS1 4AB",
        "Fax 0113 496 0999 Tel: 0113 496 0123",
        "www.murphys.example.com help@murphys.example.com",
        "Date 06/03/2018",
        "Subtotal 40.00",
        "VAT total 8.00",
        "TOTAL £48.00",
        "Cash 50.00",
        "Change 2.00",
    ],
    "bakery": ["Café Zürich", "Thank you", "Amount due", "7,20 €"],
    "wifi": ["Wi-Fi: Guest", "Password: tulip<b>42"],
    "harbour": ["WELCOMETOTHE", "HARB0UR"],
    "gate7": ["GATE 7", "SEAT 12"],
    "gate12": ["Gate 12", "No parking"],
    "paint": ["RED"],
    "house": ["HOUSE size brand", "INDIANA", "出口 OK"],
}


@pytest.fixture
def chat(fake_workspace, tmp_path):
    for name in WORDS:
        paint(tmp_path / f"{name}.jpg", "blue", **dated("2019-05-01"))
    paint(tmp_path / "tomato.jpg", "red")
    paint(tmp_path / "first steps.jpg", "green")
    index(fake_workspace, tmp_path)
    write(fake_workspace, WORDS)
    conversation = fake_workspace.conversation(use_llm=False)
    return lambda say, new=False: conversation.ask(Request(say, new=new))


def matched(answer):
    return [name.removesuffix(".jpg") for name in names(answer.results[: answer.matches])]


def test_words_count_in_every_search(chat):
    for say, name, line in [
        ("receipt from the hardware shop", "hardware", "MURPHY'S HARDWARE"),
        ("the wifi password", "wifi", "Password: tulip<b>42"),
        ("Murphy", "hardware", "MURPHY'S HARDWARE"),
        ("murphys hardware", "hardware", "MURPHY'S HARDWARE"),
        ("indiana", "house", "INDIANA"),
        ("CAFE ZURICH", "bakery", "Café Zürich"),
        ("harbour", "harbour", "HARB0UR"),
        ("gate 12", "gate12", "Gate 12"),
        ("出口", "house", "出口 OK"),
        ("48.00", "hardware", "TOTAL £48.00"),
        ("7,20 €", "bakery", "7,20 €"),
    ]:
        answer = chat(say, new=True)
        assert (matched(answer)[:1], answer.intent.filters) == ([name], ()), say
        assert answer.results[0].part.text == line
        scores = [result.score for result in answer.results]
        assert scores == sorted(scores, reverse=True) and len(scores) == len(WORDS) + 2


def test_quotes_and_that_says_demand_words(chat):
    for say, found in [
        ("the sign that says harbour", ["harbour"]),
        ("a sign saying Welcome to the harbour.", ["harbour"]),
        ("photos with the word hardw", ["hardware"]),
        ("“gate 12”", ["gate12"]),
        ("'ok'", ["house"]),
        ('"thank you"', ["bakery"]),
        ("the one that says no parking", ["gate12"]),
        ("sign that says indiana from 2019", ["house"]),
        ('something with "zurich cafe" written on it', ["bakery"]),
        ('"first steps"', ["first steps"]),
        ('a sign that says "zebra"', []),
        ("that says horse", []),
        ("a sign that says welcome to narnia", []),
        ('"gate 1"', []),
        ("a sign that reads the book", []),
        ("a sign that says the menu says gate", []),
        ('"NEAR(a* OR ^b) %"', []),
    ]:
        answer = chat(say, new=True)
        assert (answer.act, matched(answer)) == ("search", found), say
        [demand] = [each for each in answer.intent.filters if each.kind == "text"]
        assert filters.load(filters.dump(demand)) == demand
        assert answer.reply.startswith("Found" if found else "No match")


def test_not_every_quote_or_saying_demands_words(chat):
    for say in (
        "a man saying goodbye",
        "my son says it was a red one",
        "a girl reading a book",
        "a girl that reads a newspaper",
        "people as they read books",
        "students saying hello",
        "that said, show me red",
        'a 12" pizza and a 14" plate',
        "rock 'n' roll in the kids' room",
    ):
        assert chat(say, new=True).intent.filters == (), say


def test_a_demand_can_be_sorted_and_asked_about(chat):
    answer = chat("the sign that says gate, oldest first")
    assert (answer.matches, answer.intent.sort) == (2, "oldest")
    assert chat("how many photos say gate?", new=True).fact.value == 2
    assert chat("when was the sign that says indiana taken?", new=True).fact.value == "2019-05-01"


def test_a_demand_is_kept_in_a_saved_conversation_and_a_saved_search(chat, fake_workspace):
    conversation = fake_workspace.conversation(use_llm=False)
    conversation.ask(Request("the sign that says gate"))
    intent = conversation.ask(Request('not "parking"')).intent
    conversation.ask(Request("what does it say?"))
    fake_workspace.history.save(conversation)
    reopened = fake_workspace.history.open(conversation.id, use_llm=False)
    assert matched(reopened.ask(Request("from 2019"))) == ["gate7"]
    album = fake_workspace.collection.save_search("Gates", intent)
    assert [photo.path[-9:] for photo in fake_workspace.collection.photos(album)] == ["gate7.jpg"]


def test_unquoted_words_can_be_alternatives(chat):
    assert set(matched(chat("that says gate or indiana"))) == {"gate12", "gate7", "house"}


def test_other_words_replace_those_demanded(chat):
    assert matched(chat("that says gate")) == ["gate12", "gate7"]
    assert matched(chat('not "parking"')) == ["gate7"]
    assert matched(chat("that says guest")) == ["wifi"]


def test_a_sign_that_names_a_thing_does_not_outrank_the_thing(chat):
    assert matched(chat("red")) == ["tomato", "paint"]
    assert matched(chat("the sign that says red", new=True)) == ["paint"]


def test_a_photo_is_found_by_its_words_before_it_has_a_vector(fake_workspace, tmp_path):
    fake_workspace.library.add_folder(paint(tmp_path / "sign.jpg", "red").parent)
    scheduler = fake_workspace.scheduler(lambda progress: None)
    scheduler.analysers.limit_to([])
    scheduler.catch_up()
    write(fake_workspace, {"sign": ["Harbour"]})
    for say in "harbour", "the sign that says harbour":
        assert matched(fake_workspace.conversation(use_llm=False).ask(Request(say))) == ["sign"]


def test_a_reply_owns_up_to_unread_photos(fake_workspace, tmp_path):
    index(fake_workspace, paint(tmp_path / "sign.jpg", "red").parent)
    conversation = fake_workspace.conversation(use_llm=False)
    answer = conversation.ask(Request("a red sign that says harbour"))
    assert answer.intent.filters == () and "by appearance" in answer.reply
    write(fake_workspace, {"sign": None})
    answer = conversation.ask(Request("a red sign that says harbour", new=True))
    assert not answer.matches and "yet to be read in 1 photo" in answer.reply


def test_questions_are_answered_from_the_words_and_quote_the_line(chat):
    chat("hardware")
    for say, value, line in [
        ("how much was it?", "£48.00", "TOTAL £48.00"),
        ("whats the total", "£48.00", "TOTAL £48.00"),
        ("What’s the phone number?", "0113 496 0123", "Tel: 0113 496 0123"),
        ("what's the date on the receipt?", "06/03/2018", "Date 06/03/2018"),
        ("what is their address?", "12 Quay Street, Leeds LS1 4AB", "12 Quay Street"),
        ("what's the email address?", "help@murphys.example.com", "help@"),
        ("can you tell me the website", "www.murphys.example.com", "www."),
        ("what does it say?", "\n".join(WORDS["hardware"]), "Quay Street"),
    ]:
        answer = chat(say)
        assert (answer.act, answer.fact.kind, answer.fact.value) == ("answer", "text", value), say
        assert line in answer.reply and answer.fact.photos[0].endswith("hardware.jpg")
        assert answer.intent.description == "hardware"


def test_a_question_may_name_its_photo(chat):
    assert chat("what's the wifi password?").fact.value == "tulip<b>42"
    assert chat("how much did I pay at cafe zurich?").fact.value == "7,20 €"
    assert chat("how much was the hardware receipt?").fact.value == "£48.00"
    assert chat("how much was the plumber's bill?").fact is None


def test_what_the_words_do_not_hold_is_not_made_up(chat):
    chat("zurich")
    answer = chat("what's the phone number?")
    assert answer.fact is None and "no phone number" in answer.reply
    chat("green", new=True)
    answer = chat("what does it say?")
    assert answer.fact is None and "no words" in answer.reply
    assert chat("what's the total?").fact.kind == "count"
