"""How what a message says changes the filters in force."""

from collections.abc import Iterator

from core.search.filters import periods
from core.search.filters.base import Filter, Not, alternatives, any_of, negated
from core.search.filters.clauses import Clause
from core.search.filters.message import Message
from core.search.filters.periods import DateFilter
from core.search.filters.places import WithSameDays, inside
from core.search.filters.vocabulary import Vocabulary

_KINDS = (
    "date",
    "year",
    "month",
    "place",
    "folder",
    "camera",
    "person",
    "tag",
    "caption",
    "file",
    "filter",
)
# A photo has one date and one place, but it can have many of these.
_SEVERAL = ("person", "tag", "caption")


def find_resets(message: Message, filters: tuple[Filter, ...]) -> Iterator[tuple[int, int, str]]:
    """For "anywhere" and "forget the date": the tokens, and the kind that they take back."""
    roles = [f"{word} {kind}" for word in ("any", "the") for kind in _KINDS]
    for at in range(len(message)):
        if at in message.claimed or not message.has(at, *roles):
            continue
        if message.has(at, "not") and not message.has(at, "any filter"):
            continue  # "Anywhere but Paris"
        for kind in _KINDS:
            if message.has(at, f"any {kind}"):
                start, end = message.before(at, f"any {kind}"), message.after(at, f"any {kind}")
            elif message.has(at, f"the {kind}"):
                lead = at
                while message.word(lead - 1) in ("the", "all", "that", "about"):
                    lead -= 1
                start, end = message.before(lead, "forget"), message.after(at, f"the {kind}")
                if not message.any_has(start, at, "forget"):
                    continue
            else:
                continue
            idle = kind != "person" and message.has(at, f"any {kind}") and message.alone(start, end)
            if idle or cleared(filters, kind) != filters:
                yield start, end, kind


def cleared(filters: tuple[Filter, ...], kind: str) -> tuple[Filter, ...]:
    if kind not in ("year", "month"):
        return tuple(filter for filter in filters if kind not in (filter.kind, "filter"))
    kept: list[Filter] = []
    for filter in filters:
        if filter.kind != "date":
            kept.append(filter)
        elif isinstance(filter, DateFilter):
            if kind == "year" and filter.part:
                kept.append(periods.every_year(filter.part))
            elif kind == "month" and filter.spans:
                kept.append(periods.whole_year(filter.year) if filter.year else filter)
    return tuple(kept)


def applied(
    filters: tuple[Filter, ...], said: list[Clause], vocabulary: Vocabulary
) -> tuple[Filter, ...]:
    current = list(filters)
    seen: set[str] = set()
    # Wishes come first, so that "not 2019, 2022" can still turn July 2019 into July 2022.
    for clause in sorted(said, key=lambda clause: clause.negative or clause.forget):
        kind = clause.filters[0].kind
        if clause.negative or clause.forget:
            for filter in clause.filters:
                current = _ruled_out(current, filter, vocabulary, forget=clause.forget)
        else:
            current = _wished(current, clause, vocabulary, again=kind in seen)
            seen.add(kind)
    return tuple(dict.fromkeys(current))


def _covers(outer: Filter, inner: Filter, vocabulary: Vocabulary) -> bool:
    if isinstance(inner, WithSameDays):
        inner = inner.place
    if isinstance(outer, DateFilter) and isinstance(inner, DateFilter):
        return outer.covers(inner)
    return outer == inner or inside(inner, outer, vocabulary)


def _ruled_out(
    current: list[Filter], ruled: Filter, vocabulary: Vocabulary, *, forget: bool
) -> list[Filter]:
    kept: list[Filter] = []
    for old in current:
        if forget and old == negated(ruled):
            continue
        options = [o for o in alternatives(old) if not _covers(ruled, o, vocabulary)]
        if options:
            kept.append(any_of(options))
        elif isinstance(old, DateFilter) and isinstance(ruled, DateFilter):
            # July 2019 and "not 2019" leave July, and "not July" leaves 2019.
            if not ruled.part:
                kept += cleared((old,), "year")
            elif not ruled.spans:
                kept += cleared((old,), "month")
    return kept if forget and kept != current else [*kept, negated(ruled)]


def _wished(
    current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
) -> list[Filter]:
    """``again`` says that this message has already set a filter of the same kind."""
    kind = clause.filters[0].kind
    new = _shared_dates(clause.filters) if kind == "date" else clause.filters
    barred = [
        old
        for old in current
        if isinstance(old, Not) and any(_covers(old.inner, one, vocabulary) for one in new)
    ]
    current = [old for old in current if old not in barred]
    olds = [old for old in current if old.kind == kind and not isinstance(old, Not)]
    others = [old for old in current if old not in olds]
    if clause.also and not olds and (barred or kind == "screenshot"):
        return current  # "Include screenshots" lifts a ban and sets none.
    if kind in _SEVERAL:
        new = [any_of(new)] if clause.either else new
        if clause.otherwise and olds:
            return [*others, *olds[:-1], any_of([olds[-1], *new])]
        adds = again or clause.also or clause.together or kind != "person"
        return [*others, *(olds if adds and not clause.correction else ()), *new]
    if olds and (clause.also or clause.otherwise):
        if kind == "date":
            new = [_dated(olds[-1], one, correction=True)[-1] for one in new]
        return [*others, *olds[:-1], any_of([olds[-1], *new])]
    if kind == "date":
        if len(olds) == 1 and len(new) > 1:
            new = [_dated(olds[0], one, correction=True)[-1] for one in new]
        results = [_dated(old, any_of(new), correction=clause.correction) for old in olds]
        kept = [result[0] for result in results if len(result) == 2]
        merged = [result[0] for result in results if len(result) == 1]
        return [*others, *kept, merged[-1] if merged else any_of(new)]
    wish = any_of(new)
    wider = [old for old in olds if all(_narrows(old, one, vocabulary) for one in new)]
    if again and olds and not wider and not clause.correction:
        # "Paris in France" says one place twice, and "from Paris to Rome" names two.
        if kind == "folder":
            return [*current, wish]
        same = _covers(wish, olds[-1], vocabulary)
        return current if same else [*others, *olds[:-1], any_of([olds[-1], wish])]
    return [*others, *wider, wish]


def _narrows(old: Filter, new: Filter, vocabulary: Vocabulary) -> bool:
    return inside(new, old, vocabulary) and not inside(old, new, vocabulary)


def _shared_dates(filters: list[Filter]) -> list[Filter]:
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
    return [old, new] if partly else [new]
