"""Times as people half remember them: "3 or 4 years ago", "before covid", "2018 or so".

The patterns are written in the letters of ``date_grammar``.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from core.search.filters import periods
from core.search.filters.base import Mention
from core.search.filters.date_grammar import UNITS, DateGrammar, named_part
from core.search.filters.date_terms import Term
from core.search.filters.facet import Setting
from core.search.filters.message import Message
from core.search.filters.periods import DAY, DateFilter, YearPart

_FEW = (2, 6)
_DIRECTIONS = {"<": "before", ">": "after", "p": "after", "s": "since", "u": "until"}
_YEARS_OF_A_MOVING_FEAST = 50

Found = tuple[int, DateFilter] | None
"""The term at which a form ends, and its meaning."""


def find_vague_dates(message: Message, setting: Setting) -> Iterator[Mention]:
    grammar = DateGrammar(message, setting.today, setting.day_first)
    if not re.search("[AEGdwym]", grammar.letters):
        return
    end = 0
    for at in range(len(grammar.terms)):
        for form in (_beyond, _aged, _counted, _named, _uncounted, _era, _offset):
            # A count that leaves the calendar is left to the exact grammar, which says so.
            with suppress(ValueError, OverflowError):
                if at >= end and (found := form(message, grammar, at)):
                    end, meaning = found
                    yield Mention(grammar.terms[at].start, grammar.terms[end - 1].end, meaning)


def roughly(
    message: Message, grammar: DateGrammar, first: int, end: int, when: DateFilter
) -> tuple[int, int, DateFilter] | None:
    """The tokens of a date with its "about" or "or so", and the wider date; None if it is exact."""
    terms, letters = grammar.terms, grammar.letters
    exact = start, stop = terms[first].start, terms[end - 1].end
    before = re.search("~+t?$", letters[:first])
    # "What about 2019" and "forget about 2019" mean that very year.
    if before and not message.has(terms[before.start()].start, "correction", "forget", "unsure"):
        start = terms[before.start()].start
    if after := re.compile("[-,]?i+").match(letters, end):
        stop = terms[after.end() - 1].end
    elif letters[end : end + 1] == "~" and message.mark(terms[end].end):
        stop = terms[end].end
    suffixed = any(map(_ends_in_ish, message.words[start:stop]))
    if (start, stop) == exact and not suffixed:
        return None
    if re.match(r"Y\|Y", letters[first:]):  # "Around 2018 or 2019"
        other = terms[first + 2]
        stop, when = (
            other.end,
            periods.between(when, periods.whole_year(other.number), grammar.today),
        )
    return start, stop, _widened(when, grammar.today)


def _widened(when: DateFilter, today: date) -> DateFilter:
    """A year gains a year on each side, a month or a season a month, and a day three days."""
    if not when.spans or when.spans[0][0] == date.min or when.spans[-1][1] == date.max:
        return when
    first, last = when.spans[0][0], when.spans[-1][1]
    length = (last - first).days
    if length < 27:
        wide = periods.days(first - 3 * DAY, last + 3 * DAY)
    else:
        unit = "month" if length < 364 or when.part else "year"
        ends = periods.units_back(unit, 1, first), periods.units_back(unit, -1, last)
        wide = periods.between(*ends, today)
    return DateFilter("date", wide.label, wide.spans)


def _ends_in_ish(word: str) -> bool:
    return bool(re.fullmatch(r"\d+ish", word))


def _match(pattern: str, grammar: DateGrammar, at: int) -> list[Term]:
    found = re.compile(pattern).match(grammar.letters, at)
    return grammar.terms[at : found.end()] if found else []


def _unit(terms: list[Term]) -> Term:
    return next(term for term in terms if term.letter in "ymwdSF")


def _ago(unit: str, near: int, far: int, today: date) -> DateFilter:
    if near == 0 and unit in ("day", "week"):
        return periods.up_to_today(unit, far, today)
    first, last = (periods.units_back(unit, count, today) for count in (far, near))
    if unit in ("day", "week"):
        return periods.days(first.spans[0][0], last.spans[0][1])
    return periods.between(first, last, today)


def _counted(message: Message, grammar: DateGrammar, at: int) -> Found:
    """For "3 or 4 years ago", "about five summers ago" and "a month or two back"."""
    count = r"B[NW]&[NW]|[NW](?:(?:[-,]|,?\|)[NW]){0,2}|V"
    terms = _match(rf"s?[~l]*(?:{count})(?:-?i)?[ymwdSF](?:\|[NW]|i)?A(?:,?i)?", grammar, at)
    if not terms:
        return None
    letters, words = "".join(t.letter for t in terms), message.words[terms[0].start : terms[-1].end]
    if letters[0] == "~" and message.has(terms[0].start, "correction", "forget", "unsure"):
        return None
    counts = [term.number for term in terms if term.letter in "NW"]
    if "couple" in words:
        counts.append(3)
    if len(counts) == 1 and not re.search("[~li]", letters) and not any(map(_ends_in_ish, words)):
        return None
    # Memory is easily off by one.
    near, far = (max(min(counts) - 1, 0), max(counts) + 1) if counts else _FEW
    unit, today = _unit(terms), grammar.today
    if unit.letter in "SF":
        when = _seasons(named_part(unit), max(near, 1), far, today)
    else:
        when = _ago(UNITS[unit.letter], near, far, today)
    if letters[0] == "s":
        when = periods.open_ended("since", periods.units_back("month", 0, when.spans[0][0]), today)
    return at + len(terms), when


def _seasons(part: YearPart, near: int, far: int, today: date) -> DateFilter:
    latest = periods.latest(part, today, finished=True).spans[0][0].year
    first, last = latest - far + 1, latest - near + 1
    spans = tuple(part.span(year) for year in range(first, last + 1))
    return DateFilter("date", f"{part.name} of {first} to {last}", spans)


def _beyond(message: Message, grammar: DateGrammar, at: int) -> Found:
    """For "more than 5 years ago", "5+ years ago" and "less than two months ago"."""
    count = r"(?:[NW](?:[-|][NW])?|V)"
    form = rf"[gq]~?{count}[ymwd]A|{count}(?:j[ymwd]A|[ymwd]jA|[ymwd]Aj)"
    if not (terms := _match(form, grammar, at)):
        return None
    counts = [term.number for term in terms if term.letter in "NW"] or list(_FEW)
    word, count_back = ("since", max(counts)) if terms[0].letter == "q" else ("until", min(counts))
    return at + len(terms), _open(word, UNITS[_unit(terms).letter], count_back, grammar.today)


def _aged(message: Message, grammar: DateGrammar, at: int) -> Found:
    """For "older than 5 years" and "within two months", but not "a boy over 5 years old"."""
    terms = _match("[gq<>u][NW][ymwd]A?", grammar, at)
    if not terms:
        return None
    start, end, size = terms[0].start, terms[-1].end, len(terms)
    lead = message.key(start, terms[0].end)
    if message.word(end) == "old":
        end, size = end + 1, size + 1
    elif lead not in ("older than", "newer than", "within") and (lead, size) != ("up to", 4):
        return None
    of_photos = message.has(message.before(start, "link") - 1, "photos", "taken")
    if terms[-1].letter != "A" and not (of_photos or message.alone(start, end)):
        return None
    word = "until" if terms[0].letter in "g<" else "since"
    return at + size, _open(word, UNITS[terms[2].letter], terms[1].number, grammar.today)


def _open(word: str, unit: str, count: int, today: date) -> DateFilter:
    """The unit at the edge counts whole, which allows for a wrong memory."""
    edge = periods.units_back(unit, count, today)
    if unit == "week":
        edge = periods.one_day(edge.spans[0][word == "until"])
    return periods.open_ended(word, edge, today)


def _named(message: Message, grammar: DateGrammar, at: int) -> Found:
    """For "recently" and "ages ago"."""
    if not (terms := _match("G", grammar, at)):
        return None
    start, end, (unit, near, far) = terms[0].start, terms[0].end, terms[0].value
    # "A recently painted wall" describes, and "the most recent" asks for an order.
    if not (message.closed(end) or message.has(end, "photos")) or message.has(start - 1, "degree"):
        return None
    if far == "-":
        return at + 1, _open("until", unit, int(near), grammar.today)
    if near == "0":
        return at + 1, periods.up_to_today(unit, int(far), grammar.today)
    return at + 1, _ago(unit, int(near), int(far), grammar.today)


def _uncounted(message: Message, grammar: DateGrammar, at: int) -> Found:
    """For a bare "years ago", but not "millions of years ago"."""
    start = grammar.terms[at].start
    unit = message.word(start)
    if unit not in ("years", "months", "weeks") or message.word(start + 1) != "ago":
        return None
    counted = at > 0 and grammar.letters[at - 1] in "NWVYo"
    if counted or not _match("[ymw]A", grammar, at):
        return None
    if unit == "years":
        return at + 2, _open("until", "year", 2, grammar.today)
    return at + 2, _ago(unit.removesuffix("s"), 2, 14, grammar.today)


def _era(message: Message, grammar: DateGrammar, at: int) -> Found:
    """For "before covid" and "during lockdown", but not "a covid test"."""
    if not (terms := _match("[<>psu]t?E|E", grammar, at)):
        return None
    start, end = terms[0].start, terms[-1].end
    name, *days = terms[-1].value
    first, earliest_end, last = map(date.fromisoformat, days)
    word = _DIRECTIONS.get(terms[0].letter, "during")
    closed = message.closed(end) or message.has(end, "photos")
    if word == "during":
        lead = message.before(start, "the")
        if not closed or not (message.has(lead - 1, "cue") or message.alone(start, end)):
            return None
    elif not closed and message.word(start) not in ("pre", "post"):
        return None

    def month(day: date) -> str:
        return periods.units_back("month", 0, day).label

    span, reading = {
        "during": ((first, last), f"{month(first)} to {month(last)}"),
        "since": ((first, date.max), f"from {month(first)}"),
        "after": ((earliest_end, date.max), f"from {month(earliest_end)}"),
    }.get(word, ((date.min, first - DAY), f"until {month(first)}"))
    label = f"{word} {name.replace('_', ' ')} ({reading})"
    return at + len(terms), DateFilter("date", label, (span,))


def _offset(message: Message, grammar: DateGrammar, at: int) -> Found:
    """For "the day after Christmas 2021" and "a few weeks before 3 April 2021"."""
    terms = _match("t?[NWV]?[dw][<>]t?", grammar, at)
    found = grammar.point(at + len(terms)) if terms else None
    if not found or not (point := found[1]):
        return None
    part, year = point.part, grammar.today.year
    spans = point.spans or ((part.span(periods.LEAP_YEAR - 1),) if part else ())
    if any((last - first).days > 3 for first, last in spans):
        return None
    if part and part.rule and not point.spans:
        spans = tuple(part.span(y) for y in range(year - _YEARS_OF_A_MOVING_FEAST, year + 1))
    unit, letters = _unit(terms), [term.letter for term in terms]
    count = next((term.number for term in terms if term.letter in "NW"), None)
    if "V" in letters or (count is None and message.word(unit.start).endswith("s")):
        near, far = 1, _FEW[1] * (7 if unit.letter == "w" else 1)
    elif unit.letter == "w":
        near, far = (7 * count - 4, 7 * count + 4) if count else (1, 7)
    else:
        near = far = count or 1
    sign, moved = -1 if "<" in letters else 1, []
    for first, last in spans:
        # The days of a feast lie around the one that people count from.
        eve = part is not None and part.name.endswith("Eve")
        day = first if eve else first + ((last - first).days + 1) // 2 * DAY
        ends = sorted(day + sign * distance * DAY for distance in (near, far))
        moved.append((ends[0], ends[1]))
    if point.spans:
        days = [periods.days(*span) for span in moved]
        label = " or ".join(one.label for one in days)
        return found[0], days[0] if len(days) == 1 else DateFilter("date", label, tuple(moved))
    if len(moved) > 1:
        label = f"{message.key(terms[0].start, terms[-1].end)} {point.label}"
        return found[0], DateFilter("date", label, tuple(moved))
    opening, closing = (periods.day_part(day.month, day.day) for day in moved[0])
    name = " to ".join(dict.fromkeys([opening.name, closing.name]))
    return found[0], periods.every_year(YearPart(name, opening.first, closing.last))
