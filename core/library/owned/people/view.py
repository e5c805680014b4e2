"""Who is in which photo, for one state of the library."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np

from core.library.index.catalog import Catalog
from core.library.index.columns import matching
from core.library.index.faces import FaceTable, overlap
from core.library.index.lazy_sequence import LazySequence
from core.library.owned.people import claims
from core.library.owned.people.attribution import SPARE_IDS, attribute
from core.library.owned.people.claims import Absence
from core.library.owned.people.profiles import Profile, by_name, plain
from core.library.store.photo import Photo, content_key
from core.media.metadata.fields import Box

T = TypeVar("T")

_IDS_FOR_TAGS = range(9_000_000, SPARE_IDS)
_MOST_NEAR_MISSES = 12
_MOST_PHOTOS_SHARED = 0.15
_COVER_CANDIDATES = 200
# A face of this many pixels across fills a cover, so a larger one is no better.
_SHARP_PIXELS = 160


@dataclass(frozen=True)
class Person:
    """Everyone with a face is one, named or not. The ``id`` outlasts naming and merging."""

    id: int
    name: str | None
    photos: int
    relations: tuple[str, ...] = ()
    hidden: bool = False


@dataclass(frozen=True)
class Face:
    photo: Photo
    box: Box
    person: int
    name: str | None
    at: float | None = None
    """Seconds into a video."""


class _Made(LazySequence[T]):
    def __init__(self, numbers: np.ndarray, make: Callable[[int], T]) -> None:
        self._numbers, self._make = numbers, make

    def __len__(self) -> int:
        return len(self._numbers)

    def _at(self, index: int) -> T:
        return self._make(self._numbers.item(index))


class People:
    """Immutable. ``files_of`` gives the ids of an asset's files."""

    def __init__(
        self,
        catalog: Catalog,
        table: FaceTable,
        profiles: Mapping[str, Profile],
        files_of: Callable[[int], list[int]],
    ) -> None:
        self.catalog, self.table, self._by_key = catalog, table, profiles
        everyone = _with_ids([*dict.fromkeys(profiles.values())], catalog)
        self._named = by_name(everyone)
        self._profiles = {number: each for each in everyone for number in each.ids}
        self._absences = _absences(everyone, catalog, files_of)
        claimed = claims.gather(catalog, table, everyone, self._named, self._absences)
        taken = np.array(list(self._profiles), np.int64)
        self._faces = attribute(table, claimed, self._absences, taken)

    def listed(self, hidden: bool = False) -> Sequence[Person]:
        """Those in a photo of the library, most photos first; either the hidden or the others.

        Among equals, those with a name come first.
        """
        ids, counts = self._counts
        named = np.isin(ids, [n for n, profile in self._profiles.items() if profile.name])
        order = np.lexsort((~named, -counts))
        concealed = np.isin(ids, [n for n, profile in self._profiles.items() if profile.hidden])
        return _Made(ids[order][concealed[order] == hidden], self._person)

    def with_names(self) -> list[Person]:
        """Most photos first, and also those who are hidden or in no photo."""
        ids = dict.fromkeys(each.ids[0] for each in self._profiles.values() if each.name)
        return sorted(map(self._person, ids), key=lambda person: -person.photos)

    def get(self, number: int) -> Person | None:
        """Also by an id that someone had before a merge, or before their group grew."""
        if number in self._profiles:
            return self._person(self._profiles[number].ids[0])
        if not 0 < number < 2**62:
            return None
        for ids in (self._faces.people, self.table.groups):
            if len(rows := np.flatnonzero(ids == number)):
                return self._person(self._faces.people.item(rows[0]))
        # Any face's id was once its group's, but a mistyped one must not change someone known.
        owners = self._faces.people[np.flatnonzero(self.table.ids == number)].tolist()
        return next((self._person(n) for n in owners if n not in self._profiles), None)

    def named(self, name: str) -> Person | None:
        """By a name or a former name, whatever its case and spacing."""
        profile = self._named.get(plain(name))
        return self._person(profile.ids[0]) if profile else None

    def related(self, relation: str) -> list[Person]:
        related = (each for each in self._profiles.values() if plain(relation) in each.relations)
        return [self._person(each.ids[0]) for each in dict.fromkeys(related)]

    def profile(self, person: Person) -> Profile | None:
        return self._profiles.get(person.id)

    def keys_of(self, person: Person, faces: Sequence[Face]) -> list[str]:
        """For each face, the key of the last decision about it, or else about its group, if any."""
        profile, table = self.profile(person), self.table
        marks = [each for each in profile.about_photos if each.box] if profile else []
        places = [(m.sha256, m.box) for m in marks] + [(f.photo.sha256, f.box) for f in faces]
        rows = table.rows_of(places).tolist()
        groups = [table.groups.item(row) if row >= 0 else None for row in rows]
        # A face that was not found is known by its content alone.
        exact = [(sha256, row) for (sha256, _), row in zip(places, rows, strict=True)]
        by_face = {exact[n]: each.person for n, each in enumerate(marks)}
        by_group = {groups[n]: each.person for n, each in enumerate(marks) if groups[n]}
        wanted = range(len(marks), len(rows))
        return [by_face.get(exact[n]) or by_group.get(groups[n], "") for n in wanted]

    def mask(self, person: Person) -> np.ndarray:
        """The photos with their face or their tag."""
        mask = np.isin(self.catalog.content, self._faces.contents[self._faces.people == person.id])
        if (profile := self.profile(person)) and profile.name:
            people, indices = self._tagged
            mask[indices[people == person.id]] = True
        return mask

    def refused(self, person: Person) -> np.ndarray:
        """The photos that the user said they are not in."""
        contents = [each.content for each in self._absences if each.person == person.id]
        return np.isin(self.catalog.content, np.array(contents, np.uint64))

    def named_in(self, indices: np.ndarray) -> dict[str, np.ndarray]:
        """Each name in these photos, with the indices of those that it is in."""
        people, photos = self._appearances
        names = {number: each.name for number, each in self._profiles.items() if each.name}
        kept = np.isin(photos, indices) & np.isin(people, list(names))
        people, photos = people[kept], photos[kept]
        return {names[number]: photos[people == number] for number in np.unique(people).tolist()}

    def video_counts(self) -> dict[int, int]:
        """For each person who is in a video, how many of their ``photos`` are videos."""
        people, photos = self._appearances
        ids, counts = np.unique(people[self.catalog.videos[photos]], return_counts=True)
        return dict(zip(ids.tolist(), counts.tolist(), strict=True))

    def head_counts(self) -> np.ndarray:
        """For each photo, how many people are known to be in it."""
        return np.bincount(self._appearances[1], minlength=len(self.catalog))

    def faces_in(self, photo: Photo) -> list[Face]:
        """From left to right."""
        rows = np.flatnonzero(self._faces.contents == np.uint64(content_key(photo.sha256)))
        faces = [self._face(row, photo) for row in rows.tolist()]
        return sorted(faces, key=lambda face: face.box[0] + face.box[2] / 2)

    def face_at(self, sha256: str, box: Box) -> Face | None:
        indices = np.flatnonzero(self.catalog.content == np.uint64(content_key(sha256)))
        faces = self.faces_in(self.catalog.photo(indices.item(0))) if len(indices) else []
        fits = [float(overlap(np.array(box), np.array(face.box))) for face in faces]
        return faces[fits.index(max(fits))] if any(fits) else None

    def faces_of(self, person: Person) -> Sequence[Face]:
        """Newest first, and one for all copies of a photo."""
        return _Made(self._rows_of(person), self._face)

    def cover(self, person: Person) -> Face | None:
        """The face that the user chose, or else a large one that is typical of the person."""
        profile = self.profile(person)
        for each in reversed(profile.about_photos if profile else []):
            if each.kind == "cover" and each.sha256 and each.box:
                face = self.face_at(each.sha256, each.box)
                if face and face.person == person.id:
                    return face
        rows = self._rows_of(person)
        if not len(rows):
            return None
        # The first found, so that the cover stays the same while photos are added.
        rows = np.sort(rows)[:_COVER_CANDIDATES]
        pixels = self._faces.boxes[rows, 2] * self.catalog.width[self._photo_indices[rows]]
        merit = pixels.clip(max=_SHARP_PIXELS) / _SHARP_PIXELS
        if len(vectors := self.table.floats(rows[rows < len(self.table)])):
            merit[: len(vectors)] += vectors @ vectors.mean(axis=0) / (1 - self.table.model.near)
        return self._face(rows.item(merit.argmax()))

    def near_misses(self, person: Person) -> list[Person]:
        """Unnamed people who may be this one too, the likeliest first."""
        table, rows = self.table, self._rows_of(person)
        if not len(rows := rows[rows < len(table)]):
            return []
        mean = table.floats(rows).mean(axis=0)
        parts = np.array_split(np.arange(len(table)), len(table) // 8192 + 1)
        likeness = np.concatenate([table.floats(part) @ mean for part in parts])
        ids, inverse = np.unique(self._faces.people[: len(table)], return_inverse=True)
        likeness = np.bincount(inverse, likeness) / np.bincount(inverse)
        # People are seldom in a photo twice, or in one that they were said to be absent from.
        refused = [each.content for each in self._absences if each.person == person.id]
        seen = np.concatenate([self._faces.contents[rows], np.array(refused, np.uint64)])
        clashes = np.bincount(inverse, np.isin(table.contents, seen)) / np.bincount(inverse)
        profile = self.profile(person)
        apart = {self._by_key[key].key for key in profile.apart} if profile else set()
        settled = [n for n, p in self._profiles.items() if p.name or p.hidden or p.key in apart]
        fits = (likeness >= table.model.near) & np.isin(ids, self._counts[0])
        fits &= (clashes < _MOST_PHOTOS_SHARED) & ~np.isin(ids, settled)
        best = ids[fits][np.argsort(-likeness[fits])][:_MOST_NEAR_MISSES]
        return list(map(self._person, best.tolist()))

    def _person(self, number: int) -> Person:
        ids, counts = self._counts
        at = np.searchsorted(ids, number)
        photos = counts.item(at) if at < len(ids) and ids[at] == number else 0
        if profile := self._profiles.get(number):
            return Person(number, profile.name, photos, tuple(profile.relations), profile.hidden)
        return Person(number, None, photos)

    def _face(self, row: int, photo: Photo | None = None) -> Face:
        person = self._faces.people.item(row)
        profile = self._profiles.get(person)
        left, top, width, height = (round(n, 5) for n in self._faces.boxes[row].tolist())
        photo = photo or self.catalog.photo(self._photo_indices.item(row))
        name = profile.name if profile else None
        return Face(photo, (left, top, width, height), person, name, self.table.moment(row))

    def _rows_of(self, person: Person) -> np.ndarray:
        rows = np.flatnonzero((self._faces.people == person.id) & (self._photo_indices >= 0))
        return rows[np.argsort(self._photo_indices[rows], kind="stable")]

    @cached_property
    def _in_photos(self) -> tuple[np.ndarray, np.ndarray]:
        """Each face's row with the index of each copy of its photo."""
        # In order of content, which makes the search several times quicker.
        rows = np.r_[self.table.by_content.order, len(self.table) : len(self._faces.people)]
        asked, indices = self.catalog.by_content.find(self._faces.contents[rows])
        return rows[asked], indices

    @cached_property
    def _photo_indices(self) -> np.ndarray:
        """Of a copy that is in reach, if any is; -1 for a face whose photo has gone."""
        rows, indices = self._in_photos
        found, near = np.full(len(self._faces.people), -1), ~self.catalog.offline[indices]
        found[rows] = indices
        found[rows[near]] = indices[near]
        return found

    @cached_property
    def _tagged(self) -> tuple[np.ndarray, np.ndarray]:
        """Each person with the index of each photo that has their tag, unless they are absent."""
        tags, named = self.catalog.tags, self._named
        pairs = [
            (code, named[plain(name)].ids[0])
            for code, (_, names) in enumerate(list(tags.values))
            for name in names
            if plain(name) in named
        ]
        codes, people = np.array(pairs, np.int64).reshape(-1, 2).T
        indices, found = matching(tags.codes, codes)
        people, contents = people[found], self.catalog.content[indices]
        doubted = np.flatnonzero(np.isin(contents, claims.contents_of(self._absences))).tolist()
        absent = [n for n in doubted if (people.item(n), contents.item(n)) in self._absences]
        return np.delete(people, absent), np.delete(indices, absent)

    @cached_property
    def _appearances(self) -> tuple[np.ndarray, np.ndarray]:
        """Each person, in ascending order, with the index of each of their photos."""
        (rows, indices), (people, tagged) = self._in_photos, self._tagged
        photos = len(self.catalog) or 1
        keys = np.sort(np.r_[self._faces.people[rows], people] * photos + np.r_[indices, tagged])
        return np.divmod(keys[np.diff(keys, prepend=-1) > 0], photos)

    @cached_property
    def _counts(self) -> tuple[np.ndarray, np.ndarray]:
        people = self._appearances[0]
        starts = np.flatnonzero(np.diff(people, prepend=-1))
        return people[starts], np.diff(starts, append=len(people))


def _with_ids(decided: list[Profile], catalog: Catalog) -> list[Profile]:
    """With a profile for each name that only tags hold, and no id given twice."""
    known, tagged = by_name(decided), dict[str, Profile]()
    for name in sorted({name for _, names in catalog.tags.distinct for name in names}):
        if plain(name) not in known:
            tagged.setdefault(plain(name), Profile("", name=name))
    taken: set[int] = set()
    profiles = []
    for profile in (*decided, *tagged.values()):
        ids = []
        made_up = zlib.crc32(plain(profile.key or profile.name or "").encode())
        for number in profile.ids or [_IDS_FOR_TAGS[made_up % len(_IDS_FOR_TAGS)]]:
            while number in taken:
                number += SPARE_IDS
            taken.add(number)
            ids.append(number)
        profiles.append(replace(profile, ids=ids))
    return profiles


def _absences(
    profiles: Sequence[Profile], catalog: Catalog, files_of: Callable[[int], list[int]]
) -> dict[Absence, float]:
    """With the time at which each was last said."""
    said = defaultdict(list)
    for profile in profiles:
        for each in profile.about_photos:
            for file in files_of(each.asset) if each.kind == "absent" and each.asset else ():
                said[file].append((each.made, profile.ids[0]))
    indices = np.flatnonzero(np.isin(catalog.ids, list(said))).tolist()
    return {
        Absence(person, catalog.content.item(index)): made
        for index in indices
        for made, person in sorted(said[catalog.ids.item(index)])
    }
