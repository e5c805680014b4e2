"""Conditions on a file's content, which say what is left to index."""

import json
from collections.abc import Collection
from typing import Any, NamedTuple


class Condition(NamedTuple):
    """SQL about ``files.sha256``, with the values of its placeholders."""

    sql: str
    values: tuple[Any, ...] = ()

    def either(self, other: "Condition") -> "Condition":
        return Condition(f"({self.sql} OR {other.sql})", self.values + other.values)

    def both(self, other: "Condition") -> "Condition":
        return Condition(f"({self.sql} AND {other.sql})", self.values + other.values)


UNHASHED = Condition("files.sha256 IS NULL")


def lacks_vector(encoder: str) -> Condition:
    return Condition(
        "NOT EXISTS (SELECT 1 FROM vectors WHERE vectors.sha256 = files.sha256 AND encoder = ?)",
        (encoder,),
    )


def lacks_moments(encoder: str, analyser: str) -> Condition:
    """Does not hold for a video on which that analyser failed."""
    return Condition(
        """(NOT EXISTS (SELECT 1 FROM moments WHERE moments.sha256 = files.sha256 AND encoder = ?)
        AND NOT EXISTS (SELECT 1 FROM analyses
            WHERE analyses.sha256 = files.sha256 AND analyser = ? AND outcome = 'failed'))""",
        (encoder, analyser),
    )


def of_kind(kinds: Collection[str]) -> Condition:
    """The one condition that is about the file, and not its content."""
    return Condition(f"files.kind IN ({', '.join('?' * len(kinds))})", tuple(kinds))


def lacks_analysis(analyser: str, version: int) -> Condition:
    """Holds until that version, or a later one, has looked at the content."""
    return Condition(
        """NOT EXISTS (SELECT 1 FROM analyses
        WHERE analyses.sha256 = files.sha256 AND analyser = ? AND version >= ?)""",
        (analyser, version),
    )


def one_of(contents: Collection[str]) -> Condition:
    sql = "files.sha256 IN (SELECT value FROM json_each(?))"
    return Condition(sql, (json.dumps(list(contents)),))
