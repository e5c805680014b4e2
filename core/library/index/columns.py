"""Columns of text and tuples that need no Python object for each row."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

T = TypeVar("T")


class Coded(Generic[T]):
    """Row ``n`` holds ``values[codes[n]]``.

    Later versions of the column share ``values`` and append to it, so not all need be in use.
    """

    def __init__(self, codes: np.ndarray, values: list[T]) -> None:
        self.codes, self.values = codes, values

    def __getitem__(self, row: int) -> T:
        return self.values[self.codes.item(row)]

    @cached_property
    def _used(self) -> tuple[np.ndarray, np.ndarray]:
        counts = np.bincount(self.codes)
        used = np.flatnonzero(counts)
        return used, counts[used]

    @cached_property
    def distinct(self) -> list[T]:
        return [self.values[code] for code in self._used[0].tolist()]

    def counts(self) -> Iterator[tuple[T, int]]:
        return zip(self.distinct, self._used[1].tolist(), strict=True)

    def where(self, wanted: Callable[[T], object]) -> np.ndarray:
        """A mask of the rows. ``wanted`` is asked once about each distinct value."""
        verdicts = np.zeros(len(self.values), bool)
        verdicts[self._used[0]] = list(map(bool, map(wanted, self.distinct)))
        return verdicts.take(self.codes)

    def only(self, rows: np.ndarray) -> "Coded[T]":
        return Coded(self.codes[rows], self.values)


class Codebook(Generic[T]):
    """Gives each distinct value a number for good."""

    def __init__(self, values: Iterable[T] = ()) -> None:
        self.values = list(values)
        self.code_of = {value: code for code, value in enumerate(self.values)}

    def encode(self, values: Iterable[T]) -> np.ndarray:
        codes, code_of = [], self.code_of
        for value in values:
            if value not in code_of:
                self.values.append(value)
                code_of[value] = len(code_of)
            codes.append(code_of[value])
        return np.array(codes, np.int32)


class Names:
    """File names in one block of bytes, each closed by a zero."""

    def __init__(self, data: bytes, starts: np.ndarray) -> None:
        """``starts`` ends with the block's length."""
        self.data, self.starts = data, starts

    @classmethod
    def of(cls, names: Iterable[str]) -> "Names":
        encoded = [os.fsencode(name) + b"\0" for name in names]
        return cls(b"".join(encoded), np.cumsum([0, *map(len, encoded)]))

    @classmethod
    def joined(cls, runs: list[tuple["Names", slice]]) -> "Names":
        blocks, starts, length = [], [], 0
        for names, rows in runs:
            first, last = names.starts.item(rows.start), names.starts.item(rows.stop)
            blocks.append(memoryview(names.data)[first:last])
            starts.append(names.starts[rows] + (length - first))
            length += last - first
        return cls(b"".join(blocks), np.concatenate([*starts, [length]]))

    def __getitem__(self, row: int) -> str:
        return os.fsdecode(self.data[self.starts.item(row) : self.starts.item(row + 1) - 1])

    def ending_in(self, extensions: Iterable[str], rows: np.ndarray) -> np.ndarray:
        """Which of these rows end in the last four characters of an extension, in either case."""
        data, ends = np.frombuffer(self.data, np.uint8), self.starts[rows + 1] - 1
        tails = data.take(ends[:, None] + np.arange(-4, 0), mode="clip") | np.uint8(0x20)
        return np.isin(tails.view("S4").ravel(), [each[-4:].encode() for each in extensions])

    def find(self, name: str, rows: np.ndarray) -> int | None:
        """The one of ``rows`` that has this name."""
        wanted = os.fsencode(name) + b"\0"
        rows = rows[self.starts[rows + 1] - self.starts[rows] == len(wanted)]
        data = np.frombuffer(self.data, np.uint8)
        for offset in reversed(range(len(wanted) - 1)):
            rows = rows[data[self.starts[rows] + offset] == wanted[offset]]
        return int(rows[0]) if len(rows) else None


class Lookup:
    """Finds the rows of a column that hold some values."""

    def __init__(self, column: np.ndarray) -> None:
        self._column = column

    @cached_property
    def order(self) -> np.ndarray:
        return np.argsort(self._column)

    @cached_property
    def _ascending(self) -> np.ndarray:
        return np.asarray(self._column[self.order])

    def find(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each row that holds one of them, that value's position and the row."""
        if not len(values):  # Which spares a library without faces or text the sorting.
            return np.empty(0, np.intp), np.empty(0, np.intp)
        asked, found = matching(values, self._ascending)
        return asked, self.order[found]


def matching(wanted: np.ndarray, ascending: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The positions, in both arrays, of every pair of equal values."""
    starts = np.searchsorted(ascending, wanted)
    counts = np.searchsorted(ascending, wanted, "right") - starts
    asked = np.repeat(np.arange(len(wanted)), counts)
    return asked, np.arange(len(asked)) + np.repeat(starts - np.cumsum(counts) + counts, counts)
