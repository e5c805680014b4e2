"""Finds the example photos of a stored search again after they have moved."""

import os
from collections.abc import Iterable, Mapping

from core.library.library import Library
from core.search.ranking.frame_paths import split_frame
from core.search.ranking.intent import Intent


def contents(
    library: Library, intents: Iterable[Intent], others: Iterable[str] = ()
) -> dict[str, str]:
    """The SHA-256 of each example, and of ``others``, that the library holds now."""
    paths = sorted(
        {path for intent in intents for path in intent.like + intent.unlike}.union(others)
    )
    return {path: sha256 for path in paths if (sha256 := _content(library, path))}


def moved(library: Library, known: Mapping[str, str]) -> dict[str, str]:
    """The new path of each one that is no longer where it was, even if another photo is."""
    sql = "SELECT path FROM files WHERE sha256 = ? ORDER BY offline LIMIT 1"
    return {
        path: os.fsdecode(rows[0][0]) + path.removeprefix(split_frame(path)[0])
        for path, sha256 in known.items()
        if _content(library, path) != sha256 and (rows := library.database.rows(sql, [sha256]))
    }


def _content(library: Library, path: str) -> str | None:
    path = split_frame(path)[0]
    sql = "SELECT sha256 FROM files WHERE path IN (?, ?)"
    rows = library.database.rows(sql, [os.fsencode(path), os.fsencode(os.path.realpath(path))])
    return rows[0][0] if rows else None
