"""Questions, commands and small talk, on a small library whose facts are known."""

import os

import pytest
from PIL import Image, ImageFilter
from skimage import data

import resources
from core.search.filters import Vocabulary
from core.search.ranking.quality import quality
from core.search.understanding import act_reader
from core.search.understanding.acts import Search
from core.search.understanding.request import Request
from tests.fakes import index, names, paint

ROME, KYOTO = (41.9, 12.5), (35.01, 135.77)
GRANDMA = b"""<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:e="http://iptc.org/std/Iptc4xmpExt/2008-02-29/" e:PersonInImage="Grandma"/>
</rdf:RDF></x:xmpmeta>"""


def shot(taken, position, camera):
    exif = Image.Exif()
    exif[0x0110], exif.get_ifd(0x8769)[0x9003] = camera, taken.replace("-", ":")
    exif.get_ifd(0x8825).update({1: "N", 2: (position[0], 0, 0), 3: "E", 4: (position[1], 0, 0)})
    return {"exif": exif}


@pytest.fixture
def chat(fake_workspace, tmp_path):
    for day, colour in enumerate(("red", "blue", "green"), 10):
        rome, kyoto = tmp_path / "Wedding", tmp_path / "Japan"
        paint(rome / f"{colour}19.jpg", colour, **shot(f"2019-06-{day} 12:00:00", ROME, "EOS 80D"))
        paint(
            kyoto / f"{colour}23.jpg", colour, **shot(f"2023-04-{day} 12:00:00", KYOTO, "Pixel 7")
        )
    (tmp_path / "Wedding" / "blue19.xmp").write_bytes(GRANDMA)
    paint(tmp_path / "IMG-20210305-WA0001.jpg", "yellow")
    index(fake_workspace, tmp_path)
    return fake_workspace.conversation(use_llm=False, use_cast=False)


def say(chat, *messages):
    return [chat.ask(Request(message)) for message in messages][-1]


def favourites(workspace):
    return sorted(names(workspace.collection.photos(None)))


def album(workspace, name):
    return sorted(names(workspace.collection.photos(workspace.collection.albums.get(name))))


@pytest.mark.parametrize(
    ("messages", "kind", "value", "support"),
    [
        (["red in 2019", "where was this taken?"], "place", "Rome", "red19"),
        (["2023", "which country is that"], "place", "Japan", "green23"),
        (["2019", "when was the second one taken?"], "date", "2019-06-11", "blue19"),
        (["2019", "when was #2 taken?", "and the third one?"], "date", "2019-06-10", "red19"),
        (["2019", "who is in the second one"], "people", ["Grandma"], "blue19"),
        (["2019", "who's in #2?", "what camera took it"], "camera", "EOS 80D", "blue19"),
        (["blue", "how many?"], "count", 2, "blue19 blue23"),
        (["blue", "how many of these are from Rome?"], "count", 1, "blue19"),
        (["blue", "how many red photos do I have?"], "count", 2, "red19 red23"),
        (["blue", "where was the newest one taken?"], "place", "Kyoto", "blue23"),
        (["when did we go to Japan?"], "date", "2023-04-10", "blue23 green23 red23"),
        (["when was the wedding"], "date", "2019-06-10", "blue19 green19 red19"),
        (["when did I last see Grandma?"], "date", "2019-06-11", "blue19"),
        (["wen did i first photograph green"], "date", "2019-06-12", "green19"),
        (["what camera did I bring to Japan?"], "camera", "Pixel 7", "blue23 green23 red23"),
        (["how long were we in Rome?"], "count", 3, "blue19 green19 red19"),
        (["when were we in Rome?", "which camera?"], "camera", "EOS 80D", "blue19 green19 red19"),
        (["2019", "when was the last photo taken?"], "date", "2019-06-12", "green19"),
        (["how many photos from Paris?"], "count", 0, ""),
        (["2019", "was this taken in Kyoto?"], "place", "Rome", "green19"),
    ],
)
def test_a_question_is_answered_with_the_photos_that_show_it(chat, messages, kind, value, support):
    answer = say(chat, *messages)
    assert (answer.act, answer.fact.kind, answer.fact.value) == ("answer", kind, value)
    assert sorted(os.path.basename(path)[:-4] for path in answer.fact.photos) == support.split()


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        (["yellow", "where was this taken?"], "has no location"),
        (["yellow", "which camera?"], "no record of a camera"),
        (["red", "who is this?"], "nobody is tagged"),
        (["when did we go to Peru?"], "no photos from Peru"),
        (["when did I last see Marianne?"], "No photo is tagged Marianne"),
        (["where was this taken?"], "Which photo do you mean?"),
        (["red", "when was #40 taken?"], "no photo 40"),
        (["red", "is this blurry?"], "can't tell"),
        (["red", "how many people are in this photo?"], "can't count"),
    ],
)
def test_what_the_library_does_not_know_gets_no_fact(chat, messages, reason):
    answer = say(chat, *messages)
    assert (answer.act, answer.fact) == ("answer", None)
    assert reason in answer.reply


def test_a_guessed_date_is_called_a_guess(chat):
    answer = say(chat, "yellow", "when was this taken?")
    assert answer.fact.value == "2021-03-05"
    assert "only a guess, from the file's name" in answer.reply


def test_a_question_is_about_the_selected_or_the_attached_photo(chat, tmp_path, tmp_path_factory):
    say(chat, "red in 2019")
    selected = str(tmp_path / "Japan" / "blue23.jpg")
    assert chat.ask(Request("where was this taken?", selected=selected)).fact.value == "Kyoto"
    outside = tmp_path_factory.mktemp("outside") / "a.jpg"
    paint(outside, "red", **shot("2001-02-03 04:05:06", KYOTO, "Leica"))
    assert chat.ask(Request("when was this?", like=(str(outside),))).fact.value == "2001-02-03"


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("where was this taken?", "answer"),
        ("favourite the second one", "command"),
        ("open it", "command"),
        ("thanks!", "chat"),
        ("that's the one, my mum will love it", "chat"),
        ("what can you do?", "chat"),
        ("👍", "chat"),
    ],
)
def test_the_search_stays_and_the_language_model_is_not_asked(fake_workspace, chat, message, act):
    fake_workspace.language.lines, chat = ["add nothing"], fake_workspace.conversation()
    before, answer = say(chat, "red since 2019"), say(chat, message)
    assert (answer.act, answer.intent) == (act, before.intent)
    assert names(answer.results) == names(before.results)
    assert not fake_workspace.language.prompts


@pytest.mark.parametrize(
    "message",
    [
        "a birthday card that says thanks",
        "a sign saying where are you?",
        "an open door",
        "open fields",
        "a help desk",
        "my favourite mug",
        "where's the photo of the red bus",
        "do I have any photos of a zebra?",
        "thanks, now a cat on a sofa",
        "a perfect day",
        "hello kitty backpack",
        "water tanks",
        "the best man giving a speech",
        "the back of a truck",
        "when it snowed",
        "latest fashion",
        "is it indoors? no, a garden",
        "ok maintenant le vélo aux roues cassées",
    ],
)
def test_a_description_that_looks_like_an_act_is_a_search(chat, message):
    answer = say(chat, message)
    assert (answer.act, answer.intent.sort) == ("search", "relevance")
    assert answer.intent.description


@pytest.mark.parametrize("message", ["3 or 4 years ago", "in 2019", "Rome", "maybe 2019", "not #1"])
def test_a_filter_or_a_pointer_by_itself_is_a_search(chat, message):
    assert say(chat, "red", message).act == "search"


def test_help_gives_examples_that_work_in_this_library(chat, fake_workspace):
    offered = say(chat, "help").suggestions
    answers = [say(fake_workspace.conversation(), example) for example in offered]
    assert {answer.act for answer in answers} == {"search", "answer"}
    assert all(answer.fact if answer.act == "answer" else answer.matches for answer in answers)


def test_commands_are_undone_one_by_one_and_then_the_search(chat, fake_workspace):
    say(chat, "red", "from 2019 or 2023", "favourite #1", "thanks")
    [first] = favourites(fake_workspace)
    assert "1 was there already" in say(chat, "heart all of these").reply
    assert say(chat, "put these in an album called Best of it").reply.startswith("Made the album")
    assert album(fake_workspace, "Best of it") == ["red19.jpg", "red23.jpg"]
    say(chat, "undo")
    assert fake_workspace.collection.albums.all() == []
    say(chat, "undo")
    assert favourites(fake_workspace) == [first]
    assert say(chat, "undo").intent.filters and favourites(fake_workspace) == []
    assert say(chat, "undo").reply == "Back to “red”."
    assert say(chat, "go back").reply == "There is nothing to go back to."


@pytest.mark.parametrize(
    "message",
    [
        "don't favourite this",
        "don't unfavourite #1",
        "do not add #2 to the Pets album",
        "don't remove this from Pets",
        "I don't want to delete the Pets album",
        "is #2 a favourite?",
        "did I favourite #2?",
        "is #3 in the Pets album?",
        "why did you remove it from the Pets album?",
        "remove the favourites filter",
        "remove the Pets album filter",
        "favourite all except the first one",
        "add all but #2 to Pets",
        "favourite the second and the last one",
        "favourite 2-99999999",
        "favourite food",
        "new album cover",
        "put it in Paris",
    ],
)
def test_what_is_no_plain_command_changes_nothing(chat, fake_workspace, message):
    say(chat, "2019", "favourite #1", "add it to Pets", "newest first")
    before = fake_workspace.collection.data.database.generation()
    say(chat, message)
    assert fake_workspace.collection.data.database.generation() == before


@pytest.mark.parametrize(
    ("messages", "name"),
    [
        (["add #1 to Then and Now"], "Then and Now"),
        (["put these in an album called wat arun please"], "wat arun"),
        (["add #1 to the Mum’s album and favourite it"], "Mum’s"),
        (
            ["make an album of these", "thanks", "make an album of these", "Good times"],
            "Good times",
        ),
    ],
)
def test_an_album_gets_the_name_that_was_typed(chat, fake_workspace, messages, name):
    say(chat, "red", *messages)
    assert [each.name for each in fake_workspace.collection.albums.all()] == [name]


@pytest.mark.parametrize("what", ["the Pets album", "my favourites"])
def test_an_export_copies_what_it_names_to_the_path_as_typed(chat, tmp_path_factory, what):
    folder = tmp_path_factory.mktemp("out") / "my favorits" / "now"
    say(chat, "2019", "favourite #1", "add it to Pets", "new search: red")
    say(chat, f"export {what} to {folder}")
    assert os.listdir(folder) == ["green19.jpg"]


def test_undo_finds_a_moved_photo_and_leaves_no_choice_behind(chat, fake_workspace, tmp_path):
    say(chat, "2019", "favourite #1")
    fake_workspace.history.save(chat)
    (tmp_path / "Wedding" / "green19.jpg").rename(tmp_path / "moved.jpg")
    index(fake_workspace)
    assert say(fake_workspace.history.open(chat.id), "undo").reply.startswith("Undone")
    assert fake_workspace.collection.data.database.rows("SELECT * FROM favourites") == []


def test_going_back_leaves_what_a_command_did(chat, fake_workspace):
    answer = say(chat, "red", "in 2019", "favourite it", "go back")
    assert (answer.intent.filters, favourites(fake_workspace)) == ((), ["red19.jpg"])


def test_a_reopened_command_is_not_run_again_and_can_still_be_undone(chat, fake_workspace):
    reply = say(chat, "2019", "add the first two to the Pets album", "add #3 to Pets").reply
    fake_workspace.history.save(chat)
    reopened = fake_workspace.history.open(chat.id)
    assert reopened.refresh(reopened.current).reply == reply
    say(reopened, "undo")
    assert album(fake_workspace, "Pets") == ["blue19.jpg", "green19.jpg"]


def test_an_album_without_a_name_is_asked_for(chat, fake_workspace):
    assert "What shall I call" in say(chat, "blue", "make an album of these").reply
    say(chat, "call it Blues")
    assert album(fake_workspace, "Blues") == ["blue19.jpg", "blue23.jpg"]
    assert say(chat, "add this to an album", "never mind").act == "chat"
    say(chat, "new search: the Blues album", "take the second one out of the album")
    say(chat, "rename the Blues album to Sky")
    assert album(fake_workspace, "Sky") == ["blue23.jpg"]


def test_a_command_finds_the_photos_that_it_describes(chat, fake_workspace):
    say(chat, "2019", "favourite the blue one", "put all my green photos in the Garden album")
    assert favourites(fake_workspace) == ["blue19.jpg"]
    assert album(fake_workspace, "Garden") == ["green19.jpg", "green23.jpg"]
    assert "no good match" in say(chat, "favourite the zebra one").reply


def test_export_asks_where_and_then_copies(chat, tmp_path_factory):
    answer = say(chat, "red", "export these")
    assert (answer.action.kind, len(answer.action.photos)) == ("export", 2)
    folder = tmp_path_factory.mktemp("out") / "For Mum"
    assert say(chat, str(folder)).reply == f"Exported 2 photos to {folder}."
    assert sorted(os.listdir(folder)) == ["red19.jpg", "red23.jpg"]


def test_opening_and_revealing_are_left_to_the_front_end_and_deleting_is_refused(chat, tmp_path):
    say(chat, "2019")
    for message, kind in (("open #2", "open"), ("show it in its folder", "reveal")):
        action = say(chat, message).action
        assert (action.kind, names(action.photos)) == (kind, ["blue19.jpg"])
    assert "never change, delete" in say(chat, "delete it").reply


@pytest.mark.parametrize(
    ("messages", "act", "sort", "first"),
    [
        (["red", "the oldest"], "search", "oldest", "red19 red23"),
        (["red", "newest first"], "search", "newest", "red23 red19"),
        (["red", "sort these by date, oldest first"], "command", "oldest", "red19 red23"),
        (["the earliest photo of blue"], "search", "oldest", "blue19 blue23"),
        (["show me the first photo I ever took"], "search", "oldest", "red19 blue19"),
        (["oldest first", "in Kyoto"], "search", "oldest", "red23 blue23"),
    ],
)
def test_an_order_holds_with_the_matches_first(chat, messages, act, sort, first):
    answer = say(chat, *messages)
    assert (answer.act, answer.intent.sort) == (act, sort)
    assert [name[:-4] for name in names(answer.results[:2])] == first.split()


def test_blur_and_bad_exposure_lower_the_quality():
    sharp = Image.fromarray(data.chelsea())
    spoiled = (
        sharp.filter(ImageFilter.GaussianBlur(3)),
        sharp.filter(ImageFilter.BoxBlur((6, 0))),
        sharp.point(lambda level: level // 6),
        sharp.point(lambda level: level + 140),
    )
    assert all(quality(image) < 0.8 * quality(sharp) for image in spoiled)


def test_the_best_ones_are_sharp_and_one_from_each_burst(fake_workspace, tmp_path):
    cat, coffee = Image.fromarray(data.chelsea()), Image.fromarray(data.coffee())
    for name, image, blur, taken in (
        ("burst-a", cat, 0.6, "12:00:00"),
        ("burst-b", cat, 0, "12:00:01"),
        ("alone", coffee, 4, "15:00:00"),
    ):
        options = shot(f"2020-01-01 {taken}", ROME, "EOS 80D")
        image.filter(ImageFilter.GaussianBlur(blur)).save(tmp_path / f"{name}.jpg", **options)
    index(fake_workspace, tmp_path)
    answer = say(fake_workspace.conversation(), "2020", "the best ones")
    assert names(answer.results) == ["burst-b.jpg", "alone.jpg", "burst-a.jpg"]


@pytest.mark.parametrize("message", ["wrong", "next", "no, none of these", "show me more"])
def test_other_photos_come_from_the_same_search(chat, message):
    [seen] = names(say(chat, "red").results[:1])
    answer = chat.ask(Request(message, seen=1))
    assert (answer.act, answer.intent.description) == ("search", "red")
    assert {seen, *names(answer.results[:1])} == {"red19.jpg", "red23.jpg"}


def test_a_guess_lifts_photos_and_removes_none(chat):
    for place, first in (("Rome", "red19.jpg"), ("Kyoto", "red23.jpg")):
        answer = say(chat, "new search: red", f"I think it was {place}")
        assert [guess.label for guess in answer.intent.guesses] == [place]
        assert (names(answer.results)[0], len(answer.results)) == (first, 7)
    answer = say(chat, "new search: yellow, maybe 2019")
    assert answer.reply.endswith("from March 2021. It does not fit your guess, “2019”.")
    answer = say(chat, "new search: red, maybe 2021")
    assert "None of them fits your guess, “2021”; the best match is from" in answer.reply


@pytest.mark.parametrize("subject", ["from Rome", "from 2019"])
def test_a_count_repeats_what_was_ruled_out(chat, subject):
    answer = say(chat, f"how many photos are not {subject}?")
    assert answer.reply == f"You have 4 photos that are not {subject}."


def test_a_new_search_leaves_a_search_of_filters_alone(chat):
    assert say(chat, "Kyoto", "red").intent.filters
    assert not say(chat, "new search: Kyoto", "new search: red").intent.filters


def test_a_photo_leads_to_its_day_and_the_days_around_it(chat):
    answer = say(chat, "blue in Rome", "same day")
    assert (answer.intent.description, names(answer.results)) == ("", ["blue19.jpg"])
    assert names(say(chat, "the day before").results) == ["red19.jpg"]
    assert names(say(chat, "new search: 2023", "the day after #2").results) == ["green23.jpg"]


def test_the_shortcut_for_plain_descriptions_hides_no_act(monkeypatch):
    files = [f"training/acts/{path.name}" for path in resources.path("training/acts").iterdir()]
    messages = [line.split("\t")[1] for file in files for line in resources.lines(file)]
    plain = [message for message in messages if act_reader.is_plain_description(message)]
    monkeypatch.setattr(act_reader, "is_plain_description", lambda text: False)
    library = Vocabulary([])
    assert len(plain) > 100
    assert [each for each in plain if act_reader.read(each, library) != Search(each)] == []
