"""Finds trips and occasions: by the user's own name for one, or as "our last trip"."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import numpy as np

from core.library.index.events import Event
from core.search.filters.base import Filter, Mention
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.facets.place import PlaceFilter
from core.search.filters.message import Message
from core.search.filters.phrases import Phrases, key, ordinary
from core.search.filters.vocabulary import Vocabulary
from core.speech import say

_ORDER = {
    "first": 0, "very first": 0, "earliest": 0, "second": 1, "third": 2, "fourth": 3,
    "last": -1, "very last": -1, "latest": -1, "most recent": -1, "recent": -1,
    "second last": -2, "second to last": -2, "next to last": -2,
}  # fmt: skip
_NTH_TRIP = (
    rf"(?P<order>{'|'.join(_ORDER)})(?: ever)?(?: family| big)?(?: (?P<place>\w+(?: \w+)??))??"
    r" (?:trip|holiday|vacation|getaway|visit)"
)


@dataclass(frozen=True)
class EventFilter(Filter):
    """Events are found anew as photos arrive, so the filter holds no event, only its marks."""

    name: str
    start: date
    end: date

    def _select(self, library: Vocabulary) -> np.ndarray:
        events = library.events()
        sharing = [e for e in events.all if e.start <= self.end and self.start <= e.end]
        if not sharing:
            return library.catalog.days.where(lambda day: day and self.start <= day <= self.end)
        return np.asarray(events.labels == events.all.index(max(sharing, key=self._likeness)))

    def _likeness(self, event: Event) -> tuple[bool, float]:
        shared = (min(event.end, self.end) - max(event.start, self.start)).days + 1
        whole = (max(event.end, self.end) - min(event.start, self.start)).days + 1
        return event.name == self.name, shared / whole


def event_filter(event: Event) -> EventFilter:
    return EventFilter("event", event.name, event.name, event.start, event.end)


def find_named_events(message: Message, setting: Setting) -> Iterator[Mention]:
    vocabulary = setting.vocabulary
    spellings = {
        spelling: name
        for name in vocabulary.event_names()
        for spelling in (key(name), key(name).replace(" s ", "s "))
    }
    for start, end, name in Phrases(spellings).scan(message.words):
        plain = key(name)
        event = next((e for e in vocabulary.events().all if key(e.name) == plain), None)
        called = message.word(end) in ("event", "trip")
        # An event called "Paris" must not hide the other photos of Paris.
        taken = plain in vocabulary.places.entries or plain in vocabulary.people.entries
        if event is None or (taken and not called) or message.has(start - 1, "indefinite"):
            continue
        end += called
        lead = message.before(start, "the")
        cued = message.has(lead - 1, "cue") or message.has(lead - 2, "taken")
        cued = cued or message.has(lead - 1, "not") or message.has(end, "photos")
        # "The beach" can be seen, and so can "Anna's wedding dress".
        meant = called or cued or not ordinary(plain) or " " in plain
        closed = message.closed(end) or message.has(end, "photos")
        yield Mention(start, end, event_filter(event), soft=not (meant and closed))


def find_nth_trips(message: Message, setting: Setting) -> Iterator[Mention]:
    """For "our last trip" and "the first trip to Paris", but not "a first trip to the zoo"."""
    vocabulary = setting.vocabulary
    for start, end, found in message.matches(_NTH_TRIP):
        if not message.opened(start):
            continue
        place, stop = vocabulary.places.entries.get(found["place"] or ""), end
        if found["place"] and not place:
            continue
        if not place and message.word(end) in ("to", "in"):
            at = message.after(end + 1, "the")
            stop, place = vocabulary.places.longest(message.words, at) or (end, None)
        if not place and (message.word(end) == "to" or message.word(end - 1) == "visit"):
            continue
        year = message.word(stop + 1) if message.word(stop) in ("in", "of") else ""
        year = year if len(year) == 4 and year.isdecimal() else ""
        stop += 2 * bool(year)
        if not (message.closed(stop) or message.has(stop, "photos")):
            continue
        events = vocabulary.events()
        trips = [e for e in reversed(events.all) if e.trip]
        trips = [e for e in trips if not year or e.start.year <= int(year) <= e.end.year]
        if place:
            there = PlaceFilter("place", place.label, place.names).mask(vocabulary)
            visited = {events.all[label] for label in np.unique(events.labels[there]) if label >= 0}
            trips = [trip for trip in trips if trip in visited]
        order = _ORDER[found["order"]]
        if -len(trips) <= order < len(trips):
            yield Mention(start, stop, event_filter(trips[order]))
        else:
            # The place and the year are left to their own finders.
            note = say("I found no {words} among your photos.", words=message.typed(start, stop))
            words = len(found["order"].split())
            yield Mention(start, start + words if found["place"] else end, note=note, stand_in="")


class EventFacet(Facet):
    kind = "event"
    types = (("event", EventFilter),)
    finders = (Finder(45, find_named_events), Finder(46, find_nth_trips))
    resets = (Reset("any trip, all trips, any event, all events", "trip, event, holiday"),)
    icon = "map"
    and_widens = True
