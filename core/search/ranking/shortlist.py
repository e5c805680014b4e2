"""Ranks a large library from the graph's candidates, and by a scan only where they may not do."""

from functools import partial

import numpy as np

from core.library.index.graph import Graph
from core.search.ranking.clues import telling
from core.search.ranking.intent import Intent
from core.search.ranking.results import Continued, Results
from core.search.ranking.scoring import Scorer
from core.search.ranking.snapshot import Snapshot
from core.search.ranking.space import Space
from core.search.ranking.stages.levelling import LEVEL

CANDIDATES = 2000


def ranked(
    scorer: Scorer,
    graph: Graph,
    intent: Intent,
    space: Space,
    snapshot: Snapshot,
    indices: np.ndarray,
) -> Results:
    share = len(indices) / np.count_nonzero(snapshot.embedded)
    # The graph knows nothing of filters, boosts or exclusions.
    graph_suffices = share > 0.5 and not scorer.needs_scan()
    if not (graph_suffices or space.transform):
        return scorer.ranked(indices)
    near = near_photos(graph, intent, space, snapshot)
    everything = partial(scorer.ranked, indices, near)
    if near is None or not graph_suffices or np.count_nonzero(near.take(indices)) < CANDIDATES / 8:
        return everything()
    near[scorer.candidates(indices, CANDIDATES)] = True
    candidates = indices[near.take(indices)]
    scored = scorer.scored(candidates, len(indices))
    # Clues bring a scan and a count of their own.
    if scored.matches >= share * CANDIDATES / 2 and not telling(intent.clues):
        return everything()
    head = scorer.ordered(candidates, scored.final, scored.matches)
    return Continued(head, len(indices), everything)


def near_photos(
    graph: Graph, intent: Intent, space: Space, snapshot: Snapshot
) -> np.ndarray | None:
    """A mask of the photos that the graph proposes."""
    # One more than the table has, for the -1 of photos without a vector.
    proposed, level = np.zeros(len(snapshot.table) + 1, bool), LEVEL * bool(intent.description)
    # Under CAST, matches are still counted in the plain space.
    for query in [space.query, *([space.direction(snapshot.mean)] if space.transform else [])]:
        if (rows := graph.candidates(snapshot.table, query, CANDIDATES, level)) is None:
            return None
        proposed[rows] = True
    return np.asarray(proposed.take(snapshot.rows))
