"""Merges the decisions of a backup with those that a library has."""

import time
import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from sqlite_utils import Database as Connection

from core.library.index.faces import overlap
from core.library.owned.people import decisions
from core.library.owned.people.decisions import Decision
from core.library.owned.people.profiles import profiles_of


def merge(db: Connection, restored: Sequence[Decision]) -> None:
    """Ids are left out: in this library, they may be other people's."""
    present = decisions.load(db)
    changes = {each.change for each in present}
    new = [each for each in restored if each.change not in changes and each.kind != "id"]
    change, now = uuid.uuid4().hex, time.time()
    merges = [Decision(change, now, a, "merged", b) for a, b in _twice_known(present, restored)]
    decisions.add(db, new + merges)


def _twice_known(
    present: Sequence[Decision], restored: Sequence[Decision]
) -> Iterator[tuple[str, str]]:
    """People whom the two sides came to know apart, by the same face, and did not both name."""
    ours, theirs = profiles_of(present), profiles_of(restored)
    marked = defaultdict(list)
    for each in present:
        if each.box and each.person not in theirs:
            marked[each.sha256].append(each)
    pairs = {
        (mine.person, other.person): None
        for other in restored
        if other.box and other.person not in ours
        for mine in marked[other.sha256]
        if overlap(np.array(mine.box), np.array(other.box))
    }
    taken = set()
    for mine, other in pairs:
        if not (ours[mine].name and theirs[other].name) and ours[mine] not in taken:
            taken.add(ours[mine])
            yield mine, other
