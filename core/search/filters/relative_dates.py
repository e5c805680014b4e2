"""Days that are told by another date: "the weekend before Easter", "the last day of 2019"."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date

from core.search.filters import periods
from core.search.filters.base import Mention
from core.search.filters.date_grammar import DateGrammar, named_part
from core.search.filters.date_terms import number_words
from core.search.filters.facet import Setting
from core.search.filters.message import Message
from core.search.filters.periods import DAY, DateFilter, Span

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_OF = {"weekend": (5, 6), "weekday": (0, 1, 2, 3, 4)} | {
    name: (number,) for number, name in enumerate(_WEEKDAYS)
}
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_ORDER = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "4th": 3}
_A_DAY = "day|night|evening|morning|afternoon"
_UNIT = rf"(?P<unit>{_A_DAY}|week|{'|'.join([*_DAYS_OF, *_MONTHS_IN])})"
_NAMED_DAYS = "|".join(_DAYS_OF)
_MOST_NAMED = 3

Words = dict[str, str]
Move = Callable[[Words, Span], list[Span]]


def find_relative_dates(message: Message, setting: Setting) -> Iterator[Mention]:
    grammar = DateGrammar(message, setting.today, setting.day_first)
    if not re.search("[YXMSFyRA]", grammar.letters):
        return
    count = rf"(?P<count>\d\d?|{'|'.join(number_words())})"
    order = rf"(?P<order>{'|'.join(_ORDER)}|last|final)"
    forms: list[tuple[str, Move]] = [
        (rf"(?:the )?{order} (?!week of)(?:{count} )?{_UNIT}s? (?:of|in)", _nth),
        (r"(?:the )?(?P<order>second|2nd|third|3rd|fourth|4th) (?P<unit>week) of", _nth),
        (rf"(?:the )?{order} (?P<unit>half|quarter)", _nth),
        (r"q(?P<number>[1-4])(?: of)?", _quarter),
        (r"week (?P<number>\d\d?)(?: of| ,| in)?", _numbered_week),
        (rf"(?:(?:the|{count}) )?{_UNIT}s? (?P<way>before|after)", _beside),
        (r"the (?P<unit>eve) of", _beside),
        (rf"(?:the )?(?<!first )(?<!last )(?P<unit>{_A_DAY}|week|weekend) of", _around),
        (rf"(?:(?:a|on|every) )?(?P<unit>{_NAMED_DAYS})s? (?:in|of|during)", _every),
    ]
    starts = {term.start: at for at, term in reversed(list(enumerate(grammar.terms)))}
    for pattern, move in forms:
        for start, end, found in message.matches(pattern):
            words = {name: text for name, text in found.groupdict().items() if text}
            # "A sunny day of July" describes, and "last summer in 2019" is no part of a year.
            if not message.opened(start) and message.word(start) not in ("the", "on"):
                continue
            at = starts.get(message.after(end, "the"))
            point = None if at is None else grammar.point(at) or grammar.point(starts.get(end, at))
            if point and point[1]:
                stop = grammar.terms[point[0] - 1].end
                if message.closed(stop) or point[1].spans:
                    yield from _moved(message, start, stop, point[1], words, move, setting)
    yield from _days_of_feasts(message, grammar, setting)
    yield from _to_the_day(message, grammar)


def _moved(
    message: Message,
    start: int,
    end: int,
    point: DateFilter,
    words: Words,
    move: Move,
    setting: Setting,
) -> Iterator[Mention]:
    years = sorted(setting.vocabulary.years | {setting.today.year})
    with suppress(ValueError, OverflowError):
        spans = point.spans or tuple(point.part.span(year) for year in years if point.part)
        if point.part and point.part.name.endswith("Eve"):
            spans = tuple((first, first) for first, _ in spans)
        if moved := tuple(each for span in spans for each in move(words, span)):
            named = [_named(span, setting.today) for span in moved[: _MOST_NAMED + 1]]
            few = point.spans and len(moved) <= _MOST_NAMED
            label = " or ".join(f.label for f in named) if few else message.typed(start, end)
            only = len(moved) == 1
            yield Mention(start, end, named[0] if only else DateFilter("date", label, moved))


def _named(span: Span, today: date) -> DateFilter:
    first, last = span
    if first.day != 1 or (last + DAY).day != 1:
        return periods.days(first, last)
    opening, closing = (periods.units_back("month", 0, day) for day in span)
    return opening if opening == closing else periods.between(opening, closing, today)


def _count(words: Words) -> int:
    count = words.get("count", "1")
    return number_words().get(count) or int(count)


def _months(day: date, first: int, last: int) -> Span:
    """From so many months after a day's own, to so many."""
    opening, closing = (periods.units_back("month", -n, day).spans[0] for n in (first, last))
    return opening[0], closing[1]


def _every(words: Words, span: Span) -> list[Span]:
    """The Sundays or the weekends within a span."""
    runs: list[Span] = []
    for day in map(date.fromordinal, range(span[0].toordinal(), span[1].toordinal() + 1)):
        if day.weekday() in _DAYS_OF[words["unit"]]:
            joins = runs and runs[-1][1] + DAY == day
            runs.append((runs.pop()[0] if joins else day, day))
    return runs


def _nth(words: Words, span: Span) -> list[Span]:
    (first, last), unit, count = span, words["unit"], _count(words)
    order = _ORDER.get(words["order"], -1)
    if unit in _DAYS_OF:
        runs = _every(words, span)
        return runs[-count:] if order < 0 else runs[order * count : (order + 1) * count]
    days = (last - first).days + 1
    if unit in _MONTHS_IN and (unit == "month" or days in (365, 366) or unit == "year"):
        size = _MONTHS_IN[unit] * count
        skipped = order * size
        part = (
            _months(last, 1 - size, 0) if order < 0 else _months(first, skipped, skipped + size - 1)
        )
    else:
        size = {"week": 7, "half": -(-days // 2), "quarter": -(-days // 4)}.get(unit, 1) * count
        opening = last - (size - 1) * DAY if order < 0 else first + order * size * DAY
        part = opening, opening + (size - 1) * DAY
    return [(max(part[0], first), min(part[1], last))] if part[0] <= last and size else []


def _quarter(words: Words, span: Span) -> list[Span]:
    return _nth({"unit": "quarter", "order": list(_ORDER)[2 * int(words["number"]) - 2]}, span)


def _numbered_week(words: Words, span: Span) -> list[Span]:
    monday = date.fromisocalendar(span[0].year, int(words["number"]), 1)
    return [(monday, monday + 6 * DAY)] if (span[1] - span[0]).days > 300 else []


def _main_days(span: Span) -> Span:
    """The days of a feast lie around the one that people count from."""
    first, last = span
    middle = first + ((last - first).days + 1) // 2 * DAY
    return (middle, middle) if (last - first).days <= 3 else span


def _beside(words: Words, span: Span) -> list[Span]:
    unit, count, after = words["unit"], _count(words), words.get("way") == "after"
    edge, sign = _main_days(span)[after], 1 if after else -1

    def away(near: int, far: int) -> Span:
        ends = sorted(edge + sign * distance * DAY for distance in (near, far))
        return ends[0], ends[1]

    if unit in _DAYS_OF:
        runs = _every(words, away(1, 7 * count + 8))
        whole = [run for run in runs if (run[1] - run[0]).days + 1 == len(_DAYS_OF[unit])]
        return [whole[count - 1 if after else -count]]
    if unit == "week":
        return [away(7 * count - 6, 7 * count)]
    if unit not in _MONTHS_IN:
        return [away(count, count)]
    months = _MONTHS_IN[unit] * count
    if "count" not in words:
        in_months = span[0].day == 1 and (span[1] + DAY).day == 1
        return [
            _months(edge, *sorted((sign, sign * months)))
            if in_months
            else away(1, months * 365 // 12)
        ]
    # "Two years after" is roughly then, and so a month on each side.
    return [(_months(span[0], sign * months - 1, 0)[0], _months(span[1], 0, sign * months + 1)[1])]


def _around(words: Words, span: Span) -> list[Span]:
    day, last = _main_days(span)
    if day != last:
        return []
    if words["unit"] in _WEEKDAYS:
        return _every(words, (day - 3 * DAY, day + 3 * DAY))
    monday = day - day.weekday() * DAY
    if words["unit"] == "week":
        return [(monday, max(monday + 6 * DAY, span[1]))]
    if words["unit"] == "weekend":
        saturday = monday + (5 if day.weekday() > 1 else -2) * DAY
        return [(min(saturday, span[0]), max(saturday + DAY, span[1]))]
    return [(day, day)]


def _days_of_feasts(message: Message, grammar: DateGrammar, setting: Setting) -> Iterator[Mention]:
    """For "Christmas week 2021" and "Easter Monday 2019"."""
    for found in re.finditer("F[wkK]o?Y|KY", grammar.letters):
        terms = grammar.terms[found.start() : found.end()]
        start, end = terms[0].start, terms[-1].end
        if terms[0].letter == "F":
            part, unit = named_part(terms[0]), message.word(terms[1].start)
        elif message.key(max(start - 1, 0), start + 1) == "good friday":
            part, unit, start = periods.YearPart("Easter", rule="easter"), "friday", start - 1
        else:
            continue
        point = periods.of_year(part, terms[-1].number)
        yield from _moved(message, start, end, point, {"unit": unit}, _around, setting)


def _to_the_day(message: Message, grammar: DateGrammar) -> Iterator[Mention]:
    """For "a year ago today"."""
    for found in re.finditer("[NW][ymw]AR", grammar.letters):
        count, unit, _, day = grammar.terms[found.start() : found.end()]
        if day.value == ("day", "0"):
            name = {"y": "year", "m": "month", "w": "week"}[unit.letter]
            first = periods.up_to_today(name, count.number, grammar.today).spans[0][0]
            yield Mention(count.start, day.end, periods.one_day(first))
