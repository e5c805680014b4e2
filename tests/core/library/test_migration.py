import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from core.errors import LibraryError
from core.library.library import Library, Status
from tests.fakes import ColourEncoder, names

BACKUP = "library.001_files_and_vectors.bak"


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


@pytest.fixture
def old(tmp_path):
    """The folder of a populated library in the first released format."""
    with closing(sqlite3.connect(tmp_path / "library.db")) as db:
        db.executescript(Path(__file__).with_name("format_001.sql").read_text())
    return tmp_path


def assert_whole(directory):
    with closing(Library(directory)) as library:
        assert library.status() == Status(photos=3, pending=0, offline=0, videos=1, skipped=1)
        newest_first = ["blue.jpg", os.fsdecode(b"gr\xfcn.jpg"), "red.jpg"]
        assert names(library.catalog().photos) == newest_first
        assert library.vectors(ColourEncoder.name).dimension() == 64
        assert library.database.rows("SELECT id, title, updated, turns FROM conversations") == []


def test_an_old_library_is_backed_up_and_keeps_everything(old):
    before = dump(old / "library.db")
    assert_whole(old)
    assert dump(old / BACKUP) == before


def test_a_newer_format_is_refused_and_left_alone(old):
    with closing(sqlite3.connect(old / "library.db")) as db, db:
        db.execute("UPDATE _sqlite_migrations SET name = '999_from_the_future'")
    before = (old / "library.db").read_bytes()
    with pytest.raises(LibraryError, match="newer ThatPhoto"):
        Library(old)
    assert (old / "library.db").read_bytes() == before
