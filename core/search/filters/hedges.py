"""Hedged mentions, such as "I think it was Rome", and how they change what is in force."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from core.search.filters import turns
from core.search.filters.base import Clause, Cut, Filter, Mention, Not, alternatives, any_of
from core.search.filters.facets import facet_of
from core.search.filters.message import Message
from core.search.filters.vocabulary import Vocabulary

Filters = tuple[Filter, ...]


def hedged_season(message: Message, mention: Mention) -> bool:
    """Winter may be what a photo shows, but "probably in winter" says when it was taken."""
    dated = mention.filter is not None and mention.filter.kind == "date"
    return dated and message.hedged(mention.start, mention.end)


def mark_hedged(message: Message, clauses: list[Clause]) -> list[Cut]:
    """Marks the clauses that a hedge is about, and gives the words of those hedges."""
    cuts = []
    for start, end in message.runs("hedge", "late hedge", "blank"):
        if _about_a_gap(message, start, end):
            cuts += [_with_filler(message, start, end)] if clauses else []
        elif hedged := _scope(message, clauses, start, end):
            for clause in hedged:
                clause.hedged = True
            cuts.append(_with_filler(message, start, end))
    return cuts


def _about_a_gap(message: Message, start: int, end: int) -> bool:
    """As in "Rome, not sure when", which has no doubt of Rome."""
    if not message.has(end - 1, "blank"):
        return False
    while message.word(end) in ("about", "of", "the", "exactly"):
        end += 1
    return message.has(end, "gap") or not message.any_has(start, end, "hedge")


def _scope(message: Message, clauses: list[Clause], start: int, end: int) -> list[Clause]:
    if inside := [c for c in clauses if c.named.start <= start < c.named.stop]:
        return inside if message.has(start, "hedge") else []  # "2019 or maybe 2020"
    earlier = [c for c in clauses if c.named.stop <= start]
    later = [c for c in clauses if c.named.start >= end and message.any_has(start, end, "hedge")]
    behind = range(earlier[-1].named.stop if earlier else 0, start)
    ahead = range(end, later[0].named.start if later else len(message))
    follows = bool(earlier) and all(map(message.filler, behind))
    leads = bool(later) and all(map(message.filler, ahead))
    reaches = bool(later) and (leads or message.any_has(start, end, "wide hedge"))
    if reaches and _unbroken(message, ahead) and (leads or not follows or _paused(message, behind)):
        return list(_along(message, later))
    # "Rome, but not sure" doubts Rome, while "Rome, maybe a dog" does not.
    next_word = next((at for at in ahead if message.mark(at) or not message.filler(at)), ahead.stop)
    trails = message.mark(next_word) or message.has(end, "cue", "preposition", "but")
    if follows and trails and not (leads and message.any_has(end, ahead.stop, "but")):
        adjacent = [c for c in earlier if c.named.stop == earlier[-1].named.start]
        return [*adjacent, earlier[-1]]
    full_stop = "." in message.words[end : ahead.stop] and start > 0
    if leads and not (full_stop or message.any_has(end, ahead.stop, "sure")):
        return list(_along(message, later))
    return []


def _paused(message: Message, gap: range) -> bool:
    return any(map(message.mark, gap))


def _unbroken(message: Message, gap: range) -> bool:
    return not (_paused(message, gap) or message.any_has(gap.start, gap.stop, "but", "sure"))


def _along(message: Message, clauses: list[Clause]) -> Iterator[Clause]:
    """The first, and those said in the same breath: "I think it was Rome in 2019"."""
    yield clauses[0]
    for previous, clause in pairwise(clauses):
        gap = range(previous.named.stop, clause.named.start)
        if clause.negative or not (all(map(message.filler, gap)) and _unbroken(message, gap)):
            return
        yield clause


def _with_filler(message: Message, start: int, end: int) -> Cut:
    def idle(at: int) -> bool:
        return not message.mark(at) and message.filler(at) and at not in message.claimed

    first, last = start, end
    while idle(first - 1):
        first -= 1
    while idle(last) and not message.has(last, "the", "indefinite", "company", "not"):
        last += 1
    opens = message.mark(first - 1) or first - 1 in message.claimed
    return first if opens else message.before(start, "but", "and"), last, ""


def applied(
    filters: Filters, guesses: Filters, clauses: list[Clause], vocabulary: Vocabulary
) -> tuple[Filters, Filters]:
    """The filters and the guesses in force after a message's clauses."""
    firm, hedged = [], []
    for clause in clauses:
        facet = facet_of(clause.filters[0])
        guessed = facet.split(list(guesses))[0] and not facet.split(list(filters))[0]
        # After "maybe Rome", "or Paris" is no surer.
        if not clause.forget and (clause.hedged or (guessed and clause.otherwise)):
            hedged.append(clause)
            continue
        left = _after_firm(guesses, clause, vocabulary)
        if not (clause.forget and left != guesses):
            firm.append(clause)
        guesses = left
    after = turns.applied(filters, firm, vocabulary)
    said = [f for f in after if any(f.kind == c.filters[0].kind and not c.negative for c in firm)]
    for clause in hedged:
        if clause.negative:
            after = _after_firm(after, clause, vocabulary)
            guesses = turns.applied(guesses, [clause], vocabulary)
        else:
            after, guesses = _after_guess(after, guesses, clause, said, vocabulary)
    return after, guesses


def _after_firm(old: Filters, clause: Clause, vocabulary: Vocabulary) -> Filters:
    """Those of ``old`` that the clause does not take back."""
    facet = facet_of(clause.filters[0])
    if clause.negative or clause.forget:
        left = turns.applied(old, [clause], vocabulary)
        return tuple(f for f in left if f in old or not isinstance(f, Not))
    if facet.several and (clause.also or clause.together):
        return tuple(f for f in old if f not in clause.filters)
    return tuple(f for f in old if f.kind != facet.kind)


def _after_guess(
    filters: Filters, guesses: Filters, clause: Clause, said: list[Filter], vocabulary: Vocabulary
) -> tuple[Filters, Filters]:
    """``said`` are the filters that the same message gave without a hedge."""
    facet = facet_of(clause.filters[0])
    if rivals := facet.split(said)[0]:
        # "2019, maybe 2020" offers both, while "Anna and maybe Ben" is sure of Anna.
        wish = any_of(turns.applied(tuple(rivals), [clause], vocabulary)[-1:])
        if facet.several:
            clause = replace(clause, also=True)
        elif not any(_wider(rival, wish, vocabulary) for rival in rivals):
            clause = replace(clause, also=True, correction=False)
    merged = turns.applied(filters + guesses, [clause], vocabulary)
    new = [f for f in merged if f not in filters + guesses or f in clause.filters]
    # "In 2019" still holds after "maybe July".
    holding = (
        old
        for old in filters
        if old not in new and (old in merged or any(_wider(old, f, vocabulary) for f in new))
    )
    others = (g for g in guesses if g in merged and (g.kind != facet.kind or facet.several))
    return tuple(holding), tuple(dict.fromkeys([*others, *new]))


def _wider(old: Filter, guess: Filter, vocabulary: Vocabulary) -> bool:
    covers = facet_of(old).covers
    return old.kind == guess.kind and all(
        covers(old, option, vocabulary) and not covers(option, old, vocabulary)
        for option in alternatives(guess)
    )
