"""A large library keeps one byte of each number in memory. Here it is large from 300 photos on."""

from contextlib import closing

import numpy as np
import pytest

from core.library.index.cache import Entry
from core.library.index.vectors import STORED_TYPE
from core.library.library import Library
from models.encoders.base import unit

# As an encoder's do, they have much in common.
VECTORS = unit(np.random.default_rng(0).normal(size=(900, 256)) + 1).astype(STORED_TYPE)
QUERY = unit(np.random.default_rng(1).normal(size=256))


def add(library, rows, vectors=VECTORS):
    with library.database.write() as db:
        library.vectors("test").add(db, {f"{row + 1:064x}": vectors[row] for row in rows})
    return library.vectors("test").table()


def delete(library, up_to):
    with library.database.write() as db:
        db.execute("DELETE FROM vectors WHERE id <= ?", [up_to])


def assert_holds(table, vectors):
    np.testing.assert_allclose(table.matrix, vectors, atol=2e-3)
    for rows in (np.arange(len(vectors))[::-1], np.array([7, 0]), np.empty(0, int)):
        products = table.matrix.products(rows, QUERY)
        np.testing.assert_allclose(products, vectors[rows] @ QUERY, atol=3e-3)


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setattr("core.library.index.matrix.CODED_FROM", 300)
    monkeypatch.setattr("core.library.index.matrix._ROWS_PER_THREAD", 250)
    monkeypatch.setattr("core.library.index.cache.FEWEST_ROWS", 50)
    with closing(Library(tmp_path / "library")) as library:
        yield library


def test_a_library_that_grows_large_takes_a_byte_for_each_number(library):
    small = add(library, range(290))
    assert np.array_equal(small.matrix, VECTORS[:290])
    for end in (300, 310, 900):
        assert_holds(table := add(library, range(end)), VECTORS[:end])
    assert table.matrix.stored.itemsize == 1
    assert np.array_equal(small.matrix, VECTORS[:290])


def test_deleting_photos_copies_no_others_and_spoils_no_earlier_search(library):
    earlier = add(library, range(500))
    delete(library, 10)
    table = add(library, range(500, 520))
    assert table.matrix.stored is earlier.matrix.stored
    assert_holds(table, VECTORS[10:520])
    assert_holds(earlier, VECTORS[:500])
    assert_holds(add(library, range(520, 900)), VECTORS[10:])


def test_indexing_takes_deleted_vectors_out_of_the_cache(library):
    add(library, range(500))
    delete(library, 1)
    library.vectors("test").update_cache()
    [file] = library.cache.rglob("*.rows")
    assert file.stat().st_size == 499 * 256
    with closing(Library(library.directory)) as reopened:
        assert_holds(reopened.vectors("test").table(), VECTORS[1:500])


def test_a_photo_unlike_all_before_it_is_not_clipped(library):
    add(library, range(500))
    odd = np.vstack([VECTORS[:500], -np.eye(256)[:1]])
    np.testing.assert_allclose(add(library, [500], odd).matrix[500], odd[500], atol=5e-3)


def test_exact_vectors_come_from_the_database_while_it_has_them(library):
    table, rows = add(library, range(500)), np.array([400, 0, 3, 400])
    delete(library, 1)
    exact = library.vectors("test").exact(table, rows)
    assert np.array_equal(exact[[0, 2, 3]], VECTORS[[400, 3, 400]])
    assert np.array_equal(exact[1], table.matrix[0])


def test_the_floats_that_an_earlier_release_cached_are_replaced(library):
    def write(path):
        path.write_bytes(VECTORS[:500].astype(np.float32).tobytes())

    assert library.search_cache.save("test/vectors", Entry({}, 256), lambda: True, f32=write)
    assert_holds(add(library, range(500)), VECTORS[:500])
    assert not list(library.cache.rglob("*.f32"))


def test_a_mapped_matrix_reads_the_same_and_can_grow(library):
    add(library, range(500))
    with closing(Library(library.directory)) as brief:
        brief.vectors("test").mapped = True
        assert_holds(table := brief.vectors("test").table(), VECTORS[:500])
        assert not table.matrix.stored.flags.writeable
        assert_holds(add(brief, range(500, 510)), VECTORS[:510])
