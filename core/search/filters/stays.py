"""Tells "our last night in Rome", which ends a stay, from last night."""

from collections.abc import Iterator
from datetime import date

import numpy as np

from core.search.filters import periods
from core.search.filters.base import Mention
from core.search.filters.date_grammar import DateGrammar, named_part
from core.search.filters.date_terms import number_words
from core.search.filters.facet import Setting
from core.search.filters.facets.event import event_filter
from core.search.filters.facets.place import PlaceFilter
from core.search.filters.message import Message
from core.search.filters.periods import DAY, DateFilter

_FORM = (
    r"(?:(?P<owner>our|my|his|her|their|the|s) )?(?:very )?(?P<order>first|last|final) (?:full )?"
    r"(?:(?P<count>\d\d?|two|three|four|five|few) )?(?P<unit>day|night|evening|morning|afternoon"
    r"|weekend|week|month|year|spring|summer|autumn|winter|christmas|easter)s?"
)
_DAYS_IN = {"weekend": 3, "week": 7, "month": 31, "year": 365}
_A_DAY = ("day", "night", "evening", "morning", "afternoon")
_LEADING_ON = ("in", "at", "of", "on", "together", "there", "before", "abroad")


def find_ends_of_stays(message: Message, setting: Setting) -> Iterator[Mention]:
    for start, end, found in message.matches(_FORM):
        owner, unit, following = found["owner"], found["unit"], message.word(end)
        rolling = owner == "the" and message.word(start - 1) in ("in", "over", "within", "from")
        if not message.free(start, end) or message.possessive(end):
            continue
        if (rolling and unit not in _A_DAY and following != "of") or (rolling and found["count"]):
            continue
        if following == "of" and _date_follows(message, end + 1, setting):
            continue
        start += owner == "s"
        recent = (
            found["order"] == "last"
            and not owner
            and (unit == "night" or unit not in _A_DAY or bool(found["count"]))
        )
        if recent and unit != "night" and following != "of":
            continue
        there, stop = _stay(
            message, end, setting, alone=not recent and unit in _A_DAY and owner != "the"
        )
        catalog = setting.vocabulary.catalog
        days = sorted(filter(None, catalog.days.only(there).distinct)) if there is not None else []
        yesterday = periods.units_back("day", 1, setting.today)
        if recent and following != "of" and (not days or any(map(yesterday.holds, days))):
            continue
        year = next((at for at in range(end, len(message)) if _is_year(message, at)), None)
        days = [day for day in days if year is None or str(day.year) == message.word(year)]
        leading_on = ("of",) if owner == "the" else _LEADING_ON
        if when := _end_of(days, found.groupdict(), setting):
            other = yesterday if recent else None
            yield Mention(start, stop, when, remarked=True, other=other)
            if year is not None:
                yield Mention(year, year + 1, stand_in="")
        elif found["order"] == "last" and (unit == "night" or following in leading_on):
            yield Mention(start, end)  # Whenever that was, it is not counted from today.


def _date_follows(message: Message, at: int, setting: Setting) -> bool:
    grammar = DateGrammar(message, setting.today, setting.day_first)
    return any(grammar.point(n) for n, term in enumerate(grammar.terms) if term.start == at)


def _is_year(message: Message, at: int) -> bool:
    return len(message.word(at)) == 4 and message.word(at).isdecimal() and message.free(at, at + 1)


def _stay(
    message: Message, end: int, setting: Setting, *, alone: bool
) -> tuple[np.ndarray | None, int]:
    """Its photos, and where the words for its days end. A place is left to its own finder."""
    vocabulary, at = setting.vocabulary, message.after(end + 1, "the")
    linked = message.word(end) in ("in", "at", "of", "on")
    trip = linked and message.has(at, "journey")
    named = message.after(at + 2, "the") if trip else at
    if linked and (found := vocabulary.places.longest(message.words, named)):
        return PlaceFilter("place", found[1].label, found[1].names).mask(vocabulary), end
    if trip or message.word(end) == "there" or (alone and message.mark(end)):
        masks = [f.mask(vocabulary) for f in setting.filters if f.kind in ("place", "event")]
        if masks:
            return np.logical_and.reduce(masks), at + 1 if trip else end
    if trip and message.closed(at + 1) and message.word(at + 1) not in ("to", "in"):
        trips = [event for event in vocabulary.events().all if event.trip]
        if trips:
            return event_filter(trips[0]).mask(vocabulary), at + 1
    return None, end


def _end_of(days: list[date], words: dict[str, str], setting: Setting) -> DateFilter | None:
    unit, first = words["unit"], words["order"] == "first"
    if unit not in (*_A_DAY, *_DAYS_IN):
        part = named_part(DateGrammar(Message(unit), setting.today, None).terms[0])
        days = list(filter(part.holds, days))
        return periods.latest(part, days[0 if first else -1], finished=False) if days else None
    count = words["count"] or "1"
    length = (int(count) if count.isdecimal() else number_words().get(count, 3)) or 1
    reach = (length * _DAYS_IN.get(unit, 1) - 1) * DAY
    days = [day for day in days if abs(day - days[0 if first else -1]) <= reach]
    return periods.days(days[0], days[-1]) if days else None
