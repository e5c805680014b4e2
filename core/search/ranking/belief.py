"""How likely each photo is to be the one in mind, given the description and the clues.

Every likelihood allows for a mistake, so none is zero. docs/benchmarks.md says how the constants
were chosen.
"""

import numpy as np

from core.search import words
from core.search.filters import Filter
from core.search.ranking.clues import Answering, Inquiry, Pointing
from core.search.ranking.intent import Intent
from core.search.ranking.snapshot import Snapshot
from core.search.ranking.stage import Inputs
from core.search.ranking.stages.examples import LIKE
from core.search.ranking.trait_words import columns_mentioned
from models.encoders.base import unit
from models.traits import probes
from models.traits.questions import options

# In standard deviations of a photo's scores on the bank. Photos within PLATEAU of the best fit
# the description about equally, and past that each FALL makes one e times less likely.
PLATEAU, FALL = 0.5, 0.15
# The same for a description of several words, whose best photos are more often the right ones.
DETAILED_PLATEAU, DETAILED_FALL = 0.1, 0.2
WORD_WEIGHT = 0.7
TEMPERATURE = 0.11
# The chances of pointing at random, of answering at random, and of not remembering.
MISPOINTED, MISTAKEN, FORGOTTEN = 0.15, 0.12, 0.1
OVERLOOKED = 0.05
"""The chance that someone who has been pointing answers a question with the photo in view."""
_FEWEST_RIVALS, _MOST_RIVALS = 3, 35


def prior(scores: np.ndarray, inputs: Inputs) -> np.ndarray:
    """Log probabilities, less a constant, from the scores on the description."""
    if not (inputs.intent.visual or inputs.intent.guesses):
        return np.zeros(len(scores), np.float32)
    plateau, fall = _shape(inputs.intent)
    return np.asarray(-np.logaddexp(0, (scores.max() - scores) * slope(inputs) - plateau / fall))


def slope(inputs: Inputs) -> float:
    """Of the log probability against the score, below the plateau."""
    intent = inputs.intent
    # Scores between photos spread wider than those between a text and a photo.
    scale = LIKE if intent.like and not intent.description else 1
    return scale / inputs.spread / _shape(intent)[1]


def is_detailed(intent: Intent) -> bool:
    return len(words.content(intent.english(intent.description))) > 1


def _shape(intent: Intent) -> tuple[float, float]:
    return (DETAILED_PLATEAU, DETAILED_FALL) if is_detailed(intent) else (PLATEAU, FALL)


def probabilities(logs: np.ndarray) -> np.ndarray:
    weights = np.exp(logs - logs.max(), dtype=np.float64)
    return np.asarray(weights / weights.sum())


def vectors_of(indices: np.ndarray, snapshot: Snapshot) -> np.ndarray:
    """A photo without a vector is taken to look like the average one."""
    vectors = np.asarray(snapshot.table.matrix[snapshot.rows[indices]], np.float32)
    vectors[~snapshot.embedded[indices]] = snapshot.mean
    return vectors


def appearances(vectors: np.ndarray, inputs: Inputs) -> np.ndarray:
    """Unit vectors whose products say how alike two photos seem.

    One half is the photo's vector, and the other its traits, of which a rare one counts for more.
    """
    usual = inputs.usual_chances
    traits = (inputs.embedder.probes.chances(vectors) - usual) * -np.log(usual + 0.01)
    halves = unit(traits), unit(vectors - inputs.snapshot.mean)
    return np.asarray(np.hstack(halves) * np.float32(0.5**0.5))


def of_pointing(clue: Pointing, looks: np.ndarray, inputs: Inputs) -> np.ndarray:
    """P(closest | x) = softmax over the photos shown s of (x · s / TEMPERATURE), at closest."""
    compared = compared_in(clue, inputs.snapshot)
    odds = np.exp(looks @ appearances(compared, inputs).T / TEMPERATURE)
    return np.asarray((1 - MISPOINTED) * odds[:, 0] / odds.sum(axis=1) + MISPOINTED / len(compared))


def heading(clue: Pointing, snapshot: Snapshot) -> np.ndarray:
    """A vector whose products with photos rise about as the log of ``of_pointing`` does."""
    compared = unit(compared_in(clue, snapshot) - snapshot.mean)
    return np.asarray((compared[0] - compared.mean(axis=0)) / TEMPERATURE)


def compared_in(clue: Pointing, snapshot: Snapshot) -> np.ndarray:
    """The vectors of the closest photo and of its rivals. If it has gone, one that says nothing."""
    closest = snapshot.index_of(clue.closest)
    if closest is None or not snapshot.embedded[closest]:
        return snapshot.mean[None]
    shown = snapshot.indices_of(clue.shown)
    others = shown[(shown != closest) & snapshot.embedded[shown]][-_MOST_RIVALS:]
    compared = vectors_of(np.append(closest, others), snapshot)
    if len(others) < _FEWEST_RIVALS:  # It is closest only beside others, so any will do.
        sample = snapshot.sample_vectors
        compared = np.concatenate([compared, sample[:: len(sample) // 8 + 1]])
    return compared


def of_looks(clue: Answering, vectors: np.ndarray, inputs: Inputs) -> np.ndarray:
    """For an answer about a trait. One that has left the bank says nothing."""
    columns, alternatives = columns_of(clue.inquiry), clue.inquiry.alternatives
    if len(columns) < len(alternatives):
        return np.ones(len(vectors), np.float32)
    traits = inputs.embedder.probes
    chances, nearness = traits.chances(vectors, columns), traits.nearness(vectors, columns)
    given = as_given(probes.answers(chances, nearness))
    return given[:, alternatives.index(clue.chosen) if clue.chosen else -1]


def of_word(vectors: np.ndarray, inputs: Inputs) -> np.ndarray:
    """For a description of one word. Where the bank knows it, its probes add to the scores."""
    intent = inputs.intent
    columns = sorted(columns_mentioned(intent.english(intent.description)))
    if not columns or intent.like or is_detailed(intent):
        return np.ones(len(vectors), np.float32)
    return (inputs.embedder.probes.chances(vectors, columns).min(axis=1) + 0.02) ** WORD_WEIGHT


def of_fact(chosen: Filter, options: int, snapshot: Snapshot) -> np.ndarray:
    """For every photo of the catalog. One whose year or place is unknown may fit any option."""
    likelihoods = np.full(len(snapshot.catalog), MISTAKEN / options, np.float32)
    likelihoods[~known(chosen.kind, snapshot)] = 1 / options
    likelihoods[snapshot.mask(chosen)] = 1 - MISTAKEN + MISTAKEN / options
    return likelihoods


def known(kind: str, snapshot: Snapshot) -> np.ndarray:
    """The photos of which the library can say whether a filter of this kind is true."""
    catalog = snapshot.catalog
    if kind == "place":
        return snapshot.vocabulary.placed
    if kind == "person":
        return np.ones(len(catalog), bool)
    return np.asarray(~np.isnat(catalog.taken) & ~catalog.dated_by("file"))


def as_given(true: np.ndarray) -> np.ndarray:
    """From the chances of each true answer, the last being none, those of what the user says."""
    given = (1 - FORGOTTEN) * ((1 - MISTAKEN) * true + MISTAKEN / true.shape[-1])
    given[..., -1] += FORGOTTEN
    return given


def columns_of(inquiry: Inquiry) -> list[int]:
    columns = {option.text: option.column for option in options()}
    return [columns[each.text] for each in inquiry.alternatives if each.text in columns]
