"""The library's format, as named migrations. Append new ones; never edit a released one."""

import uuid

from sqlite_utils import Database
from sqlite_utils.migrations import Migrations

migrations = Migrations("thatphoto")


@migrations(name="001_files_and_vectors")
def _files_and_vectors(db: Database) -> None:
    # Paths are blobs because file names need not be valid UTF-8.
    for statement in (
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value)",
        """CREATE TABLE folders (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            path BLOB NOT NULL UNIQUE,
            offline INTEGER NOT NULL DEFAULT 0,
            mounts TEXT NOT NULL DEFAULT '{}'  -- JSON: drives and links below it; true for a link
        )""",
        """CREATE TABLE files (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            folder_id INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
            path BLOB NOT NULL UNIQUE,
            size INTEGER NOT NULL,
            stamp TEXT NOT NULL,  -- size and times when read; empty to have it read again
            sidecars TEXT NOT NULL,  -- the stamps of its sidecars
            kind TEXT NOT NULL,  -- photo, video or skipped
            reason TEXT,
            offline INTEGER NOT NULL DEFAULT 0,
            sha256 TEXT,
            taken TEXT,
            metadata TEXT,  -- JSON
            generation INTEGER NOT NULL  -- of the last write to this row
        )""",
        "CREATE INDEX files_folder ON files (folder_id, kind)",
        "CREATE INDEX files_sha256 ON files (sha256)",
        "CREATE INDEX files_generation ON files (generation)",
        """CREATE TABLE contents (
            sha256 TEXT PRIMARY KEY,
            lost_at INTEGER  -- Unix time when its last file went
        ) WITHOUT ROWID""",
        """CREATE TABLE vectors (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            encoder TEXT NOT NULL,
            sha256 TEXT NOT NULL,  -- imported vectors may precede their content
            vector BLOB NOT NULL,  -- little-endian float16, unit length
            UNIQUE (sha256, encoder)
        )""",
        "CREATE INDEX vectors_encoder ON vectors (encoder)",
    ):
        db.execute(statement)
    db.execute("INSERT INTO settings VALUES ('generation', 0), ('id', ?)", [uuid.uuid4().hex])


@migrations(name="002_conversations")
def _conversations(db: Database) -> None:
    db.execute(
        """CREATE TABLE conversations (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            title TEXT NOT NULL,
            updated REAL NOT NULL,  -- Unix time
            turns TEXT NOT NULL  -- JSON
        )"""
    )


@migrations(name="003_analyses_and_parts")
def _analyses_and_parts(db: Database) -> None:
    for statement in (
        "ALTER TABLE files ADD COLUMN header_version INTEGER NOT NULL DEFAULT 1",
        """CREATE TABLE analyses (
            sha256 TEXT NOT NULL,
            analyser TEXT NOT NULL,
            version INTEGER NOT NULL,
            outcome TEXT NOT NULL,  -- done or failed
            reason TEXT,  -- why it failed
            PRIMARY KEY (sha256, analyser)
        ) WITHOUT ROWID""",
        """CREATE TABLE parts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            sha256 TEXT NOT NULL,
            analyser TEXT NOT NULL,
            x REAL, y REAL, width REAL, height REAL,  -- fractions of the upright picture
            at REAL,  -- seconds into a video
            text TEXT,
            vector BLOB,  -- little-endian float16
            FOREIGN KEY (sha256, analyser) REFERENCES analyses ON DELETE CASCADE
        )""",
        "CREATE INDEX parts_analysis ON parts (sha256, analyser)",
    ):
        db.execute(statement)


@migrations(name="004_face_groups")
def _face_groups(db: Database) -> None:
    db.execute(
        """CREATE TABLE face_groups (
            face INTEGER PRIMARY KEY REFERENCES parts ON DELETE CASCADE,
            label INTEGER,  -- the id of the group's first face; null until it has been grouped
            generation INTEGER NOT NULL  -- of the last write to this row
        )"""
    )
    db.execute("CREATE INDEX face_groups_generation ON face_groups (generation)")


@migrations(name="005_videos")
def _videos(db: Database) -> None:
    for statement in (
        """CREATE TABLE moments (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            sha256 TEXT NOT NULL,
            encoder TEXT NOT NULL,
            at REAL NOT NULL,  -- seconds into the video
            vector BLOB NOT NULL  -- little-endian float16, unit length
        )""",
        "CREATE INDEX moments_content ON moments (sha256, encoder)",
        # What the two files of a Live Photo share.
        "ALTER TABLE files ADD COLUMN live_id TEXT",
        # The id of the file that a Live Photo's still plays. That file's kind is "clip".
        "ALTER TABLE files ADD COLUMN clip INTEGER",
    ):
        db.execute(statement)


@migrations(name="006_texts")
def _texts(db: Database) -> None:
    for statement in (
        """CREATE TABLE texts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            sha256 TEXT NOT NULL,
            analyser TEXT NOT NULL,
            content INTEGER NOT NULL,  -- the last 8 bytes of sha256
            words TEXT NOT NULL,  -- of all its lines, folded, with one space between them
            FOREIGN KEY (sha256, analyser) REFERENCES analyses ON DELETE CASCADE
        )""",
        "CREATE INDEX texts_analysis ON texts (sha256, analyser)",
        # Reading loses and adds spaces, so the index has none.
        """CREATE VIRTUAL TABLE text_index
        USING fts5(letters, content='', columnsize=0, tokenize='trigram case_sensitive 1')""",
        """CREATE TRIGGER text_added AFTER INSERT ON texts BEGIN
            INSERT INTO text_index (rowid, letters) VALUES (new.id, replace(new.words, ' ', ''));
        END""",
        """CREATE TRIGGER text_deleted AFTER DELETE ON texts BEGIN
            INSERT INTO text_index (text_index, rowid, letters)
            VALUES ('delete', old.id, replace(old.words, ' ', ''));
        END""",
    ):
        db.execute(statement)
