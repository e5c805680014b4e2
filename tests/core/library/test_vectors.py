from contextlib import closing

import numpy as np
import pytest

from core.library.library import Library
from core.search.intent import Request
from models.encoders.base import unit
from tests.fakes import index, names, paint

VECTORS = unit(np.random.default_rng(0).normal(size=(600, 16)))


def add(library, rows):
    with library.database.write() as db:
        library.vectors("test").add(db, {f"{row:064x}": VECTORS[row] for row in rows})


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setattr("core.library.vectors.GRAPH_FROM", 10)
    with closing(Library(tmp_path)) as library:
        add(library, range(500))
        library.vectors("test").update_graph()
        yield library


def candidates(directory, query):
    with closing(Library(directory)) as reopened:
        vectors = reopened.vectors("test")
        return vectors.candidates(vectors.table(), query, 50)


def test_the_graph_finds_the_nearest_and_the_tail_is_always_searched(library):
    add(library, range(500, 510))
    found = set(candidates(library.directory, VECTORS[599]))
    assert found >= {*np.argsort(-VECTORS[:500] @ VECTORS[599])[:10], *range(500, 510)}
    assert len(found) == 60


def test_a_damaged_graph_is_ignored_and_rebuilt(library):
    [file] = library.cache.rglob("*.hnsw")
    file.write_bytes(file.read_bytes()[::-1])
    assert candidates(library.directory, VECTORS[0]) is None
    with closing(Library(library.directory)) as reopened:
        reopened.vectors("test").update_graph()
    assert 0 in candidates(library.directory, VECTORS[0])


def test_the_table_follows_additions_and_deletions(library):
    vectors = library.vectors("test")
    old = vectors.table()
    add(library, range(500, 600))
    np.testing.assert_allclose(vectors.table().matrix, VECTORS, atol=1e-3)
    with library.database.write() as db:
        db.execute("DELETE FROM vectors WHERE id <= 100")
    np.testing.assert_allclose(vectors.table().matrix, VECTORS[100:], atol=1e-3)
    np.testing.assert_allclose(old.matrix, VECTORS[:500], atol=1e-3)


def test_a_large_library_is_searched_through_the_graph(fake_workspace, tmp_path, monkeypatch):
    monkeypatch.setattr("core.library.vectors.GRAPH_FROM", 10)
    monkeypatch.setattr("core.search.ranking.CANDIDATES", 16)
    for number in range(30):
        paint(tmp_path / f"{number}.png", "blue" if number else "red")
    index(fake_workspace, tmp_path)
    red = fake_workspace.conversation().ask(Request("red"))
    assert (names(red.results)[0], red.matches, len(red.results)) == ("0.png", 1, 16)
    assert fake_workspace.conversation().ask(Request("blue")).matches == 29
