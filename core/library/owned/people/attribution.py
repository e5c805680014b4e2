"""Gives each face a person, from its group and from the claims made about it and its like."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from core.library.index.faces import FaceTable, overlap
from core.library.owned.people.claims import Absence, contents_of
from models.encoders.base import unit

SPARE_IDS = 10_000_000
"""Added to an id that someone else has, as happens when faces are found anew."""
# Claims spread to a group if they have this weight, or are about this share of its faces. A few
# strays among the samples of one person must not give their name to all photos of another.
_ENOUGH = 0.15


class Attributed(NamedTuple):
    """The table's faces in its order, and then those that are claimed but were not found."""

    contents: np.ndarray
    boxes: np.ndarray
    people: np.ndarray


def attribute(
    table: FaceTable, claims: np.ndarray, absences: Mapping[Absence, float], taken: np.ndarray
) -> Attributed:
    """``taken`` are the ids of the people with a profile. The others have their group's."""
    rows = _rows_of(claims, table)
    found = rows >= 0
    said, weight = np.zeros(len(table), np.int64), np.zeros(len(table), np.float32)
    said[rows[found]] = claims["person"][found]  # The last claim wins.
    agreed = found & (said.take(rows, mode="clip") == claims["person"]) if len(table) else found
    np.maximum.at(weight, rows[agreed], claims["weight"][agreed])
    people = _spread(table, said, weight)
    stranger = np.where(people == 0, table.groups, table.ids)
    people[_ruled_out(table, people, said, weight, absences)] = 0
    while (clash := np.isin(stranger, taken)).any():
        stranger[clash] += SPARE_IDS
    unfound = _distinct(claims[~found])
    return Attributed(
        np.concatenate([table.contents, unfound["content"]]),
        np.concatenate([table.boxes, unfound["box"]]),
        np.concatenate([np.where(people > 0, people, stranger), unfound["person"]]),
    )


def _rows_of(claims: np.ndarray, table: FaceTable) -> np.ndarray:
    """Of a file's regions that overlap one face, such as a mother's and her baby's, one has it."""
    rows = table.at(claims["content"], claims["box"])
    regions = np.flatnonzero((claims["made"] == 0) & (rows >= 0))
    fit, best = overlap(claims["box"][regions], table.boxes[rows[regions]]), np.zeros(len(table))
    np.maximum.at(best, rows[regions], fit)
    for beside in claims[regions[fit < best[rows[regions]] - 0.05]]:
        same = np.flatnonzero(claims["content"] == beside["content"])
        rows[same[overlap(claims["box"][same], beside["box"]) > 0.99]] = -1
    return rows


def _spread(table: FaceTable, said: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """In a group that several people have a claim to, a face goes with the most alike."""
    people, claimed = said.copy(), np.flatnonzero(said)
    members = np.flatnonzero(np.isin(table.groups, table.groups[claimed]))
    members = members[np.argsort(table.groups[members], kind="stable")]
    starts = np.flatnonzero(np.diff(table.groups[members], prepend=0))
    for group in np.split(members, starts)[1:]:
        sure, others = group[said[group] > 0], group[said[group] == 0]
        if not len(others) or max(weight[sure].sum(), len(sure) / len(group)) < _ENOUGH:
            continue
        if (said[sure] == said[sure[0]]).all():
            people[others] = said[sure[0]]
            continue
        # The mean of many faces is more like each of them than a single face is, so one face that
        # was moved to someone else takes no others along by chance.
        rivals = np.unique(said[sure])
        means = unit(np.array([table.floats(sure[said[sure] == n]).mean(axis=0) for n in rivals]))
        people[others] = rivals[(table.floats(others) @ means.T).argmax(axis=1)]
    return people


def _ruled_out(
    table: FaceTable,
    people: np.ndarray,
    said: np.ndarray,
    weight: np.ndarray,
    absences: Mapping[Absence, float],
) -> list[int]:
    """Faces whose person is said to be absent, or was pointed at elsewhere in their photo."""
    pointed = weight == 1
    elsewhere = set(zip(said[pointed].tolist(), table.contents[pointed].tolist(), strict=True))
    contents = np.concatenate([table.contents[pointed], contents_of(absences)])
    rows = table.by_content.find(np.unique(contents))[1]
    rows = rows[(people[rows] > 0) & ~pointed[rows]]
    pairs = zip(people[rows].tolist(), table.contents[rows].tolist(), strict=True)
    return [
        row
        for row, pair in zip(rows.tolist(), pairs, strict=True)
        if pair in elsewhere or (pair in absences and not said[row])
    ]


def _distinct(claims: np.ndarray) -> np.ndarray:
    """The last claim about each face."""
    claims = claims[np.argsort(claims["content"], kind="stable")]
    outdated = np.zeros(len(claims), bool)
    for gap in range(1, len(claims)):
        together = claims["content"][gap:] == claims["content"][:-gap]
        if not together.any():
            break
        outdated[:-gap] |= together & (overlap(claims["box"][gap:], claims["box"][:-gap]) > 0)
    return claims[~outdated]
