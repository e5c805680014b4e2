"""Trains the probes of the visual questions on what captions mention."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from core.experiments.datasets import Captioned
from core.experiments.gallery import Gallery
from core.search import words
from models.storage import Report
from models.traits import probes, training
from models.traits.probes import Probes
from models.traits.questions import Phrase, options

_WORDS_BETWEEN = 2
# One caption in five may mention something by chance. Each further one cuts the doubt by this.
_DOUBT = 0.3


def train(gallery: Gallery, rows: Sequence[Captioned], report: Report) -> Probes:
    ranker = gallery.workspace.ranker
    snapshot, vectors, labelled = ranker.snapshot(), [], []
    for done, row in enumerate(rows):
        report("Reading captions", done, len(rows))
        vectors.append(ranker.embedder.photo(gallery.find(row.photo), snapshot))
        labelled.append(labels(row.captions))
    prompts = probes.from_prompts(gallery.workspace.encoder, report)
    report("Fitting", 0, 0)
    return training.fit(prompts, np.array(vectors, np.float32), np.array(labelled))


def labels(captions: Sequence[str]) -> np.ndarray:
    """For each option of the bank, how sure the captions make it."""
    mentions = np.zeros(len(options()))
    for caption in captions:
        stems = [words.stem(word) for word in words.words(caption)]
        found = {
            column
            for at, stem in enumerate(stems)
            for column, rest in _phrases_by_start().get(stem, ())
            if _continues(stems[at + 1 :], rest)
        }
        mentions[list(found)] += 1
    return 1 - _DOUBT**mentions


def _continues(stems: Sequence[str], rest: Phrase) -> bool:
    return not rest or any(
        stem in rest[0] and _continues(stems[at + 1 :], rest[1:])
        for at, stem in enumerate(stems[: _WORDS_BETWEEN + 1])
    )


@cache
def _phrases_by_start() -> dict[str, list[tuple[int, Phrase]]]:
    found: dict[str, list[tuple[int, Phrase]]] = {}
    for option in options():
        for phrase in option.phrases:
            first, *rest = (frozenset(map(words.stem, place)) for place in phrase)
            for stem in first:
                found.setdefault(stem, []).append((option.column, tuple(rest)))
    return found
