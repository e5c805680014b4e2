"""Puts a ranking in another order than relevance. The matches stay ahead of the rest."""

import numpy as np

from core.library.index.stacks import Stacks
from core.search.ranking.intent import Sort
from core.search.ranking.quality import Quality
from core.search.ranking.results import Results

# Judging takes about a millisecond a photo. Matches past these keep their order.
MOST_JUDGED = 500


def ordered(results: Results, sort: Sort, quality: Quality) -> Results:
    if sort == "relevance" or not len(results):
        return results
    if sort == "newest":
        return results.newest_first()
    weaker = np.arange(len(results)) >= results.matches
    if sort == "oldest":
        undated = np.isnat(results.catalog.known_dates[results.order])
        return results.reordered(np.lexsort((-results.order, undated, weaker)))
    return results.reordered(_best_first(results, quality))


def _best_first(results: Results, quality: Quality) -> np.ndarray:
    """The best of each burst come before any burst's second best."""
    catalog, judged = results.catalog, results.order[: min(results.matches, MOST_JUDGED)]
    marks = np.array([quality.of(catalog.photo(index)) for index in judged.tolist()])
    by_mark = np.argsort(-marks, kind="stable")
    repeated = np.ones(len(judged), bool)
    repeated[np.unique(Stacks.of(catalog).stacks[judged[by_mark]], return_index=True)[1]] = False
    rest = np.arange(len(judged), len(results))
    return np.concatenate([by_mark[~repeated], by_mark[repeated], rest])
