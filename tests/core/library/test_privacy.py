import os
import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from core.library.index.graph import GraphStore
from core.library.library import Library
from core.workspace import Workspace
from tests.core.library.killing import killed_copies
from tests.fakes import ColourEncoder, index, names, paint


@pytest.fixture
def loose_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def open_to_others(paths):
    return [path.name for path in paths if path.stat().st_mode & 0o077]


def every_byte(directory):
    return b"".join(file.read_bytes() for file in directory.rglob("*") if file.is_file())


@pytest.mark.posix
def test_a_new_library_and_an_old_one_become_private(loose_umask, old, tmp_path):
    (old / "cast").mkdir()
    for directory in (tmp_path / "new", old):
        with closing(Library(directory)):
            assert not open_to_others([directory, *directory.glob("library*")])


@pytest.mark.posix
def test_a_folder_that_holds_other_things_keeps_its_permissions(loose_umask, old, tmp_path):
    (old / "library.txt").write_text("mine")
    with closing(Workspace(old, encoder=ColourEncoder())) as workspace:
        index(workspace, paint(tmp_path / "photos/red.jpg", "red").parent)
        telling = [path for path in old.iterdir() if path.suffix != ".lock"]
        assert open_to_others([old, *telling]) == ["old", "library.txt"]


def test_removing_a_folder_removes_its_thumbnails_and_vectors(fake_workspace, tmp_path):
    remaining, removed = (
        paint(tmp_path / "a/red.jpg", "red"),
        paint(tmp_path / "ab/blue.jpg", "blue"),
    )
    shutil.copy(remaining, removed.parent)
    deleted = paint(tmp_path / "ab/green.jpg", "green")
    index(fake_workspace, remaining.parent, removed.parent)
    deleted.unlink()
    index(fake_workspace)
    library = fake_workspace.library
    library.remove_folder(removed.parent)
    assert names(library.catalog().photos) == ["red.jpg"]
    assert len(library.database.rows("SELECT 1 FROM vectors")) == 1
    assert len(list(library.cache.rglob("*.jpg"))) == 1
    assert removed.exists()


def test_no_file_of_the_library_keeps_a_trace_of_a_removed_folder(stocked, tmp_path, monkeypatch):
    monkeypatch.setattr("core.library.index.graph.GRAPH_FROM", 10)
    monkeypatch.setattr("core.library.index.cache.FEWEST_ROWS", 10)
    shutil.copy(stocked / "library.db", stocked / "library.001_files_and_vectors.bak")
    with closing(sqlite3.connect(stocked / "library.db")) as db:
        # Some builds of SQLite leave what is deleted in the free pages.
        db.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE t AS SELECT * FROM vectors; DROP TABLE t"
        )
    with closing(Library(stocked)) as library, closing(Library(stocked)) as window:
        window.catalog()
        graphs = GraphStore(library.vectors("test"), library.search_cache)
        graphs.update(np.eye(768), lambda table, rows: np.zeros(len(rows)), lambda *_: None)
        assert any(file.is_file() for file in library.cache.rglob("*"))
        sql = "SELECT sha256, vector FROM files JOIN vectors USING (sha256) WHERE folder_id = 2"
        removed = library.database.rows(sql)
        library.remove_folder(tmp_path / "secret")
        left = every_byte(stocked)
        assert os.fsencode(f"{os.sep}secret") not in left and os.fsencode(f"{os.sep}home") in left
        assert not any(key.encode() in left or vector[:32] in left for key, vector in removed)
        assert not any(file.is_file() for file in library.cache.rglob("*"))
        assert len(window.catalog().photos) == 150


def test_a_removal_that_is_killed_is_undone_or_finished_at_the_next_opening(old):
    Library(old).close()
    outcomes = set()
    for copy in killed_copies(old, "Library(directory).remove_folder('/photos')", stride=3):
        with closing(Library(copy)) as library:
            vectors = len(library.database.rows("SELECT 1 FROM vectors"))
            outcomes.add((library.status().photos, vectors, b"red.jpg" in every_byte(copy)))
    assert outcomes == {(3, 3, True), (0, 0, False)}
