"""Erases all that a library knows about faces and names, and every copy of it."""

import json
import re
import shutil
import sqlite3
from collections.abc import Iterator, Set
from contextlib import closing, suppress

from sqlite_utils import Database as Connection

from core.errors import LibraryError
from core.library.library import Library
from core.library.owned import assets, copies
from core.library.owned.database import UserDatabase
from core.library.owned.people.profiles import plain
from core.library.store import faces, layout
from core.library.store.upgrade import connect

# In a saved conversation: a naming, a filter or a fact about people, or a question about faces.
_ABOUT_PEOPLE = re.compile(r'"kind":"(naming|person|people)"|"asking":\{')


def forget_people(library: Library, user: UserDatabase) -> None:
    """The analyser is turned off, or it would find the faces again. If cut short, call it again."""
    library.settings.turn_analyser(faces.ANALYSER, False)
    with library.database.write() as db:
        faces.erase_all(db)
        library.eraser.order(db)
    # Nothing can be taken out of a damaged file.
    for pattern in (layout.SET_ASIDE, layout.USER_SET_ASIDE):
        for folder in library.directory.glob(pattern):
            shutil.rmtree(folder)
    erased, names = library.eraser.finish(wait=True), set()
    # If user.db is damaged, that is reported below, once all else has been erased.
    with suppress(LibraryError), user.read() as db:
        names = _names(db)
    for path in copies.newest_first(library.directory):
        try:
            with closing(connect(path)) as copy:
                with copy.atomic():
                    _erase(copy, names | _names(copy))
                copy.conn.execute("VACUUM")
        except sqlite3.Error:
            path.unlink()
    with user.write() as db:
        _erase(db, names)
    user.scrub()
    if not erased:
        raise LibraryError(
            "the faces are deleted, but traces may be left in library.db because the disk is "
            "nearly full or another ThatPhoto is reading it; they go when it is next opened"
        )


def _names(db: Connection) -> set[str]:
    if "people_decisions" not in db.table_names():  # A dated copy may be older than the table.
        return set()
    sql = "SELECT value FROM people_decisions WHERE kind = 'name' AND value != ''"
    return {plain(name) for (name,) in db.execute(sql)}


def _erase(db: Connection, names: Set[str]) -> None:
    if "people_decisions" in db.table_names():
        db.execute("DELETE FROM people_decisions")
        assets.forget_unused(db)
    # Scripts such as Chinese set no space around a name.
    mention = re.compile(rf"(?<![a-z])({'|'.join(map(re.escape, names))})(?![a-z])")
    sql = "SELECT id, title, iif(json_valid(turns), json(turns), json_quote(turns))"
    for number, title, turns in db.execute(f"{sql} FROM conversations").fetchall():
        said = plain(" ".join([title, *_texts(json.loads(turns))]))
        if _ABOUT_PEOPLE.search(turns) or (names and mention.search(said)):
            db.execute("DELETE FROM conversations WHERE id = ?", [number])


def _texts(stored: object) -> Iterator[str]:
    """All but paths, which hold the name of the computer's owner."""
    if isinstance(stored, dict | list):
        for each in stored.values() if isinstance(stored, dict) else stored:
            yield from _texts(each)
    elif isinstance(stored, str) and not re.match(r"[/\\]|\w:[/\\]", stored):
        yield stored
