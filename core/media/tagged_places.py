"""Identifies a place that a person typed into a photo's tags, in any language."""

from dataclasses import replace
from functools import cache, lru_cache

from core.media import towns
from core.media.places import Place, place_of

_LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs ru tr zh ja ko"
_SAME_TOWN_KM = 2
# Without a country, "Paris" is the French one, but "Cambridge" could be either.
_BEST_KNOWN_RATIO = 3
_LEAST_FAME = 10_000
_OTHER_NAME_SHARE = 0.05


@lru_cache(maxsize=4096)
def identify(city: str | None, region: str | None, country: str | None) -> Place:
    """With the names that a position there would get. What is not known stays as it was typed."""
    code = _country_codes().get(country.casefold()) if country else None
    typed = Place(city, region, towns.country_names().get(code or "", country), code)
    if not city or (country and not code):
        return typed
    fame = _towns_called(city)
    found = [t for t in fame if t.country_code == code or (not code and fame[t] >= _LEAST_FAME)]
    in_region = [t for t in found if region and (t.region or "").casefold() == region.casefold()]
    if not found:
        return typed
    best, *others = sorted(in_region or found, key=lambda town: -fame[town])
    place = place_of(best)
    if all(fame[best] >= _BEST_KNOWN_RATIO * fame[other] for other in others):
        return place
    one_country = all(other.country_code == best.country_code for other in others)
    return replace(place, region=region) if one_country else typed


def _towns_called(name: str) -> dict[towns.Town, float]:
    """With their populations, of which only a share counts for a name in another language."""
    atlas, folded, fame = towns.towns(), name.casefold(), {}
    spelling = name.title() if name in (folded, name.upper()) else name
    for city in towns.cities_called(spelling):
        if spelling not in city["alternatenames"]:
            continue
        position = city["latitude"], city["longitude"]
        around = (town for _, town in atlas.within(*position, _SAME_TOWN_KM))
        for town in sorted(around, key=lambda town: town.population)[-1:]:
            fame[town] = town.population * _OTHER_NAME_SHARE
    return fame | {town: town.population for town in atlas if town.name.casefold() == folded}


@cache
def _country_codes() -> dict[str, str]:
    """By every name and code of each country."""
    from babel import Locale

    locales = [Locale(language) for language in _LANGUAGES.split()]
    codes = {"uk": "GB", "england": "GB", "scotland": "GB", "wales": "GB", "holland": "NL"}
    codes |= {"great britain": "GB", "united states of america": "US", "u.s.a.": "US"}
    for code, row in towns.countries().items():
        names = code, row["iso3"], row["name"], towns.country_names()[code]
        translated = (locale.territories.get(code, code) for locale in locales)
        codes |= {name.casefold(): code for name in (*names, *translated)}
    return codes
