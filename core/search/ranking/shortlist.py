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
# One in so many of the other photos is scored, to check the candidates and to count matches.
STRIDE = 32
# The graph misses a few good photos by chance, so this many of the sample may beat candidates.
_STRAYS = 3


def ranked(
    scorer: Scorer,
    graph: Graph,
    intent: Intent,
    space: Space,
    snapshot: Snapshot,
    indices: np.ndarray,
) -> Results:
    share, count = len(indices) / np.count_nonzero(snapshot.embedded), _count(graph)
    # The graph knows nothing of filters, boosts or exclusions.
    graph_suffices = share > 0.5 and not scorer.needs_scan()
    if not (graph_suffices or graph.sketched or space.transform):
        return scorer.ranked(indices, graph)
    near = near_photos(graph, intent, space, snapshot)
    everything = partial(scorer.ranked, indices, graph, near)
    if near is None or not (graph_suffices or graph.sketched):
        return everything()
    if np.count_nonzero(near.take(indices)) < count / 8:
        return everything()
    near[scorer.candidates(indices, count)] = True
    candidates = indices[near.take(indices)]
    scored = scorer.scored(candidates, len(indices))
    matches, trusted = scored.matches, np.ones(len(candidates), bool)
    # Clues bring a scan and a count of their own.
    if not graph_suffices or (matches >= share * count / 2 and not telling(intent.clues)):
        if not graph.sketched:
            return everything()
        sample = indices[::STRIDE]
        others = np.sort(scorer.estimates(sample[~near.take(sample)], graph))
        trusted = scored.plain > others[:-_STRAYS].max(initial=-np.inf)
        if trusted.sum() < count / 16:
            return everything()
        # While candidates are left over, a stray would only make weak ones count as matches.
        if matches > trusted.sum() / 2:
            matches += STRIDE * int(np.count_nonzero(others >= scored.bar))
    head = scorer.ordered(candidates[trusted], scored.final[trusted], min(matches, len(indices)))
    return Continued(head, len(indices), everything)


def near_photos(
    graph: Graph, intent: Intent, space: Space, snapshot: Snapshot
) -> np.ndarray | None:
    """A mask of the photos that the graph proposes."""
    # One more than the table has, for the -1 of photos without a vector.
    proposed, level = np.zeros(len(snapshot.table) + 1, bool), LEVEL * bool(intent.description)
    # Under CAST, matches are still counted in the plain space.
    for query in [space.query, *([space.direction(snapshot.mean)] if space.transform else [])]:
        if (rows := graph.candidates(snapshot.table, query, _count(graph), level)) is None:
            return None
        proposed[rows] = True
    return np.asarray(proposed.take(snapshot.rows))


def _count(graph: Graph) -> int:
    """More in a huge library, where a subject has more matches and a scan is slow."""
    return CANDIDATES * (2 if graph.sketched else 1)
