"""One turn's transform, and exact scores in its space without transforming any photo."""

from dataclasses import dataclass

import numpy as np

from models.encoders.base import unit


@dataclass(frozen=True, eq=False)
class Transform:
    """T(x) = LayerNorm(x + s·A·Bᵀ·x), for the query and every photo alike.

    ``a`` and ``b`` are the d×r matrices A and B, and ``gate`` is s.
    """

    a: np.ndarray
    b: np.ndarray
    gate: float

    def apply(self, vectors: np.ndarray) -> np.ndarray:
        """T(x), at unit length."""
        moved = vectors + self.gate * (vectors @ self.b) @ self.a.T
        return unit(moved - moved.mean(axis=-1, keepdims=True))

    def scores(self, query: np.ndarray, photos: np.ndarray) -> np.ndarray:
        """cos(T(query), T(x)) for each unit row x, from one product with 2r + 2 columns.

        With Ā the centred columns of s·A, t = T(query) and b = Bᵀx, the numerator is
        x·(t + B·Āᵀt), and the squared denominator is 1 − (Σx)²/d + b·(2Āᵀx + ĀᵀĀ·b).
        """
        dimension, rank = self.a.shape
        a = self.gate * (self.a - self.a.mean(axis=0))
        t = self.apply(query)
        ones = np.full(dimension, dimension**-0.5)
        columns = np.column_stack([t + self.b @ (t @ a), ones, self.b, 2 * a + self.b @ (a.T @ a)])
        products = np.asarray(photos, np.float32) @ columns.astype(np.float32)
        growth = np.einsum("nr,nr->n", products[:, 2 : 2 + rank], products[:, 2 + rank :])
        lengths = np.sqrt(np.maximum(1 - products[:, 1] ** 2 + growth, 1e-12))
        return np.asarray(products[:, 0] / lengths)

    def direction(self, query: np.ndarray, typical: np.ndarray) -> np.ndarray:
        """The score's gradient at a typical photo, for an index that knows only dot products."""
        moved = typical + self.gate * self.a @ (typical @ self.b)
        t, photo = self.apply(query), unit(moved - moved.mean())
        slope = t - (t @ photo) * photo
        return np.asarray(slope + self.gate * self.b @ (slope @ self.a), np.float32)
