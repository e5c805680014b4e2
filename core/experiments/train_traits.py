"""Trains the probes of the visual questions on what captions mention."""

from collections.abc import Sequence

import numpy as np

from core.experiments.datasets import Captioned
from core.experiments.gallery import Gallery
from core.search.ranking.trait_words import columns_mentioned
from models.encoders.base import unit
from models.storage import Report
from models.traits import meanings, probes, training
from models.traits.probes import Probes
from models.traits.questions import options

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
    cosines = _cosines(rows, report)
    report("Fitting", 0, 0)
    return training.fit(prompts, np.array(vectors, np.float32), np.array(labelled), cosines)


def _cosines(rows: Sequence[Captioned], report: Report) -> np.ndarray:
    """Between the mean of each photo's captions and the text of each option."""
    said = meanings.encode([caption for row in rows for caption in row.captions], report)
    starts = np.cumsum([0, *(len(row.captions) for row in rows[:-1])])
    offered = meanings.encode([option.text for option in options()], report)
    return np.asarray(unit(np.add.reduceat(said, starts)) @ offered.T)


def labels(captions: Sequence[str]) -> np.ndarray:
    """For each option of the bank, how sure the captions make it."""
    mentions = np.zeros(len(options()))
    for caption in captions:
        mentions[list(columns_mentioned(caption))] += 1
    return 1 - _DOUBT**mentions
