"""Answers "who is this?", "who is on the left?", "is that Tom?" and "who is my brother?"."""

from core.library.owned.people.view import Face
from core.library.store.photo import Photo
from core.search.dialogue import asking, faces_in_view, phrasing
from core.search.dialogue.answer import Fact
from core.search.dialogue.faces_in_view import FacesInView, spoken
from core.search.dialogue.phrasing import counted, listed
from core.search.dialogue.screen import NothingMeantError
from core.search.dialogue.statements import Statement
from core.search.filters import kinship
from core.search.understanding.acts import Claim, Position

_HOW = "Say “this is …” to give a name."


def who(view: FacesInView, photo: Photo, faces: list[Face], tagged: list[str]) -> Statement:
    """``tagged`` are all who are known to be in the photo, with a face or without."""
    called = list(map(view.called, faces))
    names, unnamed = list(dict.fromkeys(filter(None, called))), called.count("")
    others = [name for name in tagged if name not in names]
    strangers = f"{counted(unnamed, 'person', 'people')} without a name"
    if not names:
        tags = f" It is tagged {listed(others, 8)}." if others else ""
        lead = "" if others else "I don't know yet. "
        sentence = f"{lead}{phrasing.named([photo])} shows {strangers}.{tags} {_HOW}"
    else:
        order = ", from left to right" if len(names) > 1 else ""
        sentence = f"That is {listed(names, 12)}{order}{f', with {strangers}' * bool(unnamed)}."
        sentence += f" It is also tagged {listed(others, 8)}." if others else ""
    return Statement(sentence, _fact([*names, *others], photo))


def face_at(view: FacesInView, photo: Photo, position: Position) -> Face:
    faces = view.of(photo)
    if face := faces_in_view.at(faces, position):
        return face
    found = counted(len(faces), "face")
    raise NothingMeantError(f"I see {found} in {phrasing.named([photo])}, and none in that place.")


def who_at(view: FacesInView, face: Face) -> Statement:
    faces = view.of(face.photo)
    where = asking.place(faces.index(face), len(faces)) if len(faces) > 1 else "the only face here"
    if name := view.called(face):
        return Statement(f"{where.capitalize()} is {name}.", _fact([name], face.photo))
    return Statement(f"I don't know who {where} is yet. Say “that's …” to give a name.")


def whether(view: FacesInView, photo: Photo, claim: Claim, who_it_is: Statement) -> Statement:
    """``who_it_is`` answers "who is that?" for the same photo or face."""
    if not view.knows(claim):
        known = f" {who_it_is.sentence}" if who_it_is.fact else ""
        return Statement(f"I don't know {spoken(claim)} yet.{known}", who_it_is.fact)
    if claim.position is None:
        faces, yes = view.people.faces_in(photo), view.shows(photo, claim)
    else:
        faces = [face_at(view, photo, claim.position)]
        yes = bool(view.having(claim, faces))
    sure = faces and all(map(view.called, faces))
    verdict = "Yes." if yes else "No." if sure else "Not as far as I know."
    return Statement(f"{verdict} {who_it_is.sentence}", who_it_is.fact)


def relative(view: FacesInView, claim: Claim) -> Statement:
    persons = view.persons(claim)
    covers = tuple(face.photo.path for each in persons if (face := view.people.cover(each)))
    if names := [each.name for each in persons if each.name]:
        lead = "You are" if claim.relation == kinship.ME else f"{spoken(claim).capitalize()} is"
        return Statement(f"{lead} {' or '.join(names)}.", Fact("people", names, covers))
    return Statement(f"I have no name for {spoken(claim)} yet.")


def _fact(names: list[str], photo: Photo) -> Fact | None:
    value = [kinship.ME if name == "you" else name for name in names]
    return Fact("people", value, (photo.path,)) if names else None
