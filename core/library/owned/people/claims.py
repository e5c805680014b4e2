"""The statements that a face is someone's: from the files' regions, and from the user."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from core.library.index.catalog import Catalog
from core.library.index.faces import FaceTable
from core.library.owned.people.profiles import Profile, plain
from core.library.store.photo import content_key

CLAIM = np.dtype(
    [("made", "f8"), ("person", "i8"), ("content", "u8"), ("box", "f4", 4), ("weight", "f4")]
)
"""The weight is 1 for a face that someone pointed at. The samples of one group share that."""


class Absence(NamedTuple):
    """The user said that a person is not in a content."""

    person: int
    content: int


def gather(
    catalog: Catalog,
    table: FaceTable,
    profiles: Sequence[Profile],
    named: Mapping[str, Profile],
    absences: Mapping[Absence, float],
) -> np.ndarray:
    """From the first made to the last, without those that a later absence takes back."""
    claims = np.concatenate(
        [_of_regions(catalog, table, named), np.fromiter(_of_user(profiles), CLAIM)]
    )
    doubted = np.flatnonzero(np.isin(claims["content"], contents_of(absences)))
    overruled = [
        n
        for n, (made, person, content, *_) in zip(doubted, claims[doubted].tolist(), strict=True)
        if absences.get(Absence(person, content), -1) > made
    ]
    claims = np.delete(claims, overruled)
    return claims[np.argsort(claims["made"], kind="stable")]


def contents_of(absences: Mapping[Absence, float]) -> np.ndarray:
    return np.array([absence.content for absence in absences], np.uint64)


def _of_user(profiles: Sequence[Profile]) -> Iterator[tuple[object, ...]]:
    for profile in profiles:
        boxed = [each for each in profile.about_photos if each.box and each.kind != "cover"]
        samples = Counter((each.change, each.person) for each in boxed if each.kind == "sample")
        for each in boxed:
            # Even a lone sample weighs less than a face that was pointed at.
            weight = 1 if each.kind == "face" else 0.9 / samples[each.change, each.person]
            yield each.made, profile.ids[0], content_key(each.sha256), each.box, weight


def _of_regions(catalog: Catalog, table: FaceTable, named: Mapping[str, Profile]) -> np.ndarray:
    indices = np.flatnonzero(catalog.named_faces.where(bool) & (catalog.content != 0))
    regions = [(n, *region) for n in indices.tolist() for region in catalog.named_faces[n]]
    claims = np.zeros(len(regions), CLAIM)
    if not regions:
        return claims
    photos, names, turned, unturned = zip(*regions, strict=True)
    ids = {name: named[plain(name)].ids[0] for name in set(names)}
    claims["person"], claims["weight"] = [ids[name] for name in names], 1
    claims["content"] = catalog.content[list(photos)]
    # Programs disagree on whether to measure before or after turning a photo. Its faces decide.
    readings = np.array([turned, unturned], np.float32)
    fitting = [np.bincount(photos, table.at(claims["content"], each) >= 0) for each in readings]
    claims["box"] = readings[(fitting[1] > fitting[0])[list(photos)] * 1, np.arange(len(claims))]
    return claims
