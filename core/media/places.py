"""Names the place at a GPS position, offline, as a person would."""

import math
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import resources
from core.media import towns
from core.media.towns import Town

_TOWN_KM = 50
_COUNTRY_KM = 400
# People a square kilometre, from which a town's radius is estimated.
_DENSITY = 4000
_SPRAWL_DENSITY = 1500
_SPRAWLING = frozenset({"US", "CA", "AU", "NZ"})
# A town counts as a district only of a city at least this many times its size.
_DISTRICT_RATIO = 2
_NEIGHBOURS = 8
# A county this small, with most of its people in one city, is that city's municipality.
_MUNICIPALITY_KM = 15
_MUNICIPALITY_RADII = 2.5
_COUNTIES_OF_SEVERAL_TOWNS = _SPRAWLING | {"GB", "CH"}


@dataclass(frozen=True, slots=True)
class Place:
    """``city`` is None in the wilderness, and off a coast."""

    city: str | None
    region: str | None
    country: str | None
    country_code: str | None


@lru_cache(maxsize=4096)
def locate(lat: float, lon: float) -> Place | None:
    """The place at a position, or None on the open sea and for an impossible position."""
    if not (abs(lat) <= 90 and abs(lon) <= 180):
        return None
    zone = time_zone(lat, lon)

    def on_this_side(*position: float) -> bool:
        """No time zone crosses a border. On the open sea, every coast will do."""
        return zone.startswith("Etc/") or time_zone(*position) == zone

    if nearby := towns.towns().within(lat, lon, _TOWN_KM, on_this_side):
        return place_of(_city_around(_local_town(nearby), nearby))
    for test in (on_this_side, None):
        if distant := towns.towns().within(lat, lon, _COUNTRY_KM, test):
            return replace(place_of(distant[0][1]), city=None)
    return None


def place_of(town: Town) -> Place:
    code = town.country_code
    city, region = (
        name and _english().get((code, name), name) for name in (town.name, town.region)
    )
    return Place(city, region, towns.country_names().get(code, code), code)


@lru_cache(maxsize=1 << 15)
def time_zone(lat: float, lon: float) -> str:
    """On the open sea, it is the nautical zone."""
    from tzfpy import get_tz

    return get_tz(lon, lat)


def _local_town(nearby: list[tuple[float, Town]]) -> Town:
    """The nearest town, allowing for a large one reaching further from its centre."""
    return min(nearby[:_NEIGHBOURS], key=lambda near: near[0] / min(_radius(near[1]), 9) ** 0.5)[1]


def _city_around(local: Town, nearby: list[tuple[float, Town]]) -> Town:
    """The largest city that the local town is a district of, else the town itself."""
    if (local.country_code, local.name) in _separate_towns():
        return local
    counties = {town.county for _, town in nearby}
    cities = (
        city
        for km, city in nearby
        if city.population >= _DISTRICT_RATIO * local.population
        and city.country_code == local.country_code
        and (_covers(city, km, local, counties) or _governs(city, km, local, nearby))
    )
    return max(cities, key=lambda city: city.population, default=local)


def _covers(city: Town, km: float, local: Town, counties: set[str | None]) -> bool:
    if city.region and local.region and city.region != local.region:
        return False
    if reach := _metropolises().get((city.country_code, city.name)):
        return km <= reach
    if km > _radius(city):
        return False
    # The data leaves out a county that has its town's own name, as Paris does.
    county = city.county or (city.name if city.name in counties else None)
    if county is None or local.county in (None, county):
        return True
    # In a region named after its city, such as Ankara, the counties are the city's boroughs.
    return (city.region or "").startswith(city.name)


def _governs(city: Town, km: float, local: Town, nearby: list[tuple[float, Town]]) -> bool:
    if not city.county or city.county != local.county or km > _MUNICIPALITY_RADII * _radius(city):
        return False
    if city.country_code in _COUNTIES_OF_SEVERAL_TOWNS:
        return False
    others = [(far, town) for far, town in nearby if town.county == city.county and town != city]
    small = all(far <= _MUNICIPALITY_KM for far, _ in others)
    return small and sum(town.population for _, town in others) <= city.population


def _radius(town: Town) -> float:
    density = _SPRAWL_DENSITY if town.country_code in _SPRAWLING else _DENSITY
    return math.sqrt(max(town.population, 500) / density / math.pi)


def _table(name: str) -> list[list[str]]:
    return [[cell.strip() for cell in line.split("|")] for line in resources.lines(name)]


@cache
def _english() -> dict[tuple[str, str], str]:
    return {(code, name): usual for code, name, usual in _table("words/place_names.txt")}


@cache
def _metropolises() -> dict[tuple[str, str], float]:
    return {(code, name): float(km) for code, name, km in _table("words/city_reach.txt")}


@cache
def _separate_towns() -> frozenset[tuple[str, str]]:
    rows = _table("words/separate_towns.txt")
    return frozenset((code, name) for code, *names in rows for name in names)
