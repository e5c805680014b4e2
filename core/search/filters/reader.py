"""Reads one message: finds what it names, cuts that out, and updates the filters."""

from datetime import date

from core.library.store.photo import Photo
from core.search.filters import boosts, resets, turns
from core.search.filters.base import Cut, Filter, Mention, Reading
from core.search.filters.clauses import clauses, remainder
from core.search.filters.facet import Setting
from core.search.filters.facets import FACETS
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
    current = filters
    cuts: list[Cut] = []
    notes: list[str] = []
    for facet in FACETS:
        current, more_cuts, more_notes = facet.amend(message, vocabulary, current)
        cuts += more_cuts
        notes += more_notes
    current, more_cuts = resets.take_back(message, current)
    cuts += more_cuts

    mentions = _mentions(
        message, Setting(vocabulary, current, today or date.today(), day_first, anchor)
    )
    found = clauses(message, mentions, vocabulary)
    current = turns.applied(current, found, vocabulary)
    cuts += [(clause.start, clause.end, "") for clause in found]
    cuts += _stand_ins(message, mentions)
    preferred = (
        mention.filter
        for mention in mentions
        if mention.soft and mention.filter and not _unwanted(message, mention.start)
    )
    return Reading(
        text=remainder(message, cuts, travelled="place" in message.claimed.values()),
        filters=current,
        added=tuple(filter for filter in current if filter not in filters),
        boosts=tuple(dict.fromkeys(preferred)),
        notes=tuple(dict.fromkeys([*notes, *(m.note for m in mentions if m.note)])),
        guesses=guesses,
    )


def _mentions(message: Message, setting: Setting) -> list[Mention]:
    firm: list[Mention] = []
    soft: list[Mention] = []
    finders = [finder for facet in FACETS for finder in facet.finders]
    for finder in sorted(finders, key=lambda finder: finder.precedence):
        for mention in finder.find(message, setting):
            if mention.soft:
                soft.append(mention)
            elif mention.start < mention.end and message.free(mention.start, mention.end):
                firm.append(mention)
                kind = mention.filter.kind if mention.filter else "unknown"
                message.claim(mention.start, mention.end, kind)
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
