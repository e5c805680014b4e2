"""All that the user has decided about people, as a list that only undoing shortens."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from sqlite_utils import Database as Connection

from core.media.metadata.fields import Box

Kind = Literal[
    "id", "name", "relation", "hidden", "merged", "apart", "face", "sample", "cover", "absent"
]
"""
id, name, relation: ``value`` is the person's. An empty name or relation takes the earlier away.
hidden: ``value`` is "yes" or "no".
merged, apart: ``value`` is another person, who is the same, or is not.
face: the user pointed at this face of the person.
sample: a face from a group that the user took for the person, without looking at each.
cover: the face to show for the person.
absent: the person is not in the photo.
"""
OF_A_FACE = ("face", "sample", "cover")
_COLUMNS = "change, made, person, kind, value, asset, sha256, x, y, width, height"


class Decision(NamedTuple):
    """One about a face has a row for each version of its photo, without a box if it is cut off."""

    change: str
    made: float
    person: str
    kind: Kind
    value: str = ""
    asset: int | None = None
    sha256: str | None = None
    box: Box | None = None


def load(db: Connection) -> list[Decision]:
    """From the first to the last."""
    rows = db.execute(f"SELECT {_COLUMNS} FROM people_decisions ORDER BY made, id")
    return [Decision._make((*row[:7], None if row[7] is None else row[7:])) for row in rows]


def add(db: Connection, decisions: Iterable[Decision]) -> None:
    db.conn.executemany(
        f"INSERT INTO people_decisions ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(*decision[:7], *(decision.box or [None] * 4)) for decision in decisions],
    )
