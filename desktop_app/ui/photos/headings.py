"""Divides photos that go by date into years, months or a day."""

from dataclasses import dataclass
from datetime import date

import numpy as np

from core.values import Folding
from desktop_app.ui import wording

# Each heading starts a row, so fewer tiles under one would leave the grid mostly blank.
FEWEST_TILES = 6


@dataclass(frozen=True)
class Section:
    """The tiles from ``start`` to the next section. Without a title it has no heading."""

    start: int
    title: str = ""
    note: str = ""
    since: date | None = None
    """The first day of its year, month or day."""


def by_month(taken: np.ndarray, folding: Folding, day: date | None) -> list[Section]:
    """``taken`` follows the list that was folded. The ``day`` gets a heading of its own."""
    return _divided(taken[folding.leads], folding, "M", day)


def of_matches(taken: np.ndarray, folding: Folding, tiles: int) -> list[Section]:
    """For the first ``tiles``: by month, else by year, else none, as they fill them."""
    for unit in "MY":
        sections = _divided(taken[folding.leads[:tiles]], folding, unit, None)
        if tiles >= FEWEST_TILES * len(sections):
            return sections
    return []


def _divided(taken: np.ndarray, folding: Folding, unit: str, day: date | None) -> list[Section]:
    """Here ``taken`` follows the tiles."""
    periods = taken.astype(f"M8[{unit}]").astype("M8[D]")
    on_day = taken.astype("M8[D]") == np.datetime64(day or "NaT", "D")
    periods[on_day] = day
    # As integers, since NaT differs from itself.
    numbers = periods.view(np.int64)
    turns = (numbers[1:] != numbers[:-1]) | (on_day[1:] != on_day[:-1])
    starts = np.flatnonzero(np.append(True, turns)[: len(taken)])
    before = np.append(0, np.cumsum(np.bincount(folding.tile_of)))
    counts = np.diff(before[starts], append=before[len(taken)])
    columns = (column.tolist() for column in (starts, counts, periods[starts], on_day[starts]))
    return [
        Section(start, _title(since, unit, is_day), wording.count(count, "photo"), since)
        for start, count, since, is_day in zip(*columns, strict=True)
    ]


def _title(since: date | None, unit: str, is_day: bool) -> str:
    if since is None:
        return "No date"
    if is_day:
        return f"{since:%A} {wording.day(since)}"
    return f"{since:%B} {since.year}" if unit == "M" else str(since.year)
