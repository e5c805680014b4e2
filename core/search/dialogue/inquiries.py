"""Chooses the question that narrows a search most, and adds it to the answer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from core.search import words
from core.search.dialogue import splits
from core.search.dialogue.answer import Answer, Option, QuestionBack
from core.search.dialogue.clue_labels import option_text, question_text
from core.search.dialogue.splits import Split
from core.search.ranking import belief
from core.search.ranking.clues import (
    Alternative,
    Inquiry,
    answerings,
    facts_told,
    looks_told,
    telling,
)
from core.search.ranking.ranker import Ranker
from core.search.ranking.snapshot import Snapshot
from core.search.ranking.stage import Inputs
from core.search.understanding.mentions import mentioned
from core.search.understanding.state import State
from core.speech import ENGLISH, offer, sentences, speaking
from models.traits.questions import questions

FEWEST_MATCHES = 5
# The top result is clear if it has this much of the probability.
CLEAR = 0.5
# With few matches, a question is asked only if no photo has this much.
_LEVEL = 0.1
# A question that promises fewer bits than this is not asked.
_LEAST_INFORMATION = 0.02
# A date or a place is certain, whereas looks are the encoder's opinion. This is halved
# for each fact that the user could not remember.
_FACT_WORTH = 1.5
_MOST_WEIGHED = 500
# An event says when and where, so it settles those questions too.
_SETTLES = {"event": ("event", "date", "place")}


class Inquirer:
    """Nothing is worked out until it is needed."""

    def __init__(self, ranker: Ranker, answer: Answer, snapshot: Snapshot) -> None:
        self._answer, self._intent = answer, answer.intent
        self._snapshot = snapshot.for_intent(answer.intent)
        self._inputs = Inputs(answer.intent, self._snapshot, ranker.embedder, ranker.index)

    def is_due(self, wanted: bool) -> bool:
        """Whether many photos fit about equally. If a question is ``wanted``, a few will do."""
        answer, intent = self._answer, self._intent
        if len(answer.results) < 2 or intent.sort != "relevance" or not answer.searched:
            return False
        many = answer.matches >= FEWEST_MATCHES and bool(intent.title or intent.without)
        if many or wanted or intent.clues:
            return bool(self._likely[1].max() < CLEAR)
        # A single word such as "shirt" fits so many photos a little that none of them matches.
        vague = len(words.content(intent.english(intent.description))) == 1
        return bool(intent.description and (answer.matches or vague)) and self._is_level()

    def _is_level(self) -> bool:
        return bool(self._likely[1].max() < _LEVEL)

    def inquiry(self, state: State) -> Inquiry | None:
        weights = self._likely[1]
        skipped = [clue.inquiry for clue in answerings(self._intent.clues) if not clue.chosen]
        worth = _FACT_WORTH / 2 ** sum(bool(each.alternatives[0].filter) for each in skipped)
        rated = [
            (split.information(weights) * (worth if split.filter else 1), split)
            for split in self._splits(state)
        ]
        for bits, split in sorted(rated, key=lambda each: -each[0]):
            if bits >= _LEAST_INFORMATION and (inquiry := _inquiry_of(split)):
                return inquiry
        return None

    def asking(self, inquiry: Inquiry) -> Answer:
        """The answer with the question, and with a photo that typifies each option."""
        answer, text = self._answer, question_text(inquiry)
        if not (text and len(answer.results) and answer.searched):
            return answer
        indices, chances = self._likely[0], self._probabilities[self._drawn[0]]
        typical = (self._fits(inquiry) ** 3 + 1e-9) * np.sqrt(chances)[:, None]
        options = []
        for alternative, fit in zip(inquiry.alternatives, typical.T, strict=True):
            photo = self._snapshot.catalog.photo(indices.item(at := int(fit.argmax())))
            typical[at] *= 1e-3  # Each option gets a photo of its own, if another fits it.
            options.append(Option(option_text(alternative), photo=photo))
        question = QuestionBack(text, tuple(options), True, offer("not sure"))
        reply = answer.reply if answer.reply.endswith(text) else sentences(answer.reply, text)
        return replace(answer, reply=reply, question=question)

    @cached_property
    def _probabilities(self) -> np.ndarray:
        head = self._answer.results.head
        if telling(self._intent.clues):
            return np.asarray(head.chances / head.chances.sum(dtype=float))
        return belief.probabilities(belief.prior(head.scores, self._inputs))

    @cached_property
    def _drawn(self) -> tuple[np.ndarray, np.ndarray]:
        """Positions in the results, drawn evenly by their probability, and how often each was."""
        marks = (np.arange(_MOST_WEIGHED) + 0.5) / _MOST_WEIGHED
        drawn = np.searchsorted(np.cumsum(self._probabilities), marks)
        return np.unique(drawn, return_counts=True)

    @cached_property
    def _likely(self) -> tuple[np.ndarray, np.ndarray]:
        """The photos that were drawn, and the share of the probability that each stands for."""
        (positions, weights), inputs = self._drawn, self._inputs
        indices = self._answer.results.head.order[positions]
        if not telling(self._intent.clues):  # The results ignore "not sure", but it hints.
            vectors = belief.vectors_of(indices, self._snapshot)
            weights = weights * belief.of_word(vectors, inputs)
            for clue in answerings(self._intent.clues):
                weights = weights * belief.of_looks(clue, vectors, inputs)
        return indices, weights / weights.sum()

    @cached_property
    def _chances(self) -> np.ndarray:
        vectors = belief.vectors_of(self._likely[0], self._snapshot)
        return self._inputs.embedder.probes.chances(vectors)

    def _fits(self, inquiry: Inquiry) -> np.ndarray:
        """How well each of the likely photos shows each option."""
        if facts := [each.filter for each in inquiry.alternatives if each.filter]:
            return np.transpose([self._snapshot.mask(f)[self._likely[0]] for f in facts]) * 1.0
        return self._chances[:, belief.columns_of(inquiry)]

    def _splits(self, state: State) -> Iterator[Split]:
        """Those that have not been asked, and that nothing said so far has settled."""
        asked = {*state.asked, *(clue.inquiry.topic for clue in answerings(self._intent.clues))}
        yield from self._about_facts(asked)
        if self._inputs.embedder.encoder.ready():
            yield from self._about_looks(asked, state)

    def _about_facts(self, asked: set[str]) -> list[Split]:
        intent, snapshot, (indices, weights) = self._intent, self._snapshot, self._likely
        said = [*intent.filters, *intent.guesses, *facts_told(intent.clues)]
        for fact in said:  # No option may go against what was said.
            weights = weights * snapshot.mask(fact)[indices]
        settled = {topic for fact in said for topic in _SETTLES.get(fact.kind, (fact.kind,))}
        kinds = [kind for kind in ("date", "place", "person") if kind not in asked | settled]
        found = [
            each for kind in kinds for each in splits.by_fact(kind, indices, weights, snapshot)
        ]
        # Finding the events is slow, and unless the user has named them they are places and dates.
        tells_more = "place" not in asked - settled and all(s.topic == "person" for s in found)
        if "event" not in asked | settled and (tells_more or snapshot.vocabulary.event_names()):
            found += splits.by_fact("event", indices, weights, snapshot)
        return found

    def _about_looks(self, asked: set[str], state: State) -> Iterator[Split]:
        last, weights = state.steps[-1] if state.steps else self._intent, self._likely[1]
        said = [last.description, *looks_told(self._intent.clues)]
        vectors = belief.vectors_of(self._likely[0], self._snapshot)
        nearness = self._inputs.embedder.probes.nearness(vectors)
        for question in questions():
            if question.name in asked or any(
                mentioned(option, text) for option in question.options for text in said
            ):
                continue
            open_ = [o for o in question.options if not any(mentioned(o, t) for t in last.without)]
            yield from splits.by_looks(question.name, open_, self._chances, nearness, weights)


def _inquiry_of(split: Split) -> Inquiry | None:
    """None if fewer than two of its options can be put into words."""
    if split.filter is None:
        return Inquiry(split.topic, tuple(map(Alternative, split.names)))
    with speaking(ENGLISH):
        facts = filter(None, map(split.filter, split.names))
        alternatives = [Alternative(option_text(Alternative("", fact)), fact) for fact in facts]
    distinct = tuple(dict.fromkeys(alternatives))
    return Inquiry(split.topic, distinct) if len(distinct) > 1 else None
