"""The library's photos in memory, as of one generation."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from core.library.database import GENERATION, Database
from core.library.files import load_metadata
from core.library.folders import is_inside
from core.library.photo import Photo


@dataclass(frozen=True, eq=False)
class Catalog:
    generation: int = -1
    by_id: Mapping[int, Photo] = field(default_factory=dict)
    folders: tuple[tuple[int, bytes], ...] = ()

    @cached_property
    def photos(self) -> list[Photo]:
        """Newest first."""
        by_path = sorted(self.by_id.values(), key=lambda photo: photo.path)
        return sorted(by_path, key=lambda photo: photo.meta.taken or datetime.min, reverse=True)

    @cached_property
    def _by_path(self) -> dict[str, Photo]:
        return {photo.path: photo for photo in self.by_id.values()}

    def find(self, path: str) -> Photo | None:
        full = os.path.abspath(path)
        return self._by_path.get(full) or self._by_path.get(os.path.realpath(full))

    def updated(self, database: Database) -> "Catalog":
        """The current catalog. Only rows written since this one are read."""
        with database.read() as db:
            (generation,) = db.execute(f"SELECT {GENERATION}").fetchone()
            if generation == self.generation:
                return self
            folders = tuple(db.execute("SELECT id, path FROM folders ORDER BY path"))
            known = self if folders == self.folders else Catalog()
            changed = db.execute(
                """SELECT id, path, folder_id, size, sha256, taken, metadata, offline FROM files
                WHERE generation > ? AND kind = 'photo'""",
                [known.generation],
            ).fetchall()
            present = db.execute("SELECT id FROM files WHERE kind = 'photo'").fetchall()
        paths = {number: os.fsdecode(path) for number, path in folders}
        outermost = {
            number: next(outer for outer in paths.values() if is_inside(path, outer))
            for number, path in paths.items()
        }
        fresh = {
            number: Photo(
                number,
                os.fsdecode(path),
                outermost[folder],
                size,
                sha256,
                load_metadata(taken, metadata),
                bool(offline),
            )
            for number, path, folder, size, sha256, taken, metadata, offline in changed
        }
        by_id = {number: fresh.get(number) or known.by_id[number] for (number,) in present}
        return Catalog(generation, by_id, folders)
