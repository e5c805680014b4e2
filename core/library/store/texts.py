"""The rows that make photos' words searchable. The lines themselves are parts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING

from core.library.store.condition import Condition
from core.library.store.photo import content_key

if TYPE_CHECKING:
    from sqlite_utils import Database as Connection

    from core.library.store.parts import Part

ANALYSER = "text"
_PUT_OFF = "put off"
PUT_OFF = Condition(
    """EXISTS (SELECT 1 FROM analyses
    WHERE analyses.sha256 = files.sha256 AND analyser = ? AND reason = ?)""",
    (ANALYSER, _PUT_OFF),
)
"""Holds for a content in which a glance saw no text, until it is read all the same."""

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+"
# Letters that Unicode does not split into a base and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})


def folded(text: str) -> str:
    """Words without case, accents or marks. In Chinese and Japanese each character is a word.

    This is a stored form: to change it, raise the analyser's version.
    """
    if text.isascii():
        return " ".join(re.findall("[a-z0-9]+", text.lower()))
    parts = unicodedata.normalize("NFKD", text.replace("™", " ")).casefold()
    plain = "".join(c for c in parts if not unicodedata.combining(c)).translate(_PLAIN)
    return " ".join(re.findall(_WORD, plain))


def add(db: Connection, sha256: str, lines: Iterable[Part]) -> None:
    if words := folded(" ".join(line.text or "" for line in lines)):
        key = int.from_bytes(content_key(sha256).to_bytes(8), signed=True)
        sql = "INSERT INTO texts (sha256, analyser, content, words) VALUES (?, ?, ?, ?)"
        db.execute(sql, [sha256, ANALYSER, key, words])


def erase(db: Connection, sha256: str) -> None:
    db.execute("DELETE FROM texts WHERE sha256 = ? AND analyser = ?", [sha256, ANALYSER])


def put_off(db: Connection, sha256: str) -> None:
    sql = "UPDATE analyses SET reason = ? WHERE sha256 = ? AND analyser = ?"
    db.execute(sql, [_PUT_OFF, sha256, ANALYSER])


def drop_deleted(db: Connection) -> None:
    """FTS5 only marks a row as deleted, and keeps its trigrams until it merges the index."""
    db.execute("INSERT INTO text_index (text_index) VALUES ('optimize')")


def index_is_whole(db: Connection) -> bool:
    """By the number of its trigrams, since FTS5's own check needs to write."""
    db.execute("CREATE VIRTUAL TABLE temp.trigrams USING fts5vocab(main, text_index, row)")
    [(whole,)] = db.execute(
        """SELECT (SELECT total(cnt) FROM trigrams)
        = (SELECT total(max(0, length(replace(words, ' ', '')) - 2)) FROM texts)"""
    ).fetchall()
    return bool(whole)
