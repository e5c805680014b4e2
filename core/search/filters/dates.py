"""Finds dates in a message, and tells them from "may be" and "number 2019"."""

import re
from collections.abc import Iterator
from datetime import date

from core.search.filters import periods
from core.search.filters.base import Mention
from core.search.filters.date_grammar import DateGrammar, is_month
from core.search.filters.message import Message
from core.search.filters.periods import DateFilter
from core.search.filters.phrases import table
from core.search.filters.vocabulary import Vocabulary

_PREFIXES = {"<": "before", "v": "before", ">": "after", "s": "since", "u": "until"}
_SUFFIXES = {"n": "since", "b": "until", "a": "after", "f": "before"}


def find_dates(
    message: Message, vocabulary: Vocabulary, today: date, day_first: bool | None
) -> Iterator[Mention]:
    grammar = DateGrammar(message, today, day_first)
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
                    note = f"There is no such date as {message.typed(start, stop)}."
                    yield Mention(start, stop, note=note, stand_in="")
            elif verdict := _judge(message, vocabulary, start, stop, letters, meaning):
                yield Mention(start, stop, meaning, soft=verdict == "boost")
            elif len(letters) > 1:
                end = at + 1
        at = end if found else at + 1


def _expression(grammar: DateGrammar, at: int) -> tuple[int, DateFilter | None] | None:
    """A point in time, a range, or all that comes before or after a point."""
    letters, today = grammar.letters + "??", grammar.today
    opener, first = "", grammar.point(at)
    if first is None and (letters[at] in _PREFIXES or letters[at] == "B"):
        opener = letters[at]
        first = grammar.point(at + 1 + (letters[at + 1] in "t-"))
    if first is None or first[1] is None:
        return first
    end, point = first[0], first[1]
    joined = letters[end] in ("&-" if opener == "B" else "-u")
    if joined and (second := grammar.point(end + 1 + (letters[end + 1] == "t"))):
        return second[0], periods.between(point, second[1], today) if second[1] else None
    if opener in _PREFIXES:
        return end, periods.open_ended(_PREFIXES[opener], point, today)
    if letters[end] in _SUFFIXES:
        return end + 1, periods.open_ended(_SUFFIXES[letters[end]], point, today)
    return None if opener else (end, point)


def _judge(
    message: Message, vocabulary: Vocabulary, start: int, end: int, letters: str, when: DateFilter
) -> str | None:
    """Whether the words "filter", "boost" or are no date at all."""
    if message.any_has(start, end, "lookalike"):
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
    if message.has(at - 1, "cue"):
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
