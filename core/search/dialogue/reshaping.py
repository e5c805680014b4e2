"""CAST: the space in which a turn is searched, reshaped to its conversation."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

import resources
from core.library.index.cache import stamp
from core.search.ranking import belief
from core.search.ranking.clues import answerings, pointings, telling
from core.search.ranking.embedder import Embedder
from core.search.ranking.intent import Intent
from core.search.ranking.snapshot import Snapshot
from core.search.ranking.space import Space
from core.search.understanding.state import State
from core.search.understanding.transcript import Step
from core.speech import say
from models.cast import weights
from models.cast.network import CLUE_SLOTS, LAST_ROUND, NARROWING, SLOTS, Context
from models.cast.transform import Network, Transform
from models.cast.weights import NoWeightsError, Weights
from models.encoders.base import unit
from models.storage import slug
from models.traits.questions import options


class Reshaper:
    """Gives a follow-up the transform that its conversation calls for."""

    def __init__(self, embedder: Embedder, path: Path | None, run: Network = Transform.of) -> None:
        self._embedder, self._path, self._run = embedder, path, run

    @cached_property
    def _weights(self) -> Weights:
        encoder = self._embedder.encoder.name
        if self._path is None:
            raise NoWeightsError(_no_weights(encoder))
        return _loaded(self._path, encoder, stamp(self._path))

    def texts(self, state: State) -> list[str]:
        """Those that ``reshaped`` will need the vectors of."""
        with suppress(NoWeightsError):
            if is_follow_up(state) and state.situation in self._weights.situations:
                return [text for some in _texts(state).values() for text in some]
        return []

    def reshaped(self, space: Space, state: State, situation: str, snapshot: Snapshot) -> Space:
        """Raises ``NoWeightsError`` if the encoder has no weights that fit."""
        # To pointing alone, the network adds nothing.
        answered = rests_on_clues(state.intent) and answerings(state.intent.clues)
        if self._path and answered and NARROWING in self._weights.situations:
            context = context_of_clues(space, state.intent, self._embedder, snapshot)
            return Space(space.query, by_clues=self._weights.transform(context, self._run))
        # Asked before the context is made, which costs an encoding.
        if not is_follow_up(state) or situation not in self._weights.situations:
            return space
        context = context_of(space, state, situation, self._embedder, snapshot)
        return Space(space.query, self._weights.transform(context, self._run))


@lru_cache(maxsize=1)
def _loaded(path: Path, encoder: str, stamp: object) -> Weights:
    """Each turn has a new ``Reshaper``. The stamp only tells cached calls apart."""
    return weights.load(path, encoder)


def is_follow_up(state: State) -> bool:
    """Whether there is a description, and more to the conversation than that."""
    intent = state.intent
    return bool(intent.description and (len(state.steps) > 1 or intent.like or intent.unlike))


def rests_on_clues(intent: Intent) -> bool:
    """Whether it is one word and what the user has pointed at or answered, as in training."""
    more = intent.like or intent.without or belief.is_detailed(intent)
    return bool(intent.description and telling(intent.clues) and not more)


def context_of_clues(
    space: Space, intent: Intent, embedder: Embedder, snapshot: Snapshot
) -> Context:
    """An option stands for its probe's direction, so no text has to be encoded."""
    slots = {name: np.zeros_like(space.query) for name in CLUE_SLOTS}
    slots |= dict.fromkeys(("query", "description", "first"), space.query) | {"mean": snapshot.mean}
    for pointing in pointings(intent.clues):
        compared = belief.compared_in(pointing, snapshot) - snapshot.mean
        slots["closest"] += compared[0]
        slots["shown"] += compared.mean(axis=0)
    for answering in answerings(intent.clues):
        for column in belief.columns_of(answering.inquiry):
            chosen = answering.chosen and answering.chosen.text == options()[column].text
            slots["chosen" if chosen else "declined"] += unit(embedder.probes.weights[:, column])
    vectors = np.array([slots[name] for name in CLUE_SLOTS], np.float32)
    return Context(vectors, NARROWING, "add", len(intent.clues), 1)


def context_of(
    space: Space, state: State, situation: str, embedder: Embedder, snapshot: Snapshot
) -> Context:
    intent, steps, texts = state.intent, _steps(state), _texts(state)

    def mean(vectors: Iterable[np.ndarray]) -> np.ndarray:
        return np.asarray(np.mean(list(vectors) or [np.zeros_like(space.query)], axis=0))

    vectors = {name: mean(map(embedder.text, some)) for name, some in texts.items()}
    for name, paths in (("like", intent.like), ("unlike", intent.unlike)):
        vectors[name] = mean(embedder.photo(path, snapshot) - snapshot.mean for path in paths)
    vectors["query"] = space.query
    return Context(
        np.array([vectors[name] for name in SLOTS], np.float32),
        situation,
        steps[-1].kind,
        len(steps) - 1,
        len(intent.english(intent.description).split()),
    )


def _steps(state: State) -> list[Step]:
    """The conversation since it last started over."""
    description = state.intent.english(state.intent.description)
    steps = [step for step in state.steps if step.description] or [Step("", "start", description)]
    return steps[max(n for n, step in enumerate(steps) if not n or step.kind == "restart") :]


def _texts(state: State) -> dict[str, list[str]]:
    """One sentence holds about 64 tokens, so each message that still stands also comes alone."""
    intent, steps = state.intent, _steps(state)
    # Anything but an addition may undo earlier messages; its description holds what is left.
    base = max(n for n, step in enumerate(steps) if not n or step.kind != "add")
    return {
        "description": [intent.english(intent.description)],
        "first": [steps[0].description],
        "earlier": [step.description for step in steps[:-1][-LAST_ROUND:]],
        "said": [steps[base].description, *(step.say for step in steps[base + 1 :][-LAST_ROUND:])],
        "without": list(map(intent.english, intent.without)),
    }


def own_weights(library: Path, encoder: str) -> Path:
    """Where a library keeps the weights trained for it."""
    return library / "cast" / f"{slug(encoder)}.safetensors"


def find_weights(library: Path, encoder: str) -> Path | None:
    shipped = resources.path(f"weights/cast-{slug(encoder)}.safetensors")
    return next((path for path in (own_weights(library, encoder), shipped) if path.exists()), None)


def missing_weights(library: Path, encoder: str) -> str | None:
    """What to tell someone who chooses this encoder, if anything."""
    return None if find_weights(library, encoder) else searched_without(_no_weights(encoder))


def searched_without(reason: object) -> str:
    return say("Follow-ups are searched without CAST, because {reason}.", reason=reason)


def _no_weights(encoder: str) -> str:
    return say(
        "{encoder} has no weights for it; `thatphoto train cast --from-library` makes some",
        encoder=encoder,
    )
