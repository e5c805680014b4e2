"""Keeps one face for each person in a video. Grouping would take two for two people."""

from collections.abc import Sequence

import numpy as np

from core.library.store.parts import Part
from core.media.metadata.fields import Box
from models.faces.base import FoundFace

_MOST_PEOPLE = 32
# Of the picture. Boxes that are stored differ by at least this much.
_APART = 0.002

_Sightings = list[tuple[float, FoundFace]]


def one_face_each(frames: Sequence[tuple[float, Sequence[FoundFace]]], same: float) -> list[Part]:
    """Faces that are ``same`` alike are one person's, unless they are in one frame."""
    faces = [(at, face) for at, found in frames for face in found]
    if not faces:
        return []
    vectors = np.array([face.vector for _, face in faces])
    likeness = np.triu(vectors @ vectors.T, 1)
    people = [[n] for n in range(len(faces))]
    pairs = np.argwhere(likeness >= same)
    # Frame by frame, each face joins the likeliest of the people who were seen before it.
    times = np.array([at for at, _ in faces])
    for first, second in pairs[
        np.lexsort((-likeness[tuple(pairs.T)], times[pairs[:, 1]]))
    ].tolist():
        one, other = people[first], people[second]
        if one is not other and not {faces[n][0] for n in one} & {faces[n][0] for n in other}:
            one += other
            for n in other:
                people[n] = one
    best = [_best([faces[n] for n in each]) for n, each in enumerate(people) if each[0] == n]
    parts: list[Part] = []
    for at, face in sorted(best, key=lambda seen: -_size(seen[1]))[:_MOST_PEOPLE]:
        box = _unlike([part.box for part in parts if part.box], face.box)
        parts.append(Part(box, at, vector=face.vector))
    return parts


def _best(sightings: _Sightings) -> tuple[float, FoundFace]:
    """A large face that is typical of the person."""
    mean = np.mean([face.vector for _, face in sightings], axis=0)
    return max(sightings, key=lambda seen: float(seen[1].vector @ mean) * _size(seen[1]) ** 0.25)


def _size(face: FoundFace) -> float:
    return face.box[2] * face.box[3]


def _unlike(taken: list[Box], box: Box) -> Box:
    """A name is tied to a content and a box, and two people may stand in one spot in turn."""
    while any(np.abs(np.subtract(box, other)).max() < _APART / 2 for other in taken):
        left, top, width, height = box
        box = left, top, width + _APART, height
    return box
