"""Carries the user's decisions about faces over to the edited versions of their photos."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from core.library.index.faces import FaceTable
from core.library.library import Library
from core.library.owned.assets import Assets
from core.library.owned.database import UserDatabase
from core.library.owned.people import decisions
from core.library.owned.people.decisions import OF_A_FACE, Decision
from core.library.store import faces
from core.library.store.photo import content_key
from core.media.metadata.fields import Box


def carry_over(database: UserDatabase, assets: Assets, library: Library) -> None:
    """A version waits until its faces have been looked for."""
    versions = defaultdict(list)
    by_person: defaultdict[str, list[Decision]] = defaultdict(list)
    with database.read() as db:
        for each in decisions.load(db):
            if each.kind in OF_A_FACE and each.asset:
                versions[each.change, each.made, each.asset].append(each)
                by_person[each.person] += [each] if each.box else []
    files, carried = assets.follow(), []
    for (*_, asset), known in versions.items():
        new = {file.sha256 for file in files.get(asset, ())} - {each.sha256 for each in known}
        last = next((each for each in reversed(known) if each.box), None)
        for sha256 in filter(None, new):
            if last and library.analyses.get(sha256, faces.ANALYSER):
                box = _box_in(library.faces.current(), last, sha256, by_person[last.person])
                carried.append(last._replace(sha256=sha256, box=box))
    if carried:
        with database.write() as db:
            # One that was undone meanwhile must stay so.
            live = {change for (change,) in db.execute("SELECT change FROM people_decisions")}
            decisions.add(db, (each for each in carried if each.change in live))


def _box_in(
    table: FaceTable, decision: Decision, sha256: str, others: Sequence[Decision]
) -> Box | None:
    """A crop or a mirroring moves a face, so it is sought by its likeness.

    That is to the face before the edit or, if its vector has gone, to the person's ``others``.
    """
    old, in_place = table.rows_of([(decision.sha256, decision.box), (sha256, decision.box)])
    candidates = table.by_content.find(np.array([content_key(sha256)], np.uint64))[1]
    known = np.array([old]) if old >= 0 else table.rows_of([(o.sha256, o.box) for o in others])
    if len(candidates) and len(known := known[known >= 0]):
        likeness = table.floats(candidates) @ table.floats(known).mean(axis=0)
        if likeness.max() >= (table.model.same if old >= 0 else table.model.near):
            left, top, width, height = table.boxes[candidates[likeness.argmax()]].tolist()
            return left, top, width, height
    return decision.box if old < 0 and (in_place >= 0 or not len(candidates)) else None
