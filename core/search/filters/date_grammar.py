"""The ways a date is written, and what each means.

Each word becomes one letter for its class, so that a form is a short regular expression.
"""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache

from core.search.filters import periods
from core.search.filters.message import Message
from core.search.filters.numeric_dates import full_year, numeric_date
from core.search.filters.periods import DAY, DateFilter, YearPart
from core.search.filters.phrases import Phrases, key, table

# Digits add Y (a year), N (a number), O (3rd), C (1990s) and X (03/04/2021).
_LETTERS = {
    "month": "M", "season": "S", "feast": "F", "weekday": "K", "relative": "R",
    "years_back": "Z", "count": "W", "few": "V", "ordinal": "O", "decade": "C",
    "year": "y", "months": "m", "week": "w", "weekend": "k", "day": "d",
    "last": "L", "past": "P", "this": "T", "ago": "A", "since_ago": "H", "vor": "v",
    "stage": "e", "of": "o", "the": "t", "to": "-", "and": "&", "between": "B",
    "before": "<", "after": ">", "since": "s", "until": "u",
    "onwards": "n", "backwards": "b", "afterwards": "a", "beforehand": "f",
    "about": "~", "like": "l", "ish": "i", "or": "|", "more": "g", "less": "q", "or_more": "j",
    "vague": "G", "era": "E", "post": "p",
}  # fmt: skip
UNITS = {"y": "year", "m": "month", "w": "week", "k": "weekend", "d": "day"}
_MARKS = {",": ",", ".": ".", "/": "/", "'": "'", "’": "'"}
_YEAR = r"(?:Yy?|'N|Z|[LT]y|yL|[NW]yA|[Hv][NW]y)"
_DAY = r"(?:Kt?|t)?[NO]"
_PART = (
    rf"(?:(?:{_DAY}[-u]|B{_DAY}&)?{_DAY}\.?o?M|M\.?t?[NO](?:-[NO])?(?![ymwdA])"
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


@dataclass(frozen=True)
class Term:
    letter: str
    value: tuple[str, ...]
    start: int
    end: int

    @property
    def number(self) -> int:
        return int(self.value[0])


@cache
def _terms() -> Phrases[tuple[str, tuple[str, ...]]]:
    entries = {}
    for heading, phrases in table("dates").items():
        name, *value = heading.split()
        if name in _LETTERS:
            entries.update({key(phrase): (_LETTERS[name], tuple(value)) for phrase in phrases})
    return Phrases(entries)


@cache
def _forms() -> list[tuple[str, re.Pattern[str]]]:
    return [(name, re.compile(pattern)) for name, pattern in _FORMS]


@cache
def number_words() -> dict[str, int]:
    """The numbers that are written as words."""
    entries = _terms().entries.items()
    return {word: int(value[0]) for word, (letter, value) in entries if letter == "W"}


def is_month(word: str) -> bool:
    return _terms().entries.get(word, ("?",))[0] == "M"


def _digits(word: str) -> tuple[str, tuple[str, ...]]:
    if not word.isascii() or not word[:1].isdigit():
        return _MARKS.get(word, "?"), ()
    word = word.removesuffix("ish")
    if re.fullmatch(r"(18|19|20)\d\d", word):
        return "Y", (word,)
    if re.fullmatch(r"\d{1,3}", word):
        return "N", (word,)
    if found := re.fullmatch(r"(\d\d?)(st|nd|rd|th|er)", word):
        return "O", (found[1],)
    if re.fullmatch(r"(19|20)?\d0(s|er)", word):
        return "C", (word.rstrip("ser"),)
    return ("X" if re.fullmatch(r"\d+([./-]\d+)+", word) else "?"), (word,)


class DateGrammar:
    def __init__(self, message: Message, today: date, day_first: bool | None) -> None:
        self.today, self.day_first = today, day_first
        self.terms: list[Term] = []
        known = {start: (end, value) for start, end, value in _terms().scan(message.words)}
        at = 0
        while at < len(message):
            end, (letter, value) = known.get(at) or (at + 1, _digits(message.words[at]))
            if letter == "Y" and message.possessive(end) and value[0].endswith("0"):
                letter, end = "C", end + 1
            self.terms.append(Term(letter if message.free(at, end) else "?", value, at, end))
            at = end
        self.letters = "".join(term.letter for term in self.terms)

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
