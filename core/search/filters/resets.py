"""Finds the words that take filters back, such as "anywhere" and "forget the date"."""

from collections.abc import Iterator

from core.search.filters.base import Cut, Filter
from core.search.filters.facet import Reset
from core.search.filters.facets import FACETS
from core.search.filters.message import Message

_EVERYTHING = Reset("no filters, no filter, without filters, whole library", "filters, filter")
# "Not in any album" asks for something.
_NOT_IN = ("not in", "t in", "yet in")


def take_back(
    message: Message, filters: tuple[Filter, ...], guesses: tuple[Filter, ...]
) -> tuple[tuple[Filter, ...], tuple[Filter, ...], list[Cut]]:
    """The filters and guesses that stay in force, and the words that took the others back."""
    cuts = []
    for start, end, kind, reset in list(_find(message, filters + guesses)):
        filters, guesses = _cleared(filters, kind, reset), _cleared(guesses, kind, reset)
        message.claim(start, end, "reset")
        cuts.append((message.lead_in(start), end, ""))
    return filters, guesses, cuts


def _find(
    message: Message, filters: tuple[Filter, ...]
) -> Iterator[tuple[int, int, str | None, Reset]]:
    """The tokens of each reset, and the kind that it takes back; None stands for every kind."""
    resets = [(facet.kind, reset) for facet in FACETS for reset in facet.resets]
    candidates = [
        (kind, reset, message.covered_by(reset.alone), message.covered_by(reset.after_forget))
        for kind, reset in [*resets, (None, _EVERYTHING)]
    ]
    everything = message.covered_by(_EVERYTHING.alone)
    for at in range(len(message)):
        if at in message.claimed or (message.has(at, "not") and at not in everything):
            continue  # "Anywhere but Paris"
        for kind, reset, alone, named in candidates:
            if at in alone:
                start, end = _run(alone, at)
                if message.word(start - 1) == "without" or message.key(start - 2, start) in _NOT_IN:
                    continue
            elif at in named:
                lead = at
                while message.word(lead - 1) in ("the", "all", "that", "about"):
                    lead -= 1
                start, end = message.before(lead, "forget"), _run(named, at)[1]
                if not message.any_has(start, at, "forget"):
                    continue
            else:
                continue
            idle = at in alone and not reset.descriptive and message.alone(start, end)
            if idle or _cleared(filters, kind, reset) != filters:
                yield start, end, kind, reset


def _run(positions: set[int], at: int) -> tuple[int, int]:
    start = end = at
    while start - 1 in positions:
        start -= 1
    while end in positions:
        end += 1
    return start, end


def _cleared(filters: tuple[Filter, ...], kind: str | None, reset: Reset) -> tuple[Filter, ...]:
    left = (reset.reduce(old) if kind in (old.kind, None) else old for old in filters)
    return tuple(filter(None, left))
