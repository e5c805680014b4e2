"""Follow-ups that best split the current candidates."""

import numpy as np

import resources
from core.search import filters, words
from core.search.ranking.clues import telling
from core.search.ranking.embedder import Embedder
from core.search.ranking.intent import Intent
from core.search.ranking.results import Results
from core.search.ranking.snapshot import Snapshot
from core.speech import offer

_MOST = 3
_WITHOUT_MATCHES, _MOST_CANDIDATES = 8, 200
# A date or a place is certain, whereas a visual split is the encoder's opinion.
_VISUAL_HANDICAP = 0.1


def suggest(
    intent: Intent,
    results: Results,
    snapshot: Snapshot,
    embedder: Embedder,
    first: tuple[str, ...] = (),
) -> tuple[str, ...]:
    offers = [*first, *filters.offers(intent.filters, snapshot.vocabulary)]
    if telling(intent.clues):  # The questions do the splitting then.
        return tuple(offers)
    indices = results.head.best(results.matches or _WITHOUT_MATCHES)
    indices = indices[:: len(indices) // _MOST_CANDIDATES + 1]
    photos = snapshot.catalog.only(indices).photos
    splits = [(text, share, 0.0) for text, share in filters.splits(photos, intent.filters)]
    rows = snapshot.rows[indices][snapshot.embedded[indices]]
    if len(rows) and embedder.encoder.ready():
        vectors = snapshot.table.matrix[rows]
        settled = words.content(
            " ".join(map(intent.english, (intent.description, *intent.without)))
        )
        for line in resources.lines("words/facets.txt"):
            text, kept, *rivals = line.split(" | ")
            if not settled & words.content(f"{kept} {rivals[0]}"):
                scores = vectors @ np.transpose([embedder.text(q) for q in (kept, *rivals)])
                share = (scores.argmax(axis=1) == 0).mean()
                splits.append((offer(text), float(share), _VISUAL_HANDICAP))
    splits.sort(key=lambda split: abs(split[1] - 0.5) + split[2])
    return (*offers, *(text for text, share, _ in splits if 0 < share < 1))[:_MOST]
