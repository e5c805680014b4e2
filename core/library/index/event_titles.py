"""Makes an event's name from its places and days."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date

from core.library.index.catalog import Location

# The calendar module follows the locale, which the window sets and the command line does not.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_MOST = 0.8
_MOST_COUNTRIES = 3


def place(photos: Mapping[Location, int]) -> str | None:
    """The one or two towns with most of the photos, or else the countries, in the given order."""
    towns, countries = Counter[str](), Counter[str]()
    for (city, region, country, _), count in photos.items():
        if town := city or region or country:
            towns[town] += count
            countries[country or town] += count
    if not towns:
        return None
    names = _with_most(towns)
    if len(names) > 2:
        names = _with_most(countries)
    if len(names) > _MOST_COUNTRIES:
        names = [name for name, _ in countries.most_common(2)]
        names.append(f"{len(countries) - 2} more countries")
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def month(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def days(start: date, end: date) -> str:
    """Such as "18 June 2022", or "24 to 26 December 2021"."""
    last = f"{end.day} {month(end)}"
    if start == end:
        return last
    if start.year != end.year:
        return f"{start.day} {month(start)} to {last}"
    if start.month != end.month:
        return f"{start.day} {_MONTHS[start.month - 1]} to {last}"
    return f"{start.day} to {last}"


def distinct(names: Iterable[str]) -> list[str]:
    """A name that came before, in any case, becomes "Name (2)"."""
    found: dict[str, str] = {}
    for name in names:
        free, number = name, 1
        while free.casefold() in found:
            number += 1
            free = f"{name} ({number})"
        found[free.casefold()] = free
    return list(found.values())


def _with_most(counts: Counter[str]) -> list[str]:
    """The fewest names that cover most of the photos."""
    chosen, missing = set(), _MOST * counts.total()
    for name, count in counts.most_common():
        if missing > 0:
            chosen.add(name)
            missing -= count
    return [name for name in counts if name in chosen]
