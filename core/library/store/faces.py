"""The rows of faces and of their groups, and the library's choice of face model."""

import os
from collections.abc import Iterable
from pathlib import Path

from sqlite_utils import Database as Connection

from core.library.store.database import GENERATION, Database
from models import manifest
from models.faces.model import FaceModel

ANALYSER = "faces"


def chosen_model(database: Database) -> FaceModel:
    name, folder = map(database.setting, ("face_model", "face_folder"))
    known = manifest.face_models()
    entry = next((each for each in known if each.name == name), known[0])
    return FaceModel(entry, Path(os.fsdecode(folder)) if folder else None)


def choose_model(database: Database, model: FaceModel) -> None:
    """The vectors of two models cannot be compared, so another model starts afresh."""
    changed = model.entry != chosen_model(database).entry
    folder = model.folder and os.fsencode(model.folder)
    with database.write() as db:
        settings = [("face_model", model.entry.name), ("face_folder", folder)]
        db.conn.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)
        if changed:
            erase_all(db)


def erased_at(database: Database) -> int:
    """Changes when all faces are erased. Those found before that must not be stored after it."""
    return int(database.setting("faces_erased_at") or 0)


def erase_all(db: Connection) -> None:
    db.execute("DELETE FROM analyses WHERE analyser = ?", [ANALYSER])
    db.execute(f"INSERT OR REPLACE INTO settings VALUES ('faces_erased_at', {GENERATION})")


def await_grouping(db: Connection, sha256: str) -> None:
    """Called with the faces of a content, once they are stored as parts."""
    db.execute(
        f"""INSERT INTO face_groups
        SELECT id, NULL, {GENERATION} FROM parts WHERE sha256 = ? AND analyser = ?""",
        [sha256, ANALYSER],
    )


def set_groups(database: Database, labels_and_faces: Iterable[tuple[int, int]]) -> None:
    with database.write() as db:
        sql = f"UPDATE face_groups SET label = ?, generation = {GENERATION} WHERE face = ?"
        db.conn.executemany(sql, labels_and_faces)
