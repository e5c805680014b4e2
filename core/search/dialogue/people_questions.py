"""Answers "who is this?", "who is on the left?", "is that Tom?" and "who is my brother?"."""

from core.library.owned.people.view import Face
from core.library.store.photo import Photo
from core.search.dialogue import faces_in_view, phrasing
from core.search.dialogue.answer import Fact
from core.search.dialogue.faces_in_view import FacesInView, not_known, spoken, spoken_position
from core.search.dialogue.phrasing import opening, person
from core.search.dialogue.screen import NothingMeantError
from core.search.dialogue.statements import Statement
from core.search.filters import kinship
from core.search.understanding.acts import Claim, Position
from core.speech import clauses, either, later, listed, plural, say, sentences


def who(view: FacesInView, photo: Photo, faces: list[Face], tagged: list[str]) -> Statement:
    """``tagged`` are all who are known to be in the photo, with a face or without."""
    called = list(map(view.called, faces))
    names, unnamed = list(dict.fromkeys(filter(None, called))), called.count("")
    others = [name for name in tagged if name not in names]
    strangers = plural("{count} person without a name", "{count} people without a name", unnamed)
    tags = listed(others, 8)
    if not names:
        sentence = sentences(
            "" if others else say("I don't know yet."),
            say("{name} shows {strangers}.", name=phrasing.named([photo]), strangers=strangers),
            tags and say("It is tagged {names}.", names=tags),
            say("Say “this is …” to give a name."),
        )
    else:
        known = clauses(
            listed([person(name) for name in names], 12),
            say("from left to right") if len(names) > 1 else "",
            say("with {strangers}", strangers=strangers) if unnamed else "",
        )
        also = tags and say("It is also tagged {names}.", names=tags)
        sentence = sentences(say("That is {who}.", who=known), also)
    return Statement(sentence, _fact([*names, *others], photo))


def face_at(view: FacesInView, photo: Photo, position: Position) -> Face:
    faces = view.of(photo)
    if face := faces_in_view.at(faces, position):
        return face
    found = plural("{count} face", "{count} faces", len(faces))
    raise NothingMeantError(
        say(
            "I see {faces} in {name}, and none in that place.",
            faces=found,
            name=phrasing.named([photo]),
        )
    )


def who_at(view: FacesInView, face: Face) -> Statement:
    faces = view.of(face.photo)
    where = spoken_position(face, faces) if len(faces) > 1 else say("the only face here")
    if name := view.called(face):
        sentence = later("{face} is you.") if name == "you" else later("{face} is {who}.")
        return Statement(
            say(sentence, face=opening(where), who=person(name)), _fact([name], face.photo)
        )
    return Statement(
        say("I don't know who {face} is yet. Say “that's …” to give a name.", face=where)
    )


def whether(view: FacesInView, photo: Photo, claim: Claim, who_it_is: Statement) -> Statement:
    """``who_it_is`` answers "who is that?" for the same photo or face."""
    if not view.knows(claim):
        known = who_it_is.sentence if who_it_is.fact else ""
        return Statement(sentences(not_known(claim), known), who_it_is.fact)
    if claim.position is None:
        faces, yes = view.people.faces_in(photo), view.shows(photo, claim)
    else:
        faces = [face_at(view, photo, claim.position)]
        yes = bool(view.having(claim, faces))
    sure = faces and all(map(view.called, faces))
    verdict = say("Yes.") if yes else say("No.") if sure else say("Not as far as I know.")
    return Statement(sentences(verdict, who_it_is.sentence), who_it_is.fact)


def relative(view: FacesInView, claim: Claim) -> Statement:
    persons = view.persons(claim)
    covers = tuple(face.photo.path for each in persons if (face := view.people.cover(each)))
    if names := [each.name for each in persons if each.name]:
        mine = claim.relation == kinship.ME
        sentence = later("You are {name}.") if mine else later("{relative} is {name}.")
        sentence = say(sentence, relative=opening(spoken(claim)), name=either(names))
        return Statement(sentence, Fact("people", names, covers))
    if faces_in_view.is_me(claim):
        return Statement(say("I have no name for you yet."))
    return Statement(say("I have no name for {who} yet.", who=spoken(claim)))


def _fact(names: list[str], photo: Photo) -> Fact | None:
    value = [kinship.ME if name == "you" else name for name in names]
    return Fact("people", value, (photo.path,)) if names else None
