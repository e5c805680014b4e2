"""The changes that the user can make to people. Each returns an id, which ``undo`` takes."""

import time
import uuid
from collections.abc import Callable, Sequence

import numpy as np

from core.errors import RequestError
from core.library.owned import albums, assets
from core.library.owned.assets import Assets
from core.library.owned.database import UserDatabase
from core.library.owned.people import decisions
from core.library.owned.people.decisions import Decision, Kind
from core.library.owned.people.profiles import plain
from core.library.owned.people.view import Face, People, Person
from core.library.store.photo import Photo
from core.speech import say

# Enough that a name finds each large group of its person again after a change of face model.
_SAMPLES = 32


class _Change:
    """The decisions of one change, before they are stored."""

    def __init__(self, people: People) -> None:
        self.people = people
        self.id = uuid.uuid4().hex
        self.rows: list[tuple[Decision, Photo | None]] = []
        self._keys: dict[int, str] = {}

    def note(self, person: str, kind: Kind, value: str = "", photo: Photo | None = None) -> None:
        self.rows.append((Decision(self.id, 0, person, kind, value), photo))

    def mark(self, person: str, kind: Kind, faces: Sequence[Face]) -> None:
        self.rows += [
            (Decision(self.id, 0, person, kind, sha256=face.photo.sha256, box=face.box), face.photo)
            for face in faces
        ]

    def person(self, number: int) -> Person:
        """As they are now, which may be later than what the user was looking at."""
        if person := self.people.get(number):
            return person
        raise RequestError(say("that person is no longer in the library"))

    def key(self, person: Person) -> str:
        """Has a sample of their faces say who they are, whatever becomes of their groups.

        Each change does so afresh, so that it does not depend on an earlier one that is undone.
        """
        person = self.person(person.id)
        if person.id not in self._keys:
            profile = self.people.profile(person)
            key = self._keys[person.id] = (profile and profile.key) or uuid.uuid4().hex
            if not (profile and profile.key):
                self.note(key, "id", str(person.id))
                if person.name:
                    self.note(key, "name", person.name)
            faces = self.people.faces_of(person)
            spread = np.unique(np.linspace(0, len(faces) - 1, min(len(faces), _SAMPLES), dtype=int))
            samples = [faces[n] for n in spread.tolist()]
            # Under the key that each had before any merge, so that undoing the merge parts them.
            for face, earlier in zip(samples, self.people.keys_of(person, samples), strict=True):
                self.mark(earlier or key, "sample", [face])
        return self._keys[person.id]

    def merge(self, kept: Person, other: Person) -> None:
        first, second = self.key(kept), self.key(other)
        if first == second:
            raise RequestError(say("those are already the same person"))
        self.note(first, "merged", second)
        # The user overrules a mirror's second face, and an earlier "not in this photo".
        profile = self.people.profile(kept)
        marked = {each.sha256 for each in profile.about_photos} if profile else set()
        for face in self.people.faces_of(other) if marked else ():
            if face.photo.sha256 in marked:
                self.mark(second, "face", [face])

    def move(self, faces: Sequence[Face], key: str) -> None:
        for face in faces:
            others = [each.person for each in self.people.faces_in(face.photo)]
            owner = self.person(face.person)
            if (old := self.key(owner)) != key and others.count(owner.id) == 1:
                self.note(old, "absent", photo=face.photo)
        self.mark(key, "face", faces)

    def current(self, face: Face) -> Face:
        if found := face.photo.sha256 and self.people.face_at(face.photo.sha256, face.box):
            return found
        raise RequestError(say("that face is no longer in the library"))


class Naming:
    def __init__(self, database: UserDatabase, held: Assets, people: Callable[[], People]) -> None:
        self._database, self._assets, self._people = database, held, people

    def name(self, person: Person, name: str) -> str:
        """A name that someone has merges the two. An empty one takes the name away."""
        change, name = _Change(self._people()), name.strip() and checked_name(name)
        person, namesake = change.person(person.id), _namesake(change.people, name)
        if namesake and namesake.id != person.id:
            change.merge(namesake, person)
        else:
            change.note(change.key(person), "name", name)
        return self._store(change)

    def name_face(self, face: Face, name: str | None = None, relation: str | None = None) -> str:
        """An unnamed person is named whole. From someone of another name, only this face moves."""
        change, name = _Change(self._people()), name and checked_name(name)
        face = change.current(face)
        owner, target = change.person(face.person), _namesake(change.people, name or "")
        if name and change.people.named(name) == owner:
            target = owner
        if target and owner.id != target.id:
            if owner.name is None:
                change.merge(target, owner)
                change.mark(change.key(target), "face", [face])
            else:
                change.move([face], change.key(target))
            key = change.key(target)
        elif target or not name or owner.name is None:
            change.mark(key := change.key(owner), "face", [face])
        else:
            change.move([face], key := uuid.uuid4().hex)
        if name and not target:
            change.note(key, "name", name)
        if relation:
            change.note(key, "relation", plain(checked_name(relation)))
        return self._store(change)

    def relate(self, person: Person, relation: str) -> str:
        """Such as "brother", or "me". An empty one takes all of their relations away."""
        return self._note(person, "relation", relation.strip() and plain(checked_name(relation)))

    def hide(self, person: Person, hidden: bool = True) -> str:
        return self.hide_all([person], hidden)

    def hide_all(self, persons: Sequence[Person], hidden: bool = True) -> str:
        change = _Change(self._people())
        for person in persons:
            change.note(change.key(person), "hidden", "yes" if hidden else "no")
        return self._store(change)

    def merge(self, kept: Person, *others: Person) -> str:
        """``kept`` keeps its id, and its name if it has one."""
        change = _Change(self._people())
        for other in others:
            change.merge(kept, other)
        return self._store(change)

    def keep_apart(self, person: Person, other: Person) -> str:
        change = _Change(self._people())
        change.note(change.key(person), "apart", change.key(other))
        return self._store(change)

    def split(self, faces: Sequence[Face]) -> str:
        """The faces become a person of their own, without a name."""
        change, key = _Change(self._people()), uuid.uuid4().hex
        faces = list(map(change.current, faces))
        change.move(faces, key)
        for owner in {face.person for face in faces}:
            change.note(key, "apart", change.key(change.person(owner)))
        return self._store(change)

    def reject(self, person: Person, photos: Sequence[Photo]) -> str:
        """The person is not in these photos, whatever their faces or tags suggest."""
        change = _Change(self._people())
        for photo in photos:
            change.note(change.key(person), "absent", photo=photo)
        return self._store(change)

    def choose_cover(self, face: Face) -> str:
        change = _Change(self._people())
        change.mark(change.key(change.person(change.current(face).person)), "cover", [face])
        return self._store(change)

    def undo(self, change: str | None = None) -> None:
        """Takes back that change, or else the last one."""
        sql = """DELETE FROM people_decisions WHERE change = coalesce(?,
            (SELECT change FROM people_decisions ORDER BY made DESC LIMIT 1))"""
        with self._database.write() as db:
            if not db.execute(sql, [change]).rowcount and change is None:
                raise RequestError(say("there is no change to people to undo"))
            assets.forget_unused(db)

    def _note(self, person: Person, kind: Kind, value: str) -> str:
        change = _Change(self._people())
        change.note(change.key(person), kind, value)
        return self._store(change)

    def _store(self, change: _Change) -> str:
        held = iter(self._assets.identify([photo for _, photo in change.rows if photo]))
        with self._database.write() as db:
            [(last,)] = db.execute("SELECT coalesce(max(made), 0) FROM people_decisions")
            # Later rows overrule earlier ones, even if the clock has been set back.
            now, rows = max(time.time(), last + 1e-3), []
            for number, (row, photo) in enumerate(change.rows):
                asset = assets.store(db, next(held)) if photo else None
                sha256 = photo.sha256 if photo else None
                rows.append(row._replace(made=now + number * 1e-6, asset=asset, sha256=sha256))
            decisions.add(db, rows)
        return change.id


def checked_name(name: str) -> str:
    """The rules are those for an album's name."""
    return albums.checked_name(name, "person")


def _namesake(people: People, name: str) -> Person | None:
    """A former name is free to be given to someone else."""
    person = people.named(name)
    return person if person and plain(person.name or "") == plain(name) else None
