"""Retrieval metrics over the 1-based rank of the target in each round of each chat."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

KS = (1, 5, 10)


def recall(ranks: Sequence[int], ks: Sequence[int] = KS) -> dict[str, float]:
    """The percentage of ranks within each K."""
    return {str(k): round(100 * float(np.mean(np.asarray(ranks) <= k)), 1) for k in ks}


def percent(successes: Sequence[bool]) -> float:
    return round(100 * float(np.mean(successes)), 1)


def gain(ranks: Sequence[int], baseline: Sequence[int]) -> dict[str, dict[str, float]]:
    """The points of Recall@K gained on the same rows."""
    return {str(k): paired(np.asarray(ranks) <= k, np.asarray(baseline) <= k) for k in KS}


def paired(successes: ArrayLike, baseline: ArrayLike) -> dict[str, float]:
    """The points gained on the same rows, with a 95% paired bootstrap interval."""
    moved = np.asarray(successes, int) - np.asarray(baseline, int)
    shares = np.bincount(moved + 1, minlength=3) / len(moved)
    draws = np.random.default_rng(0).multinomial(len(moved), shares, 10_000)
    figures = moved.mean(), *np.percentile(draws @ (-1, 0, 1) / len(moved), (2.5, 97.5))
    named = zip(("points", "low", "high"), figures, strict=True)
    return {name: round(100 * float(figure), 1) for name, figure in named}


def per_round(chats: Sequence[Sequence[int]]) -> list[dict[str, object]]:
    """Recall@K now and Hits@K so far, among the chats that last that long."""
    rounds = []
    for number in range(max(map(len, chats))):
        lasting = [ranks[: number + 1] for ranks in chats if len(ranks) > number]
        rounds.append(
            {
                "round": number,
                "chats": len(lasting),
                "recall": recall([ranks[-1] for ranks in lasting]),
                "hits": recall([min(ranks) for ranks in lasting]),
            }
        )
    return rounds


def bri(chats: Sequence[Sequence[int]]) -> float:
    """Best log Rank Integral: the mean over rounds, by trapezoids, of log(best rank so far)."""
    curves = [np.log(np.minimum.accumulate(ranks)) for ranks in chats]
    areas = [np.trapezoid(c) / (len(c) - 1) if len(c) > 1 else c[0] for c in curves]
    return round(float(np.mean(areas)), 3)


def mean_average_precision(rankings: Sequence[Sequence[int]], k: int) -> float:
    """CIRCO's mAP@K, in percent, from the ranks of all of each query's targets."""
    precisions = [
        sum(found / rank for found, rank in enumerate(sorted(ranks), 1) if rank <= k)
        / min(k, len(ranks))
        for ranks in rankings
    ]
    return round(100 * float(np.mean(precisions)), 1)
