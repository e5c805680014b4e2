"""Vectors as an ``.npz`` file, to move them between machines."""

import os
import re
import zipfile
from pathlib import Path

import numpy as np

from core.errors import LibraryError
from core.library.index.vectors import STORED_TYPE
from core.library.library import Library
from models import manifest
from models.encoders.base import unit
from models.storage import replacing

_ROWS_PER_TRANSACTION = 2000


def export_vectors(library: Library, encoder: str, destination: Path) -> int:
    """Writes the vector of each distinct photo, and returns their number."""
    vectors = library.vectors(encoder)
    catalog, table = library.catalog(), vectors.table()
    # A video's vector would save no work, since its moments are needed too.
    of_photos = np.where(catalog.videos, -1, table.rows_of(catalog.content))
    rows, indices = np.unique(of_photos, return_index=True)
    indices, rows = indices[rows >= 0].tolist(), rows[rows >= 0]
    blocks = np.array_split(rows, len(rows) // _ROWS_PER_TRANSACTION + 1)
    if destination.exists() and not _is_vector_file(destination):
        raise LibraryError(f"{destination} exists and is not a vector file; choose another name")
    try:
        with replacing(destination) as partial, partial.open("wb") as file:
            np.savez(
                file,
                path=np.array([os.fsencode(catalog.path(index)) for index in indices], "S"),
                sha256=np.array([catalog.photo(index).sha256 for index in indices], "S64"),
                vectors=np.concatenate(
                    [vectors.exact(table, b).astype(STORED_TYPE) for b in blocks]
                ),
                encoder=np.array(encoder),
            )
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise LibraryError(f"cannot write {destination}: {error.strerror or error}") from error
    return len(rows)


def import_vectors(library: Library, encoder: str, source: Path) -> int:
    """Stores the file's vectors, all or none of them, and returns how many were new."""
    made_by, keys, matrix = _read(source)
    if made_by != encoder:
        raise LibraryError(
            f"{source} holds vectors of {made_by}, but this library's encoder is {encoder}"
        )
    vectors = library.vectors(encoder)
    expected = vectors.dimension() or manifest.entry(encoder).dimension
    if keys and expected not in (None, matrix.shape[1]):
        raise LibraryError(
            f"{source} holds vectors of dimension {matrix.shape[1]}, but {encoder} has {expected}"
        )
    added = 0
    for start in range(0, len(keys), _ROWS_PER_TRANSACTION):
        part = slice(start, start + _ROWS_PER_TRANSACTION)
        with library.database.write() as db:
            added += vectors.add(db, dict(zip(keys[part], unit(matrix[part]), strict=True)))
    return added


def _is_vector_file(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return {"sha256.npy", "vectors.npy"} <= set(archive.namelist())
    except zipfile.BadZipFile:
        return path.stat().st_size == 0


def _read(source: Path) -> tuple[str, list[str], np.ndarray]:
    def refuse(problem: object) -> LibraryError:
        return LibraryError(f"{source} is not a vector file: {problem}")

    with source.open("rb") as file:
        if not zipfile.is_zipfile(file):
            raise refuse("it is not a whole .npz archive")
    try:
        with np.load(source, allow_pickle=False) as arrays:
            if missing := {"encoder", "sha256", "vectors"} - set(arrays):
                raise refuse(f"it lacks {' and '.join(sorted(missing))}")
            encoder = str(arrays["encoder"].astype(str).item())
            keys = [key.lower() for key in arrays["sha256"].astype(str).ravel().tolist()]
            matrix = arrays["vectors"]
    except (ValueError, EOFError, zipfile.BadZipFile) as error:
        raise refuse(error) from error
    if matrix.ndim != 2 or matrix.dtype.kind != "f" or len(matrix) != len(keys):
        raise refuse("`vectors` must hold one row of floats for each `sha256`")
    if not (np.isfinite(matrix).all() and matrix.any(axis=1).all()):
        raise refuse("a vector is zero or not finite")
    if not all(re.fullmatch("[0-9a-f]{64}", key) for key in keys):
        raise refuse("a `sha256` is not 64 hexadecimal digits")
    return encoder, keys, matrix
