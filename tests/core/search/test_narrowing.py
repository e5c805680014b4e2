"""Pointing at the closest photo, and answering questions, among photos of mixed colours."""

from itertools import product

import pytest
from PIL import Image

from core.errors import RequestError
from core.search.ranking.clues import Pointing
from core.search.understanding.request import Request
from tests.faces import add_faces
from tests.fakes import COLOURS, dated, index, names

OTHERS = ("green", "blue", "yellow", "white")
SCREEN = 4


@pytest.fixture
def folder(fake_workspace, tmp_path):
    """Among black ones, 24 photos that are red but for two stripes, from three years."""
    photos = [("red", *pair) for pair in product(OTHERS, [*OTHERS, "red", "black"])]
    for number, colours in enumerate([*photos, *[("black",) * 3] * 12]):
        image = Image.new("RGB", (64, 64), COLOURS[colours[0]])
        image.paste(COLOURS[colours[1]], (0, 40, 64, 56))
        image.paste(COLOURS[colours[2]], (0, 56, 64, 64))
        day = f"{2019 + number % 3}-07-{number % 28 + 1:02}"
        image.save(
            tmp_path / f"{'-'.join(colours)}-{number}.png", exif=dated(day)["exif"].tobytes()
        )
    index(fake_workspace, tmp_path)
    return tmp_path


@pytest.fixture
def chat(fake_workspace, folder):
    return fake_workspace.conversation(use_llm=False, use_cast=False)


def say(chat, *messages, **fields):
    return [chat.ask(Request(text, seen=SCREEN, **fields)) for text in messages or [""]][-1]


def paths(answer, count=SCREEN):
    return [result.photo.path for result in answer.results[:count]]


def options(answer):
    return [option.text for option in answer.question.options]


def years(results):
    return {result.photo.meta.taken.year for result in results}


def stripe(path):
    return path.split("-")[-3]


def test_pointing_closes_in_and_shows_no_photo_twice(chat):
    first = paths(say(chat, "red"))
    answer = say(chat, closest=first[1])
    assert answer.intent.clues == (Pointing(first[1], tuple(first)),)
    assert stripe(paths(answer)[0]) == stripe(first[1])
    seen = list(first)
    while len(answer.results):
        seen += paths(answer)
        answer = say(chat, closest=paths(answer)[0])
    assert len(seen) == len(set(seen)) == 36
    assert answer.question is None


def test_a_copy_of_a_photo_is_passed_over_with_it(chat, fake_workspace, folder):
    first = paths(say(chat, "red"))
    (folder / "copy.png").write_bytes((folder / first[0]).read_bytes())
    index(fake_workspace)
    assert "copy.png" not in names(say(chat, closest=first[0]).results)


def test_words_filters_and_pointing_mix_and_each_step_can_be_undone(chat):
    first = say(chat, "red")
    pointed = say(chat, "the third is close")
    assert pointed.intent.clues[0].closest == paths(first)[2]
    mixed = say(chat, "only 2020", "#1 is closest, but it had stripes")
    assert years(mixed.results) == {2020} and "stripes" in mixed.intent.description
    assert not set(paths(first)) & set(paths(mixed, 36))
    assert paths(say(chat, "undo", "go back")) == paths(pointed)
    assert paths(say(chat, remove=pointed.intent.clues[0])) == paths(first)


def test_more_like_the_second_is_still_an_example(chat):
    answer = say(chat, "red", "more like the second")
    assert answer.intent.like and not answer.intent.clues


def test_that_is_closer_points_only_at_a_selected_photo(chat):
    second = paths(say(chat, "red"))[1]
    assert say(chat, "that's closer", selected=second).intent.clues[0].closest == second
    assert not say(chat, "undo", "that's closer, with stripes").intent.clues


@pytest.mark.parametrize("message", ["new search: blue", "start over", "no, blue"])
def test_a_new_subject_clears_the_clues(chat, message):
    assert not say(chat, "red", "#2 is closest", message).intent.clues


def test_pointing_needs_no_description(chat):
    first = paths(say(chat, ""))
    assert names(say(chat, closest=first[0]).results)[0].split("-")[0] in first[0].split("/")[-1]


def test_pointing_at_what_is_not_there_is_refused(chat, folder):
    last = paths(say(chat, "red"), 36)[-1]
    with pytest.raises(RequestError, match="not among the last answer's results"):
        say(chat, closest=last, scripted=True)
    with pytest.raises(RequestError, match="not in the library"):
        say(chat, closest=str(folder / "absent.png"))
    with pytest.raises(RequestError, match="no photo 99"):
        say(chat, "#99 is closest")


def test_the_reply_ends_with_a_question_whose_options_have_pictures(chat):
    answer = say(chat, "red")
    assert answer.reply.endswith(" When was it: 2019, 2020, 2021?")
    assert options(answer) == ["probably 2019", "probably 2020", "probably 2021"]
    assert [o.photo.meta.taken.year for o in answer.question.options] == [2019, 2020, 2021]
    assert not chat.current.asks


def test_the_first_results_do_not_wait_for_the_question(chat):
    firsts = []
    answer = chat.ask(Request("red"), firsts.append)
    assert [(paths(each), each.question) for each in firsts] == [(paths(answer), None)]


@pytest.mark.parametrize(
    "message", ["probably 2020", "2020", "It was in 2020, I think", "the second option", "b", "2"]
)
def test_an_answer_lifts_its_photos_and_loses_none(chat, message):
    answer = say(chat, "red", message)
    assert years(answer.results[:SCREEN]) == {2020}
    assert (len(answer.results), answer.intent.filters) == (36, ())
    assert "When" not in answer.reply


def test_an_option_stands_on_its_own(chat):
    option = options(say(chat, "red"))[1]
    assert years(say(chat, option, new=True).results[:SCREEN]) == {2020}


def test_a_filter_stays_one_where_it_is_no_answer(chat):
    for message, fields in (("only 2020", {}), ("in 2020", {"scripted": True})):
        say(chat, "red", new=True)
        assert years(say(chat, message, **fields).results) == {2020}


def test_a_wrong_answer_can_be_corrected_or_undone(chat):
    asked = say(chat, "red").question
    say(chat, "2020")
    assert say(chat, "undo").question == asked
    answer = say(chat, "2020", "no, maybe 2021")
    assert not answer.intent.clues and [g.label for g in answer.intent.guesses] == ["2021"]


@pytest.mark.parametrize(
    ("message", "kept"), [("forget the year", 0), ("any year", 0), ("with stripes", 1)]
)
def test_an_answer_is_dropped_in_the_words_that_drop_a_filter(chat, message, kept):
    assert len(say(chat, "red", "2020", message).intent.clues) == kept


def test_forgetting_an_answer_by_name_rules_out_no_photo(chat):
    intent = say(chat, "red", "2020", "forget 2020").intent
    assert not (intent.clues or intent.filters)


@pytest.mark.parametrize("said", [("red", "2020"), ("red in 2020",), ("red, maybe in 2020",)])
def test_a_year_that_was_taken_back_is_not_asked_for(chat, said):
    assert "When" not in say(chat, *said, "forget the year").reply


@pytest.mark.parametrize("rest", ["where was it taken?", "open it"])
def test_a_question_or_command_beside_pointing_is_not_searched_for(chat, rest):
    answer = say(chat, "red", f"the third is close, {rest}")
    assert (answer.intent.description, len(answer.intent.clues)) == ("red", 1)
    assert "a message of its own" in answer.reply


@pytest.mark.parametrize("message", ["not sure", "No idea!", "I don’t remember", "skip"])
def test_not_sure_keeps_the_results_and_asks_something_else(chat, message):
    first, answer = say(chat, "red"), say(chat, message)
    assert (paths(answer), answer.intent.description) == (paths(first), "red")
    assert answer.question.text != first.question.text


@pytest.mark.parametrize(
    "message", ["I don’t care", "whatever", "Egal!", "da igual", "peu importe", "无所谓。"]
)
def test_shrugging_at_a_question_skips_it_and_keeps_the_search(chat, message):
    first, answer = say(chat, "red"), say(chat, message)
    assert (paths(answer), answer.intent.description) == (paths(first), "red")
    assert [clue.chosen for clue in answer.intent.clues] == [None]


def test_not_sure_is_understood_with_no_question_open(chat):
    answer = say(chat, "red", "thanks", "not sure")
    assert answer.intent.description == "red" and answer.question
    assert say(chat, "not sure", new=True).intent.description == ""


def test_none_of_these_passes_over_the_options_and_the_photos(chat):
    first, answer = say(chat, "red"), say(chat, "none of these")
    assert not set(paths(first)) & set(paths(answer, 36))
    assert "When" not in answer.reply


def test_nothing_is_asked_twice_or_after_it_was_said(chat):
    answer, asked = say(chat, "red, maybe in 2019"), []
    while answer.question:
        asked.append(answer.question.text.partition(":")[0])
        answer = say(chat, "not sure")
    assert len(asked) == len(set(asked)) > 0
    assert not {"When was it", "Which colour stood out"} & set(asked)


def test_there_is_no_question_when_one_photo_fits(chat):
    assert say(chat, "red on 2 July 2020").question is None


def test_a_reopened_conversation_goes_on_though_photos_have_gone(chat, fake_workspace, folder):
    first = paths(say(chat, "red"))
    before = say(chat, "#2 is closest")
    fake_workspace.history.save(chat)
    reopened = fake_workspace.history.open(chat.id, use_llm=False, use_cast=False)
    again = reopened.refresh(reopened.current)
    assert (paths(again), again.question) == (paths(before), before.question)
    (folder / first[0]).rename(folder / "moved.png")
    (folder / first[1]).unlink()
    index(fake_workspace)
    reopened = fake_workspace.history.open(chat.id, use_llm=False, use_cast=False)
    answer = say(reopened, options(before)[0])
    assert len(answer.intent.clues) == 2 and len(answer.results) == 32
    say(reopened, remove=answer.intent.clues[0])
    fake_workspace.history.save(reopened)
    assert fake_workspace.history.open(chat.id).current.request.remove == answer.intent.clues[0]


def test_forgetting_people_deletes_just_the_conversations_that_asked_about_them(
    chat, fake_workspace, folder
):
    say(chat, "red", "2020", "#1 is closest")
    fake_workspace.history.save(chat)
    add_faces(fake_workspace, {p: [stripe(str(p))] for p in sorted(folder.glob("red-[gb]*"))})
    about_people = fake_workspace.conversation(use_llm=False, use_cast=False)
    for name, colour in (("Anna", "green"), ("Tom", "blue")):
        photo = str(min(folder.glob(f"red-{colour}*")))
        fake_workspace.conversation().ask(Request(f"this is {name}", (photo,)))
    asked = say(about_people, "red", "not sure")
    assert sorted(options(asked)) == ["probably with Anna", "probably with Tom"]
    assert stripe(paths(say(about_people, "Tom"))[0]) == "blue"
    fake_workspace.history.save(about_people)
    fake_workspace.collection.people.forget()
    assert [each.id for each in fake_workspace.history.summaries()] == [chat.id]
