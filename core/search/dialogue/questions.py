"""Finds the photos that a question is about, and has the library's facts answer it."""

import re
from dataclasses import dataclass, replace

import numpy as np

from core.library.owned.people.view import Face
from core.library.store.photo import Photo
from core.search import filters, words
from core.search.dialogue import people_questions, phrasing
from core.search.dialogue.answer import Answer, Fact
from core.search.dialogue.faces_in_view import FacesInView
from core.search.dialogue.phrasing import counted, qualified
from core.search.dialogue.qualifiers import described
from core.search.dialogue.screen import Pointed, Screen
from core.search.dialogue.searcher import Searcher
from core.search.dialogue.statements import Statement, Statements
from core.search.filters import Filter, Reading, Vocabulary
from core.search.ranking.intent import Intent
from core.search.ranking.snapshot import Snapshot
from core.search.understanding import question_reader
from core.search.understanding.acts import Extreme, Question, Target
from core.search.understanding.interpreter import Understanding
from core.search.understanding.merge import merge
from core.search.understanding.request import Request
from core.search.understanding.state import State
from core.speech import later, listed, plural, quoted, say, sentences

_TOPIC_OF_KIND = {
    "place": "where",
    "date": "when",
    "camera": "camera",
    "person": "who",
    "video": "duration",
}
_EXTREMES: dict[Target | None, Extreme] = {Target("numbers", (1,)): "first", Target("last"): "last"}
_NARROWING = re.compile(r"(?i)(?:from|in|on|at|of|with|are|is|were|was|have|has|taken|show)\b")
_TRIP = re.compile(r"(?i)\b(?:trip|holiday|vacation)s?\b")
_EVERYWHERE = re.compile(r"(?i)\blibrary\b|\b(?:i|we)(?:'ve)? (?:ever )?been\b")
# These are about many photos, so without a subject they are about all that match.
_COUNTING = ("count", "countries", "cities", "cameras", "times", "days", "longest", "shortest")
_LASTING = re.compile(r"(?i)(?:was|were|did|last|run|go on|play|long|of|for| )*")


@dataclass(frozen=True)
class Answered:
    """``subject`` is the search that the question named, and ``focus`` what it pointed at."""

    statement: Statement
    subject: Understanding | None = None
    focus: Pointed | None = None
    face: Face | None = None


def answer(
    question: Question, state: State, screen: Screen, snapshot: Snapshot, searcher: Searcher
) -> Answered:
    library = snapshot.vocabulary
    if question.claim and question.target:
        return _about(Question("who"), question.target, screen, library)
    if question.topic == "albums":
        names = (
            [album.name for album in library.user_data.albums.all()] if library.user_data else []
        )
        albums = plural("{count} album", "{count} albums", len(names))
        sentence = say("{things}: {names}.", things=albums, names=listed(names, 8))
        sentence = sentence if names else say("No albums yet.")
        return Answered(Statement(sentence, Fact("count", len(names), ())))
    if question.topic == "contents":
        return Answered(Statement(say("I can't count the things in a photo, only the photos.")))
    question = _of_length(question, screen)
    # Outside a search, "the first photo" is the library's oldest. "The last" is always the newest.
    extreme, searching = _EXTREMES.get(question.target), state.intent.title
    if extreme and (not searching or (extreme, question.topic) == ("last", "when")):
        question = replace(question, target=None, extreme=extreme)
    if question.topic == "filed":
        return _filed(screen.photos(question.target or Target("this")), library)
    reading = _read_subject(question, library, screen)
    named = bool(reading.text or reading.filters or reading.notes)
    many = question.topic in _COUNTING or question.extreme is not None
    target = question.target
    if target and question.topic == "whether":
        return _whether(reading.filters, target, screen, library)
    if target and not (named and (many or target.scope == "it")):
        if many and target.scope in ("this", "it"):
            target = Target("all")
        return _about(question, target, screen, library)
    own = question_reader.is_about_the_library(question) or screen.results is None
    many = many or (question.topic == "who" and "photos" in question.subject)
    if not named and not ((many and own) or _EVERYWHERE.search(question.subject)):
        target = Target("all" if many else "focus" if screen.focus else "this")
        return _about(question, target, screen, library)
    # "How many of these are from Rome?" narrows the search; "how many photos of Rome?" is new.
    narrows = (
        question.topic == "count" and not own and (target or _NARROWING.match(question.subject))
    )
    subject = _subject_state(
        question, reading, state if narrows else State(), library, screen.request
    )
    understanding = Understanding(subject, reading.notes)
    found = searcher.answer(understanding, snapshot)
    statement, results = _of_search(question, found, reading, library), found.results
    # After "when were we last in Paris?", "which camera?" is about that time.
    focus = Pointed(library.catalog, results.catalog.ids[results.best(results.matches)])
    singled_out = question.extreme or question.topic in ("duration", "longest", "shortest")
    if singled_out and statement.support is not None:
        focus = Pointed(library.catalog, library.catalog.ids[statement.support])
    statement = replace(statement, sentence=sentences(statement.sentence, *reading.remarks))
    return Answered(statement, understanding, focus)


def _of_length(question: Question, screen: Screen) -> Question:
    """ "How long was it?" asks for seconds of a video, and "how long?" for the days of a trip."""
    if question.topic not in ("days", "duration") or not _LASTING.fullmatch(question.subject):
        return question
    videos, target, focus = screen.catalog.videos, question.target, screen.focus
    trip = focus is not None and len(focus) > 1 and not videos[focus.indices].all()
    if trip and (target is None or target.scope == "it"):
        return replace(question, topic="days", subject="")
    if question.topic == "duration" or (target and videos[screen.photos(target).indices].all()):
        return replace(question, topic="duration", subject="")
    return question


def _read_subject(question: Question, library: Vocabulary, screen: Screen) -> Reading:
    """From the question's own clause, or if that names nothing, from the rest of the message."""
    counting, anchor = question.topic == "count", screen.one()
    reading = filters.read(question.subject, library, anchor=anchor)
    loose = not (reading.filters or question.target or counting) and question.topic == "when"
    depicted = question_reader.depicted(question.subject, reading.text, counting, loose)
    if not (depicted or reading.filters or reading.notes or question.target):
        reading = replace(filters.read(question.aside, library, anchor=anchor), notes=())
        depicted = question_reader.depicted(question.aside, reading.text, False, False)
    if question.extreme and not (depicted or reading.filters) and _TRIP.search(question.subject):
        return filters.read(f"our {question.extreme} trip", library)
    # Words that name a folder or a tag, as in "when was the wedding?", mean just its photos.
    named = [each for each in reading.boosts if each.kind != "caption" and each.mask(library).any()]
    spelled = words.content(" ".join(each.label for each in named))
    if named and words.content(depicted) <= spelled:
        return replace(reading, text="", filters=(*reading.filters, *named), boosts=())
    # So does a camera, as in "when did I get the Pixel?".
    camera = filters.read(f"taken with the {depicted}", library)
    if not camera.text and any(
        f.kind == "camera" and f.mask(library).any() for f in camera.filters
    ):
        return replace(reading, text="", filters=(*reading.filters, *camera.filters))
    return replace(reading, text=depicted)


def _subject_state(
    question: Question, reading: Reading, state: State, library: Vocabulary, request: Request
) -> State:
    in_force = filters.read(question.subject, library, state.intent.filters).filters
    intent = replace(state.intent, filters=in_force if state.intent.filters else reading.filters)
    if not reading.text:
        return replace(state, intent=intent)
    state = replace(state, intent=replace(intent, boosts=reading.boosts))
    return state.stepped(merge(state.steps, reading.text), request)


def _about(question: Question, target: Target, screen: Screen, library: Vocabulary) -> Answered:
    if question.topic == "count" and screen.results is not None and not screen.results.matches:
        return Answered(Statement(say("None: there is no good match."), Fact("count", 0, ())))
    photos = screen.photos(target)
    name = "" if len(photos) == 1 else phrasing.the(photos.catalog, photos.indices)
    statements = Statements(library, photos.indices, name)
    if question.topic == "count":
        count = phrasing.tally(library.catalog, photos.indices)
        return Answered(statements.count(say("{photos}.", photos=count)))
    return Answered(_statement(question, statements, ranked=False), focus=photos)


def with_faces(question: Question, answered: Answered, view: FacesInView) -> Answered:
    """Improves on an answer about who is in one photo."""
    photos, claim = answered.focus, question.claim
    if not (question.topic == "who" or claim) or not photos or len(photos) > 1:
        return answered
    photo, statement, fact = photos[0], answered.statement, answered.statement.fact
    faces = view.people.faces_in(photo)
    face = faces[0] if len(faces) == 1 else None
    if claim and claim.position is not None:
        face = people_questions.face_at(view, photo, claim.position)
        statement = people_questions.who_at(view, face)
    elif faces:
        tagged = fact.value if fact and isinstance(fact.value, list) else []
        statement = people_questions.who(view, photo, faces, tagged)
    elif not fact:
        statement = Statement(sentences(statement.sentence, view.why_none(photo)))
    if claim and question.topic == "whether":
        statement = people_questions.whether(view, photo, claim, statement)
    return replace(answered, statement=statement, face=face)


def about_a_file(question: Question, photo: Photo) -> Answered:
    """For a photo from outside the library."""
    statements = Statements(Vocabulary([photo]), np.zeros(1, int))
    return Answered(_statement(question, statements, ranked=False))


def _filed(photos: Pointed, library: Vocabulary) -> Answered:
    data, at = library.user_data, photos.indices[0]
    held = (
        [a for a in data.albums.all() if data.albums.mask(a, library.catalog)[at]] if data else []
    )
    name, albums = phrasing.named(photos[:1]), listed([quoted(album.name) for album in held], 8)
    sentence = later("{name} is in {albums}.") if held else later("{name} is in no album.")
    return Answered(Statement(say(sentence, name=name, albums=albums)), focus=photos)


def _whether(
    asked: tuple[Filter, ...], target: Target, screen: Screen, library: Vocabulary
) -> Answered:
    topic = next((_TOPIC_OF_KIND[each.kind] for each in asked if each.kind in _TOPIC_OF_KIND), None)
    photos = screen.photos(target)
    passing = np.logical_and.reduce([each.mask(library) for each in asked]) if asked else None
    if passing is None:
        sentence = say("I can't tell that. I know where, when and with what a photo was taken.")
        return Answered(Statement(sentence), focus=photos)
    share = passing[photos.indices].mean()
    verdict = say("Yes.") if share == 1 else say("Some of them.") if share else say("No.")
    if topic is None:
        return Answered(Statement(verdict), focus=photos)
    answered = _about(Question(topic), target, screen, library)
    sentence, fact = answered.statement.sentence, answered.statement.fact
    return replace(
        answered, statement=Statement(sentences(verdict, sentence) if fact else sentence, fact)
    )


def _of_search(
    question: Question, found: Answer, reading: Reading, library: Vocabulary
) -> Statement:
    intent, results = found.intent, found.results
    if reading.notes:  # A name that the library lacks: what it shows instead is no evidence.
        return Statement(sentences(say("I don't know."), *reading.notes))
    indices = results.best(results.matches)
    kind, unread = described(intent), ""
    statements = Statements(library, indices, phrasing.the(library.catalog, indices), kind)
    if intent.visual and found.pending:
        unread = say("{photos} could not be looked at yet.", photos=counted(found.pending))
    if question.topic == "count":
        return statements.count(sentences(_how_many(intent, indices, library), unread))
    if question.topic == "times" and not len(indices):
        none = qualified(say("none"), kind)
        return statements.count(say("Never, going by the photos: there are {none}.", none=none))
    if not len(indices):
        none = qualified(phrasing.none(intent.filters), kind)
        return Statement(sentences(say("I don't know: I found {none}.", none=none), unread))
    if question.topic == "times" and not intent.filters and not intent.visual and library.user_data:
        trips = [e.name for e in library.user_data.events(library.catalog).all if e.trip]
        names = "; ".join(trips[:3]) + "; …" * (len(trips) > 3)
        sentence = plural(
            "{count} trip: {names}", "{count} trips: {names}", len(trips), names=names
        )
        return Statement(
            sentence if trips else say("I found no trips."), Fact("count", len(trips), ())
        )
    statement = _statement(question, statements, ranked=intent.visual)
    return replace(statement, sentence=sentences(statement.sentence, unread))


def _statement(question: Question, statements: Statements, ranked: bool) -> Statement:
    if question.extreme and question.topic != "when":
        statements = statements.only(question.extreme, question.visit)
    match question.topic:
        case "where" | "country":
            return statements.where(countries=question.topic == "country")
        case "camera":
            return statements.camera()
        case "photographer":
            camera = statements.camera()
            known = camera.sentence if camera.fact else ""
            return Statement(sentences(say("I don't know who took it."), known))
        case "who":
            return statements.who()
        case "times":
            return statements.times()
        case "days":
            return statements.days()
        case "duration" | "longest" | "shortest" as which:
            one = ranked and which == "duration" and question_reader.is_of_one_video(question)
            return statements.duration(which, surest=one)
        case "countries" | "cities" | "cameras" as what:
            return statements.distinct(what)
    return statements.when(question.extreme, question.visit, ranked)


def _how_many(intent: Intent, indices: np.ndarray, library: Vocabulary) -> str:
    kind = described(intent)
    if not len(indices):
        return say("You have {none}.", none=qualified(phrasing.none(intent.filters), kind))
    photos = qualified(phrasing.tally(library.catalog, indices), kind)
    if intent.visual:
        return say("About {photos}, going by what they look like.", photos=photos)
    return say("You have {photos}.", photos=photos)
