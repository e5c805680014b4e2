"""Messages worth offering next. Each is one that ``read`` understands."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from core.library.index.columns import Coded
from core.library.store.photo import Photo
from core.search.filters.base import Filter, Not
from core.search.filters.facets.place import Unlocated, WithSameDays, with_same_days
from core.search.filters.labels import label
from core.search.filters.periods import DateFilter, month_name
from core.search.filters.place_names import is_country
from core.search.filters.reader import read
from core.search.filters.vocabulary import Vocabulary
from core.speech import ENGLISH, language, offer

T = TypeVar("T")

_TRIES = 3


def offers(filters: tuple[Filter, ...], library: Vocabulary) -> list[str]:
    """Needs the whole library, since the offer is for some that the filters drop."""
    places = [f for f in filters if f.kind == "place" and not isinstance(f, Not)]
    if not places or isinstance(places[-1], WithSameDays | Unlocated):
        return []
    place, others = places[-1], [filter for filter in filters if filter not in places]
    gained = with_same_days(place, library).mask(library) & ~place.mask(library)
    for other in others:
        gained &= other.mask(library)
    return [offer("Include photos without a location from the same days")] if gained.any() else []


def splits(photos: Sequence[Photo], filters: tuple[Filter, ...]) -> list[tuple[str, float]]:
    """For a date, a place and a person, the message that keeps nearest half of ``photos``."""
    vocabulary = Vocabulary(photos)
    catalog, names = (
        vocabulary.catalog,
        {n for ns in vocabulary.people.entries.values() for n in ns},
    )
    years = _tally(catalog.days, lambda day: [str(day.year)] if day else [])
    months = _tally(catalog.days, lambda d: [f"{month_name(d.month)} {d.year}"] if d else [])
    dates = years if len(years) > 1 else months
    places = _tally(catalog.locations, lambda place: filter(None, {place[0], place[2]}))
    people = _tally(catalog.tags, lambda tags: names & {*tags[0], *tags[1]})
    found = []
    for kind, word, counts in (
        ("date", "In", dates),
        ("place", "In", places),
        ("person", "With", people),
    ):
        partial = [name for name, count in counts.items() if count < len(photos)]
        partial.sort(key=lambda name: (abs(counts[name] / len(photos) - 0.5), name))
        messages = (f"{word} {name}" for name in partial[:_TRIES])
        found += _first_understood(messages, kind, vocabulary, filters)
    return sorted(found, key=lambda split: abs(split[1] - 0.5))


def _asking_for(filter: Filter) -> str:
    """The message for a year, a month, a place or a person, in the turn's language."""
    if isinstance(filter, DateFilter):
        name = label(filter)
        return offer("In {month}", month=name) if filter.part else offer("In {year}", year=name)
    if filter.kind == "person":
        return offer("With {name}", name=label(filter))
    if is_country(filter.label):
        return offer("In {country}", country=label(filter))
    return offer("In {place}", place=label(filter))


def _tally(column: Coded[T], names: Callable[[T], Iterable[str]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for value, count in column.counts():
        for name in names(value):
            counts[name] += count
    return counts


def _first_understood(
    messages: Iterable[str], kind: str, vocabulary: Vocabulary, filters: tuple[Filter, ...]
) -> list[tuple[str, float]]:
    """Reading each message back makes sure that the fraction is what a tap will give."""
    photos = vocabulary.photos
    for message in messages:
        reading = read(message, vocabulary, filters)
        if not reading.text and [filter.kind for filter in reading.added] == [kind]:
            passing = int(reading.added[0].mask(vocabulary).sum())
            if 0 < passing < len(photos):
                english = language() == ENGLISH
                return [
                    (message if english else _asking_for(reading.added[0]), passing / len(photos))
                ]
    return []
