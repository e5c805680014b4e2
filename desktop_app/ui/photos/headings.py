"""Divides photos that go by date into years, months, events or a day."""

from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from core.values import Event, Events, Folding
from desktop_app.ui import wording
from desktop_app.ui.translation import tr

# Each heading starts a row, so fewer tiles under one would leave the grid mostly blank.
FEWEST_TILES = 6


@dataclass(frozen=True)
class Section:
    """The tiles from ``start`` to the next section. Without a title it has no heading."""

    start: int
    title: str = ""
    note: str = ""
    since: date | None = None
    """The first day of its year, month or day. For an event, that of its last month."""
    event: Event | None = None


def gathered(taken: np.ndarray, events: Events, day: date | None) -> np.ndarray:
    """The catalog's indices, with each event's photos together where its newest one is.

    Screenshots and other cameras' photos would otherwise cut a trip to pieces. The ``day`` does.
    Photos without a date come last.
    """
    labels, keys = _outside(day, taken, events.labels), np.arange(len(taken))
    members = np.flatnonzero(labels >= 0)
    parts = 2 * labels[members] + (taken[members] < np.datetime64(day or "NaT", "D"))
    _, first, which = np.unique(parts, return_index=True, return_inverse=True)
    keys[members] = members[first][which]
    return np.lexsort((keys, np.isnat(taken)))


def of_timeline(
    taken: np.ndarray,
    folding: Folding,
    day: date | None,
    events: Events,
    indices: np.ndarray,
    videos: np.ndarray | None = None,
) -> list[Section]:
    """By event, and otherwise by month. The ``day`` gets a heading of its own.

    ``taken`` follows the catalog, and ``indices`` is the list that was folded. ``videos``
    marks that list's videos, here and below.
    """
    leads = indices[folding.leads]
    labels = _outside(day, taken[leads], events.labels[leads])
    sections = _divided(taken[leads], folding, "M", day, videos, labels)
    for at, section in enumerate(sections):
        if (label := labels.item(section.start)) >= 0:
            event = events.all[label]
            note = wording.event_note(event)
            sections[at] = replace(section, title=wording.event_name(event), note=note, event=event)
    return sections


def _outside(day: date | None, taken: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """The events' labels, without those of the day's photos."""
    return np.where(taken.astype("M8[D]") == np.datetime64(day or "NaT", "D"), -1, labels)


def of_matches(
    taken: np.ndarray, folding: Folding, tiles: int, videos: np.ndarray | None = None
) -> list[Section]:
    """For the first ``tiles``: by month, else by year, else none, as they fill them."""
    for unit in "MY":
        sections = _divided(taken[folding.leads[:tiles]], folding, unit, None, videos)
        if tiles >= FEWEST_TILES * len(sections):
            return sections
    return []


def _divided(
    taken: np.ndarray,
    folding: Folding,
    unit: str,
    day: date | None,
    videos: np.ndarray | None,
    labels: np.ndarray | None = None,
) -> list[Section]:
    """Here ``taken`` follows the tiles, as do the ``labels`` of their events."""
    periods = taken.astype(f"M8[{unit}]").astype("M8[D]")
    on_day = taken.astype("M8[D]") == np.datetime64(day or "NaT", "D")
    periods[on_day] = day
    # As integers, since NaT differs from itself.
    numbers = periods.view(np.int64)
    turns = (numbers[1:] != numbers[:-1]) | (on_day[1:] != on_day[:-1])
    if labels is not None:
        turns = (labels[1:] != labels[:-1]) | (turns & (labels[1:] < 0))
    starts = np.flatnonzero(np.append(True, turns)[: len(taken)])

    def counted(marks: np.ndarray | None) -> np.ndarray:
        before = np.append(0, np.cumsum(np.bincount(folding.tile_of, marks), dtype=int))
        return np.diff(before[starts], append=before[len(taken)])

    files = counted(None)
    clips = np.zeros_like(files) if videos is None else counted(videos)
    notes = map(wording.photos_and_videos, (files - clips).tolist(), clips.tolist())
    columns = (column.tolist() for column in (starts, periods[starts], on_day[starts]))
    return [
        Section(start, _title(since, unit, is_day), note, since)
        for note, start, since, is_day in zip(notes, *columns, strict=True)
    ]


def _title(since: date | None, unit: str, is_day: bool) -> str:
    if since is None:
        return tr("No date")
    if is_day:
        return wording.sentence(wording.weekday(since))
    return wording.sentence(wording.month(since)) if unit == "M" else str(since.year)
