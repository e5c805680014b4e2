"""The format of ``user.db``, as named migrations. Append new ones; never edit a released one."""

import uuid

from sqlite_utils import Database
from sqlite_utils.migrations import Migrations

migrations = Migrations("thatphoto-user")


@migrations(name="001_albums_favourites_conversations")
def _albums_favourites_conversations(db: Database) -> None:
    for statement in (
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value)",
        """CREATE TABLE assets (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            taken TEXT  -- only a time that the photo states, never a guess
        )""",
        """CREATE TABLE asset_contents (
            sha256 TEXT PRIMARY KEY,  -- of each version that the photo has had
            asset INTEGER NOT NULL REFERENCES assets ON DELETE CASCADE
        )""",
        "CREATE INDEX asset_contents_asset ON asset_contents (asset)",
        """CREATE TABLE asset_paths (
            asset INTEGER NOT NULL REFERENCES assets ON DELETE CASCADE,
            path BLOB NOT NULL,  -- where a copy was last seen
            PRIMARY KEY (asset, path)
        )""",
        """CREATE TABLE favourites (
            asset INTEGER PRIMARY KEY REFERENCES assets,
            chosen INTEGER NOT NULL  -- 0 overrules a rating in the file
        )""",
        """CREATE TABLE albums (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            search TEXT,  -- JSON, for an album that keeps itself current
            deleted REAL  -- Unix time
        )""",
        """CREATE TABLE album_photos (
            album TEXT NOT NULL REFERENCES albums ON DELETE CASCADE,
            asset INTEGER NOT NULL REFERENCES assets,
            included INTEGER NOT NULL,  -- 0 overrules the album's search
            PRIMARY KEY (album, asset)
        )""",
        "CREATE INDEX album_photos_asset ON album_photos (asset)",
        """CREATE TABLE conversations (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid TEXT NOT NULL UNIQUE,  -- the same in every backup and every library
            title TEXT NOT NULL,
            updated REAL NOT NULL,  -- Unix time
            turns TEXT NOT NULL  -- JSON
        )""",
    ):
        db.execute(statement)
    db.execute("INSERT INTO settings VALUES ('generation', 0), ('id', ?)", [uuid.uuid4().hex])


@migrations(name="002_event_names")
def _event_names(db: Database) -> None:
    db.execute(
        """CREATE TABLE event_names (
            asset INTEGER PRIMARY KEY REFERENCES assets,  -- one of several photos of the event
            name TEXT NOT NULL,
            named REAL NOT NULL  -- Unix time
        )"""
    )


@migrations(name="003_people")
def _people(db: Database) -> None:
    for statement in (
        """CREATE TABLE people_decisions (
            id INTEGER PRIMARY KEY,
            change TEXT NOT NULL,  -- shared by the rows that one undo takes back
            made REAL NOT NULL,  -- Unix time
            person TEXT NOT NULL,  -- the same in every backup and every library
            kind TEXT NOT NULL,
            value TEXT NOT NULL,
            asset INTEGER REFERENCES assets,
            sha256 TEXT,  -- of the version of the photo that the box is in
            x REAL, y REAL, width REAL, height REAL  -- fractions of the upright picture
        )""",
        "CREATE INDEX people_decisions_asset ON people_decisions (asset)",
    ):
        db.execute(statement)
