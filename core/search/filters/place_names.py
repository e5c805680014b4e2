"""The names of places: shipped lists for the well known, GeoNames for the rest."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

from core import speech
from core.media.towns import cities_called, cities_named
from core.search.filters.phrases import Phrases, key, role, table

LONG_WINDED = ("Hong Kong", "Macao", "Democratic Republic of the Congo", "Republic of the Congo")
"""Babel's names for these are not those that people use, so the catalogues have their own."""
_WELL_KNOWN_POPULATION = 100_000
_MOST_NAMESAKES = 40
# The shipped lists still work if that file is missing or damaged.
_WITHOUT_GEONAMES = (ImportError, OSError, ValueError, KeyError)


@dataclass(frozen=True)
class PlaceName:
    """``names`` are keys. ``#fr`` is a country, and ``#gb?`` that country without a region."""

    label: str
    names: frozenset[str]


@cache
def known_places() -> Phrases[PlaceName]:
    entries: dict[str, PlaceName] = {}
    for heading, codes in table("continents").items():
        names = heading.split(", ")
        place = PlaceName(names[0], frozenset(f"#{code.lower()}" for code in codes))
        entries.update(dict.fromkeys(map(key, names), place))
    for heading, others in table("countries").items():
        code, name = heading.split(" ", 1)
        place = PlaceName(name, frozenset({f"#{code.lower()}", key(name)}))
        entries.update(dict.fromkeys(map(key, [name, *others]), place))
    for heading, others in table("places").items():
        if heading.startswith("*"):
            for name in others:
                entries.setdefault(key(name), PlaceName(name, frozenset({key(name)})))
            continue
        code, _, rest = heading.partition(" ")
        name, fallback = (rest, [f"#{code.lower()}?"]) if code.isupper() else (heading, [])
        keys = [key(other) for other in (name, *others)]
        entries.update(dict.fromkeys(keys, PlaceName(name, frozenset(keys + fallback))))
    return Phrases(entries)


@cache
def abbreviations() -> dict[str, list[PlaceName]]:
    """The states, and then the country, that a code after a town can stand for."""
    found: dict[str, list[PlaceName]] = {}
    for country, states in table("states").items():
        for state in states:
            code, name = state.split(" ", 1)
            names = frozenset({key(name), f"#{country.lower()}?"})
            found.setdefault(code.lower(), []).append(PlaceName(name, names))
    for heading in table("countries"):
        code, name = heading.split(" ", 1)
        found.setdefault(code.lower(), []).append(PlaceName(name, frozenset({f"#{code.lower()}"})))
    return found


@lru_cache(maxsize=1 << 15)
def names_of(
    city: str | None, region: str | None, country: str | None, code: str | None
) -> frozenset[str]:
    """All the keys that a photo's place answers to."""
    names = {key(name) for name in (city, region, country) if name}
    names |= {short_name(name) for name in names}
    if not code and country and (known := known_places().entries.get(key(country))):
        code = next((name[1:3] for name in known.names if name.startswith("#")), None)
    if code:
        names.add(f"#{code.lower()}")
        if not region:
            names.add(f"#{code.lower()}?")
    return frozenset(names)


def spoken_place(name: str) -> str:
    """As the turn's language calls a country, a continent or a well-known city."""
    if not (rules := speech.locale()):
        return name
    country = "" if name in LONG_WINDED else rules.territories.get(_country_code(name), "")
    # A message is cut at these marks, so such a name would not be read back.
    whole = country and set(country).isdisjoint(".(（")
    return country if whole else speech.translated(name, "place")


def is_country(name: str) -> bool:
    return bool(_country_code(name))


def _country_code(name: str) -> str:
    known = known_places().entries.get(key(name))
    codes = [each[1:] for each in known.names if each[0] == "#"] if known else []
    return codes[0].upper() if len(codes) == 1 and codes[0].isalpha() else ""


def short_name(name: str) -> str:
    """Nobody types the second word of "kyoto prefecture"."""
    for word in role("district"):
        name = name.removeprefix(f"{word} ").removesuffix(f" {word}")
    return name


@dataclass(frozen=True)
class Namesake:
    name: str
    well_known: bool


@lru_cache(maxsize=1024)
def towns_called(spelling: str) -> tuple[Namesake, ...]:
    """The towns that GeoNames knows under this spelling."""
    found: list[Namesake] = []
    with suppress(*_WITHOUT_GEONAMES):
        for city in islice(cities_called(spelling), _MOST_NAMESAKES):
            large = city["population"] >= _WELL_KNOWN_POPULATION
            found.append(Namesake(city["name"], large and key(city["name"]) == key(spelling)))
    return tuple(found)


def other_names(towns: Set[str]) -> dict[str, str]:
    """The keys of all that GeoNames calls these towns in any language, each with its town."""
    found: dict[str, str] = {}
    with suppress(*_WITHOUT_GEONAMES):
        for city in cities_named(towns):
            found |= dict.fromkeys(map(key, city["alternatenames"]), city["name"])
    return found
