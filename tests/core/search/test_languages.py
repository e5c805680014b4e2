"""Conversations in other languages, whatever their word lists hold beyond the commonest words."""

import unicodedata

import pytest
from PIL import Image

import resources
from core.search.understanding.languages import detect, gloss, language, languages, lexicon, rules
from core.search.understanding.request import Request
from tests.fakes import index, names, paint

MUNICH, KYOTO, SALZBURG = (48.14, 11.58), (35.01, 135.77), (47.8, 13.04)
ROSA = b"""<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:e="http://iptc.org/std/Iptc4xmpExt/2008-02-29/" e:PersonInImage="Rosa"/>
</rdf:RDF></x:xmpmeta>"""


def shot(year, position):
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0x9003] = f"{year}:07:10 12:00:00"
    exif.get_ifd(0x8825).update({1: "N", 2: (position[0], 0, 0), 3: "E", 4: (position[1], 0, 0)})
    return {"exif": exif}


@pytest.fixture
def library(fake_workspace, tmp_path):
    for colour in ("red", "blue"):
        paint(tmp_path / f"{colour}19.jpg", colour, **shot(2019, MUNICH))
        paint(tmp_path / f"{colour}23.jpg", colour, **shot(2023, KYOTO))
    paint(tmp_path / "Hochzeit" / "green21.jpg", "green", **shot(2021, SALZBURG))
    (tmp_path / "blue19.xmp").write_bytes(ROSA)
    index(fake_workspace, tmp_path)
    return fake_workspace


@pytest.fixture
def chat(library):
    return library.conversation(use_llm=False, use_cast=False)


def say(chat, *messages):
    return [chat.ask(Request(message)) for message in messages][-1]


@pytest.mark.parametrize(
    ("code", "first", "correction", "query"),
    [
        ("de", "ein rotes Auto", "nein, ein blaues", "ein blaues Auto"),
        ("es", "un coche rojo", "no, azul", "un coche azul"),
        ("fr", "une voiture rouge", "non, bleue", "une voiture bleue"),
        ("zh", "红色汽车", "不对，蓝色", "蓝色汽车"),
    ],
)
def test_a_correction_replaces_a_word_in_the_users_own_description(
    chat, code, first, correction, query
):
    assert say(chat, first).intent.description == first
    answer = say(chat, correction)
    assert (answer.language, answer.intent.description) == (code, query)
    assert sorted(names(answer.results[:2])) == ["blue19.jpg", "blue23.jpg"]


@pytest.mark.parametrize(
    ("message", "query", "without"),
    [
        ("ein Hund ohne Halsband im Schnee", "ein Hund im Schnee", "Halsband"),
        ("un perro sin collar en la nieve", "un perro en la nieve", "collar"),
        ("un chien sans collier dans la neige", "un chien dans la neige", "collier"),
        ("一只狗，不要项圈", "一只狗", "项圈"),
    ],
)
def test_what_is_ruled_out_is_a_chip_in_the_users_words(chat, message, query, without):
    intent = say(chat, message).intent
    assert (intent.description, intent.without) == (query, (without,))
    assert intent.english(without) == "collar"
    assert chat.ask(Request(remove=without)).intent.without == ()
    assert chat.current.outcome.understanding.state.steps[-1].description.startswith("a dog")


@pytest.mark.parametrize(
    ("message", "found"),
    [
        ("Fotos aus München", "blue19 red19"),
        ("fotos aus muenchen", "blue19 red19"),
        (unicodedata.normalize("NFD", "FOTOS AUS MÜNCHEN"), "blue19 red19"),
        ("fotos de Japón", "blue23 red23"),
        ("photos de Salzbourg", "green21"),
        ("Fotos aus Salzburg", "green21"),
        ("在萨尔茨堡拍的照片", "green21"),
        ("在京都拍的照片", "blue23 red23"),
        ("２０１９年７月的照片", "blue19 red19"),
        ("二〇二三年的照片", "blue23 red23"),
        ("fotos con Rosa", "blue19"),
        ("Fotos im Ordner Hochzeit", "green21"),
    ],
)
def test_places_dates_and_the_librarys_names_are_filters(chat, message, found):
    answer = say(chat, message)
    assert not answer.intent.description
    assert sorted(names(answer.results)) == [f"{name}.jpg" for name in found.split()]


def test_a_folder_in_the_users_language_still_lifts_its_photos(chat):
    assert [boost.label for boost in say(chat, "die Torte bei der Hochzeit").intent.boosts] == [
        "Hochzeit"
    ]


def test_an_album_keeps_the_name_that_was_typed(chat, library):
    say(chat, "ein rotes Auto", "mach ein Album daraus", "Schöner Urlaub")
    assert [album.name for album in library.collection.albums.all()] == ["Schöner Urlaub"]
    answer = chat.ask(Request("Fotos im Album Schöner Urlaub", new=True))
    assert [each.label for each in answer.intent.filters] == ["Schöner Urlaub"]


def test_quoted_words_paths_and_file_names_are_not_glossed():
    for kept in ('"Ausgang links"', "/home/kim/Meine Bilder", "Hund_2.jpg", "#hund", "03.04.2021"):
        assert gloss(f"ein Hund {kept}", "de").english == f"a dog {kept}"
    assert gloss("un chien « sortie »", "fr").english == 'a dog "sortie"'


def test_the_full_stop_of_an_abbreviation_ends_no_clause():
    assert gloss("vor ca. 5 Jahren", "de").english == gloss("vor ca 5 Jahren", "de").english


@pytest.mark.parametrize(
    ("messages", "query", "without"),
    [
        (("Kinder am Strand", "nicht am Strand, sondern im Garten"), "Kinder, im Garten", ()),
        (("ein Hund am Strand", "egal, vergiss den Strand"), "ein Hund", ()),
        (("ein Hund", "keine Fotos, auf denen Leute sind"), "ein Hund", ("Leute",)),
        (("un coche rojo", "azul*"), "un coche azul", ()),
    ],
)
def test_a_follow_up_is_read_across_its_marks(chat, messages, query, without):
    intent = say(chat, *messages).intent
    assert (intent.description, intent.without) == (query, without)


def test_a_question_is_answered_from_the_library(chat):
    answer = say(chat, "Fotos von 2023", "Wo wurde das aufgenommen?")
    assert (answer.act, answer.language, answer.fact.value) == ("answer", "de", "Kyoto")
    assert say(chat, "wie viele rote Autos habe ich?").intent.description == "rote Autos"


@pytest.mark.parametrize("message", ["2019", "ok", "Kyoto", "Rosa", "#2", "IMG_1042"])
def test_a_message_of_no_language_keeps_the_conversations(chat, message):
    assert say(chat, "une voiture rouge", message).language == "fr"
    assert chat.ask(Request(message, new=True)).language == "en"


@pytest.mark.parametrize(
    ("message", "code"), [("am Strand", "de"), ("sin sombrero", "es"), ("comic con", "en")]
)
def test_words_that_english_also_has_are_told_apart(message, code):
    assert detect(message) == code


def test_a_places_own_name_tells_the_language_of_a_first_message_only(chat):
    assert say(chat, "in München").language == "de"
    assert chat.ask(Request("in Munich", new=True)).language == "en"
    assert say(chat, "in München").language == "en"


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("El Capitan sunset", "en"),
        ("Cinco de Mayo party", "en"),
        ("Día de los Muertos parade", "en"),
        ("Plaza de España fountain", "en"),
        ("Jardin du Luxembourg flowers", "en"),
        ("flores en la Plaza de España", "es"),
        ("Ein Hund rennt", "de"),
        ("La Tour Eiffel la nuit", "fr"),
    ],
)
def test_the_words_beside_a_foreign_name_tell_the_language(message, code):
    assert detect(message) == code


def test_a_first_name_inside_a_foreign_name_is_no_person(chat):
    assert say(chat, "Playa del Carmen beach").intent.description == "Playa del Carmen beach"


def test_a_single_match_gets_no_suggestion_that_would_lose_it(chat):
    answer = say(chat, "green")
    assert (answer.matches, answer.suggestions) == (1, ())


def test_the_language_can_change_with_each_message(chat):
    answer = say(chat, "ein rotes Auto", "with a dog")
    assert (answer.language, answer.intent.description) == ("en", "ein rotes Auto, with a dog")
    answer = say(chat, "no, azul, en la playa")
    assert answer.language == "es"
    assert answer.intent.english(answer.intent.description).startswith("a blue car, with a dog")


def test_an_edited_description_can_be_corrected(chat):
    say(chat, "ein Hund")
    chat.ask(Request(description="ein rotes Boot"))
    assert say(chat, "nein, ein blaues").intent.description == "ein blaues Boot"


def test_the_rewriter_reads_the_gloss_and_the_user_their_own_words(library):
    library.language.lines = ["correct a blue boat in the snow"]
    answer = say(library.conversation(use_cast=False), "un barco rojo en la nieve", "no, azul")
    assert library.language.prompts[0].text.endswith("> no, blue\n")
    assert (answer.intent.description, answer.stages) == ("un barco azul en la nieve", ("rewrite",))


def test_a_reopened_conversation_goes_on_in_its_language(chat, library):
    reply = say(chat, "ein rotes Auto ohne Hund").reply
    library.history.save(chat)
    reopened = library.history.open(chat.id)
    assert reopened.refresh(reopened.current).reply == reply
    assert say(reopened, "2019").language == "de"
    intent = say(reopened, "nein, ein blaues").intent
    assert (intent.description, intent.without) == ("ein blaues Auto", ("Hund",))


@pytest.mark.parametrize(
    "message",
    [
        "un cane senza guinzaglio sulla spiaggia",
        "um cachorro na praia",
        "een hond op het strand",
        "pes na pláži",
        "浜辺の犬",
        "собака на пляже",
    ],
)
def test_any_other_language_is_searched_as_typed(chat, message):
    answer = say(chat, message)
    assert (answer.language, answer.intent.description) == ("en", message)
    assert not answer.intent.glosses


def test_english_is_never_taken_for_another_language():
    paths = sorted(resources.path("training/acts").glob("*.tsv"))
    said = [
        line.split("\t")[1] for p in paths for line in resources.lines(f"training/acts/{p.name}")
    ]
    said += ["die cast car", "hat", "a plate of pain au chocolat", "a sign that says 北京欢迎你"]
    said += ["call this trip Fête de la musique", "make an album called Día de los Muertos"]
    assert [message for message in said if detect(message) != "en"] == []


def test_everyday_english_loads_no_lexicon(chat):
    lexicon.lexicon_of.cache_clear()
    say(chat, "a red car in Munich", "no, the blue one", "a surfer", "where was this taken?")
    assert lexicon.lexicon_of.cache_info().currsize == 0


@pytest.mark.parametrize(
    ("code", "clean", "typed"),
    [
        (
            "de",
            "ein großer Hund läuft über die Straße",
            "EIN GROSSER HUND LAEUFT UEBER DIE STRASSE",
        ),
        ("es", "¿dónde está el niño pequeño?", "donde esta el nino pequeno?"),
        ("fr", "un éléphant dans l'eau", "un elephant dans l’eau"),
        ("zh", "一只猫,没有鸟", "一只貓，沒有鳥"),
    ],
)
def test_a_phrase_reads_the_same_however_it_is_typed(code, clean, typed):
    assert gloss(typed, code).english == gloss(clean, code).english
    assert gloss(typed, code).typed == typed


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize(
    "message", ["?", "{1} \\1 ǂ", "'", "« ", "a " * 1000, "的在" * 1000, "不" * 39 + "x", "1" * 200]
)
def test_odd_and_long_messages_lose_nothing(code, message):
    assert gloss(message, code).typed == message


def test_a_new_language_is_three_files(tmp_path, monkeypatch):
    files = {
        "language.toml": 'stemmer = "italian"\nadjectives_follow = true',
        "lexicon.tsv": "un\ta\ngatto\tcat\nnero\tblack\ntre\tthree\npure\t-",
        "phrases.tsv": "{years}\tanni?\n(\\w+) {years} fa\t{1:number} years ago",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    path = resources.path
    monkeypatch.setattr(
        resources, "path", lambda name: tmp_path / name[13:] if "/it/" in name else path(name)
    )
    italian = language.Language("it", "italian", adjectives_follow=True)
    monkeypatch.setitem(languages(), "it", italian)
    assert len(rules.rules_of(italian)) == 1
    assert detect("un gatto nero") == "it"
    assert gloss("pure gatti neri, tre anni fa", "it").english == "black cat, 3 years ago"


@pytest.mark.parametrize(
    "messages",
    [
        ("eine Rakete", "neue Suche: ein Tier", "kein Pferd, eine Katze"),
        ("un cohete", "nueva búsqueda: un caballo", "no, un gato"),
        ("une fusée", "nouvelle recherche : un cheval", "non, un chat"),
        ("火箭", "换一个：一匹马", "不对，是一只猫"),
    ],
)
def test_the_real_encoder_follows_a_change_of_subject_and_a_correction(
    workspace, photo_folder, messages
):
    index(workspace, photo_folder)
    chat = workspace.conversation(use_llm=False)
    assert names(say(chat, messages[0]).results[:1]) == ["rocket.jpg"]
    assert names(say(chat, *messages[1:]).results[:1]) == ["cat.png"]
