"""Unit vectors in memory: floats while they are few, and then one byte for each number."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import simsimd

from core.library.index.cache import Entry

CODED_FROM = 20_000
_LARGEST_CODE = 127
_SPARE_SHARE = 0.25
# One core cannot read as fast as the memory delivers, so a long scan is shared.
_ROWS_PER_THREAD, _MOST_THREADS = 200_000, 4
_BLOCK, _GATHERED = 8192, 1024


@dataclass(frozen=True, eq=False)
class Matrix:
    """Reads like an array of float32. Row n is ``centre + scales[s] * stored[s]``, s = slots[n].

    Later versions share ``stored`` and write only past the slots that were ever in use, so
    neither adding nor deleting a row copies the others. Floats have no ``centre`` and no scale.
    """

    stored: np.ndarray = field(default_factory=lambda: np.empty((0, 0), np.float32))
    slots: np.ndarray = field(default_factory=lambda: np.empty(0, np.int32))
    scales: np.ndarray = field(default_factory=lambda: np.empty(0, np.float32))
    centre: np.ndarray | None = None

    @property
    def coded(self) -> bool:
        """If so, a product with a unit vector is off by less than about 0.001."""
        return self.centre is not None

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), self.stored.shape[1]

    def __len__(self) -> int:
        return len(self.slots)

    def __getitem__(self, rows: Any) -> np.ndarray:
        slots = self.slots[rows]
        vectors = self.stored.take(slots, axis=0).astype(np.float32, copy=False)
        if self.coded:
            vectors *= self.scales[slots][..., None]
            vectors += self.centre
        return vectors

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(self[:], dtype)

    def __matmul__(self, query: np.ndarray) -> np.ndarray:
        return self.products(np.arange(len(self)), query)

    def products(self, rows: np.ndarray, query: np.ndarray) -> np.ndarray:
        query = query.astype(np.float32)
        # Gathering rows copies them, which is slower than scanning all unless they are few.
        if len(rows) > len(self) / 8:
            slots = self.slots.take(rows) if self._has_gaps else rows
            return self._scan(query).take(slots, axis=0)
        together = _GATHERED // self.stored.itemsize
        blocks = np.array_split(self.slots.take(rows), len(rows) // together + 1)
        return np.concatenate([self._products(block, query, terms=2) for block in blocks])

    def only(self, rows: np.ndarray) -> "Matrix":
        return replace(self, slots=self.slots[rows])

    def extended(self, blocks: Iterable[np.ndarray], count: int) -> "Matrix":
        """With ``count`` more rows, which come a block at a time."""
        matrix = self
        for block in blocks:
            matrix = matrix._with_room(block, count)._with(block)
            count -= len(block)
        return matrix

    def arrays(self) -> dict[str, np.ndarray]:
        """What ``read`` needs beside the file."""
        centre = {} if self.centre is None else {"centre": self.centre}
        return {"scales": self.scales[self.slots], "dimension": np.array(self.shape[1]), **centre}

    def write(self, path: Path) -> None:
        with path.open("wb") as file:
            for start in range(0, len(self), _BLOCK):
                file.write(self.stored[self.slots[start : start + _BLOCK]].data)

    @classmethod
    def read(cls, entry: Entry, path: Path, mapped: bool = False) -> "Matrix":
        """``mapped`` is quicker, but leaves no spare rows, and Windows cannot delete the file."""
        scales, centre = entry.arrays["scales"], entry.arrays.get("centre")
        stored = _allocated(len(scales), int(entry.arrays["dimension"]), centre)
        rows = stored[: len(scales)]
        if mapped and len(rows):
            stored = np.asarray(np.memmap(path, rows.dtype, "r", shape=rows.shape))
        else:
            with path.open("rb") as file:
                if file.readinto(rows.data) != rows.nbytes:
                    raise OSError(f"{path} was cut short")
        return cls(stored, np.arange(len(scales), dtype=np.int32), scales, centre)

    @cached_property
    def _has_gaps(self) -> bool:
        return len(self.slots) < len(self.scales)

    def _scan(self, query: np.ndarray) -> np.ndarray:
        """The products of all slots."""
        threads = min(len(self.scales) // _ROWS_PER_THREAD, _MOST_THREADS)
        if threads < 2:
            return self._products(slice(len(self.scales)), query, terms=1)
        ends = pairwise(np.linspace(0, len(self.scales), threads + 1).astype(int))
        with ThreadPoolExecutor(threads) as pool:
            parts = pool.map(lambda end: self._products(slice(*end), query, terms=1), ends)
            return np.concatenate(list(parts))

    def _products(self, slots: np.ndarray | slice, query: np.ndarray, terms: int) -> np.ndarray:
        """The query is rounded too. A second term makes up for that, at twice the cost."""
        stored = self.stored[slots]
        if self.centre is None or not len(stored):
            return np.asarray(stored @ query)
        scores, rest = np.zeros(len(stored), np.float32), query[None]
        for _ in range(terms):
            codes, [scale] = _coded(rest)
            [found] = np.asarray(simsimd.cdist(codes, stored, "dot", out_dtype="float32"))
            scores += found * scale
            rest = rest - codes * scale
        scores *= self.scales[slots]
        scores += self.centre @ query
        return scores

    def _with_room(self, block: np.ndarray, count: int) -> "Matrix":
        """Ready for ``count`` more rows, of which these are the first."""
        centre = self.centre
        if centre is None and len(self) + count >= CODED_FROM:
            centre = (np.concatenate([self[:], block]) if len(self) else block).mean(axis=0)
        elif len(self.scales) + count <= len(self.stored):
            return self
        stored = _allocated(len(self) + count, block.shape[1], centre)
        roomy = Matrix(stored, centre=centre)
        if centre is not self.centre:
            return roomy._with(self[:]) if len(self) else roomy
        if len(self):
            self.stored.take(self.slots, axis=0, out=stored[: len(self)], mode="clip")
        return Matrix(stored, np.arange(len(self), dtype=np.int32), self.scales[self.slots], centre)

    def _with(self, block: np.ndarray) -> "Matrix":
        start, end = len(self.scales), len(self.scales) + len(block)
        scales = np.ones(len(block), np.float32)
        if self.coded:
            block, scales = _coded(block - self.centre)
        self.stored[start:end] = block
        slots = np.append(self.slots, np.arange(start, end, dtype=np.int32))
        return replace(self, slots=slots, scales=np.append(self.scales, scales))


def _coded(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each has a scale of its own, so one that is unlike all others is not clipped."""
    scales = np.maximum(np.abs(vectors).max(axis=1), 1e-12) / _LARGEST_CODE
    return np.rint(vectors / scales[:, None]).astype(np.int8), scales


def _allocated(rows: int, dimension: int, centre: np.ndarray | None) -> np.ndarray:
    """With spare rows, which take no memory until they are written."""
    kind = np.float32 if centre is None else np.int8
    return np.empty((rows + int(rows * _SPARE_SHARE), dimension), kind)
