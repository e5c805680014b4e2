"""Reads one message: finds what it names, cuts that out, and updates the filters."""

from dataclasses import replace
from datetime import date

from core.library.store.photo import Photo
from core.search.filters import anchors, boosts, hedges, remarks, resets, typos
from core.search.filters.base import Clause, Cut, Filter, Mention, Reading
from core.search.filters.clauses import clauses, remainder
from core.search.filters.facet import Setting
from core.search.filters.facets import FACETS
from core.search.filters.facets.text import is_written
from core.search.filters.message import Message
from core.search.filters.vocabulary import Vocabulary


def read(
    text: str,
    vocabulary: Vocabulary,
    filters: tuple[Filter, ...] = (),
    *,
    guesses: tuple[Filter, ...] = (),
    anchor: Photo | None = None,
    today: date | None = None,
    day_first: bool | None = None,
) -> Reading:
    """``filters`` and ``guesses`` are those in force; ``anchor`` is the photo being talked about.

    None stands for today, and for the locale's order of day and month.
    """
    message = Message(text)
    setting = Setting(vocabulary, filters, today or date.today(), day_first)
    mended = typos.mend(message, vocabulary)
    from_anchor = anchors.find_anchored(message, setting, anchor)
    for mention in from_anchor:
        _claim(message, mention)
    current = filters
    cuts: list[Cut] = []
    notes: list[str] = []
    for facet in FACETS:
        current, more_cuts, more_notes = facet.amend(message, vocabulary, current)
        cuts += more_cuts
        notes += more_notes
    current, guesses, more_cuts = resets.take_back(message, current, guesses)
    cuts += more_cuts

    mentions = _mentions(message, replace(setting, filters=current + guesses), from_anchor)
    found = clauses(message, mentions, vocabulary)
    cuts += hedges.mark_hedged(message, found)
    if anchored := _starts_afresh(from_anchor, found):
        # After "same place", "other years" means other years there.
        there = all(m.negative and m.filter and m.filter.kind == "date" for m in from_anchor)
        current, guesses = tuple(f for f in current if there and f.kind == "place"), ()
    current, guesses = hedges.applied(current, guesses, found, vocabulary)
    cuts += [(clause.start, clause.end, "") for clause in found]
    cuts += _stand_ins(message, mentions)
    preferred = (
        mention.filter
        for mention in mentions
        if mention.soft and mention.filter and not _unwanted(message, mention.start)
    )
    idle = ["outing"] if found or from_anchor else []
    idle += ["besides"] if from_anchor else []
    idle += ["journey"] if {"place", "event"} & {*message.claimed.values()} else []
    return Reading(
        text=remainder(message, cuts, idle),
        filters=current,
        added=tuple(filter for filter in current if filter not in filters),
        boosts=tuple(dict.fromkeys(preferred)),
        notes=tuple(dict.fromkeys([*notes, *(m.note for m in mentions if m.note)])),
        guesses=guesses,
        anchored=anchored,
        strangers=tuple(mention.stranger for mention in mentions if mention.stranger),
        remarks=remarks.remarks(message, mentions, mended, setting),
        other_readings=remarks.other_readings(message, mentions),
    )


def _starts_afresh(from_anchor: list[Mention], found: list[Clause]) -> bool:
    """Saying "same day" does, while "not that day" and "maybe that day" add to the search."""
    return any(
        mention.anchored and mention.start in clause.named and clause.negative == mention.negative
        for mention in from_anchor
        for clause in found
        if not (clause.forget or clause.hedged)
    )


def _claim(message: Message, mention: Mention) -> None:
    message.claim(mention.start, mention.end, mention.filter.kind if mention.filter else "unknown")


def _mentions(message: Message, setting: Setting, known: list[Mention]) -> list[Mention]:
    firm = list(known)
    soft: list[Mention] = []
    finders = [finder for facet in FACETS for finder in facet.finders]
    for finder in sorted(finders, key=lambda finder: finder.precedence):
        for mention in finder.find(message, setting):
            if mention.soft and hedges.hedged_season(message, mention):
                mention = replace(mention, soft=False)
            if mention.soft:
                soft.append(mention)
            elif mention.start < mention.end and message.free(mention.start, mention.end):
                if is_written(message, mention, setting.vocabulary):
                    continue
                firm.append(mention)
                _claim(message, mention)
    soft = [mention for mention in soft if message.free(mention.start, mention.end)]
    boosted = {at for mention in soft for at in range(mention.start, mention.end)}
    passing = boosts.find_passing_words(message, setting.vocabulary)
    soft += [m for m in passing if m.start not in boosted]
    return sorted(firm + soft, key=lambda mention: mention.start)


def _stand_ins(message: Message, mentions: list[Mention]) -> list[Cut]:
    cuts = []
    for mention in mentions:
        if mention.stand_in is not None:
            bare = mention.stand_in or message.possessive(mention.end - 1)
            start = mention.start if bare else message.lead_in(mention.start)
            cuts.append((start, mention.end, mention.stand_in))
    return cuts


def _unwanted(message: Message, start: int) -> bool:
    """The wedding is not lifted by "not the wedding"."""
    return message.any_has(message.lead_in(start), start, "not", "forget") or message.has(
        start - 1, "no"
    )
