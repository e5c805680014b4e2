"""The projector (CLP) and the gate (CGM), written once for numpy, which serves, and torch.

The MLPs write how each column of A and B mixes the conversation's own vectors with one learned
direction. Writing A and B freely, as the paper does, would overfit a few thousand dialogues.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

# Each is a vector of the encoder's space, or zero where the conversation has none.
SLOTS = ("query", "description", "first", "earlier", "said", "without", "like", "unlike")
# What made the query. "joined" is the paper's: every message, with the rewrite as its context.
SITUATIONS = ("rules", "rewrite", "joined", "sum", "reason")
# Pointing and answering have a network of their own, whose slots hold the library's mean, the
# options that were chosen and declined, and the photos that were pointed at and shown.
NARROWING = "narrowing"
CLUE_SLOTS = (*SLOTS[:3], "mean", "chosen", "declined", "closest", "shown")
TEMPERATURE = 0.01
"""A score that is higher by this makes a photo e times as likely."""
KINDS = ("add", "correct", "exclude", "drop")
FACTS = len(SITUATIONS) + len(KINDS) + 2 + len(SLOTS)
LAST_ROUND = 10
_U, _C = map(SLOTS.index, ("description", "first"))
_HIDDEN = 32


@dataclass(frozen=True, eq=False)
class Context:
    """``vectors`` follows ``SLOTS`` or ``CLUE_SLOTS``.

    ``round`` counts the follow-ups or the clues, and ``words`` those of the description.
    """

    vectors: np.ndarray
    situation: str
    kind: str
    round: int
    words: int

    def facts(self) -> np.ndarray:
        return np.array(
            [
                *(self.situation == situation for situation in SITUATIONS),
                *(self.kind == kind for kind in KINDS),
                np.log1p(min(self.round, LAST_ROUND)),
                min(self.words / 25, 2),
                *(self.vectors @ self.vectors[_U]),
            ],
            np.float32,
        )


def factors(p: Mapping[str, Any], vectors: Any, facts: Any, xp: Any = np) -> tuple[Any, Any, Any]:
    """A, B and s for a batch of contexts, from the parameters ``p``.

    A and B have unit columns, and s = sigmoid(MLP_g([u; c; facts])), where u is the description
    and c the first one. The facts include the products of u with the other vectors.
    """

    def layer(name: str, x: Any) -> Any:
        return x @ p[f"{name}.weight"] + p[f"{name}.bias"]

    def gelu(x: Any) -> Any:
        return x / 2 * (1 + xp.tanh(0.7978845608 * (x + 0.044715 * x**3)))

    def projector(name: str) -> Any:
        mix = layer(f"{name}.mix", gelu(layer(f"{name}.facts", facts)))
        rows = mix.reshape(len(mix), -1, len(SLOTS)) @ vectors + p[f"{name}.directions"]
        return (rows / ((rows * rows).sum(axis=-1, keepdims=True) + 1e-12) ** 0.5).mT

    u, c = vectors[:, _U] - p["centre"], vectors[:, _C] - p["centre"]
    hidden = layer("gate.content", xp.concatenate([u, c], axis=-1)) + layer("gate.facts", facts)
    logit = layer("gate.out", gelu(layer("gate.hidden", gelu(hidden))))[:, 0]
    return projector("a"), projector("b"), (1 + xp.tanh(logit / 2)) / 2


def initial(centre: np.ndarray, rank: int, seed: int) -> dict[str, np.ndarray]:
    """Columns come in pairs, equal in B and opposite in A, so that A·Bᵀ starts at zero."""
    random, d = np.random.default_rng(seed), len(centre)
    p = {"centre": centre}

    def layer(name: str, inputs: int, outputs: int, spread: float = 0) -> None:
        p[f"{name}.weight"] = random.normal(0, spread, (inputs, outputs))
        p[f"{name}.bias"] = np.zeros(outputs)

    for name, signs in (("a", (1, -1)), ("b", (1, 1))):
        layer(f"{name}.facts", FACTS, _HIDDEN, 0.4)
        layer(f"{name}.mix", _HIDDEN, rank * len(SLOTS))
        pairs = random.normal(0, d**-0.5, (rank // 2, 1, d))
        p[f"{name}.directions"] = (pairs * np.array(signs)[:, None]).reshape(rank, d)
    # With the query in B, A moves the query far more than it moves any photo.
    p["b.mix.bias"][:: len(SLOTS)] = 1
    layer("gate.content", 2 * d, _HIDDEN, 0.1)
    layer("gate.facts", FACTS, _HIDDEN, 0.4)
    layer("gate.hidden", _HIDDEN, _HIDDEN, _HIDDEN**-0.5)
    layer("gate.out", _HIDDEN, 1)
    p["gate.out.bias"][:] = np.log(0.1 / 0.9)
    return {name: value.astype(np.float32) for name, value in p.items()}
