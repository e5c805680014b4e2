"""A library's events: its trips, and its occasions at home."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from weakref import WeakKeyDictionary

import numpy as np

from core.errors import RequestError
from core.library.index import event_runs, event_titles
from core.library.index.catalog import Catalog

# A party that ends after midnight is named after its evening.
_ONE_DAY = timedelta(hours=20)
_known: WeakKeyDictionary[Catalog, "Events"] = WeakKeyDictionary()


@dataclass(frozen=True)
class Event:
    """A run of photos close in time and place. A ``trip`` is one away from home."""

    name: str
    start: date
    end: date
    place: str | None
    """Such as "Kyoto", "Paris and Rome" or "Italy"."""
    photos: int
    trip: bool
    cover: int
    """An index in the catalog."""


@dataclass(frozen=True, eq=False)
class Events:
    labels: np.ndarray
    """Follows the catalog: the position in ``all`` of each photo's event, or -1."""
    all: tuple[Event, ...]
    """Newest first. No two share a name, whatever its case."""

    @classmethod
    def of(cls, catalog: Catalog) -> "Events":
        if (events := _known.get(catalog)) is None:
            events = _known[catalog] = _found(catalog)
        return events

    def at(self, index: int) -> Event | None:
        """The event of the photo at an index in the catalog."""
        label = self.labels.item(index)
        return None if label < 0 else self.all[label]

    def indices(self, event: Event) -> np.ndarray:
        """Where the photos of one of ``all`` are in the catalog."""
        return np.flatnonzero(self.labels == self.all.index(event))

    def latest(self, event: Event) -> Event:
        """The one of ``all`` that an event has become, after a new name or more photos."""
        overlapping = [e for e in self.all if e.start <= event.end and event.start <= e.end]
        # An occasion can turn into a trip, but a trip is not the party that was held at home.
        candidates = [each for each in overlapping if each.trip or not event.trip]
        if not candidates:
            raise RequestError(f"the event “{event.name}” is no longer in the library")
        return max(
            candidates,
            key=lambda each: (
                each.name == event.name,
                each.trip == event.trip,
                min(each.end, event.end) - max(each.start, event.start),
                each.place == event.place,
            ),
        )

    def renamed(self, names: Mapping[int, str]) -> "Events":
        """With other names at some positions in ``all``. These come first where names clash."""
        order = [*names, *(n for n in reversed(range(len(self.all))) if n not in names)]
        wanted = (names.get(n, self.all[n].name) for n in order)
        events = list(self.all)
        for n, name in zip(order, event_titles.distinct(wanted), strict=True):
            if name != events[n].name:
                events[n] = replace(events[n], name=name)
        return Events(self.labels, tuple(events))


def _found(catalog: Catalog) -> Events:
    trips, occasions = event_runs.find(catalog)
    runs = np.where(occasions < 0, trips, occasions + trips.max(initial=0) + 1)
    members = np.flatnonzero(runs >= 0)
    members = members[np.argsort(runs[members], kind="stable")]
    groups = np.split(members, np.flatnonzero(np.diff(runs[members])) + 1) if len(members) else []
    groups.sort(key=lambda indices: indices.item(-1))
    labels, events = np.full(len(catalog), -1, np.int32), []
    appeal = 4 * ~catalog.offline + 2 * catalog.starred + (catalog.width >= catalog.height)
    for label, indices in enumerate(groups):
        labels[indices] = label
        events.append(_event(catalog, indices, trips.item(indices[0]) >= 0, appeal[indices]))
    uses = Counter(event.name for event in events)
    dated = (_with_days(event) if uses[event.name] > 1 else event for event in events)
    return Events(labels, tuple(dated)).renamed({})


def _event(catalog: Catalog, indices: np.ndarray, trip: bool, appeal: np.ndarray) -> Event:
    first, last = catalog.taken.item(indices[-1]), catalog.taken.item(indices[0])
    start, end = first.date(), last.date()
    codes = Counter(catalog.locations.codes[indices[::-1]].tolist())
    place = event_titles.place({catalog.locations.values[c]: n for c, n in codes.items()})
    if trip and place:
        name = f"{place}, {event_titles.month(start)}"
    else:
        name = event_titles.days(start, start if last - first <= _ONE_DAY else end)
    # The ends of a trip tend to show airports.
    best = indices[appeal == appeal.max()]
    return Event(name, start, end, place, len(indices), trip, best.item(len(best) // 2))


def _with_days(event: Event) -> Event:
    if not (event.trip and event.place):
        return event
    return replace(event, name=f"{event.place}, {event_titles.days(event.start, event.end)}")
