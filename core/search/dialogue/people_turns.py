"""The turns that are about faces: naming them, choosing among them, and asking for more of one."""

from contextlib import suppress
from dataclasses import replace

from core.library.owned.people.view import Face
from core.search import filters
from core.search.dialogue import asking, faces_in_view, phrasing
from core.search.dialogue.asking import Asking
from core.search.dialogue.commands import Done
from core.search.dialogue.faces_in_view import FacesInView, spoken
from core.search.dialogue.naming import Namer
from core.search.dialogue.screen import NothingMeantError, Pointed, Screen
from core.search.dialogue.turn import Outcome
from core.search.filters import Filter, Stranger, kinship
from core.search.filters.person_filters import FaceFilter, PersonFilter
from core.search.understanding import choice_reader, naming_reader
from core.search.understanding.acts import (
    Act,
    Claim,
    Introduction,
    MoreOf,
    Question,
    Search,
    Target,
)
from core.search.understanding.choice_reader import Choice
from core.speech import say, sentences


class PeopleTurn:
    """Nothing here reads the faces until a message turns out to be about them."""

    def __init__(self, view: FacesInView, screen: Screen, before: Outcome) -> None:
        self._view, self._screen, self._before = view, screen, before

    def read(self) -> Choice | Introduction | MoreOf | Question | None:
        request, before = self._screen.request, self._before
        if request.only_search or request.unlike or not request.say:
            return None
        if (asked := before.asking) and not request.like:
            about = " ".join(f"{each.name} {each.relation}" for each in asked.claims[:1])
            if choice := choice_reader.read(request.say, [o.text for o in asked.offers], about):
                return choice
        only = bool(before.results and before.results.matches == 1)
        pointed = bool(request.like or request.selected or before.focus or before.asking or only)
        act = naming_reader.read(request.say, self._view.vocabulary, pointed)
        if isinstance(act, Introduction) and act.claims == (Claim(denied=True),):
            # "That's not her" is said of whoever is sought.
            names = [n for f in self._sought() if isinstance(f, PersonFilter) for n in f.tags]
            denials = tuple(Claim(name, denied=True) for name in sorted(names))
            return Introduction(denials, act.target) if denials else None
        # "More of her" may be said of a cat, and "this is Tintagel" of a castle.
        if isinstance(act, MoreOf) and not (self._faces(act.target) or self._sought()):
            return None
        if isinstance(act, Introduction) and act.doubtful:
            # Without even a capital, "this is paella" must not replace anyone's name.
            capital = act.claims[0].name in request.say
            if not any(capital or not face.name for face in self._faces(act.target)):
                return None
        return act

    def stranger(self, act: Act) -> Stranger | None:
        """The first person that a search or a question is for, and whom nobody has named."""
        request, library = self._screen.request, self._view.vocabulary
        if request.only_search or request.like or request.unlike or request.add:
            return None
        if isinstance(act, Question) and (claim := act.claim):
            unknown = not (act.target or self._view.knows(claim))
            return Stranger(relation=claim.relation) if unknown else None
        if not isinstance(act, Search | Question):
            return None
        text = act.text if isinstance(act, Search) else act.subject
        in_force = self._before.understanding.state.intent.filters
        return next(iter(filters.read(text, library, in_force).strangers), None)

    def carry_out(self, act: Choice | Introduction) -> Done:
        try:
            return self._choose(act) if isinstance(act, Choice) else self._introduce(act)
        except NothingMeantError as error:
            return Done(str(error))

    def _introduce(self, act: Introduction) -> Done:
        namer, asked, claim = self._namer(), self._before.asking, act.claims[0]
        if act.target is None:
            unknown = [each for each in act.claims if not namer.relate(each)]
            if unknown and not namer.ask_who(unknown[0]):
                why = self._view.why_no_strangers()
                namer.sentences += say("I don't know {who} yet.", who=unknown[0].name), why
            return self._done(namer)
        if asked and len(act.claims) == 1 and not claim.denied and not self._screen.request.like:
            # While faces are on offer, "the second one is Tom" counts those.
            numbers = act.target.numbers
            if numbers or (asked.covers and not self._screen.request.selected):
                choice = Choice(numbers[0] if numbers else 0, claim.position)
                if not (face := self._chosen(asked, choice)):
                    return self._ask_again(asked)
                namer.name(face, claim)
                return self._done(namer)
        photos = self._screen.photos(act.target)
        claims = act.claims
        if act.in_order and len(claims) != len(self._view.of(photos[0])):
            claims = tuple(replace(each, position=None) for each in claims)
        namer.introduce(claims, photos, act.pronoun)
        sought = asked.then if asked and asked.claims[:1] == (claim,) else ""
        return replace(self._done(namer, act.then or sought), photos=photos)

    def _choose(self, choice: Choice) -> Done:
        asked, namer = self._before.asking, self._namer()
        assert asked
        if choice == Choice():
            advice = map(_advice, asked.claims if asked.covers else ())
            return Done(sentences(say("All right, I'll leave it."), *advice))
        if not (face := self._chosen(asked, choice)):
            return self._ask_again(asked)
        namer.face = face
        if asked.claims:
            namer.name(face, asked.claims[0])
        if asked.claims[1:]:
            namer.in_photo(asked.claims[1:], face.photo)
        return self._done(namer, asked.then)

    def more_of(self, act: MoreOf) -> Filter | Done:
        """The filter for whoever is meant, or else the question that will tell."""
        view, request, sought = self._view, self._screen.request, self._sought()
        if not self._faces(act.target):
            return sought[0]
        photos = self._screen.photos(act.target)
        faces = view.of(photos[0])
        if act.position is not None:
            face = faces_in_view.at(faces, act.position)
        elif (last := self._last_face()) in faces:
            face = last
        elif sought and not request.like and view.passes(photos[0], sought[0]):
            return sought[0]
        else:
            face = faces_in_view.obvious(faces)
        face = faces[0] if len(faces) == 1 else face
        if face and (person := view.people.get(face.person)):
            return filters.person_filter_for(view.people, person)
        then = f"more of this person {act.text}".strip()
        question = Asking(say("Who do you mean?"), asking.in_photo(faces, faces), then=then)
        return Done(question.text, photos, asking=question)

    def ask_who(self, stranger: Stranger) -> Done | None:
        """None if there is nobody to offer."""
        namer = self._namer()
        asked = namer.ask_who(Claim(stranger.name, stranger.relation))
        return self._done(namer, self._screen.request.typed) if asked else None

    def _namer(self) -> Namer:
        return Namer(self._view, self._last_face())

    def _last_face(self) -> Face | None:
        face = self._before.face
        return face and self._view.people.face_at(face.photo.sha256 or "", face.box)

    def _faces(self, target: Target | None) -> list[Face]:
        with suppress(NothingMeantError):
            return self._view.people.faces_in(self._screen.photos(target)[0]) if target else []
        return []

    def _sought(self) -> list[Filter]:
        """The one person that the search in force is for, if there is just one."""
        in_force = self._before.understanding.state.intent.filters
        sought: list[Filter] = [f for f in in_force if isinstance(f, PersonFilter | FaceFilter)]
        return sought if len(sought) == 1 else []

    def _chosen(self, asked: Asking, choice: Choice) -> Face | None:
        offered = [offer.face(self._view.people) for offer in asked.offers]
        faces = list(filter(None, offered))
        if not faces:
            raise NothingMeantError(say("Those faces are no longer in the library."))
        if choice.position is not None:
            among = faces if asked.covers else self._view.of(faces[0].photo)
            face = faces_in_view.at(among, choice.position)
            # One who was left out of the options for having a name is not meant.
            return None if face and face.name and face not in faces else face
        number = choice.number or int(len(faces) == 1)
        return offered[number - 1] if 0 < number <= len(offered) else None

    def _ask_again(self, asked: Asking) -> Done:
        return Done(sentences(say("I'm not sure which you mean."), asked.text), asking=asked)

    def _done(self, namer: Namer, then: str = "") -> Done:
        """What is to be sent next waits for the answer to a question, if there is one."""
        question = namer.asking and replace(namer.asking, then=then)
        sentence = sentences(*namer.sentences, question.text if question else "")
        face = namer.face if namer.sentences or (then and not question) else None
        photos = Pointed(self._screen.catalog, [face.photo.id]) if face else ()
        return Done(
            sentence, photos, namer.undo, face=face, asking=question, then="" if question else then
        )


def _advice(claim: Claim) -> str:
    if faces_in_view.is_me(claim):
        return say("Once you find a photo of you, say “this is me”.")
    name = claim.name or phrasing.person(kinship.called(claim.relation))
    return say(
        "Once you find a photo of {who}, say “this is {name}”.", who=spoken(claim), name=name
    )
