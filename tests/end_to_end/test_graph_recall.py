import json

import numpy as np
import pytest

from core.library.care import exchange
from core.library.index.levels import Levels
from core.search.ranking.stages.levelling import LEVEL


def test_hnswlib_finds_the_ten_best_photos_of_real_text_queries(workspace, shared, monkeypatch):
    pytest.importorskip("hnswlib")
    monkeypatch.setattr("core.library.index.graph.GRAPH_FROM", 1000)
    library, ranker = workspace.library, workspace.ranker
    exchange.import_vectors(library, workspace.encoder.name, shared / "vectors/photos.npz")
    ranker.index.update_cache()
    ranker.warm_up()
    snapshot = ranker.snapshot()
    table, graph = snapshot.table, ranker.graph(snapshot)
    vectors = library.vectors(workspace.encoder.name)
    calibration = Levels(ranker.embedder.bank, vectors, library.search_cache)
    levels = calibration.of(table, np.arange(len(table)))
    lines = (shared / "labels/captions-dev.jsonl").read_text().splitlines()[::80]
    found = []
    for query in workspace.encoder.encode_texts([json.loads(x)["captions"][0] for x in lines]):
        best = np.argsort(LEVEL * levels - table.matrix @ query)[:10]
        # The share of the library that a search of 50,000 photos asks for.
        found += list(np.isin(best, graph.candidates(table, query, len(table) // 25, LEVEL)))
    assert np.mean(found) >= 0.98
