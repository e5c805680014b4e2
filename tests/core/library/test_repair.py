import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from core.errors import DamagedLibraryError, LibraryError
from core.library.care.pages import PAGE, open_pages
from core.library.care.repair import damage, repair
from core.library.library import Library
from core.workspace import Workspace
from tests.core.library.killing import killed_copies
from tests.fakes import ColourEncoder, index, paint

RECOVERED = {
    "folders": "SELECT path FROM folders",
    "photos": "SELECT path, sha256, metadata FROM files",
    "vectors": "SELECT encoder, sha256, vector FROM vectors",
    "conversations": "SELECT title, updated, turns FROM conversations",
    "encoder": "SELECT value FROM settings WHERE key = 'encoder'",
}


def held(directory):
    with closing(Library(directory)) as library:
        return {name: set(library.database.rows(sql)) for name, sql in RECOVERED.items()}


def overwrite(directory, start, data):
    with (directory / "library.db").open("rb+") as file:
        file.seek(start)
        file.write(data)


def wipe_root_of(directory, table):
    with closing(sqlite3.connect(directory / "library.db")) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    overwrite(directory, (page - 1) * PAGE, b"\xff" * PAGE)


def test_a_sound_library_is_not_repaired(stocked):
    assert (damage(stocked), repair(stocked)) == (None, None)


def test_without_its_first_page_everything_is_recovered_and_the_file_is_set_aside(stocked):
    before = held(stocked)
    overwrite(stocked, 0, bytes(PAGE))
    damaged = (stocked / "library.db").read_bytes()
    with pytest.raises(DamagedLibraryError, match=r"library\.db is damaged.*doctor --repair"):
        Library(stocked)
    report = repair(stocked)
    assert (report.folders, report.photos, report.vectors, report.conversations) == (2, 300, 300, 1)
    assert held(stocked) == before
    assert Path(report.set_aside, "library.db").read_bytes() == damaged


@pytest.mark.parametrize("table", ["settings", "folders", "files", "vectors"])
def test_damage_met_by_a_query_stops_writing_and_is_repaired(stocked, table):
    before = held(stocked)
    wipe_root_of(stocked, table)
    with pytest.raises(DamagedLibraryError), closing(Library(stocked)) as library:
        with pytest.raises(DamagedLibraryError):
            library.database.rows(f"SELECT * FROM {table} NOT INDEXED")
        library.database.set_setting("device", "cpu")
    repair(stocked)
    assert held(stocked) == before


@pytest.mark.parametrize("share", [0, 0.00001, 0.6])
def test_a_file_cut_short_keeps_what_is_left(stocked, share):
    before, whole = held(stocked), (stocked / "library.db").read_bytes()
    (stocked / "library.db").write_bytes(left := whole[: int(len(whole) * share)])
    with pytest.raises(DamagedLibraryError):
        Library(stocked)
    assert Path(repair(stocked).set_aside, "library.db").read_bytes() == left
    pages = left[: len(left) // PAGE * PAGE]
    assert held(stocked)["vectors"] == {row for row in before["vectors"] if row[2] in pages}


def test_random_damage_costs_only_the_vectors_that_it_touches(stocked, tmp_path):
    before, chance = held(stocked), random.Random(0)
    for number in range(12):
        copy = shutil.copytree(stocked, tmp_path / str(number))
        for _ in range(10):
            start = chance.randrange((copy / "library.db").stat().st_size - 512)
            overwrite(copy, start, chance.randbytes(512))
        assert repair(copy)
        assert damage(copy) is None
        vectors = held(copy)["vectors"]
        assert {row[2] for row in vectors} <= {row[2] for row in before["vectors"]}
        assert len(vectors) >= 270


LOOK_ALIKES = {
    "new_settings": ("key TEXT, value", "'key' || id, 'value'"),
    "new_conversations": ("id INTEGER PRIMARY KEY, a, b, c", "id + 9, 'Cats', 1.5, '[]'"),
    "new_vectors": ("id INTEGER PRIMARY KEY, a, b, c", "id, 'faces', sha256, vector"),
    "new_folders": ("id INTEGER PRIMARY KEY, a, b, c", "id + 9, CAST('/' || id AS BLOB), 0, '{}'"),
}


def add_look_alikes(directory):
    with closing(sqlite3.connect(directory / "library.db")) as db, db:
        for table, (columns, values) in LOOK_ALIKES.items():
            db.execute(f"CREATE TABLE {table} ({columns})")
            db.execute(f"INSERT INTO {table} SELECT {values} FROM vectors")


def setting_keys(directory):
    with closing(Library(directory)) as library:
        return set(library.database.rows("SELECT key FROM settings"))


@pytest.mark.parametrize("schema_lost", [False, True])
@pytest.mark.parametrize("roots_lost", [(), tuple(LOOK_ALIKES), ("folders", "files", "vectors")])
def test_a_new_table_is_not_mistaken_for_an_old_one(stocked, schema_lost, roots_lost):
    add_look_alikes(stocked)
    before, keys = held(stocked), setting_keys(stocked)
    for table in (*roots_lost, "contents"):
        wipe_root_of(stocked, table)
    if schema_lost:
        overwrite(stocked, 0, bytes(PAGE))
    assert repair(stocked)
    assert (held(stocked), setting_keys(stocked)) == (before, keys)


def test_tables_are_still_recognised_after_the_file_was_rewritten(stocked, tmp_path):
    add_look_alikes(stocked)
    with closing(Library(stocked)) as library:
        library.remove_folder(tmp_path / "secret")
        before = {name: set(library.database.rows(sql)) for name, sql in RECOVERED.items()}
    overwrite(stocked, 0, bytes(PAGE))
    repair(stocked)
    assert held(stocked) == before


def test_no_two_tables_have_the_same_shape(stocked):
    """A page's shape is all that is left to go by when two tables have both lost their trees."""
    with closing(Library(stocked)) as library:
        shapes = library.database.rows(
            """SELECT (SELECT group_concat(type) FROM pragma_table_info(tables.name))
            FROM pragma_table_list AS tables WHERE NOT wr AND name NOT LIKE 'sqlite%'"""
        )
    assert len(set(shapes)) == len(shapes) >= 6


def test_with_only_its_leaves_left_a_library_keeps_its_photos_and_vectors(stocked):
    before = held(stocked)
    with open_pages(stocked / "library.db") as pages:
        useful = set(pages.leaves()) - set(pages.leaves(holding=b"root_pages"))
    for number in range(1, (stocked / "library.db").stat().st_size // PAGE + 1):
        if number not in useful or number == 1:
            overwrite(stocked, (number - 1) * PAGE, bytes(PAGE))
    repair(stocked)
    assert held(stocked) == before | {"conversations": set()}


def test_a_garbled_row_in_a_well_formed_file_is_found(stocked):
    with closing(sqlite3.connect(stocked / "library.db")) as db, db:
        db.execute("UPDATE files SET metadata = '{\"wid' WHERE id = 1")
    assert repair(stocked).photos == 299


def test_what_was_only_in_the_log_is_recovered(stocked, tmp_path):
    with closing(Library(stocked)) as library:
        with library.database.write() as db:
            db.execute("UPDATE conversations SET title = 'Cats'")
        copy = shutil.copytree(stocked, tmp_path / "crashed")
    overwrite(copy, 0, bytes(PAGE))
    assert Path(repair(copy).set_aside, "library.db-wal").stat().st_size
    assert held(copy) == held(stocked)


def test_the_backup_supplies_what_an_emptied_file_cannot(old):
    before = held(old)
    (old / "library.db").write_bytes(b"")
    repair(old)
    after = held(old)
    assert all(after[name] == before[name] for name in ("folders", "vectors", "encoder"))


def test_a_second_repair_does_not_overwrite_the_first_damaged_file(stocked):
    for rubbish in (b"one", b"two"):
        (stocked / "library.db").write_bytes(rubbish * 1000)
        assert "Add your folders again" in repair(stocked).summary()
    assert {file.read_bytes()[:3] for file in stocked.glob("*/library.db")} == {b"one", b"two"}


def test_a_library_in_use_is_not_replaced(stocked):
    with closing(Library(stocked)) as library:
        with library.database.write() as db:
            db.execute("UPDATE vectors SET vector = zeroblob(1536) WHERE id = 1")
        with pytest.raises(LibraryError, match="still open"):
            repair(stocked)
    assert repair(stocked).vectors == 299


def test_a_kill_at_any_step_of_a_repair_loses_nothing(old):
    before = held(old)
    overwrite(old, 0, bytes(100))
    damaged = (old / "library.db").read_bytes()
    for copy in killed_copies(old, "repair(directory)", stride=3):
        repair(copy)
        assert held(copy)["vectors"] == before["vectors"]
        assert {file.read_bytes() for file in copy.glob("*/library.db")} == {damaged}


def test_indexing_after_a_repair_needs_no_inference(fake_workspace, tmp_path):
    paint(tmp_path / "red.jpg", "red")
    index(fake_workspace, paint(tmp_path / "blue.jpg", "blue").parent)
    fake_workspace.close()
    directory = fake_workspace.library.directory
    wipe_root_of(directory, "files")
    assert repair(directory).photos == 0
    with closing(Workspace(directory, encoder=ColourEncoder())) as repaired:
        assert index(repaired) == 0
        assert (repaired.library.status().photos, repaired.library.status().pending) == (2, 0)
