"""How much disk a library and its models take."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from core.library.library import Library
from core.library.store import layout
from models import download, manifest
from models.storage import models_folder, slug

_USER_DATA = (f"{layout.USER_DATABASE}*", layout.USER_COPIES)


@dataclass(frozen=True)
class DiskUse:
    """``encoder`` names one whose vectors the library still holds but does not use."""

    name: str
    note: str
    size: int
    path: Path
    encoder: str = ""


def measure(library: Library, encoder: str, language: str) -> list[DiskUse]:
    """Walks the folders, so it can take seconds. What takes no room is left out."""
    return [use for use in (*_library(library), *_models(encoder, language)) if use.size]


def _library(library: Library) -> Iterator[DiskUse]:
    folder = library.directory
    sizes = "SELECT encoder, count(*) * length(vector) AS size FROM {} GROUP BY encoder"
    both = " UNION ALL ".join(map(sizes.format, ("vectors", "moments")))
    sql = f"SELECT encoder, sum(size) FROM ({both}) GROUP BY encoder"
    wanted = (library.encoder_name(), library.database.setting("next_encoder"))
    unused = [(name, size) for name, size in library.database.rows(sql) if name not in wanted]
    index = _size(folder.glob(f"{layout.DATABASE}*")) - sum(size for _, size in unused)
    yield DiskUse("Index", "Dates, places and vectors", index, folder)
    for name, size in unused:
        yield DiskUse("Unused vectors", f"Kept for going back to {name}", size, folder, name)
    for title, note, patterns in (
        ("Albums and conversations", "With favourites, and dated copies", _USER_DATA),
        ("Thumbnails and caches", "Made again if they are deleted", ("cache",)),
        ("Pasted pictures", "Deleted with their conversations", (layout.PASTED,)),
        ("Backups", "From before an upgrade or a repair", (layout.BACKUPS, layout.SET_ASIDE)),
    ):
        if paths := [path for pattern in patterns for path in folder.glob(pattern)]:
            yield DiskUse(title, note, _size(paths), paths[0] if paths[0].is_dir() else folder)


def _models(encoder: str, language: str) -> Iterator[DiskUse]:
    entries = (*manifest.encoders(), manifest.entry(encoder))
    for entry in dict.fromkeys((*entries, manifest.language_model())):
        prepared = models_folder() / slug(entry.name)
        fetched = download.local_folder(entry)
        elsewhere = [fetched] if fetched and not download.is_ours(entry, fetched) else []
        size = _size([prepared, *elsewhere])
        used = entry.name in (encoder, language)
        note = f"{'Model in use' if used else 'Model'}, shared by all your libraries"
        yield DiskUse(entry.name.rpartition("/")[2], note, size, prepared)
    for faces in manifest.face_models():
        found = (download.local_folder(manifest.entry(name)) for name in faces.repositories)
        if folders := list(filter(None, found)):
            note = "Model, shared by all your libraries"
            yield DiskUse(faces.name.rpartition("/")[2], note, _size(folders), folders[0])


def _size(paths: Iterable[Path]) -> int:
    """Follows links to files, which is how the Hugging Face cache keeps them."""
    total = 0
    for path in paths:
        below = (os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names)
        for file in below if path.is_dir() else (path,):
            with suppress(OSError):
                total += os.path.getsize(file)
    return total
