"""Softmax regression on a message's words, word pairs and letter triples."""

import re
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

_TOKEN = re.compile(r"[^\W\d_]+|\d+|[?!,⟨]")


def features(text: str) -> set[str]:
    """A capital inside a sentence is a name, and letter triples bear with a slip of the finger."""
    tokens: list[str] = []
    for token in _TOKEN.findall(text.replace("'", "")):
        name = bool(tokens) and token.istitle() and len(token) > 1
        tokens.append(
            "0" * min(len(token), 4) if token.isdecimal() else "Name" if name else token.lower()
        )
    triples = {f"_{w}_"[at : at + 3] for w in tokens if len(w) > 3 for at in range(len(w))}
    return {
        "*",
        f"length {min(len(tokens), 12) // 2}",
        *tokens,
        *map(" ".join, pairwise(["^", *tokens, "$"])),
        *(f"~{triple}" for triple in triples),
    }


def strength(feature: str) -> float:
    """A word has several triples, which together should count for about as much as it does."""
    return 0.4 if feature[0] == "~" else 1.0


@dataclass(frozen=True, eq=False)
class Classifier:
    """``weights`` has a row for each of the sorted ``known`` features, and a column a label."""

    labels: np.ndarray
    known: np.ndarray
    weights: np.ndarray

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        with np.load(path) as arrays:
            return cls(arrays["labels"], arrays["known"], arrays["weights"])

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, labels=self.labels, known=self.known, weights=self.weights)

    def chances(self, text: str) -> dict[str, float]:
        found = sorted(features(text))
        keys = np.array([feature.encode(errors="replace") for feature in found])
        rows = np.searchsorted(self.known, keys).clip(max=len(self.known) - 1)
        values = np.array(list(map(strength, found))) * (self.known[rows] == keys)
        scores = values @ self.weights[rows]
        odds = np.exp(scores - scores.max())
        return dict(zip(self.labels.tolist(), (odds / odds.sum()).tolist(), strict=True))
