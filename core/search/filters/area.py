"""Photos taken within a rectangle of latitudes and longitudes."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from core import speech
from core.errors import RequestError
from core.library.index.catalog import Catalog
from core.search.filters.base import Filter
from core.search.filters.place_names import spoken_place
from core.search.filters.vocabulary import Vocabulary
from core.speech import listed, say

_MOST = 0.8
_MOST_COUNTRIES = 3


@dataclass(frozen=True)
class AreaFilter(Filter):
    """In degrees, edges included. ``west`` is the greater if it crosses the date line."""

    south: float
    west: float
    north: float
    east: float
    places: tuple[str, ...] = ()
    """Where most of its photos were when it was made."""

    def _select(self, library: Vocabulary) -> np.ndarray:
        return self.within(library.catalog)

    def within(self, catalog: Catalog) -> np.ndarray:
        latitude, longitude = catalog.latitude, catalog.longitude
        after, before = longitude >= self.west, longitude <= self.east
        between = after & before if self.west <= self.east else after | before
        return np.asarray(between & (latitude >= self.south) & (latitude <= self.north))

    def spoken(self) -> str:
        if not self.places:
            return say("in the selected area")
        return say("in the area around {place}", place=listed([*map(spoken_place, self.places)]))


def area_filter(
    catalog: Catalog, south: float, west: float, north: float, east: float
) -> AreaFilter:
    """Raises ``RequestError`` for edges that are not on the globe."""
    edges = {"south": (south, 90), "west": (west, 180), "north": (north, 90), "east": (east, 180)}
    for name, (degrees, limit) in edges.items():
        if not -limit <= degrees <= limit:
            raise RequestError(f"an area's {name} must be from -{limit} to {limit} degrees")
    if south > north:
        raise RequestError(f"an area's south ({south}) must not be above its north ({north})")
    area = AreaFilter("place", "", float(south), float(west), float(north), float(east))
    area = replace(area, places=places_of(catalog, area.within(catalog)))
    with speech.speaking(speech.ENGLISH):
        return replace(area, label=area.spoken())


def places_of(catalog: Catalog, rows: np.ndarray) -> tuple[str, ...]:
    """The town, or else the region, with most of these photos, or else their main countries."""
    towns, regions, countries = Counter[str](), Counter[str](), Counter[str]()
    for (town, region, country, _), count in catalog.locations.only(rows).counts():
        for counts, name in ((towns, town), (regions, region), (countries, country)):
            if name:
                counts[name] += count
    enough = _MOST * max(towns.total(), countries.total())
    for counts in (towns, regions, countries):
        for name, count in counts.most_common(1):
            if count >= enough:
                return (name,)
    return tuple(name for name, _ in countries.most_common(_MOST_COUNTRIES))
