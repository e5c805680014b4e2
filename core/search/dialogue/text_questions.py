"""Answers a question from the words in a photo, and quotes the line."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from core.library.index.texts import Texts
from core.library.store.photo import Photo
from core.search import filters, words
from core.search.dialogue import phrasing, text_details
from core.search.dialogue.answer import Fact
from core.search.dialogue.questions import Answered
from core.search.dialogue.replies import READ_THE_REST
from core.search.dialogue.screen import NothingMeantError, Pointed, Screen
from core.search.dialogue.searcher import Searcher
from core.search.dialogue.statements import Statement
from core.search.filters.wording import pattern, wording
from core.search.ranking.snapshot import Snapshot
from core.search.understanding.acts import Question, Target
from core.search.understanding.request import Request
from core.search.understanding.state import State
from core.speech import later, say, sentences

_MOST_TRIED, _MOST_QUOTED = 5, 400
_DETAILS = {
    "total": later("total"),
    "phone": later("phone number"),
    "email": later("email address"),
    "website": later("website"),
    "address": later("address"),
    "password": later("password"),
    "date": later("date"),
    "due": later("due date"),
}


def answer(
    question: Question, screen: Screen, snapshot: Snapshot, searcher: Searcher, texts: Texts
) -> Answered:
    """About the photo in view, unless the question names another."""
    subject = question.subject
    if question.target or not (words.content(subject) or question.detail == "password"):
        return _from(screen.photos(question.target or Target("this")), question, snapshot, texts)
    if screen.request.like or screen.one():
        in_view = screen.photos(Target("this"))
        chosen = screen.request.like or screen.request.selected or texts.lines(in_view[0])
        if chosen and _may_be(in_view, question, snapshot, texts):
            return _from(in_view, question, snapshot, texts)
    sought = f"{subject} password" if question.detail == "password" else subject
    sought = pattern("words.lead").sub("", sought).strip()
    understanding, _ = searcher.interpreter.understand(Request(sought), State(), snapshot)
    results = searcher.answer(understanding, snapshot).results
    found = list(results[: min(results.matches, _MOST_TRIED)])
    if not found:
        return Answered(
            Statement(say("I don't know: I found no photo for “{sought}”.", sought=sought)),
            understanding,
        )
    # Another receipt's total is no answer, so those that hold the words asked for are preferred.
    photos = [each.photo for each in found if each.part and each.part.text]
    described = wording(understanding.state.intent.description)
    if not photos and described.carried and question.detail != "says":
        sentence = say(
            "I don't know: I found no photo with the words of “{sought}”.", sought=sought
        )
        return Answered(Statement(sentence), understanding)
    photos = photos or [each.photo for each in found]
    return replace(_from(photos, question, snapshot, texts), subject=understanding)


def meant(question: Question, screen: Screen, texts: Texts) -> Question:
    """Of a photo without words, "what's the date on it?" asks when it was taken."""
    if not question.otherwise or words.content(question.subject):
        return question
    with suppress(NothingMeantError):
        if texts.lines(screen.photos(question.target or Target("this"))[0]):
            return question
    return question.otherwise


def _may_be(photos: Pointed, question: Question, snapshot: Snapshot, texts: Texts) -> bool:
    """Whether "the receipt" or "the wifi" can be the photo in view."""
    reading = filters.read(question.subject, snapshot.vocabulary)
    at, lines = photos.indices[0], [line.text or "" for line in texts.lines(photos[0])]
    if not all(each.mask(snapshot.vocabulary)[at] for each in reading.filters):
        return False
    if question.detail == "password":
        return bool(text_details.find("password", lines))
    common = (pattern("carrier"), pattern("aside"))
    terms = [t for t in wording(reading.text).terms if not any(p.fullmatch(t) for p in common)]
    return all(snapshot.vocabulary.text_fits(term)[at] for term in terms)


def _from(
    photos: Sequence[Photo], question: Question, snapshot: Snapshot, texts: Texts
) -> Answered:
    """The first of the photos that has an answer gives it."""
    tried = [(photo, _statement(photo, question.detail, texts)) for photo in photos[:_MOST_TRIED]]
    photo, statement = next((each for each in tried if each[1].fact), tried[0])
    return Answered(statement, focus=Pointed(snapshot.catalog, [photo.id]))


def _statement(photo: Photo, detail: str, texts: Texts) -> Statement:
    name, lines = phrasing.named([photo]), [line.text or "" for line in texts.lines(photo)]
    if photo.meta.duration is not None:
        return Statement(say("{name} is a video, and I read only photos.", name=name))
    if not lines and not texts.is_read(photo):
        unread = say("I have read no words in {name} so far.", name=name)
        return Statement(sentences(unread, say(READ_THE_REST)))
    if not lines:
        return Statement(say("I found no words in {name}.", name=name))
    if detail == "says":
        text = " / ".join(lines)
        text = text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}…"
        sentence = say("{name} says: “{text}”", name=name, text=text)
        return Statement(sentence, Fact("text", "\n".join(lines), (photo.path,)))
    noun = say(_DETAILS[detail])
    if not (found := text_details.find(detail, lines)):
        return Statement(
            say("I found no {detail} among the words in {name}.", detail=noun, name=name)
        )
    sentence = sentences(
        say("The {detail} is {value}.", detail=noun, value=found.value),
        say("{name} says: “{text}”", name=name, text=found.line),
    )
    return Statement(sentence, Fact("text", found.value, (photo.path,)))
