"""Carries out "this is Anna", "that's not Tom" and "Tom is my brother", or asks who is meant."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from core.library.owned.people.view import Face, Person
from core.library.store.photo import Photo
from core.search.dialogue import asking, faces_in_view, phrasing
from core.search.dialogue.asking import Asking
from core.search.dialogue.changes import Change
from core.search.dialogue.faces_in_view import (
    FacesInView,
    is_me,
    not_known,
    spoken,
    spoken_position,
)
from core.search.dialogue.phrasing import counted
from core.search.dialogue.screen import NothingMeantError
from core.search.filters import kinship
from core.search.filters.phrases import key, role
from core.search.understanding.acts import Claim
from core.speech import clauses, either, later, listed, offer, plural, say, sentences

# More are named on the People page, where their faces can be seen.
_MOST_PHOTOS = 20


@dataclass
class Namer:
    """Does what one message says, and gathers what to reply, to undo and to ask."""

    view: FacesInView
    face: Face | None = None
    """The face last spoken of."""
    sentences: list[str] = field(default_factory=list)
    asking: Asking | None = None
    _changes: list[str] = field(default_factory=list)
    _taken: list[Face] = field(default_factory=list)
    _about: list[str] = field(default_factory=list)

    @property
    def undo(self) -> Change | None:
        about = listed(list(dict.fromkeys(self._about)))
        return Change("naming", name=about, steps=tuple(self._changes)) if self._changes else None

    def introduce(self, claims: Sequence[Claim], photos: Sequence[Photo], pronoun: str) -> None:
        if all(claim.denied and claim.position is None for claim in claims):
            for claim in claims:
                self._deny(claim, photos)
        elif len(photos) == 1:
            self.in_photo(claims, photos[0], bool(pronoun))
        elif len(claims) == 1 and not claims[0].denied and len(photos) <= _MOST_PHOTOS:
            self._in_several(claims[0], photos)
        else:
            raise NothingMeantError(say("Which photo do you mean? Select it, or give its number."))

    def in_photo(self, claims: Sequence[Claim], photo: Photo, pronoun: bool = False) -> None:
        """Asks about the first claim whose face is unclear, and keeps the rest for later."""
        faces, unclear = self.view.of(photo), []
        if denied := [claim for claim in claims if claim.denied]:
            claims = [claim for claim in claims if not claim.denied]
            wrong = [face for claim in denied for face in self.view.having(claim, faces)]
            if len(claims) == len(wrong) == 1 and claims[0].position is None:
                self.name(wrong[0], claims[0])  # "That's not Tom, it's Ben"
                return
            for claim in denied:
                self._deny(claim, [photo])
        alone = len(claims) == 1
        # Those that say which face come first, as they may leave only one for the others.
        for claim in sorted(
            claims, key=lambda c: (c.position is None, not self.view.having(c, faces))
        ):
            faces = self.view.of(photo)
            if face := self._meant(claim, faces, alone, pronoun):
                self.name(face, claim)
            else:
                unclear.append(claim)
        if unclear:
            self._ask_which(unclear, self.view.of(photo))

    def name(self, face: Face, claim: Claim) -> None:
        view = self.view
        owner, name = view.people.get(face.person), self._name_for(face, claim)
        before = view.called(face)
        if owner and not owner.name and claim.relation in role("only one"):
            # A second "that's me" adds to the first, although there is no name to merge by.
            for other in view.persons(Claim("", claim.relation)):
                if not other.name and other.id != owner.id:
                    self._did(view.data.naming.merge(other, owner), claim)
                    break
        change = self.view.data.naming.name_face(face, name or None, claim.relation or None)
        self._did(change, claim)
        self.face = face = view.people.face_at(face.photo.sha256 or "", face.box) or face
        self._taken.append(face)
        person, faces = view.people.get(face.person), view.people.faces_in(face.photo)
        who = _described(face.name, claim.relation)
        if owner and owner.name and face.name != before:
            who = say("{who}, not {other}", who=who, other=before)
        me = claim.relation == kinship.ME and who.startswith(phrasing.person("you"))
        if len(faces) > 1:
            sentence = later("Noted: {face} is {you}.") if me else later("Noted: {face} is {who}.")
            self.sentences.append(
                say(sentence, face=spoken_position(face, faces), you=who, who=who)
            )
        else:
            sentence = later("Noted: this is {you}.") if me else later("Noted: this is {who}.")
            self.sentences.append(say(sentence, you=who, who=who))
        if person:
            called = view.called(face)
            sentence = later("I know {photos} of {who}.")
            sentence = later("I know {photos} of you.") if called == "you" else sentence
            self.sentences.append(
                say(sentence, photos=counted(person.photos), who=phrasing.person(called))
            )

    def relate(self, claim: Claim) -> bool:
        """False if it knows neither the name, nor the relative that is to have it."""
        view, naming = self.view, self.view.data.naming
        named = view.persons(Claim(claim.name))
        related = [each for each in view.persons(Claim("", claim.relation)) if not each.name]
        if len(named) > 1:
            names = either([each.name or "" for each in named[:4]])
            raise NothingMeantError(
                say("Do you mean {names}? Say it again with the full name.", names=names)
            )
        if named:
            self._did(naming.relate(named[0], claim.relation), claim)
        elif len(related) == 1:
            self._did(naming.name(related[0], claim.name), claim)
        else:
            return False
        name = (named[0].name if named else None) or claim.name
        relative, me = spoken(Claim("", claim.relation)), claim.relation == kinship.ME
        sentence = later("Noted: you are {name}.") if me else later("Noted: {relative} is {name}.")
        self.sentences.append(say(sentence, relative=relative, name=name))
        return True

    def ask_who(self, claim: Claim) -> bool:
        """Offers the commonest people without a name. False if there are none."""
        people, covers = self.view.people, []
        for person in people.listed():
            if not (person.name or person.relations) and (cover := people.cover(person)):
                covers.append(cover)
            if len(covers) == asking.MOST_OPTIONS:
                break
        if not covers:
            return False
        question = _is_this(claim) if len(covers) == 1 else _is_among(claim)
        text = sentences(not_known(claim), question)
        self.asking = Asking(text, asking.of_covers(covers), (claim,), covers=True)
        return True

    def _meant(self, claim: Claim, faces: list[Face], alone: bool, pronoun: bool) -> Face | None:
        if claim.position is not None:
            return faces_in_view.at(faces, claim.position)
        if pronoun and alone and self.face in faces:
            return self.face
        having = self.view.having(claim, faces)
        if len(having) == 1 and (claim.name or claim.relation in role("only one")):
            return having[0]
        free = self._free(faces)
        if len(free) == 1:
            return free[0]
        return faces_in_view.obvious(free, unnamed=bool(claim.name)) if alone else None

    def _free(self, faces: list[Face]) -> list[Face]:
        taken = {(face.photo.sha256, face.box) for face in self._taken}
        return [face for face in faces if (face.photo.sha256, face.box) not in taken]

    def _ask_which(self, claims: list[Claim], faces: list[Face]) -> None:
        free, who = self._free(faces), spoken(claims[0])
        if not free:
            found = plural("{count} face", "{count} faces", len(faces))
            self.sentences.append(
                say("I see only {faces} here, so I left out {who}.", faces=found, who=who)
            )
            return
        if len(free) == 1:
            offers = asking.of_covers(free)
            text = _is_this(claims[0])
        else:
            unnamed = [face for face in free if not face.name]
            crowded = len(free) > asking.MOST_OPTIONS and len(unnamed) > 1
            offers = asking.in_photo(unnamed if crowded else free, faces)
            text = (
                say("Which one are you?")
                if is_me(claims[0])
                else say("Which one is {who}?", who=who)
            )
            if len(offers) < len(free):
                fifth = offer("the fifth from the left")
                hint = say("For another face, count from the left: “{fifth}”.", fifth=fifth)
                text = sentences(text, hint)
        self.asking = Asking(text, offers, tuple(replace(c, position=None) for c in claims))

    def _name_for(self, face: Face, claim: Claim) -> str:
        """The name under which the library already has the person that the claim speaks of."""
        view = self.view
        if self.view.having(claim, [face]) and face.name:
            return face.name
        title = bool(kinship.relatives(key(claim.name)))
        if claim.name and not title:
            return claim.name
        known = view.persons(Claim("", claim.relation))
        if len(known) == 1 and known[0].name and (title or claim.relation in role("only one")):
            same = claim.relation in role("only one") or kinship.relatives(key(known[0].name))
            if same and (not face.name or claim.name):
                return known[0].name
        # Mary can be Mum without losing her name.
        return "" if face.name and not kinship.relatives(key(face.name)) else claim.name

    def _in_several(self, claim: Claim, photos: Sequence[Photo]) -> None:
        said, named = len(self.sentences), 0
        for photo in photos:
            faces = self.view.people.faces_in(photo)
            if faces and (face := self._meant(claim, faces, alone=True, pronoun=False)):
                self.name(face, claim)
                named += 1
        noted = say("Noted {who} in {photos}.", who=spoken(claim), photos=counted(named))
        self.sentences[said:] = [noted] if named else []
        if rest := len(photos) - named:
            self.sentences.append(
                say("In {photos} it is not clear which face you mean.", photos=counted(rest))
            )

    def _deny(self, claim: Claim, photos: Sequence[Photo]) -> None:
        view, who = self.view, spoken(claim)
        if not (persons := view.persons(claim)):
            keyword = view.knows(claim)
            self.sentences.append(
                say("“{who}” is a keyword in your files, which I never change.", who=who)
                if keyword
                else say("I don't know {who} yet, so there is nothing to take back.", who=who)
            )
            return
        said = len(self.sentences)
        for person in persons:
            if wrong := [photo for photo in photos if self._shows(photo, person, claim)]:
                self._did(self.view.data.naming.reject(person, wrong), claim)
                sentence = later("Noted: {who} is not in {photos}.")
                sentence = later("Noted: you are not in {photos}.") if is_me(claim) else sentence
                self.sentences.append(
                    say(sentence, who=person.name or who, photos=phrasing.named(wrong))
                )
        if len(self.sentences) == said:
            self.sentences.append(
                say("I had not taken that for {who}, so nothing has changed.", who=who)
            )

    def _shows(self, photo: Photo, person: Person, claim: Claim) -> bool:
        if claim.position is not None:
            face = faces_in_view.at(self.view.of(photo), claim.position)
            return bool(face and face.person == person.id)
        return self.view.shows(photo, claim)

    def _did(self, change: str, claim: Claim) -> None:
        self._changes.append(change)
        self._about.append(spoken(claim))


def _is_this(claim: Claim) -> str:
    return say("Is this you?") if is_me(claim) else say("Is this {who}?", who=spoken(claim))


def _is_among(claim: Claim) -> str:
    if is_me(claim):
        return say("Are you one of these?")
    if pronoun := kinship.pronoun(claim.relation):
        return say("Is she one of these?") if pronoun == "she" else say("Is he one of these?")
    return say("Is {who} one of these?", who=spoken(claim))


def _described(name: str | None, relation: str) -> str:
    relative = spoken(Claim("", relation))
    if not name:
        return relative
    if not relation or kinship.relation(name.split()[0]) or kinship.relation(name):
        return name
    if relation == kinship.ME:
        return clauses(relative, name)
    return say("{relative} {name}", relative=relative, name=name)
