"""A face model's files: where they are, how they get there, and which code runs them."""

import importlib.util
import os
import pkgutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL.Image import Image

from models import download, manifest
from models.errors import ModelError
from models.faces.base import FaceFinder, FoundFace
from models.manifest import FaceModelEntry, ModelEntry
from models.storage import Report


@dataclass(frozen=True)
class FaceModel:
    """Holds no weights, so it can be sent to a worker. Without a ``folder`` it is the hub's."""

    entry: FaceModelEntry
    folder: Path | None = None

    @classmethod
    def named(cls, name: str) -> "FaceModel | None":
        """By the name of one on the hub, or by a folder with any of a face model's files."""
        folder = Path(name).expanduser().resolve()
        for entry in manifest.face_models():
            if name == entry.name and entry.repositories:
                return cls(entry)
            if any(os.path.exists(folder / file) for file in entry.files):
                return cls(entry, folder)
        return None

    def missing(self) -> str | None:
        """What keeps it from running and what to do about it, or None if it is ready."""
        for name, path in zip(self.entry.files, self._paths(), strict=True):
            if path is None or not path.is_file():
                if self.folder:
                    return f"The face model's file {name} is not in {self.folder}."
                return (
                    "The face model is not downloaded. `thatphoto models download` fetches it, "
                    "and `thatphoto models use FOLDER` takes one from a folder."
                )
        if importlib.util.find_spec(self.entry.needs) is None:
            return (
                f"The face model needs the Python package {self.entry.needs}. "
                f"Install it with `pip install {self.entry.needs}`."
            )
        return None

    def prepare(self, report: Report) -> None:
        """Downloads it if need be, and proves that it loads."""
        if self.folder is None:
            for repository, name in zip(self.entry.repositories, self.entry.files, strict=True):
                download.fetch(ModelEntry(repository), report, [name])
        if missing := self.missing():
            raise ModelError(missing)
        self._load()

    def find(self, image: Image) -> list[FoundFace]:
        """The weights stay loaded for the life of the process."""
        return _loaded(self).find(image)

    def _load(self) -> FaceFinder:
        try:
            finder: FaceFinder = pkgutil.resolve_name(self.entry.code)(*map(str, self._paths()))
        except Exception as error:  # Each library has types of its own.
            reason = " ".join(str(error).split())[:200]
            where = f" in {self.folder}" if self.folder else ""
            raise ModelError(f"cannot load the face model{where}: {reason}") from error
        return finder

    def _paths(self) -> list[Path | None]:
        folders: list[Path | None] = [self.folder] * len(self.entry.files)
        if self.folder is None and self.entry.repositories:
            folders = [download.local_folder(ModelEntry(r)) for r in self.entry.repositories]
        return [at and at / name for at, name in zip(folders, self.entry.files, strict=True)]


_loaded = cache(FaceModel._load)
