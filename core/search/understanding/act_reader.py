"""Tells a message's act: by rules where the words are plain, and else by a small classifier.

What neither recognises is a search.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

import resources
from core.errors import LibraryError
from core.search import filters, words
from core.search.filters import Reading, Vocabulary
from core.search.understanding import (
    chat_reader,
    command_reader,
    merge,
    order_reader,
    question_reader,
    text_reader,
)
from core.search.understanding.act_words import pattern, respelled
from core.search.understanding.acts import Act, Chat, Command, Question, Search, Target
from core.search.understanding.targets import MARK, Marked
from models.acts.classifier import Classifier

# A longer message is a description, and would cost the rules time.
_LONGEST = 400
# The classifier's chance of a search, above which a rule that fits only a part of the message
# gives way, and above which even a plain question does.
LIKELY_SEARCH, SURELY_SEARCH = 0.6, 0.97
# The chance that it must give an act for which no rule speaks. Small talk needs the most, since
# a description taken for it is not searched. docs/benchmarks.md says how they were chosen.
SURE = {"answer": 0.4, "command": 0.6, "chat": 0.7, "others": 0.8}
_QUESTIONS = ("when", "where", "who", "camera", "count")
# Questions that the classifier has no label for.
_UNLEARNT = ("duration", "longest", "shortest")
_COMMANDS = (
    "favourite",
    "unfavourite",
    "add",
    "take_out",
    "open",
    "reveal",
    "export",
    "undo",
    "back",
)


def read(
    message: str, library: Vocabulary, asked: Question | None = None, with_photo: bool = False
) -> Act:
    """``asked`` is the question just answered, which "and the second one?" asks again.

    A message ``with_photo`` is most likely a change to that photo, so only rules say otherwise.
    """
    if not message or len(message) > _LONGEST or command_reader.is_path(message):
        return Search(message)
    text = respelled(message.replace("’", "'").replace(MARK, " "))
    if about_words := text_reader.question(text):
        return about_words
    act_of_text = partial(_act, library=library, asked=asked, with_photo=with_photo)
    return text_reader.around_demand(message, library, act_of_text) or act_of_text(message)


def _act(message: str, library: Vocabulary, asked: Question | None, with_photo: bool) -> Act:
    text = respelled(message.replace("’", "'").replace(MARK, " "))
    if is_plain_description(text):
        return Search(message)
    chances = _chances(Marked(text).text)
    doubted = chances["search"] > LIKELY_SEARCH
    is_album = partial(_is_album, library)
    # As typed first, so that no album's or folder's name is respelled.
    for spelling in dict.fromkeys((message.replace(MARK, " "), text)):
        if command := command_reader.read(spelling, is_album, whole=doubted):
            return command
    if _answers_itself(text) or text_reader.is_number(text):
        return Search(message)
    likeliest = None if with_photo else _likeliest(text, chances, is_album)
    # The classifier knows only English.
    if likeliest and (pattern("search.request").search(text) or not words.is_english(text)):
        likeliest = None
    if not doubted and (chat := chat_reader.addressed(text)):
        return likeliest if isinstance(likeliest, Command) else chat
    question = question_reader.read(text)
    if question and chances["search"] >= SURELY_SEARCH and question.topic not in _UNLEARNT:
        question = None
    plain = question and (text.rstrip().endswith("?") or question_reader.is_direct(text))
    if question and (plain or not doubted):
        # "Where is this file kept?" and "when do the clocks go back?" ask for no fact.
        other = isinstance(likeliest, Command | Chat) and question.topic not in _UNLEARNT
        return likeliest if likeliest and other else question
    if pattern("words.yes_or_no").match(text) and not isinstance(likeliest, Question | Chat):
        return question or Question("whether", Marked(text).target or Target("this"))
    if follow_up := (asked and question_reader.likewise(text, asked)) or order_reader.others(text):
        return follow_up
    # "Nice in May" is no praise.
    remark = chat_reader.remark(text) if not doubted or len(text.split()) < 3 else None
    reading = filters.read(text, library) if remark or likeliest else Reading(text)
    named = (*reading.filters, *reading.guesses)
    if remark and all(each.kind != "place" for each in named):
        return likeliest if isinstance(likeliest, Command | Question) else remark
    ordered = order_reader.ordered(message)
    only_filters = named and not reading.text and not pattern("words.interrogative").search(text)
    if isinstance(ordered, Command) or (only_filters and not isinstance(likeliest, Command)):
        return ordered
    return likeliest or ordered


def is_plain_description(text: str) -> bool:
    """Most messages are, and compiling the rules for them would slow a search from a cold start."""
    if pattern("words.trigger").search(text):
        return False
    return _chances(text)["search"] > SURELY_SEARCH


def _is_album(library: Vocabulary, name: str) -> bool:
    with suppress(LibraryError):  # Trouble with user.db stops no search.
        return bool(library.user_data and library.user_data.albums.find(name))
    return False


def _answers_itself(text: str) -> bool:
    """ "Is it sunny? no" describes the photo, while "where is this? I forget" asks."""
    asked = merge.question_and_answer(text)
    if not asked or question_reader.read(asked[1]) or pattern("words.aside").search(asked[1]):
        return False
    return not question_reader.is_direct(text) or len(asked[1].split()) < 3


def _chances(text: str) -> dict[str, float]:
    """The classifier learnt from messages about photos, and those about videos run the same."""
    return _classifier().chances(pattern("words.video_noun").sub(r"photo\g<plural>", text))


@cache
def _classifier() -> Classifier:
    return Classifier.load(resources.path("weights/acts.npz"))


def _likeliest(text: str, chances: dict[str, float], is_album: Callable[[str], bool]) -> Act | None:
    """The act first and then its label, since "thanks" and "praise" may share their chance."""
    for act, needed in SURE.items():
        labels = [label for label in chances if act_of(label) == act]
        if sum(chances[label] for label in labels) > needed:
            label = max(labels, key=chances.__getitem__)
            if act == "answer":
                return question_reader.loosely(label, text)
            if act == "command":
                return command_reader.loosely(label, text, is_album)
            return Chat(label) if act == "chat" else Search("", others=True)
    return None


def act_of(label: str) -> str:
    if label in ("search", "others"):
        return label
    return "answer" if label in _QUESTIONS else "command" if label in _COMMANDS else "chat"
