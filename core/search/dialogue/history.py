"""The conversations that a library keeps, and the pictures that were pasted into them."""

import os
import shutil
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from core.errors import LibraryError
from core.library.library import Library
from core.library.store import layout
from core.search.dialogue import stored
from core.search.dialogue.stored import SavedTurn

Row = tuple[int, str, float, str]
_COLUMNS = "id, title, updated, turns"


@dataclass(frozen=True)
class Entry:
    id: int
    title: str
    updated: datetime
    said: str
    """All of its messages."""

    def holds(self, words: str) -> bool:
        text = f"{self.title} {self.said}".casefold()
        return all(word in text for word in words.casefold().split())


class History:
    def __init__(self, library: Library) -> None:
        self._database = library.database
        self._pasted = library.directory / layout.PASTED

    def entries(self) -> list[Entry]:
        """The latest first."""
        rows = self._database.rows(
            """SELECT id, title, updated, CASE WHEN json_valid(turns) THEN (
                SELECT CAST(group_concat(json_extract(value, '$.request.say'), ' ') AS BLOB)
                FROM json_each(turns, '$.turns') WHERE type = 'object'
            ) END FROM conversations ORDER BY updated DESC, id DESC"""
        )
        return [
            Entry(number, title, datetime.fromtimestamp(at), (said or b"").decode(errors="replace"))
            for number, title, at, said in rows
        ]

    def save(self, number: int | None, turns: Sequence[SavedTurn], touch: bool = True) -> int:
        """Returns the conversation's id. Without ``touch`` it keeps its place in the list."""
        text = stored.dumps(turns, self._contents(turns))
        row = [number, title(turns), time.time(), text, touch]
        with self._database.write(advance=False) as db:
            [(saved,)] = db.execute(
                """INSERT INTO conversations (id, title, updated, turns) VALUES (?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET title = excluded.title, turns = excluded.turns,
                    updated = CASE WHEN ? THEN excluded.updated ELSE updated END
                RETURNING id""",
                row,
            ).fetchall()
        return int(saved)

    def open(self, number: int) -> list[SavedTurn]:
        rows = self._database.rows("SELECT turns FROM conversations WHERE id = ?", [number])
        if not rows:
            raise LibraryError("this conversation has been deleted")
        return stored.loads(rows[0][0], self._moved)

    def delete(self, numbers: Sequence[int]) -> list[Row]:
        """Returns what ``restore`` needs to undo it."""
        sql = f"DELETE FROM conversations WHERE id = ? RETURNING {_COLUMNS}"
        with self._database.write(advance=False) as db:
            return [row for number in numbers for row in db.execute(sql, [number]).fetchall()]

    def restore(self, rows: Sequence[Row]) -> None:
        sql = f"INSERT OR IGNORE INTO conversations ({_COLUMNS}) VALUES (?, ?, ?, ?)"
        with self._database.write(advance=False) as db:
            db.conn.executemany(sql, rows)

    def keep_picture(self, name: str, data: bytes) -> Path:
        """It lasts until a ``sweep`` finds it in no conversation."""
        self._pasted.mkdir(mode=0o700, exist_ok=True)
        folder = self._pasted / uuid.uuid4().hex
        folder.mkdir(mode=0o700)
        (folder / name).write_bytes(data)
        return folder / name

    def sweep(self) -> None:
        sql = "SELECT 1 FROM conversations WHERE instr(turns, ?) LIMIT 1"
        for folder in self._pasted.glob("*"):
            if not self._database.rows(sql, [folder.name]):
                shutil.rmtree(folder, ignore_errors=True)

    def _contents(self, turns: Sequence[SavedTurn]) -> dict[str, str]:
        intents = (each.turn.answer.intent for each in turns)
        paths = {path for intent in intents for path in intent.like + intent.unlike}
        return {path: sha256 for path in sorted(paths) if (sha256 := self._content(path))}

    def _content(self, path: str) -> str | None:
        rows = self._database.rows("SELECT sha256 FROM files WHERE path = ?", [os.fsencode(path)])
        return rows[0][0] if rows else None

    def _moved(self, contents: Mapping[str, str]) -> dict[str, str]:
        sql = "SELECT path FROM files WHERE sha256 = ? ORDER BY offline LIMIT 1"
        return {
            path: os.fsdecode(rows[0][0])
            for path, sha256 in contents.items()
            if self._content(path) is None and (rows := self._database.rows(sql, [sha256]))
        }


def title(turns: Sequence[SavedTurn]) -> str:
    """What was searched for in the end, which is what people remember a search by."""
    intent = turns[-1].turn.answer.intent
    examples = ", ".join(map(os.path.basename, intent.like))
    subject = intent.description or (examples and f"Like {examples}")
    parts = filter(None, (subject, *(each.label for each in intent.filters)))
    text = " · ".join(parts) or turns[0].turn.request.say or "All photos"
    return text[:200].encode(errors="replace").decode()
