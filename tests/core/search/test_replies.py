"""The chat replies in the language of the message, and what it offers can be sent back."""

import re

import pytest

from core import speech
from core.errors import RequestError
from core.search.understanding.request import Request
from tests.core.search import test_acts, test_narrowing, test_people
from tests.core.search.test_acts import album, favourites, say
from tests.faces import add_faces
from tests.fakes import index, names

chat, folder, stripes = test_acts.chat, test_people.folder, test_narrowing.folder
GREETINGS = {"de": "guten Morgen", "es": "buenos días", "fr": "bonjour", "zh": "你好"}
each_language = pytest.mark.parametrize("code", GREETINGS)


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def quotations(text):
    return [each.strip() for each in re.findall("[„“«](.+?)[“”»]", text)]


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("Fotos aus Italien", "Ich habe 3 Fotos aus dem Juni 2019 gefunden, aufgenommen in Rom."),
        ("fotos de Italia", "He encontrado 3 fotos de junio de 2019, en Roma."),
        ("les photos prises en Italie", "J’ai trouvé 3 photos (juin 2019), à Rome."),
        ("在意大利拍的照片", "找到 3 张照片（2019年6月），拍摄于罗马。"),
    ],
)
def test_a_search_is_answered_in_its_language_and_the_next_in_english(chat, message, reply):
    assert plain(say(chat, message).reply).startswith(reply)
    english = say(chat, "only the ones that were taken in June")
    assert english.reply.startswith("Found 3 photos from June 2019, taken in Rome.")


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("wo wurde das aufgenommen?", "green19.jpg wurde hier aufgenommen: Rom, Italien."),
        ("¿dónde se tomó esta foto?", "green19.jpg se tomó en Roma, Italia."),
        ("où a été prise cette photo ?", "green19.jpg a été prise ici : Rome, Italie."),
        ("这张是在哪里拍的？", "green19.jpg拍摄于意大利罗马。"),
    ],
)
def test_an_answer_is_translated_but_its_fact_is_not(chat, question, reply):
    answer = say(chat, "2019", question)
    assert (plain(answer.reply), answer.fact.kind, answer.fact.value) == (reply, "place", "Rome")


@each_language
def test_each_suggestion_narrows_the_search_in_a_reopened_conversation(chat, fake_workspace, code):
    suggestions = say(chat, GREETINGS[code]).suggestions or chat.ask(Request()).suggestions
    fake_workspace.history.save(chat)
    assert len(suggestions) >= 2
    for suggestion in suggestions:
        answer = say(fake_workspace.history.open(chat.id), suggestion)
        assert (answer.language, answer.act) == (code, "search")
        assert answer.intent.description or 0 < answer.matches < 7


@pytest.mark.parametrize(
    ("code", "word"), [("de", "Hilfe"), ("es", "ayuda"), ("fr", "aide"), ("zh", "帮助")]
)
def test_the_examples_of_the_help_work(chat, code, word):
    *searches, when, count = say(chat, GREETINGS[code], word).suggestions
    assert say(chat, when).fact.value == "2023-04-10"
    assert say(chat, count).fact.value == 3
    for search in searches:
        answer = say(chat, search)
        assert answer.language == code and answer.intent.description
    assert answer.intent.filters[-1].label == "Kyoto"


@each_language
def test_the_commands_that_a_reply_quotes_work(chat, fake_workspace, code):
    say(chat, "2019", "make an album called Pets", GREETINGS[code])
    with speech.speaking(code):
        heart, undo = speech.offer("favourite it"), speech.offer("undo")
        filling = speech.say(
            "Made the album “{name}”. “Add these to {name}” fills it.", name="Pets"
        )
    assert (say(chat, heart).language, favourites(fake_workspace)) == (code, ["green19.jpg"])
    assert (say(chat, undo).language, favourites(fake_workspace)) == (code, [])
    say(chat, quotations(filling)[-1])
    assert len(album(fake_workspace, "Pets")) == 3


@pytest.mark.parametrize(
    ("message", "noted"),
    [
        ("Fotos von meinem Bruder", "Gemerkt: Das ist dein Bruder."),
        ("fotos de mi hermano", "Anotado: es tu hermano."),
        ("les photos de mon frère", "C’est noté : c’est votre frère."),
        ("我哥哥的照片", "记住了：这是你的兄弟。"),
    ],
)
def test_a_face_is_chosen_in_a_reopened_conversation(fake_workspace, folder, message, noted):
    faces = {folder / f"{name}.jpg": who.split() for name, (*_, who) in test_people.PHOTOS.items()}
    add_faces(fake_workspace, faces)
    asking = fake_workspace.conversation(use_llm=False, use_cast=False)
    options = say(asking, message).question.options
    fake_workspace.history.save(asking)
    reopened = fake_workspace.history.open(asking.id)
    assert reopened.refresh(reopened.current).question.options[1].text == options[1].text
    answer = say(reopened, options[1].text)
    assert plain(answer.reply).startswith(noted)
    assert {name[:-4] for name in names(answer.results)} == test_people.TOM


@pytest.mark.parametrize(
    ("message", "question"),
    [
        ("etwas Rotes", "Wann war es: "),
        ("algo rojo", "¿Cuándo fue: "),
        ("quelque chose de rouge", "Quand était-ce : "),
        ("红色的东西", "是什么时候："),
    ],
)
def test_questions_back_are_answered_by_their_options(
    fake_workspace, stripes, monkeypatch, message, question
):
    # The fake encoder knows only English.
    monkeypatch.setattr("core.search.ranking.stages.scene.OWN_WORDS", 0.0)
    asking = fake_workspace.conversation(use_llm=False, use_cast=False)
    first = say(asking, message)
    assert question in plain(first.reply)
    for _ in range(2):  # The second question is about looks.
        fake_workspace.history.save(asking)
        asking = fake_workspace.history.open(asking.id)
        asked = asking.refresh(asking.current).question
        answer = say(asking, asked.options[1].text)
        assert answer.language == first.language
        assert answer.intent.clues[-1].chosen == answer.intent.clues[-1].inquiry.alternatives[1]
    asking.select(asking.turns[0])
    assert say(asking, first.question.unsure).intent.clues[-1].chosen is None


def test_braces_in_a_name_stay_text(chat):
    answer = say(chat, "erstelle ein Album namens „{name} {0} {“")
    assert answer.reply.startswith("Ich habe das Album „{name} {0} {“ angelegt.")


def test_a_refusal_is_in_the_language_of_the_conversation(chat):
    say(chat, GREETINGS["de"])
    with pytest.raises(RequestError, match=r"die Nachricht hat 2\.500 Zeichen"):
        say(chat, "Hund " * 500)


def test_the_real_encoder_finds_a_photo_and_the_reply_is_german(workspace, photo_folder):
    index(workspace, photo_folder)
    answer = say(workspace.conversation(use_llm=False), "eine Katze mit grünen Augen")
    assert names(answer.results)[0] == "cat.png"
    assert answer.reply.startswith("Ich habe 1 Foto")
