"""Carries the user's decisions about faces over to the edited versions of their photos."""

from collections import defaultdict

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
    with database.read() as db:
        for each in decisions.load(db):
            if each.kind in OF_A_FACE and each.asset:
                versions[each.change, each.made, each.asset].append(each)
    files, carried = assets.follow(), []
    for (*_, asset), known in versions.items():
        new = {file.sha256 for file in files.get(asset, ())} - {each.sha256 for each in known}
        last = next((each for each in reversed(known) if each.box), None)
        for sha256 in filter(None, new):
            if last and library.analyses.get(sha256, faces.ANALYSER):
                box = _box_in(library.faces.current(), last, sha256)
                carried.append(last._replace(sha256=sha256, box=box))
    if carried:
        with database.write() as db:
            # One that was undone meanwhile must stay so.
            live = {change for (change,) in db.execute("SELECT change FROM people_decisions")}
            decisions.add(db, (each for each in carried if each.change in live))


def _box_in(table: FaceTable, decision: Decision, sha256: str) -> Box | None:
    """A crop or a mirroring moves a face, so likeness decides while the old face is known."""
    contents = np.array([content_key(decision.sha256), content_key(sha256)], np.uint64)
    old, in_place = table.at(contents, np.array([decision.box] * 2, np.float32))
    candidates = table.in_contents(contents[1:])[1]
    if old < 0 or not len(candidates):
        return decision.box if in_place >= 0 or not len(candidates) else None
    likeness = table.floats(candidates) @ table.floats(old)
    if likeness.max() < table.model.same:
        return None
    left, top, width, height = table.boxes[candidates[likeness.argmax()]].tolist()
    return left, top, width, height
