"""The rows of saved conversations. What their JSON means is the dialogue's business."""

import hashlib
import time
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlite_utils import Database as Connection

from core.errors import LibraryError
from core.library.owned import copies
from core.library.owned.database import UserDatabase
from core.library.store.database import Database

_LARGEST_ID = 2**63 - 1


class ConversationRow(NamedTuple):
    id: int | None
    uid: str
    title: str
    updated: float
    turns: str


@dataclass(frozen=True)
class ConversationSummary:
    id: int
    title: str
    updated: datetime
    turns: int
    said: str
    """All of its messages."""

    def holds(self, words: str) -> bool:
        text = f"{self.title} {self.said}".casefold()
        return all(word in text for word in words.casefold().split())


class Conversations:
    def __init__(self, database: UserDatabase) -> None:
        self._database = database

    def summaries(self) -> list[ConversationSummary]:
        """The latest first."""
        rows = self._database.rows(
            """SELECT id, title, updated, coalesce(json_array_length(sound, '$.turns'), 0), (
                SELECT CAST(group_concat(json_extract(value, '$.request.say'), ' ') AS BLOB)
                FROM json_each(sound, '$.turns') WHERE type = 'object'
            ) FROM (SELECT *, iif(json_valid(turns), turns, '{}') AS sound FROM conversations)
            ORDER BY updated DESC, id DESC"""
        )
        return [
            ConversationSummary(
                number,
                title,
                datetime.fromtimestamp(at),
                turns,
                (said or b"").decode(errors="replace"),
            )
            for number, title, at, turns, said in rows
        ]

    def turns(self, number: int) -> str:
        sql = "SELECT turns FROM conversations WHERE id = ?"
        if not 0 < number <= _LARGEST_ID or not (rows := self._database.rows(sql, [number])):
            raise LibraryError(f"there is no conversation {number}; it may have been deleted")
        return str(rows[0][0])

    def mention(self, text: str) -> bool:
        sql = """SELECT 1 FROM conversations WHERE instr(turns, ?1)
            UNION SELECT 1 FROM albums WHERE instr(search, ?1)"""
        return bool(self._database.rows(sql, [text]))

    def has(self, number: int) -> bool:
        return bool(self._database.rows("SELECT 1 FROM conversations WHERE id = ?", [number]))

    def add(self, title: str, turns: str) -> int:
        sql = "INSERT INTO conversations VALUES (NULL, ?, ?, ?, ?) RETURNING id"
        with self._database.write(advance=False) as db:
            [(number,)] = db.execute(sql, [uuid.uuid4().hex, title, time.time(), turns]).fetchall()
        return int(number)

    def update(self, number: int, expected: str, title: str, turns: str, touch: bool) -> bool:
        """False unless its turns are still the ``expected``. With ``touch`` it tops the list."""
        sql = """UPDATE conversations SET title = ?, turns = ?, updated = iif(?, ?, updated)
            WHERE id = ? AND turns = ?"""
        with self._database.write(advance=False) as db:
            row = [title, turns, touch, time.time(), number, expected]
            return bool(db.execute(sql, row).rowcount)

    def delete(self, numbers: Sequence[int]) -> list[ConversationRow]:
        """From the dated copies too. Returns what ``undelete`` needs."""
        sql = "DELETE FROM conversations WHERE id = ? RETURNING *"
        with self._database.write(advance=False) as db:
            rows = [
                ConversationRow(*row) for n in numbers for row in db.execute(sql, [n]).fetchall()
            ]
        copies.erase_conversations(self._database.directory, [row.uid for row in rows])
        return rows

    def undelete(self, rows: Sequence[ConversationRow]) -> None:
        with self._database.write(advance=False) as db:
            merge(db, rows)

    def take_over(self, library: Database) -> None:
        """Moves in those that an earlier release saved in ``library.db``.

        They are deleted there only once they are here, and a second try adds none twice.
        """
        old = library.rows("SELECT id, title, updated, turns FROM conversations")
        if not old:
            return
        self.undelete(
            [
                ConversationRow(number, _digest(f"{updated} {turns}"), title, updated, turns)
                for number, title, updated, turns in old
            ]
        )
        with library.write(advance=False) as db:
            db.conn.executemany("DELETE FROM conversations WHERE id = ?", [row[:1] for row in old])


def merge(db: Connection, rows: Iterable[ConversationRow]) -> None:
    """Each keeps its id if that is free. Of two states of one conversation, the later stays."""
    db.conn.executemany(
        """INSERT INTO conversations
        VALUES (iif(?1 IN (SELECT id FROM conversations), NULL, ?1), ?2, ?3, ?4, ?5)
        ON CONFLICT (uid) DO UPDATE
            SET title = excluded.title, updated = excluded.updated, turns = excluded.turns
            WHERE excluded.updated > updated""",
        rows,
    )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
