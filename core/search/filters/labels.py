"""A filter's label in the turn's language. ``Filter.label``, which is saved, stays English."""

import re
from datetime import date

from core import speech
from core.library.index import event_titles
from core.search.filters.area import AreaFilter
from core.search.filters.base import AnyOf, Filter, Not
from core.search.filters.facets import facet_of
from core.search.filters.facets.album import AnyAlbumFilter
from core.search.filters.facets.event import EventFilter
from core.search.filters.facets.place import Unlocated, WithSameDays
from core.search.filters.periods import DAY, LEAP_YEAR, DateFilter, Span, YearPart
from core.search.filters.person_filters import PersonFilter
from core.search.filters.phrases import table
from core.search.filters.place_names import spoken_place
from core.speech import either, later, listed, quoted, say, translated

_NEGATIONS = {
    "not": later("not {label}"),
    "no": later("no {label}"),
    "without": later("without {label}"),
}
_FIXED = (
    later("favourites"),
    later("screenshots"),
    later("videos"),
    later("photos and videos"),
    later("in any album"),
    later("without a location"),
    later("this person"),
    later("nobody else"),
    later("2 people"),
    later("alone"),
)
_KINDS_WITH_FIXED = ("favourite", "screenshot", "video", "person")
_MOST_SPANS = 3


def label(filter: Filter) -> str:
    if speech.language() == speech.ENGLISH:
        return filter.label
    match filter:
        case Not(inner=inner):
            return say(_NEGATIONS[facet_of(inner).negation], label=label(inner))
        case AnyOf(options=options):
            return either([label(option) for option in options])
        case DateFilter():
            return _dates(filter)
        case EventFilter():
            return _event(filter)
        case WithSameDays(place=place):
            return say("{place} and the same days without a location", place=label(place))
        case AreaFilter():
            return filter.spoken()
        case PersonFilter():
            return either([translated(name, "person") for name in filter.label.split(" or ")])
    ours = filter.kind in _KINDS_WITH_FIXED or isinstance(filter, AnyAlbumFilter | Unlocated)
    if ours and filter.label in _FIXED:
        return say(filter.label)
    if filter.kind == "place":
        return ", ".join(map(spoken_place, filter.label.split(", ")))
    return quoted(filter.label[1:-1]) if filter.kind in ("text", "caption") else filter.label


def _event(event: EventFilter) -> str:
    """A name that was made from places and days is translated, and the user's own is not."""
    start, end = event.start, event.end
    endings = {
        event_titles.days(start, end): _range(speech.day(start), speech.day(end)),
        event_titles.days(start, start): speech.day(start),
        event_titles.month(start): speech.month(start),
    }
    places, _, when = event.label.rpartition(", ")
    if when not in endings:
        return event.label
    names = [spoken_place(name) for name in re.split(", | and ", places) if name]
    return ", ".join(filter(None, (listed(names), endings[when])))


def seasons_and_feasts() -> list[str]:
    headings = map(str.split, table("dates"))
    return [rest[0].replace("_", " ") for kind, *rest in headings if kind in ("season", "feast")]


def _dates(filter: DateFilter) -> str:
    part, spans = filter.part, filter.spans
    if part and part.name in seasons_and_feasts():
        name, years = translated(part.name, "date"), [_years(span) for span in spans]
        return say("{season} {year}", season=name, year=either(years)) if years else name
    if part and not spans:
        return _every_year(part)
    return listed([_span(span) for span in spans], _MOST_SPANS)


def _years(span: Span) -> str:
    first, last = span
    return str(first.year) + f"/{last.year % 100:02}" * (last.year != first.year)


def _every_year(part: YearPart) -> str:
    from babel.dates import format_skeleton

    span = part.span(LEAP_YEAR)
    if _in_months(span) and (rules := speech.locale()):
        return _range(*(rules.months["stand-alone"]["wide"][end.month] for end in span))
    return _range(*(format_skeleton("MMMMd", end, locale=speech.locale()) for end in span))


def _span(span: Span) -> str:
    first, last = span
    if first == date.min:
        return say("before {date}", date=_beginning(min(last, date.max - DAY) + DAY))
    if last == date.max:
        return say("since {date}", date=_beginning(first))
    if not _in_months(span):
        return _range(*map(speech.day, span))
    if (first.month, last.month) == (1, 12):
        return _range(str(first.year), str(last.year))
    return _range(*map(speech.month, span))


def _beginning(first: date) -> str:
    """The year, the month or else the day that begins then."""
    if first.day > 1:
        return speech.day(first)
    return speech.month(first) if first.month > 1 else str(first.year)


def _in_months(span: Span) -> bool:
    return span[0].day == (span[1] + DAY).day == 1


def _range(first: str, last: str) -> str:
    return first if first == last else say("{first} to {last}", first=first, last=last)
