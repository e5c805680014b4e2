import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from core.library.index.graph import GraphStore
from core.library.library import Library
from models.encoders.base import unit

hnswlib = pytest.importorskip("hnswlib")
VECTORS = unit(np.random.default_rng(0).normal(size=(900, 16)))


def add(library, rows):
    with library.database.write() as db:
        library.vectors("test").add(db, {f"{row + 1:064x}": VECTORS[row] for row in rows})


def graphs(library):
    return GraphStore(library.vectors("test"), library.search_cache)


def levels(table, rows):
    return table.matrix[rows][:, 0] / 10


def update(library, step=lambda: None):
    graphs(library).update(VECTORS, levels, lambda *_: step())


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setattr("core.library.index.graph.GRAPH_FROM", 10)
    monkeypatch.setattr("core.library.index.cache.FEWEST_ROWS", 50)
    with closing(Library(tmp_path / "library")) as library:
        add(library, range(500))
        update(library)
        yield library


def matrix(directory):
    with closing(Library(directory)) as reopened:
        return reopened.vectors("test").table().matrix


def candidates(directory, query, count=50):
    with closing(Library(directory)) as reopened:
        table = reopened.vectors("test").table()
        graph = graphs(reopened).current(table)
        return graph and graph.candidates(table, query, count)


def test_the_graph_finds_the_nearest_and_the_tail_is_always_searched(library):
    add(library, range(500, 510))
    found = set(candidates(library.directory, VECTORS[599]))
    assert found >= {*np.argsort(-VECTORS[:500] @ VECTORS[599])[:15], *range(500, 510)}
    assert len(found) == 60


def test_the_graph_counts_a_level_against_a_photo(library):
    table = library.vectors("test").table()
    found = graphs(library).current(table).candidates(table, VECTORS[599], 50, level=20)
    assert set(found) >= set(np.argsort(2 * VECTORS[:500, 0] - VECTORS[:500] @ VECTORS[599])[:10])


def test_asking_the_graph_for_more_than_it_holds_gives_all(library):
    assert sorted(candidates(library.directory, VECTORS[0], 5000)) == list(range(500))


def test_the_graph_is_extended_in_a_copy_while_the_old_one_serves(library):
    store, vectors = graphs(library), library.vectors("test")
    old = store.current(vectors.table())
    add(library, range(500, 600))
    during = []
    update(library, lambda: during.append(old.candidates(vectors.table(), VECTORS[599], 50)))
    assert (len(during[0]), len(old.keys)) == (150, 500)
    found = store.current(vectors.table()).candidates(vectors.table(), VECTORS[599], 50)
    assert len(found) == 50 and 599 in found


def test_the_graph_outlives_deletions(library):
    with library.database.write() as db:
        db.execute("DELETE FROM vectors WHERE id <= 100")
    add(library, range(500, 510))
    table = library.vectors("test").table()
    graph = graphs(library).current(table)
    assert graph.candidates(table, VECTORS[300], 50)[0] == 200


def test_a_graph_that_hnswlib_wrote_only_in_part_is_not_kept(library, monkeypatch):
    class OnAFullDisk(hnswlib.Index):
        def save_index(self, path):
            super().save_index(path)
            with open(path, "r+b") as file:
                file.truncate(1000)

    add(library, range(500, 600))
    monkeypatch.setattr(hnswlib, "Index", OnAFullDisk)
    update(library)
    assert len(candidates(library.directory, VECTORS[0])) == 150
    assert len(list(library.cache.rglob("*.hnsw"))) == 1


def test_the_table_follows_additions_and_deletions(library):
    vectors = library.vectors("test")
    old = vectors.table()
    for end in (510, 900):
        add(library, range(end))
        np.testing.assert_allclose(vectors.table().matrix, VECTORS[:end], atol=1e-3)
    with library.database.write() as db:
        db.execute("DELETE FROM vectors WHERE id <= 10")
    np.testing.assert_allclose(matrix(library.directory), VECTORS[10:], atol=1e-3)
    np.testing.assert_allclose(vectors.table().matrix, VECTORS[10:], atol=1e-3)
    np.testing.assert_allclose(old.matrix, VECTORS[:500], atol=1e-3)
    assert vectors.table().rows_of(np.array([900, 1, 11], np.uint64)).tolist() == [889, -1, 0]


def test_another_process_loads_the_cache_and_reads_only_newer_rows(library):
    add(library, range(500, 510))
    with library.database.write() as db:
        db.execute("UPDATE vectors SET vector = zeroblob(32) WHERE id <= 500")
    np.testing.assert_allclose(matrix(library.directory), VECTORS[:510], atol=1e-3)


def test_a_search_goes_on_while_the_indexer_writes_the_matrix(library, monkeypatch):
    vectors, save = library.vectors("test"), library.search_cache.save

    def slow_save(*arguments, **writers):
        add(library, range(500, 510))
        assert len(vectors.table()) == 510
        return save(*arguments, **writers)

    shutil.rmtree(library.cache)
    monkeypatch.setattr(library.search_cache, "save", slow_save)
    vectors.update_cache()
    np.testing.assert_allclose(vectors.table().matrix, VECTORS[:510], atol=1e-3)


def test_a_file_that_is_cut_short_harms_no_process_that_has_read_it(library):
    [file] = library.cache.rglob("*.rows")
    file.write_bytes(b"")
    np.testing.assert_allclose(library.vectors("test").table().matrix, VECTORS[:500], atol=1e-3)


def test_the_cache_is_not_trusted_beside_a_database_with_another_history(library, tmp_path):
    other = tmp_path / "restored"
    other.mkdir()
    with closing(sqlite3.connect(other / "library.db")) as copy, library.database.read() as db:
        db.conn.backup(copy)
    add(library, range(500, 600))
    library.vectors("test").table()
    with closing(Library(other)) as restored:
        add(restored, range(600, 700))
    shutil.copytree(library.cache, other / "cache", dirs_exist_ok=True)
    np.testing.assert_allclose(matrix(other)[500:], VECTORS[600:700], atol=1e-3)


def test_vectors_deleted_while_the_graph_is_built_do_not_return_to_the_cache(library):
    add(library, range(500, 600))
    with closing(Library(library.directory)) as other:
        shutil.rmtree(library.cache)
        update(library, other.vectors("test").forget)
    assert not [file for file in library.cache.rglob("*") if file.is_file() and file.stat().st_size]
    assert not len(library.vectors("test").table())
