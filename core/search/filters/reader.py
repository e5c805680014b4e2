"""Reads one message: finds what it names, cuts that out, and updates the filters."""

from collections.abc import Iterable
from datetime import date

from core.search.filters import cameras, dates, files, people, places, tags, turns
from core.search.filters.base import Filter, Mention, Not, Reading
from core.search.filters.clauses import Cut, clauses, lead_in, remainder
from core.search.filters.message import Message
from core.search.filters.vocabulary import Vocabulary


def read(
    message: str,
    vocabulary: Vocabulary,
    filters: tuple[Filter, ...] = (),
    *,
    today: date | None = None,
    day_first: bool | None = None,
) -> Reading:
    """``filters`` are those in force. None stands for today, and for the locale's order."""
    said = Message(message)
    current, cuts, notes = _same_days(said, vocabulary, filters)
    for start, end, kind in list(turns.find_resets(said, current)):
        current = turns.cleared(current, kind)
        said.claimed.update(dict.fromkeys(range(start, end), "reset"))
        cuts.append((lead_in(said, start), end, ""))

    mentions = _mentions(said, vocabulary, current, today or date.today(), day_first)
    found = clauses(said, mentions, vocabulary)
    current = turns.applied(current, found, vocabulary)
    cuts += [(clause.start, clause.end, "") for clause in found]
    cuts += _stand_ins(said, mentions)
    boosts = (
        mention.filter
        for mention in mentions
        if mention.soft and mention.filter and not _unwanted(said, mention.start)
    )
    return Reading(
        text=remainder(said, cuts, travelled="place" in said.claimed.values()),
        filters=current,
        added=tuple(filter for filter in current if filter not in filters),
        boosts=tuple(dict.fromkeys(boosts)),
        notes=tuple(dict.fromkeys([*notes, *(m.note for m in mentions if m.note)])),
    )


def _mentions(
    said: Message,
    vocabulary: Vocabulary,
    filters: tuple[Filter, ...],
    today: date,
    day_first: bool | None,
) -> list[Mention]:
    """A word goes to the first finder that wants it, so the most explicit come first."""
    firm: list[Mention] = []
    soft: list[Mention] = []

    def take(mentions: Iterable[Mention]) -> None:
        for mention in mentions:
            if mention.soft:
                soft.append(mention)
            elif mention.start < mention.end and said.free(mention.start, mention.end):
                firm.append(mention)
                kind = mention.filter.kind if mention.filter else "unknown"
                said.claimed.update(dict.fromkeys(range(mention.start, mention.end), kind))

    take(files.find_files(said, vocabulary))
    take(files.find_cued_folders(said, vocabulary))
    take(tags.find_cued_tags(said, vocabulary))
    take(cameras.find_screenshots(said))
    take(places.find_unlocated(said))
    take(people.find_people(said, vocabulary))
    take(dates.find_dates(said, vocabulary, today, day_first))
    take(files.find_sources(said, vocabulary))
    take(places.find_places(said, vocabulary, filters))
    take(cameras.find_cameras(said, vocabulary, filters))
    take(files.find_folders(said, vocabulary))
    take(people.find_strangers(said, vocabulary))
    soft = [mention for mention in soft if said.free(mention.start, mention.end)]
    boosted = {at for mention in soft for at in range(mention.start, mention.end)}
    soft += [m for m in tags.find_passing_words(said, vocabulary) if m.start not in boosted]
    return sorted(firm + soft, key=lambda mention: mention.start)


def _stand_ins(said: Message, mentions: list[Mention]) -> list[Cut]:
    cuts = []
    for mention in mentions:
        if mention.stand_in is not None:
            bare = mention.stand_in or said.possessive(mention.end - 1)
            start = mention.start if bare else lead_in(said, mention.start)
            cuts.append((start, mention.end, mention.stand_in))
    return cuts


def _unwanted(said: Message, start: int) -> bool:
    """The wedding is not lifted by "not the wedding"."""
    return said.any_has(lead_in(said, start), start, "not", "forget") or said.has(start - 1, "no")


def _same_days(
    said: Message, vocabulary: Vocabulary, filters: tuple[Filter, ...]
) -> tuple[tuple[Filter, ...], list[Cut], list[str]]:
    """Takes up the offer to add photos without a location to the place in force."""
    roles = ("unlocated", "same days")
    asked = [at for at in range(len(said)) if said.has(at, *roles)]
    wished = [f for f in filters if f.kind == "place" and not isinstance(f, Not | places.Unlocated)]
    if not asked or not wished:
        return filters, [], []
    start, end = lead_in(said, asked[0]), said.after(asked[-1] + 1, "same days detail")
    if any(
        start <= at < end and not said.has(at, *roles, "same days detail") for at in said.content
    ):
        return filters, [], []
    said.claimed.update(dict.fromkeys(range(start, end), "reset"))
    place = wished[-1].place if isinstance(wished[-1], places.WithSameDays) else wished[-1]
    if said.any_has(start, asked[0], "not", "forget"):
        return tuple(place if f == wished[-1] else f for f in filters), [(start, end, "")], []
    wider = places.with_same_days(place, vocabulary)
    gains = (wider.mask(vocabulary) & ~place.mask(vocabulary)).any()
    notes = [] if gains else ["No photo without a location was taken on those days."]
    return (*(f for f in filters if f not in wished), wider), [(start, end, "")], notes
