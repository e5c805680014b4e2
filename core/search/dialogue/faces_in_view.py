"""The faces of the photo that a message is about, and the one among them that it means."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.library.library import Library
from core.library.owned.people.view import Face, People, Person
from core.library.owned.user_data import UserData
from core.library.store import faces as face_store
from core.library.store.photo import Photo
from core.search.dialogue import asking, phrasing
from core.search.dialogue.screen import NothingMeantError
from core.search.filters import Filter, Vocabulary, kinship
from core.search.filters.person_filters import person_filter
from core.search.filters.phrases import key
from core.search.understanding.acts import Claim, Position
from core.speech import ENGLISH, OFFER, language, say, sentences, translated

# A face of less than this share of the largest one's height is in the background.
_FOREGROUND = 0.5


def at(faces: Sequence[Face], position: Position) -> Face | None:
    """None if no face is clearly there, as none is in the middle of two."""
    if not position:
        return faces[len(faces) // 2] if len(faces) % 2 else None
    return faces[position - (position > 0)] if abs(position) <= len(faces) else None


def obvious(faces: Sequence[Face], unnamed: bool = False) -> Face | None:
    """The only one in the foreground, or else the only ``unnamed`` one there."""
    tallest = max((face.box[3] for face in faces), default=0)
    near = [face for face in faces if face.box[3] >= _FOREGROUND * tallest]
    if len(near) > 1 and unnamed:
        near = [face for face in near if not face.name]
    return near[0] if len(near) == 1 else None


def spoken(claim: Claim) -> str:
    return claim.name or phrasing.person(kinship.spoken(claim.relation))


def is_me(claim: Claim) -> bool:
    """Whether a reply calls them "you"."""
    return not claim.name and claim.relation == kinship.ME


def not_known(claim: Claim) -> str:
    if is_me(claim):
        return say("I don't know you yet.")
    return say("I don't know {who} yet.", who=spoken(claim))


def spoken_position(face: Face, faces: Sequence[Face]) -> str:
    return translated(asking.place(faces.index(face), len(faces)), OFFER)


@dataclass(frozen=True)
class FacesInView:
    library: Library
    data: UserData
    vocabulary: Vocabulary

    @property
    def people(self) -> People:
        """As the latest change has left them."""
        return self.data.people(self.vocabulary.catalog)

    def of(self, photo: Photo) -> list[Face]:
        """Raises ``NothingMeantError`` with the reason if there are none."""
        if faces := self.people.faces_in(photo):
            return faces
        raise NothingMeantError(self.why_none(photo))

    def why_none(self, photo: Photo) -> str:
        name = phrasing.named([photo])
        analysis = self.library.analyses.get(photo.sha256 or "", face_store.ANALYSER)
        if analysis and analysis.outcome == "failed":
            return say("I could not look for faces in {name}.", name=name)
        if analysis:
            return say("I found no face in {name}.", name=name)
        return sentences(
            say("I have not looked for faces in {name} yet.", name=name), self._hindrance()
        )

    def why_no_strangers(self) -> str:
        """Why there are no unnamed people to choose from."""
        if len(self.people.table):
            return say("To name someone, find a photo of them and say “this is …”.")
        return sentences(say("No faces have been found in your photos so far."), self._hindrance())

    def knows(self, claim: Claim) -> bool:
        return bool(self._names(claim))

    def persons(self, claim: Claim) -> list[Person]:
        """All who answer to its name, as every Anna does to "Anna", or else to its relation."""
        exact = self.people.named(claim.name) if claim.name else None
        names = self._names(claim)
        return [exact] if exact else [p for name in names for p in self.vocabulary.called(name)]

    def having(self, claim: Claim, faces: Sequence[Face]) -> list[Face]:
        ids = {person.id for person in self.persons(claim)}
        return [face for face in faces if face.person in ids]

    def shows(self, photo: Photo, claim: Claim) -> bool:
        """By a face, a tag or a keyword."""
        return self.knows(claim) and self.passes(photo, person_filter(self._names(claim)))

    def passes(self, photo: Photo, condition: Filter) -> bool:
        index = self.vocabulary.catalog.index_of(photo.path)
        return index is not None and bool(condition.mask(self.vocabulary)[index])

    def called(self, face: Face) -> str:
        """By name or by relation, in English; empty for a stranger."""
        person = None if face.name else self.people.get(face.person)
        relations = person.relations if person else ()
        return face.name or (kinship.spoken(relations[0]) if relations else "")

    def _names(self, claim: Claim) -> tuple[str, ...]:
        return self.vocabulary.people.entries.get(key(claim.name or claim.relation), ())

    def _hindrance(self) -> str:
        if face_store.ANALYSER in self.library.settings.analysers_off():
            return say("Finding faces is turned off; `thatphoto analysers on faces` turns it on.")
        missing = face_store.chosen_model(self.library.database).missing() or ""
        if missing and language() != ENGLISH:  # The model gives its reason in English only.
            return say("The face model is not ready; `thatphoto doctor` says what to do.")
        return missing
