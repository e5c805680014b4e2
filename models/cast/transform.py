"""One turn's transform, and exact scores in its space without transforming any photo."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from models.cast import network
from models.encoders.base import unit


@dataclass(frozen=True, eq=False)
class Transform:
    """T(x) = LayerNorm(x + s·A·Bᵀ·x), for the query and every photo alike.

    ``a`` and ``b`` are the d×r matrices A and B, and ``gate`` is s.
    """

    a: np.ndarray
    b: np.ndarray
    gate: float

    @classmethod
    def of(cls, parameters: Mapping[str, np.ndarray], context: network.Context) -> "Transform":
        """Runs CAST's network in numpy."""
        [a], [b], [s] = network.factors(parameters, context.vectors[None], context.facts()[None])
        return cls(a, b, float(s))

    def apply(self, vectors: np.ndarray) -> np.ndarray:
        """T(x), at unit length."""
        moved = vectors + self.gate * (vectors @ self.b) @ self.a.T
        return unit(moved - moved.mean(axis=-1, keepdims=True))

    def scores(self, query: np.ndarray, photos: np.ndarray) -> np.ndarray:
        """cos(T(query), T(x)) for each unit row x."""
        weights = columns(self.a, self.b, self.gate, query).astype(np.float32, copy=False)
        return np.asarray(cosines(np.asarray(photos, np.float32) @ weights))

    def direction(self, query: np.ndarray, typical: np.ndarray) -> np.ndarray:
        """The score's gradient at a typical photo, for an index that knows only dot products."""
        moved = typical + self.gate * self.a @ (typical @ self.b)
        t, photo = self.apply(query), unit(moved - moved.mean())
        slope = t - (t @ photo) * photo
        return np.asarray(slope + self.gate * self.b @ (slope @ self.a), np.float32)


Network = Callable[[Mapping[str, np.ndarray], network.Context], Transform]


def columns(a: Any, b: Any, gate: float, query: Any, xp: Any = np) -> Any:
    """The 2r + 2 columns whose products with a unit vector x give cos(T(query), T(x)).

    With Ā the centred columns of s·A, t = T(query) and b = Bᵀx, the numerator is
    x·(t + B·Āᵀt), and the squared denominator is 1 − (Σx)²/d + b·(2Āᵀx + ĀᵀĀ·b).
    ``xp`` is numpy or torch.
    """
    a = gate * (a - a.mean(0))
    t = query - query.mean() + a @ (query @ b)
    t = t / ((t @ t) ** 0.5).clip(1e-12)
    ones = xp.ones_like(t) * len(t) ** -0.5
    return xp.column_stack([t + b @ (t @ a), ones, b, 2 * a + b @ (a.T @ a)])


def cosines(products: Any) -> Any:
    """From the photos' products with ``columns``, as an array or a tensor."""
    rank = products.shape[1] // 2 - 1
    growth = (products[:, 2 : 2 + rank] * products[:, 2 + rank :]).sum(1)
    return products[:, 0] / (1 - products[:, 1] ** 2 + growth).clip(1e-12) ** 0.5
