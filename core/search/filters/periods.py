"""Stretches of time: the date filter, and the calendar's arithmetic."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from core.search.filters.base import Filter
from core.search.filters.phrases import table
from core.search.filters.vocabulary import Vocabulary

Span = tuple[date, date]
DAY = timedelta(days=1)
LEAP_YEAR = 2000


@dataclass(frozen=True)
class YearPart:
    """Something that comes round every year: a day, a month, a season or a feast."""

    name: str
    first: tuple[int, int] = (1, 1)
    last: tuple[int, int] = (12, 31)
    rule: str = ""

    @property
    def wraps(self) -> bool:
        return self.last < self.first

    def span(self, year: int) -> Span:
        """The one that begins in ``year``."""
        if self.rule == "easter":
            return _easter(year) - 2 * DAY, _easter(year) + DAY
        if self.rule == "thanksgiving":
            day = date(year, 11, 22) + (3 - date(year, 11, 22).weekday()) % 7 * DAY
            return day, day
        return _clamped(year, *self.first), _clamped(year + self.wraps, *self.last)

    def holds(self, day: date) -> bool:
        if self.rule:
            first, last = self.span(day.year)
            return first <= day <= last
        if self.wraps:
            return not self.last < (day.month, day.day) < self.first
        return self.first <= (day.month, day.day) <= self.last


@dataclass(frozen=True)
class DateFilter(Filter):
    """Days within ``spans``, or without any, ``part`` of every year.

    ``part`` and ``year`` remember what was said, so that a later turn can change just one.
    """

    spans: tuple[Span, ...] = ()
    part: YearPart | None = None
    year: int | None = None

    def _select(self, library: Vocabulary) -> np.ndarray:
        return library.catalog.days.where(lambda day: day and self.holds(day))

    def holds(self, day: date) -> bool:
        if self.part and not self.spans:
            return self.part.holds(day)
        return any(first <= day <= last for first, last in self.spans)

    def covers(self, other: "DateFilter") -> bool:
        if not other.spans and self.spans:
            return False
        spans = other.spans or ((other.part.span(LEAP_YEAR),) if other.part else ())
        return all(self.holds(first) and self.holds(last) for first, last in spans)

    def overlaps(self, other: "DateFilter") -> bool:
        """Whether two filters share a day. One of them at least must have spans."""
        if not self.spans:
            return other.overlaps(self)
        for first, last in self.spans:
            theirs = other.spans
            if other.part and not theirs:
                if (last - first).days > 366:
                    return True
                theirs = tuple(other.part.span(y) for y in range(first.year - 1, last.year + 1))
            if any(first <= end and start <= last for start, end in theirs):
                return True
        return False


def month_name(month: int) -> str:
    return table("dates")[f"month {month}"][0]


def month_part(month: int) -> YearPart:
    return YearPart(month_name(month), (month, 1), (month, monthrange(LEAP_YEAR, month)[1]))


def day_part(month: int, day: int) -> YearPart:
    """Raises ValueError for a day that no year has."""
    date(LEAP_YEAR, month, day)
    return YearPart(f"{day} {month_name(month)}", (month, day), (month, day))


def stage(part: YearPart, third: int) -> YearPart:
    """The early (0), middle (1) or late (2) third of a month, a season or the year."""
    first, last = part.span(LEAP_YEAR - 1)
    months = (last.month - first.month) % 12 + 1
    name = f"{('Early', 'Mid', 'Late')[third]} {part.name}".strip()
    if months == 1:
        days = ((1, 10), (11, 20), (21, part.last[1]))[third]
        return YearPart(name, (first.month, days[0]), (first.month, days[1]))
    start = first.month - 1 + third * months // 3
    end = start + months // 3 - 1
    return YearPart(name, (start % 12 + 1, 1), month_part(end % 12 + 1).last)


def every_year(part: YearPart) -> DateFilter:
    return DateFilter("date", part.name, part=part)


def whole_year(year: int) -> DateFilter:
    return DateFilter("date", str(year), ((date(year, 1, 1), date(year, 12, 31)),), year=year)


def beginning_in(part: YearPart, year: int) -> DateFilter:
    label = f"{part.name} {year}" + (f"/{(year + 1) % 100:02}" if part.wraps else "")
    return DateFilter("date", label, (part.span(year),), part, year)


def of_year(part: YearPart, year: int) -> DateFilter:
    """People name a winter or a New Year after either of its years, so both are taken."""
    if part.wraps and not part.name.endswith("Eve"):
        label = f"{beginning_in(part, year - 1).label} or {year}/{(year + 1) % 100:02}"
        return DateFilter("date", label, (part.span(year - 1), part.span(year)), part, year)
    return DateFilter("date", f"{part.name} {year}", (part.span(year),), part, year)


def one_day(day: date) -> DateFilter:
    return of_year(day_part(day.month, day.day), day.year)


def days(first: date, last: date) -> DateFilter:
    if first == last:
        return one_day(first)
    return DateFilter("date", f"{one_day(first).label} to {one_day(last).label}", ((first, last),))


def latest(part: YearPart, today: date, *, finished: bool) -> DateFilter:
    """The most recent one that has begun, or that has ``finished``."""
    year = today.year
    while part.span(year)[1] >= today if finished else part.span(year)[0] > today:
        year -= 1
    return beginning_in(part, year)


def units_back(unit: str, count: int, today: date) -> DateFilter:
    """The calendar's day, week, weekend, month or year so many before the present one."""
    if unit == "year":
        return whole_year(today.year - count)
    if unit == "month":
        year, month = divmod(today.year * 12 + today.month - 1 - count, 12)
        return of_year(month_part(month + 1), year)
    if unit == "day":
        return one_day(today - count * DAY)
    monday = today - (today.weekday() + 7 * count) * DAY
    return days(monday + (5 if unit == "weekend" else 0) * DAY, monday + 6 * DAY)


def up_to_today(unit: str, count: int, today: date) -> DateFilter:
    if unit in ("day", "week"):
        return days(today - count * (7 if unit == "week" else 1) * DAY, today)
    months = count * (12 if unit == "year" else 1)
    year, month = divmod(today.year * 12 + today.month - 1 - months, 12)
    return days(_clamped(year, month + 1, today.day), today)


def between(start: DateFilter, end: DateFilter, today: date) -> DateFilter:
    """A range, in which an end without a year takes it from the other."""
    if start.part and not start.spans:
        if end.part and not end.spans:
            first, last = start.part.span(today.year)[0], end.part.span(today.year)[1]
            name = f"{start.label} to {end.label}"
            return every_year(YearPart(name, (first.month, first.day), (last.month, last.day)))
        start = latest(start.part, min(end.spans[-1][1], today + 36500 * DAY), finished=False)
    elif end.part and not end.spans:
        year = start.spans[0][0].year
        end = beginning_in(end.part, year + (end.part.span(year)[1] < start.spans[0][0]))
    start, end = sorted((start, end), key=lambda side: side.spans[0])
    span = start.spans[0][0], max(start.spans[-1][1], end.spans[-1][1])
    return DateFilter("date", f"{start.label} to {end.label}", (span,))


def open_ended(word: str, point: DateFilter, today: date) -> DateFilter:
    """``word`` is before, until, since or after."""
    if point.part and not point.spans:
        if word != "since":
            first, last = point.part.span(LEAP_YEAR)
            edge = {"before": first - DAY, "until": last, "after": last + DAY}[word]
            name, day = f"{word} {point.label}", (edge.month, edge.day)
            if edge.year == LEAP_YEAR:
                return every_year(
                    YearPart(name, day) if word == "after" else YearPart(name, last=day)
                )
        point = latest(point.part, today, finished=False)
    first, last = point.spans[0][0], point.spans[-1][1]
    span = {
        "before": (date.min, first - DAY),
        "until": (date.min, last),
        "since": (first, date.max),
        "after": (last + DAY, date.max),
    }[word]
    return DateFilter("date", f"{word} {point.label}", (span,))


def _clamped(year: int, month: int, day: int) -> date:
    return date(year, month, min(day, monthrange(year, month)[1]))


def _easter(year: int) -> date:
    """Western Easter Sunday, by the anonymous Gregorian algorithm."""
    a, (b, c) = year % 19, divmod(year, 100)
    h = (19 * a + b - b // 4 - (b - (b + 8) // 25 + 1) // 3 + 15) % 30
    n = (32 + 2 * (b % 4) + 2 * (c // 4) - h - c % 4) % 7
    month, day = divmod(h + n - 7 * ((a + 11 * h + 22 * n) // 451) + 114, 31)
    return date(year, month, day + 1)
