"""The ways a date is written, and what each means, in the letters of ``date_terms``."""

import re
from datetime import date
from functools import cache

from core.search.filters import periods
from core.search.filters.date_terms import Term, letters_of, terms_of
from core.search.filters.message import Message
from core.search.filters.numeric_dates import full_year, numeric_date
from core.search.filters.periods import DAY, DateFilter, YearPart

UNITS = {"y": "year", "m": "month", "w": "week", "k": "weekend", "d": "day"}
_YEAR = r"(?:Yy?|'N|Z|[LT]y|yL|[NW]yA|[Hv][NW]y)"
_DAY = r"(?:K,?t?|t)?[NO]"
_PART = (
    rf"(?:(?:{_DAY}[-u]|B{_DAY}&)?{_DAY}\.?o?M|(?:K,?)?M\.?t?[NO](?:-[NO])?(?![ymwdA])"
    r"|Nm(?:Nd)?(?!A)|(?:e-?t?)?[MSF])"
)
_FORMS = [
    ("_season_of_two_years", r"S(?:o?X|o?Y[-/]Y)"),
    ("_numeric", r"X"),
    ("_part_and_year", rf"{_PART}[.,]?o?{_YEAR}|{_YEAR}o?{_PART}"),
    ("_recent_part", r"[LPT][MSF]|[SF]L|[NW][SF]A"),
    ("_rolling", r"[LP][NWV][ymwd]|P[ymw]"),
    ("_back", r"[NWV][ymwd]A|[Hv][NWV][ymwd]|[LT][ymwk]|Pk|[ymwk]L|R"),
    ("_weekday", r"LK|KL"),
    ("_decade", r"e?-?C"),
    ("_year", rf"(?:e-?)?(?!'){_YEAR}"),
    ("_part_alone", _PART),
]


@cache
def _forms() -> list[tuple[str, re.Pattern[str]]]:
    return [(name, re.compile(pattern)) for name, pattern in _FORMS]


class DateGrammar:
    def __init__(self, message: Message, today: date, day_first: bool | None) -> None:
        self.today, self.day_first = today, day_first
        self.terms = terms_of(message, today)
        self.letters = letters_of(self.terms)

    def point(self, at: int) -> tuple[int, DateFilter | None] | None:
        """The end and meaning of a date that starts at term ``at``; no meaning if impossible."""
        for name, pattern in _forms():
            if found := pattern.match(self.letters, at):
                try:
                    if meaning := getattr(self, name)(self.terms[at : found.end()]):
                        return found.end(), meaning
                except (ValueError, OverflowError):
                    return found.end(), None
        return None

    def _season_of_two_years(self, terms: list[Term]) -> DateFilter | None:
        part = named_part(terms[0])
        digits = "-".join(term.value[0] for term in terms if term.letter in "XY")
        found = re.fullmatch(r"(\d{4})[-/](?:\d\d)?(\d\d)", digits)
        if part.wraps and found and (int(found[1]) + 1) % 100 == int(found[2]):
            return periods.beginning_in(part, int(found[1]))
        return None

    def _numeric(self, terms: list[Term]) -> DateFilter | None:
        return numeric_date(terms[0].value[0], self.today, self.day_first)

    def _part_and_year(self, terms: list[Term]) -> DateFilter | None:
        letters = "".join(term.letter for term in terms)
        found = re.match(_YEAR, letters) or re.search(_YEAR + "$", letters)
        assert found
        year = self._year_number(terms[found.start() : found.end()])
        part = _part(terms[: found.start()] + terms[found.end() :])
        if part is None:
            return None
        if part.first == (2, 29):
            date(year, 2, 29)
        return periods.of_year(part, year)

    def _year_number(self, terms: list[Term]) -> int:
        by_letter = {term.letter: term for term in terms}
        if "Y" in by_letter:
            return by_letter["Y"].number
        if "'" in by_letter:
            return full_year(by_letter["N"].value[0], self.today)
        counts = [term.number for term in terms if term.letter in "NWZ"]
        return self.today.year - (counts[0] if counts else "L" in by_letter)

    def _recent_part(self, terms: list[Term]) -> DateFilter:
        part = next(named_part(term) for term in terms if term.letter in "MSF")
        if terms[0].letter == "T":
            if part.wraps:
                return periods.latest(part, self.today, finished=False)
            return periods.of_year(part, self.today.year)
        last = periods.latest(part, self.today, finished=True)
        further = terms[0].number - 1 if terms[-1].letter == "A" else 0
        return periods.beginning_in(part, last.spans[0][0].year - further)

    def _rolling(self, terms: list[Term]) -> DateFilter:
        count = 1 if len(terms) == 2 else 5 if terms[1].letter == "V" else terms[1].number
        return periods.up_to_today(UNITS[terms[-1].letter], count, self.today)

    def _back(self, terms: list[Term]) -> DateFilter:
        if terms[0].letter == "R":
            return periods.units_back(terms[0].value[0], int(terms[0].value[1]), self.today)
        letters = {term.letter for term in terms}
        unit = next(UNITS[term.letter] for term in terms if term.letter in UNITS)
        if "V" in letters:
            far, near = (periods.units_back(unit, count, self.today) for count in (6, 2))
            return periods.between(far, near, self.today)
        counts = [term.number for term in terms if term.letter in "NW"]
        if counts and unit == "week":
            middle = self.today - 7 * counts[0] * DAY
            return periods.days(middle - 3 * DAY, middle + 3 * DAY)
        count = counts[0] if counts else int("T" not in letters)
        if unit == "weekend" and self.today.weekday() < 5:
            count = 1  # On a weekday, "this weekend" can only have photos if it is the last.
        return periods.units_back(unit, count, self.today)

    def _weekday(self, terms: list[Term]) -> DateFilter:
        weekday = next(term.number for term in terms if term.letter == "K")
        return periods.one_day(self.today - ((self.today.weekday() - weekday) % 7 or 7) * DAY)

    def _decade(self, terms: list[Term]) -> DateFilter:
        decade = full_year(terms[-1].value[0], self.today)
        first, last = ((0, 3), (3, 6), (6, 9))[terms[0].number] if _staged(terms) else (0, 9)
        span = date(decade + first, 1, 1), date(decade + last, 12, 31)
        return DateFilter("date", f"{decade + first} to {decade + last}", (span,))

    def _year(self, terms: list[Term]) -> DateFilter:
        year = self._year_number(terms)
        if _staged(terms):
            return periods.of_year(periods.stage(YearPart(""), terms[0].number), year)
        return periods.whole_year(year)

    def _part_alone(self, terms: list[Term]) -> DateFilter | None:
        part = _part(terms)
        return periods.every_year(part) if part else None


def _staged(terms: list[Term]) -> bool:
    return terms[0].letter == "e"


def named_part(term: Term) -> YearPart:
    if term.letter == "M":
        return periods.month_part(term.number)
    name = term.value[0].replace("_", " ")
    if len(term.value) == 2:
        return YearPart(name, rule=term.value[1])
    first, last = ((int(day[:2]), int(day[3:])) for day in term.value[1:])
    return YearPart(name, first, last)


def _part(terms: list[Term]) -> YearPart | None:
    numbers = [term.number for term in terms if term.letter in "NO"]
    named = next((term for term in terms if term.letter in "MSF"), None)
    if named is None:
        # "7月" is a month, but "7 months" is not.
        if not 1 <= numbers[0] <= 12 or terms[1].value != ("calendar",):
            return None
        month = numbers.pop(0)
    elif not numbers:
        part = named_part(named)
        staged = _staged(terms) and named.letter != "F"
        return periods.stage(part, terms[0].number) if staged else part
    else:
        month = named.number
    if not numbers:
        return periods.month_part(month)
    if max(numbers) > 39:
        return None
    first, last = periods.day_part(month, min(numbers)), periods.day_part(month, max(numbers))
    if first == last:
        return first
    return YearPart(f"{min(numbers)} to {last.name}", first.first, last.last)
