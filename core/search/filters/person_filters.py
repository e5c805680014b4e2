"""The filters that select photos by who is in them."""

import weakref
from dataclasses import dataclass

import numpy as np

from core.errors import RequestError
from core.library.owned.people.view import People, Person
from core.media.metadata.fields import Box
from core.search.filters.base import Filter
from core.search.filters.phrases import key
from core.search.filters.vocabulary import Vocabulary
from core.speech import say


@dataclass(frozen=True)
class _PeopleFilter(Filter):
    def _version(self, library: Vocabulary) -> object:
        # Weak, so that a cached mask does not keep every face of an earlier state in memory.
        return weakref.ref(people) if (people := library.faces()) else None


@dataclass(frozen=True)
class PersonFilter(_PeopleFilter):
    """``tags`` are names, which may be former ones by now, or "my brother" for want of one."""

    tags: frozenset[str]

    def persons(self, library: Vocabulary) -> list[Person]:
        return [person for name in self.tags for person in library.called(name)]

    def _select(self, library: Vocabulary) -> np.ndarray:
        people, mask = library.faces(), np.zeros(len(library.catalog), bool)
        for name in self.tags:
            persons = library.called(name)
            if people and persons:
                mask |= np.any([_photos_of(each, people, library) for each in persons], axis=0)
            else:
                mask |= library.tagged({name})
        return mask


@dataclass(frozen=True)
class FaceFilter(_PeopleFilter):
    """Whoever has this face, which needs no name."""

    sha256: str
    box: Box

    def persons(self, library: Vocabulary) -> list[Person]:
        people = library.faces()
        face = people and people.face_at(self.sha256, self.box)
        return [person] if people and face and (person := people.get(face.person)) else []

    def _select(self, library: Vocabulary) -> np.ndarray:
        if (people := library.faces()) and (persons := self.persons(library)):
            return people.mask(persons[0])
        return np.zeros(len(library.catalog), bool)


@dataclass(frozen=True)
class NobodyElse(_PeopleFilter):
    people: tuple[Filter, ...] = ()

    def _select(self, library: Vocabulary) -> np.ndarray:
        present = np.sum([each.mask(library) for each in self.people], axis=0)
        return np.asarray(library.head_counts() <= present)


@dataclass(frozen=True)
class HeadCount(_PeopleFilter):
    count: int

    def _select(self, library: Vocabulary) -> np.ndarray:
        return np.asarray(library.head_counts() == self.count)


def person_filter(tags: tuple[str, ...]) -> PersonFilter:
    """``tags`` are all that a name stands for. The label shows them, or the one they share."""
    shortest = min(tags, key=len)
    shared = all(key(tag).startswith(key(shortest)) for tag in tags)
    return PersonFilter("person", shortest if shared else " or ".join(tags), frozenset(tags))


def person_filter_for(people: People, person: Person) -> Filter:
    """For ``Request.add``. It refers to nothing that a lost ``library.db`` would change."""
    if person.name:
        return person_filter((person.name,))
    face = people.cover(person)
    if not (face and face.photo.sha256):
        raise RequestError(say("that person is no longer in the library"))
    return FaceFilter("person", "this person", face.photo.sha256, face.box)


def _photos_of(person: Person, people: People, library: Vocabulary) -> np.ndarray:
    """With those that hold one of their names as a plain keyword."""
    profile = people.profile(person)
    names = {key(name) for name in (person.name or "", *(profile.other_names if profile else ()))}
    keywords = {name for name in library.name_like_keywords if key(name) in names}
    if not keywords:
        return people.mask(person)
    return np.asarray(people.mask(person) | (library.tagged(keywords) & ~people.refused(person)))
