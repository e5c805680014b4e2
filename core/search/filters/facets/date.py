"""Finds dates in a message, and tells them from "may be" and "number 2019"."""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from datetime import date

from core.search.filters import periods
from core.search.filters.base import Clause, Filter, Mention, alternatives, any_of
from core.search.filters.date_grammar import DateGrammar
from core.search.filters.date_terms import is_month
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.message import Message
from core.search.filters.numeric_dates import full_year
from core.search.filters.periods import DateFilter
from core.search.filters.phrases import table
from core.search.filters.relative_dates import find_relative_dates
from core.search.filters.stays import find_ends_of_stays
from core.search.filters.vague_dates import find_vague_dates, roughly
from core.search.filters.vocabulary import Vocabulary
from core.speech import say

_PREFIXES = {"<": "before", "v": "before", ">": "after", "s": "since", "u": "until"}
_SUFFIXES = {"n": "since", "b": "until", "a": "after", "f": "before"}


def find_dates(message: Message, setting: Setting) -> Iterator[Mention]:
    grammar = DateGrammar(message, setting.today, setting.day_first)
    if not re.search(r"[YXMSFKRZCymwkd]", grammar.letters):
        return
    at = 0
    while at < len(grammar.terms):
        found = _expression(grammar, at) if grammar.letters[at] != "?" else None
        if found:
            end, meaning = found
            start, stop = grammar.terms[at].start, grammar.terms[end - 1].end
            letters = grammar.letters[at:end]
            if meaning is None:
                if re.search("[XYO]", letters) or message.has(start - 1, "cue", "preposition"):
                    note = say(
                        "There is no such date as {words}.", words=message.typed(start, stop)
                    )
                    yield Mention(start, stop, note=note, stand_in="")
            elif verdict := _judge(message, setting.vocabulary, start, stop, letters, meaning):
                if verdict == "filter" and (rough := roughly(message, grammar, at, end, meaning)):
                    yield Mention(*rough)
                elif verdict == "filter":
                    taken, other = _readings(grammar, at, end, meaning, setting.vocabulary)
                    yield Mention(start, stop, taken, remarked=bool(other), other=other)
                else:
                    yield Mention(start, stop, meaning, soft=True)
            elif len(letters) > 1:
                end = at + 1
        at = end if found else at + 1


def _readings(
    grammar: DateGrammar, at: int, end: int, meaning: DateFilter, vocabulary: Vocabulary
) -> tuple[DateFilter, DateFilter | None]:
    """The one to take, and the other of "03/04/2019" or "Oct 19"."""
    letters, terms = grammar.letters[at:end], grammar.terms[at:end]
    numbers = re.findall(r"\d+", " ".join(t.value[0] for t in terms if t.letter in "MNX"))
    if letters in ("MN", "X") and len(numbers) == 2 and not meaning.spans:
        month, year = int(numbers[0]), full_year(numbers[1], grammar.today)
        if month <= 12 and year in vocabulary.years and (letters == "MN" or int(numbers[1]) > 12):
            dated = periods.of_year(periods.month_part(month), year)
            if dated.mask(vocabulary).any():
                return (meaning, dated) if meaning.mask(vocabulary).any() else (dated, meaning)
    # No country writes the month first with dots.
    if any(term.letter == "X" and "." not in term.value[0] for term in terms):
        for day_first in (True, False):
            turned = copy(grammar)
            turned.day_first = day_first
            if (found := _expression(turned, at)) and found[1] not in (None, meaning):
                return meaning, found[1]
    return meaning, None


def _expression(grammar: DateGrammar, at: int) -> tuple[int, DateFilter | None] | None:
    """A point in time, a range, or all that comes before or after a point."""
    letters, today = grammar.letters + "??", grammar.today
    opener, first = "", grammar.point(at)
    if first is None and (letters[at] in _PREFIXES or letters[at] == "B"):
        opener = letters[at]
        first = grammar.point(at + 1 + (letters[at + 1] in "t-~"))
    if first is None or first[1] is None:
        return first
    end, point = first[0], first[1]
    joined = letters[end] in ("&-" if opener == "B" else "-u")
    if joined and (second := grammar.point(end + 1 + (letters[end + 1] in "t~"))):
        return second[0], periods.between(point, second[1], today) if second[1] else None
    if opener in _PREFIXES:
        begun = periods.open_ended(_PREFIXES[opener], point, today)
        closes = opener in ">s" and letters[end] == "&" and letters[end + 1] in "<u"
        if closes and (closing := _expression(grammar, end + 1)) and (ended := closing[1]):
            span = (begun.spans[0][0], ended.spans[-1][1]) if begun.spans and ended.spans else None
            if span and span[0] <= span[1]:
                return closing[0], DateFilter("date", f"{begun.label} and {ended.label}", (span,))
        return end + (letters[end] == "n"), begun  # "Since 2019 until now"
    if letters[end] in _SUFFIXES:
        return end + 1, periods.open_ended(_SUFFIXES[letters[end]], point, today)
    return None if opener else (end, point)


def _judge(
    message: Message, vocabulary: Vocabulary, start: int, end: int, letters: str, when: DateFilter
) -> str | None:
    """Whether the words "filter", "boost" or are no date at all."""
    if message.any_has(start, end, "lookalike") or (letters in "MSF" and message.only_named(start)):
        return None
    lead = message.before(start, "the")
    cued = message.has(lead - 1, "cue")
    if message.any_has(start, end, "modal") and not cued and not re.search("[YNOL]", letters):
        return None
    closed = message.closed(end) or message.has(end, "photos")
    if letters == "Y":
        return "filter" if _is_year(message, vocabulary, start, when) else None
    if "C" in letters:
        # "A car from the 1950s" is about the car, unless the library goes back that far.
        plausible = message.alone(start, end) or _reaches(vocabulary, when)
        wanted = cued or letters[0] in _PREFIXES or message.alone(start, end)
        owned = message.has(start - 1, "indefinite") or message.word(start - 1) in ("my", "our")
        return "filter" if closed and plausible and wanted and not owned else None
    if re.search("[YXZRAHy']|[LPT].*[mwkdK]|[mwkK]L|v[NWV]", letters):
        return None if message.has(start - 1, "numbered") and "X" in letters else "filter"
    if message.has(start - 1, "indefinite") and letters[0] not in "B<>su":
        doubtful = message.word(start) in table("dates")["doubtful season"]
        return "boost" if letters in ("F", "S") and not doubtful else None
    if re.search("[SF]", letters):
        return _judge_season(message, start, end, letters)
    doubtful = any(word in table("dates")["doubtful"] for word in message.words[start:end])
    if not doubtful:
        return "filter" if cued or closed or len(letters) > 1 else "boost"
    if letters != "M":
        return "filter" if closed or message.has(start - 1, "cue", "preposition") else None
    return "filter" if lead == start and _is_month(message, start) else None


def _is_month(message: Message, at: int) -> bool:
    """For a lone month that is also a verb, a thing or a name."""
    word, closed = message.word(at), message.closed(at + 1) or message.has(at + 1, "photos")
    if word in table("dates")["foreign"]:
        return closed and message.word(at - 1) == "en"
    if message.has(at - 1, "cue") or (message.hedged(at, at + 1) and message.proper(at)):
        return closed or message.proper(at)
    for side in (-1, 1):
        if message.has(at + side, "or", "and") and is_month(message.word(at + 2 * side)):
            return True
    if message.has(at - 1, "company") or (len(message) == 1 and message.text == "march"):
        return False
    return closed and message.alone(at, at + 1) and not message.has(at + 1, "cue", "preposition")


def _judge_season(message: Message, start: int, end: int, letters: str) -> str | None:
    """Seasons and feasts can be seen, so only an explicit cue makes them filter."""
    closed = message.closed(end) or message.has(end, "photos")
    if re.search("[LPTs]", letters):
        return "filter" if closed or letters[0] in "Ls" else "boost"
    if re.search("[B-]", letters) and "e" not in letters:
        return "filter"
    if letters[0] in _PREFIXES:
        return None
    lead = message.before(start, "the")
    cue = message.before(lead, "cue", "preposition")
    explicit = message.has(cue - 1, "taken") or message.word(cue) in ("from", "on")
    if closed and cue < lead and explicit:
        visual = letters == "S" and not message.alone(start, end)
        if message.has(cue - 1, "taken") or not visual:
            return "filter"
    if message.word(start) in table("dates")["doubtful season"] and not (cue < lead and closed):
        return None
    return "boost"


def _is_year(message: Message, vocabulary: Vocabulary, at: int, when: DateFilter) -> bool:
    if message.has(at - 1, "numbered"):
        return False
    if message.has(at - 1, "cue"):
        return not message.has(at + 1, "counted") or message.has(at + 1, "preposition")
    if message.has(at + 1, "counted") or message.has(at - 1, "indefinite"):
        return False
    if message.alone(at, at + 1) or _reaches(vocabulary, when):
        return True
    recent = when.year is not None and when.year > 2000
    return recent or (message.closed(at + 1) and message.opened(at))


def _reaches(vocabulary: Vocabulary, when: DateFilter) -> bool:
    first, last = when.spans[0][0].year, when.spans[-1][1].year
    return any(first <= year <= last for year in vocabulary.years)


def _dated(old: Filter, new: Filter, *, correction: bool) -> list[Filter]:
    """One filter that takes the place of ``old``, or both when ``new`` narrows it."""
    if not isinstance(new, DateFilter):
        return [new]
    if not isinstance(old, DateFilter):
        # After "2019 or 2021", a month narrows both.
        dated = all(isinstance(o, DateFilter) and not o.part for o in alternatives(old))
        return [old, new] if dated and not new.spans else [new]
    if new.part and not new.spans:
        if old.year and not (old.part and old.part.wraps and old.overlaps(new)):
            return [periods.of_year(new.part, old.year)]
        return [old, new] if old.spans and old.overlaps(new) else [new]
    if new.year and not new.part:
        straddles = bool(old.spans) and old.overlaps(new) and not new.covers(old)
        if straddles and not correction:
            return [old, new]
        # "Yesterday" and then "in 2019" do not mean that day of 2019.
        a_day = old.part is not None and old.part.first == old.part.last and bool(old.spans)
        return [
            periods.of_year(old.part, new.year) if old.part and (correction or not a_day) else new
        ]
    if new.year or correction:
        return [new]
    if not old.spans:
        return [old, new]
    partly = old.overlaps(new) and not old.covers(new) and not new.covers(old)
    # "About 2018" and then "about 2020" is a change of mind.
    return [old, new] if partly and not (_is_range(old) and _is_range(new)) else [new]


def _is_range(when: DateFilter) -> bool:
    """Has two ends, and is not named after a year or a part of one."""
    bounded = when.spans[0][0] != date.min and when.spans[-1][1] != date.max
    return bounded and not when.part and not when.year


def _without_year(filter: Filter) -> Filter | None:
    if isinstance(filter, DateFilter) and filter.part:
        return periods.every_year(filter.part)
    return None


def _without_month(filter: Filter) -> Filter | None:
    if isinstance(filter, DateFilter) and filter.spans:
        return periods.whole_year(filter.year) if filter.year else filter
    return None


class DateFacet(Facet):
    kind = "date"
    types = (("date", DateFilter),)
    finders = (
        Finder(65, find_vague_dates),
        Finder(66, find_relative_dates),
        Finder(67, find_ends_of_stays),
        Finder(70, find_dates),
    )
    resets = (
        Reset(
            "any time, anytime, any date, any day, whenever, all dates, all time, egal wann,"
            " cualquier fecha",
            "date, dates, time, datum, fecha",
        ),
        Reset(
            "any year, all years, every year, whatever year, across years, jedes jahr,"
            " cualquier año",
            "year",
            reduce=_without_year,
        ),
        Reset("any month, all months, the whole year, all year", "month", reduce=_without_month),
    )
    icon = "date"

    def completed(self, filters: list[Filter]) -> list[Filter]:
        """In "July or August 2019" and "Easter 2020 or 2021", one date completes the other."""
        full = [f for f in filters if isinstance(f, DateFilter) and f.part and f.year]
        if not full:
            return filters
        shared = []
        for filter in filters:
            bare_year = isinstance(filter, DateFilter) and not filter.part
            after = filters.index(filter) > filters.index(full[0])
            completes = after or not bare_year
            shared.append(_dated(full[0], filter, correction=True)[-1] if completes else filter)
        return shared

    def covers(self, outer: Filter, inner: Filter, vocabulary: Vocabulary) -> bool:
        if isinstance(outer, DateFilter) and isinstance(inner, DateFilter):
            return outer.covers(inner)
        return outer == inner

    def without(self, old: Filter, ruled_out: Filter) -> Filter | None:
        """July 2019 and "not 2019" leave July, and "not July" leaves 2019."""
        if not isinstance(ruled_out, DateFilter):
            return None
        if not ruled_out.part:
            return _without_year(old)
        return None if ruled_out.spans else _without_month(old)

    def combine(
        self, current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
    ) -> list[Filter]:
        (olds, others), new = self.split(current), clause.filters
        widens = bool(olds) and (clause.also or clause.otherwise)
        if widens or (len(olds) == 1 and len(new) > 1):
            new = [_dated(olds[-1], one, correction=True)[-1] for one in new]
        if widens:
            return super().combine(current, replace(clause, filters=new), vocabulary, again=again)
        results = [_dated(old, any_of(new), correction=clause.correction) for old in olds]
        narrowed = [result[0] for result in results if len(result) == 2]
        merged = [result[0] for result in results if len(result) == 1]
        return [*others, *narrowed, merged[-1] if merged else any_of(new)]
