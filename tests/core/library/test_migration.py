import os
import sqlite3
from contextlib import closing

import pytest

from core.errors import DamagedLibraryError, LibraryError
from core.library.care.repair import damage, repair
from core.library.library import Library, Status
from tests.core.library.killing import killed_copies
from tests.fakes import ColourEncoder, names

BACKUP = "library.001_files_and_vectors.bak"


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def assert_whole(directory):
    with closing(Library(directory)) as library:
        assert library.status() == Status(photos=3, pending=0, offline=0, videos=1, skipped=1)
        newest_first = ["blue.jpg", "grün.jpg" if os.name == "nt" else "gr\udcfcn.jpg", "red.jpg"]
        assert names(library.catalog().photos) == newest_first
        assert library.vectors(ColourEncoder.name).dimension() == 64
        assert library.database.rows("SELECT id, title, updated, turns FROM conversations") == []


def test_an_old_library_is_backed_up_and_keeps_everything(old):
    before = dump(old / "library.db")
    (old / "cache/graphs").mkdir(parents=True)
    assert_whole(old)
    assert dump(old / BACKUP) == before
    assert not (old / "cache/graphs").exists()


def test_a_newer_format_is_refused_and_left_alone(old):
    with closing(sqlite3.connect(old / "library.db")) as db, db:
        db.execute("UPDATE _sqlite_migrations SET name = '999_from_the_future'")
    before = (old / "library.db").read_bytes()
    for use in (Library, damage, repair):
        with pytest.raises(LibraryError, match="newer ThatPhoto") as refusal:
            use(old)
        assert not isinstance(refusal.value, DamagedLibraryError)
    assert (old / "library.db").read_bytes() == before


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "library.db")) as db:
        db.execute("CREATE TABLE albums (title)")
    before = (tmp_path / "library.db").read_bytes()
    for use in (Library, repair):
        with pytest.raises(LibraryError, match="another program"):
            use(tmp_path)
    assert (tmp_path / "library.db").read_bytes() == before


def test_a_kill_at_any_step_of_a_migration_loses_nothing(old):
    before = dump(old / "library.db")
    for copy in killed_copies(old, "Library(directory).close()"):
        assert_whole(copy)
        assert dump(copy / BACKUP) == before
        assert not list(copy.glob("*partial*"))


def test_a_kill_at_any_step_of_creation_leaves_a_library_that_opens(tmp_path):
    (tmp_path / "new").mkdir()
    for copy in killed_copies(tmp_path / "new", "Library(directory).close()", stride=2):
        with closing(Library(copy)) as library:
            assert library.status().photos == 0


def test_a_kill_while_saving_keeps_the_old_conversation_or_the_new(old):
    with closing(Library(old)) as library, library.database.write() as db:
        db.execute("INSERT INTO conversations VALUES (1, 'old', 0, '[]')")
    saving = """
with Library(directory).database.write(advance=False) as db:
    db.execute("PRAGMA cache_size = 1")  # So that the unfinished save reaches the disk.
    db.execute("UPDATE conversations SET turns = json_array(hex(zeroblob(100000)))")
    db.execute("UPDATE conversations SET title = 'new'")
"""
    found = set()
    for copy in killed_copies(old, saving):
        with closing(Library(copy)) as library:
            found.update(library.database.rows("SELECT title, length(turns) FROM conversations"))
    assert found == {("old", 2), ("new", 200_004)}


def test_a_damaged_old_library_is_not_migrated_but_can_be_repaired(old):
    with (old / "library.db").open("rb+") as file:
        file.seek(-4096, os.SEEK_END)
        file.write(bytes(4096))
    with pytest.raises(DamagedLibraryError):
        Library(old)
    assert not (old / BACKUP).exists()
    assert (repair(old).vectors, damage(old)) == (3, None)


@pytest.mark.parametrize("name", ["#1 100%25 李", *["what?", "gr\udcfcn"] * (os.name == "posix")])
def test_a_library_may_have_any_name(old, name):
    assert_whole(old.rename(old.with_name(name)))
