"""Finds the photos that hold some words."""

import json
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from core.library.index.catalog import Catalog
from core.library.index.spelling import Fit, Term
from core.library.store import texts
from core.library.store.database import Database
from core.library.store.parts import Part, Parts
from core.library.store.photo import Photo

# Of more texts than this, the index is believed.
_MOST_CHECKED = 500
# Seeking misreadings costs many times more, and adds little to words that so many photos hold.
_PLENTY = 50
_MOST_SUSPECTS = 2000
_MATCHING = "SELECT group_concat(rowid) FROM text_index WHERE text_index MATCH ?"
_LISTED = "FROM texts WHERE id IN (SELECT value FROM json_each(?))"


class Texts:
    def __init__(self, database: Database, parts: Parts) -> None:
        self._database, self._parts = database, parts
        self._found = lru_cache(maxsize=64)(self._find)
        self._keys = np.zeros(1, np.int64)
        """The content of each text by its id, or 0 until it is needed. No id is used twice."""

    def version(self) -> int | None:
        """Changes when a text is stored. None if the library has none."""
        [(newest,)] = self._database.rows("SELECT max(id) FROM texts")
        return newest and int(newest)

    def lines(self, photo: Photo) -> list[Part]:
        """In reading order."""
        return self._parts.of(photo.sha256, texts.ANALYSER) if photo.sha256 else []

    def fits(self, words: str, catalog: Catalog, misread: bool = True) -> np.ndarray:
        """How well each photo holds these folded words in a row, as a ``Fit``."""
        fits, version = np.zeros(len(catalog), np.int8), self.version()
        if version and words:
            keys, found = self._found(words, misread, version)
            asked, indices = catalog.by_content.find(keys)
            fits[indices] = found[asked]
        return fits

    def best_line(self, photo: Photo, terms: Sequence[Term]) -> Part | None:
        """The line that holds the most of the terms."""

        def held(line: Part) -> int:
            words = texts.folded(line.text or "")
            return sum(term.fit(words) * len(term.letters) for term in terms)

        best = max(self.lines(photo), key=held, default=None)
        return best if best and held(best) else None

    def is_read(self, photo: Photo) -> bool:
        sql = "SELECT 1 FROM analyses WHERE sha256 = ? AND analyser = ? AND reason IS NULL"
        return bool(self._database.rows(sql, [photo.sha256, texts.ANALYSER]))

    def is_put_off(self, photo: Photo) -> bool:
        sql = f"SELECT 1 FROM (SELECT ? AS sha256) AS files WHERE {texts.PUT_OFF.sql}"
        return bool(self._database.rows(sql, [photo.sha256, *texts.PUT_OFF.values]))

    def begun(self) -> bool:
        """Whether any photo has been looked at for text."""
        sql = "SELECT 1 FROM analyses WHERE analyser = ? LIMIT 1"
        return bool(self.version() or self._database.rows(sql, [texts.ANALYSER]))

    def unread(self, catalog: Catalog) -> int:
        """How many photos have yet to be read, with those that were put off."""
        [(read,)] = self._database.rows(
            """SELECT count(*) FROM analyses JOIN files USING (sha256)
            WHERE analyser = ? AND (analyses.reason IS NULL OR outcome = 'failed')""",
            [texts.ANALYSER],
        )
        return max(0, int(np.count_nonzero(~catalog.videos)) - int(read))

    def _find(self, words: str, misread: bool, version: int) -> tuple[np.ndarray, np.ndarray]:
        """The contents that hold the words, in order, and their fits."""
        term = Term(words, misread)
        if term.indexed:
            ids = self._ids(_MATCHING, term.query())
        else:  # The index finds nothing shorter than a trigram.
            sql = "SELECT group_concat(id) FROM texts WHERE instr(' ' || words || ' ', ?)"
            ids = self._ids(sql, f" {words} ")
        if len(ids) > _MOST_CHECKED:
            keys, fits = self._keys_of(ids), np.full(len(ids), Fit.WHOLE, np.int8)
        else:
            if term.may_be_misread and len(ids) <= _PLENTY:
                ids = np.union1d(ids, self._ids(_MATCHING, term.misread_query())[-_MOST_SUSPECTS:])
            sql = f"SELECT content, words {_LISTED}"
            rows = self._database.rows(sql, [json.dumps(ids.tolist())])
            keys = np.array([key for key, _ in rows], np.int64)
            fits = np.array([term.fit(text) for _, text in rows], np.int8)
        order = np.argsort(keys.view(np.uint64))
        return keys.view(np.uint64)[order], fits[order]

    def _ids(self, sql: str, value: str) -> np.ndarray:
        """They come as one string, since a row for each of 100,000 would be slow."""
        [(listed,)] = self._database.rows(sql, [value])
        return np.fromstring(listed or "", np.int64, sep=",")

    def _keys_of(self, ids: np.ndarray) -> np.ndarray:
        keys = np.pad(self._keys, (0, max(0, ids.max() + 1 - len(self._keys))))
        if len(new := ids[keys[ids] == 0]):
            rows = self._database.rows(f"SELECT id, content {_LISTED}", [json.dumps(new.tolist())])
            pairs = np.array(rows, np.int64).reshape(-1, 2)
            keys[pairs[:, 0]] = pairs[:, 1]
        self._keys = keys
        return keys[ids]
