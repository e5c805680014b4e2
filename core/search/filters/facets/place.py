"""Finds places in a message, and tells them from "a nice dog" and "roast turkey"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from core.search.filters.area import AreaFilter
from core.search.filters.base import Clause, Cut, Filter, Mention, any_of
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.message import Message
from core.search.filters.phrases import is_first_name, key, ordinary, role, table
from core.search.filters.place_names import (
    PlaceName,
    abbreviations,
    names_of,
    spoken_place,
    towns_called,
)
from core.search.filters.vocabulary import Vocabulary, undated
from core.speech import say

_MOST_LOOKUPS = 4


@dataclass(frozen=True)
class PlaceFilter(Filter):
    """Photos from a place, and those without a location in a folder named after it."""

    names: frozenset[str]
    within: frozenset[str] = frozenset()
    """The country in "Paris, France"."""
    by_folder: bool = False
    """Only a folder has this name, as with a coast or an island, so its photos all count."""
    tag: str | None = None
    """Stands in for a place that no photo's position gives."""

    def _select(self, library: Vocabulary) -> np.ndarray:
        catalog = library.catalog
        mask = catalog.locations.where(lambda location: self.holds(names_of(*location)))
        if folders := _named_after(library, self.names):
            mask |= library.below(folders) & (self.by_folder | ~library.placed)
        if self.tag:
            mask |= catalog.tags.where(lambda tags: self.tag in tags[0])
        return mask

    def holds(self, place: frozenset[str]) -> bool:
        inside = not self.within or not self.within.isdisjoint(place)
        return inside and not self.names.isdisjoint(place)


@dataclass(frozen=True)
class Unlocated(Filter):
    def _select(self, library: Vocabulary) -> np.ndarray:
        return ~library.located


@dataclass(frozen=True)
class WithSameDays(Filter):
    """A place, and the photos without a location from the days spent there."""

    place: Filter
    days: frozenset[date]

    def _select(self, library: Vocabulary) -> np.ndarray:
        on_those_days = library.catalog.days.where(self.days.__contains__)
        return np.asarray(self.place.mask(library) | (on_those_days & ~library.located))


def with_same_days(place: Filter, library: Vocabulary) -> WithSameDays:
    days = frozenset(filter(None, library.catalog.days.only(place.mask(library)).distinct))
    return WithSameDays("place", f"{place.label} and the same days without a location", place, days)


def _named_after(library: Vocabulary, names: frozenset[str]) -> set[str]:
    # A folder "Nice shots" is not from Nice, but "Nice 2024" is.
    return {
        folder
        for name in names
        if not name.startswith("#")
        for folder in library.folders_with(name)
        if not _doubtful(name) or name == undated(folder)
    }


def _doubtful(name: str) -> bool:
    short = len(name) < 4 and name.isascii() and name not in role("initials")
    return short or name in role("capital only") or (" " not in name and ordinary(name))


def find_places(message: Message, setting: Setting) -> Iterator[Mention]:
    vocabulary = setting.vocabulary
    found = [c for c in vocabulary.places.scan(message.words) if message.free(c[0], c[1])]
    found = sorted(found + list(_rarer_names(message, vocabulary, found)), key=lambda c: c[:2])
    starts = {start for start, _, _ in found}
    following = any(filter.kind == "place" for filter in setting.filters)
    for start, end, place in found:
        filter = PlaceFilter("place", place.label, place.names)
        held = not place.names.isdisjoint(vocabulary.place_names)
        if not held and _named_after(vocabulary, place.names):
            label = vocabulary.folders.entries.get(message.key(start, end), place.label)
            held, filter = True, replace(filter, label=label, by_folder=True)
        tag = vocabulary.tags.entries.get(message.key(start, end))
        if tag and not held and not _doubtful(key(tag)):
            held, filter = True, replace(filter, tag=tag)
        listing = end + (message.word(end) == "," or message.has(end, "or", "and")) in starts
        verdict = _judge(message, start, end, held=held, listing=listing, following=following)
        if not message.only_named(start) and (
            coded := _with_code(message, end, filter, vocabulary)
        ):
            (end, filter), verdict = coded, "filter"
        if verdict is None:
            continue
        if verdict == "boost":
            yield Mention(start, end, filter, soft=True)
        elif held or vocabulary.locations:
            yield Mention(start, end, filter)
        else:
            note = say(
                "No photo has a location, so I cannot tell which were taken in {place}"
                " and searched by appearance instead.",
                place=spoken_place(place.label),
            )
            yield Mention(start, end, note=note)


def _with_code(
    message: Message, end: int, place: PlaceFilter, vocabulary: Vocabulary
) -> tuple[int, PlaceFilter] | None:
    """For "San Francisco CA" and "Paris, FR", but not "Paris OR Rome" or "London TV"."""
    at = end + (message.word(end) == ",")
    code = message.word(at)
    if code not in abbreviations() or _is_country(place) or not message.free(at, at + 1):
        return None
    capitals = message.typed(at, at + 1).isupper() and not message.text.isupper()
    if message.filler(at) and not (capitals and message.mark(at + 1)):
        return None
    options = [
        replace(place, label=f"{place.label}, {wider.label}", within=wider.names)
        for wider in abbreviations()[code]
    ]
    held = [each for each in options if any(map(each.holds, vocabulary.locations))]
    if held and (capitals or message.closed(at + 1) or not ordinary(code)):
        return at + 1, held[0]
    if message.filler(at) and not place.names.isdisjoint(vocabulary.place_names):
        return None  # "Paris, OK?"
    state = any(name.endswith("?") for name in options[0].within)
    listed = at > end and code in vocabulary.places.entries  # "Paris, LA"
    return (at + 1, options[0]) if state and capitals and not listed else None


def _judge(
    message: Message, start: int, end: int, *, held: bool, listing: bool, following: bool
) -> str | None:
    """Whether the name is meant to "filter", can "boost", or only looks like a place."""
    name = message.key(start, end)
    if message.any_has(start, end, "lookalike") or message.possessive(end):
        return None
    lead = message.before(start, "the")
    cued = message.has(lead - 1, "cue", "travel")
    if message.only_named(start):
        return None
    if message.has(end, "styled") and not cued:
        return "boost" if held and not _doubtful(name) else None
    proper, closed = message.proper(start), message.closed(end)
    # "Paris, France", "Paris or Nice"
    joined = start - (message.word(start - 1) == "," or message.has(start - 1, "or", "and"))
    listed_too = message.claimed.get(joined - 1) == "place"
    if _doubtful(name):
        if len(name) < 3 or name in role("capital only"):
            typed = message.typed(start, end)
            if not (message.capital(start) if len(name) > 2 else typed.isupper()):
                return "filter" if name == "us" and cued and lead < start else None
        if proper and (cued or listed_too):
            return None if _names_something_else(message, end) and not listing else "filter"
        if (cued and lead == start) or listed_too:
            return "filter" if closed or listing else None
        if not held or not message.opened(start):
            return None
        if proper and (closed or message.has(end, "photos")):
            return "filter"
        dated = "date" in (message.claimed.get(end), message.claimed.get(start - 1))
        dated = dated or (message.word(end) == "in" and message.word(end + 1).isdigit())
        opens = message.mark(start - 1) and message.alone(start, end + 1)
        dated = dated or (opens and message.claimed.get(end + 1) == "date")  # "Nice in May"
        turned = following and message.has(lead - 1, "not", "also", "correction", "or", "forget")
        closed = closed or (turned and message.word(end) == "ones")
        bare = message.capital(start) and message.alone(start, end) and message.word(end) != "!"
        bare = bare and not (message.has(end, "photos", "filler") and name in role("praise"))
        return "filter" if listing or bare or (closed and (dated or turned)) else None
    foreign_cue = (
        message.word(start - 1) == "a" and closed and message.typed(start - 1, start) != "A"
    )
    if message.has(start - 1, "indefinite") and not foreign_cue:
        return "boost" if held else None
    if not listing and _names_something_else(message, end):
        # "Kyoto Temples" are in Kyoto, but a name may go on, as "Sydney Opera House" does.
        word = message.word(end)
        goes_on = is_first_name(word) or word in role("landmark") or word in role("surname")
        if held and lead == start and message.opened(start) and not goes_on:
            return "filter"
        return "boost" if held else None
    if lead < start and message.word(lead) != "the" and not (message.capital(start) or held):
        return None  # "En el río"
    # "The London bus" and "a red London bus" may be anywhere.
    modifies = not (closed or listing or message.has(end, "photos", "journey", "particle"))
    described = lead < start or not message.opened(start)
    depicted = message.word(lead - 1) == "with" or message.key(max(lead - 2, 0), lead) in role(
        "depicting"
    )
    if name.isascii() and ((modifies and described) or depicted):
        return "boost" if held else None
    cued = cued or (message.hedged(start, end) and not is_first_name(name))
    if cued and (closed or proper or held or not name.isascii()):
        return "filter"
    whole = message.alone(start, end) and (
        not is_first_name(name) or following or "date" in message.claimed.values()
    )
    return "filter" if held or listed_too or whole or (listing and message.opened(start)) else None


def _names_something_else(message: Message, end: int) -> bool:
    """A second capital makes a landmark or a person: "Sydney Opera House", "Paris Jackson"."""
    return message.capital(end) and not message.closed(end) and not message.filler(end)


def _rarer_names(
    message: Message, vocabulary: Vocabulary, found: list[tuple[int, int, PlaceName]]
) -> Iterator[tuple[int, int, PlaceName]]:
    """Asks GeoNames about unknown names after a cue: "in Firenze", "in Albuquerque"."""
    covered = {at for start, end, _ in found for at in range(start, end)}
    lookups = 0
    for start in range(len(message)):
        if not message.has(start - 1, "cue", "travel") or message.filler(start):
            continue
        end = start + 1
        if not message.capital(start) and message.typed(start, end).isascii():
            continue
        while end < start + 3 and message.capital(end) and not message.closed(end):
            end += 1
        name = message.key(start, end)
        if covered & set(range(start, end)) or not message.free(start, end) or len(name) < 4:
            continue
        if (end == start + 1 and ordinary(name)) or name in vocabulary.folders.entries:
            continue
        if (lookups := lookups + 1) > _MOST_LOOKUPS:
            return
        typed = message.typed(start, end)
        towns = towns_called(typed[0].upper() + typed[1:])
        ours = [town for town in towns if key(town.name) in vocabulary.place_names]
        if town := next(iter(ours or [town for town in towns if town.well_known]), None):
            yield start, end, PlaceName(town.name, frozenset({key(town.name)}))


def _is_country(place: PlaceFilter) -> bool:
    return any(name.startswith("#") for name in place.names)


def _inside(inner: Filter, outer: Filter, vocabulary: Vocabulary) -> bool:
    """Whether all of the library's places in ``inner`` lie in ``outer``."""
    if not isinstance(inner, PlaceFilter) or not isinstance(outer, PlaceFilter):
        return False
    places = list(filter(inner.holds, vocabulary.locations))
    if _is_country(inner) and not _is_country(outer):
        return False
    return bool(places) and all(map(outer.holds, places))


def find_unlocated(message: Message, setting: Setting) -> Iterator[Mention]:
    for at in range(len(message)):
        if message.has(at, "unlocated") and not message.has(at - 1, "unlocated"):
            end = message.after(at, "unlocated", "same days detail")
            if message.closed(end):
                yield Mention(at, end, Unlocated("place", "without a location"))


def _narrows(old: Filter, new: Filter, vocabulary: Vocabulary) -> bool:
    return _inside(new, old, vocabulary) and not _inside(old, new, vocabulary)


class PlaceFacet(Facet):
    kind = "place"
    types = (
        ("place", PlaceFilter),
        ("same-days", WithSameDays),
        ("unlocated", Unlocated),
        ("area", AreaFilter),
    )
    finders = (Finder(50, find_unlocated), Finder(90, find_places))
    resets = (
        Reset(
            "anywhere, everywhere, any place, anyplace, any location, any city, any country,"
            " wherever, all places, egal wo, cualquier lugar",
            "place, places, location, city, country, ort, lugar",
        ),
    )
    icon = "place"
    negating_roles = ("beyond",)
    and_widens = True

    def amend(
        self, message: Message, vocabulary: Vocabulary, filters: tuple[Filter, ...]
    ) -> tuple[tuple[Filter, ...], list[Cut], list[str]]:
        """Takes up the offer to add photos without a location to the place in force."""
        roles = ("unlocated", "same days")
        asked = [
            at for at in range(len(message)) if message.has(at, *roles) and message.free(at, at + 1)
        ]
        wished = [f for f in self.split(list(filters))[0] if not isinstance(f, Unlocated)]
        if not asked or not wished:
            return filters, [], []
        start, end = message.lead_in(asked[0]), message.after(asked[-1] + 1, "same days detail")
        if any(
            start <= at < end and not message.has(at, *roles, "same days detail")
            for at in message.content
        ):
            return filters, [], []
        message.claim(start, end, "reset")
        place = wished[-1].place if isinstance(wished[-1], WithSameDays) else wished[-1]
        if message.any_has(start, asked[0], "not", "forget"):
            return tuple(place if f == wished[-1] else f for f in filters), [(start, end, "")], []
        wider = with_same_days(place, vocabulary)
        gains = (wider.mask(vocabulary) & ~place.mask(vocabulary)).any()
        notes = [] if gains else [say("No photo without a location was taken on those days.")]
        return (*(f for f in filters if f not in wished), wider), [(start, end, "")], notes

    def qualified(self, first: Filter, second: Filter, vocabulary: Vocabulary) -> Filter | None:
        """One filter for "Paris, France" or "Paris, Texas"; None for the list "Paris, Rome"."""
        place, wider = first, second
        if not isinstance(place, PlaceFilter) or not isinstance(wider, PlaceFilter):
            return None
        both = replace(place, label=f"{place.label}, {wider.label}", within=wider.names)
        if any(map(both.holds, vocabulary.locations)):
            return both
        if _is_country(place) or place.names == wider.names:
            return None
        absent = wider.names.isdisjoint(vocabulary.place_names)
        if _is_country(wider):
            return both if absent or place.names.isdisjoint(vocabulary.place_names) else None
        return both if wider.label in table("places")["* state"] else None

    def covers(self, outer: Filter, inner: Filter, vocabulary: Vocabulary) -> bool:
        if isinstance(inner, WithSameDays):
            inner = inner.place
        return outer == inner or _inside(inner, outer, vocabulary)

    def combine(
        self, current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
    ) -> list[Filter]:
        """France stays in force when Paris follows it."""
        olds, others = self.split(current)
        wider = [o for o in olds if all(_narrows(o, new, vocabulary) for new in clause.filters)]
        if wider and not (clause.also or clause.otherwise):
            return [*others, *wider, any_of(clause.filters)]
        return super().combine(current, clause, vocabulary, again=again)
