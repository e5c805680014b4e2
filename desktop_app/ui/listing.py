"""The photos to show, and the cell of the grid that each one takes."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import overload

from core.library.photo import Photo
from core.search.answer import Answer
from core.search.results import Result


@dataclass(frozen=True, eq=False)
class Listing:
    """Photos in order, fetched one at a time. The first ``matches`` go above the divider.

    A listing with the ``subject`` of the one on screen is an update of it.
    """

    subject: object
    length: int
    matches: int
    photo: Callable[[int], Photo]
    positions: Mapping[str, int] | None = None
    results: Sequence[Result] | None = None
    """Set where the photos come from a search. Only those are numbered."""

    @classmethod
    def of_photos(cls, subject: object, photos: Sequence[Photo]) -> "Listing":
        return cls(subject, len(photos), len(photos), photos.__getitem__)

    @classmethod
    def of_answer(cls, subject: object, answer: Answer) -> "Listing":
        results = answer.results
        return cls(
            subject, len(results), answer.matches, lambda i: results[i].photo, results=results
        )

    def located(self) -> "Listing":
        """Adds the positions by path that an update needs. Slow: not for the GUI thread."""
        return replace(self, positions={self.photo(i).path: i for i in range(self.length)})


EMPTY = Listing.of_photos(None, ())


class Arrangement:
    """Cells are numbered along the rows. The weaker photos start a new row, at cell ``split``.

    Pinned photos keep their cells and the others flow around them.
    """

    def __init__(
        self, listing: Listing, columns: int, pins: Mapping[int, Photo] | None = None
    ) -> None:
        self.listing = listing
        self.columns = columns
        self.pins = dict(sorted((pins or {}).items()))
        positions = listing.positions or {}
        self._lifted = sorted(positions[p.path] for p in self.pins.values() if p.path in positions)
        self._strong = listing.matches - sum(index < listing.matches for index in self._lifted)
        self._weak = listing.length - len(self._lifted) - self._strong
        self._strong_end = self._end(0, self._strong)
        self.split = -(-self._strong_end // columns) * columns
        end = self._end(self.split, self._weak) if self._weak else self._strong_end
        self.cells = max(end, max(self.pins, default=-1) + 1)
        self.divided = self._weak > 0

    def photo(self, cell: int) -> Photo | None:
        if cell in self.pins:
            return self.pins[cell]
        index = self.index(cell)
        return None if index is None else self.listing.photo(index)

    def index(self, cell: int) -> int | None:
        """The position in the listing of a cell's photo; None for an empty cell."""
        if cell in self.pins:
            return (self.listing.positions or {}).get(self.pins[cell].path)
        start, first, length = (
            (0, 0, self._strong) if cell < self.split else (self.split, self._strong, self._weak)
        )
        offset = cell - start - sum(start <= pin < cell for pin in self.pins)
        if not 0 <= offset < length:
            return None
        index = first + offset
        for lifted in self._lifted:
            index += lifted <= index
        return index

    def cell(self, index: int) -> int:
        """The inverse of ``index``."""
        for pin in self.pins:
            if self.index(pin) == index:
                return pin
        offset = index - sum(lifted < index for lifted in self._lifted)
        if offset < self._strong:
            return self._end(0, offset + 1) - 1
        return self._end(self.split, offset - self._strong + 1) - 1

    def number(self, cell: int) -> int:
        """How many photos lie in the cells up to this one: the number on its tile."""
        pinned = sum(pin <= cell for pin in self.pins)
        if cell < self.split:
            return pinned + min(self._strong, cell + 1 - pinned)
        free = cell + 1 - self.split - sum(self.split <= pin <= cell for pin in self.pins)
        return pinned + self._strong + min(self._weak, free)

    def shown(self) -> Sequence[Result] | None:
        """The results in the order of their numbers."""
        results = self.listing.results
        return _Rearranged(self, results) if results and self.pins else results

    def step(self, cell: int, direction: int) -> int | None:
        """The next cell with a photo, forward (1) or back (-1)."""
        cells = range(cell + direction, self.cells if direction > 0 else -1, direction)
        return next((other for other in cells if self.photo(other) is not None), None)

    def _end(self, start: int, photos: int) -> int:
        end = start + photos
        for pin in self.pins:
            end += start <= pin < end
        return end


class _Rearranged(Sequence[Result]):
    def __init__(self, arrangement: Arrangement, results: Sequence[Result]) -> None:
        self._arrangement, self._results = arrangement, results

    def __len__(self) -> int:
        return len(self._results)

    @overload
    def __getitem__(self, index: int) -> Result: ...

    @overload
    def __getitem__(self, index: slice) -> list[Result]: ...

    def __getitem__(self, index: int | slice) -> Result | list[Result]:
        places = range(len(self))[index]
        return self._at(places) if isinstance(places, int) else [self._at(at) for at in places]

    def _at(self, place: int) -> Result:
        arrangement = self._arrangement
        cell = bisect_left(range(arrangement.cells), place + 1, key=arrangement.number)
        index = arrangement.index(cell)
        assert index is not None
        return self._results[index]
