"""How the clauses of a message change the filters in force."""

from dataclasses import replace

from core.search.filters.base import Clause, Filter, Not, alternatives, any_of
from core.search.filters.facets import facet_of
from core.search.filters.vocabulary import Vocabulary


def applied(
    filters: tuple[Filter, ...], clauses: list[Clause], vocabulary: Vocabulary
) -> tuple[Filter, ...]:
    current = list(filters)
    seen: set[str] = set()
    # Wishes come first, so that "not 2019, 2022" can still turn July 2019 into July 2022.
    for clause in sorted(clauses, key=lambda clause: clause.negative or clause.forget):
        kind = clause.filters[0].kind
        if clause.negative or clause.forget:
            for filter in clause.filters:
                current = _ruled_out(current, filter, vocabulary, forget=clause.forget)
        else:
            current = _wished(current, clause, vocabulary, again=kind in seen)
            seen.add(kind)
    return tuple(dict.fromkeys(current))


def _negated(inner: Filter) -> Not:
    return Not(inner.kind, f"{facet_of(inner).negation} {inner.label}", inner)


def _ruled_out(
    current: list[Filter], ruled: Filter, vocabulary: Vocabulary, *, forget: bool
) -> list[Filter]:
    facet = facet_of(ruled)
    remaining: list[Filter] = []
    for old in current:
        if forget and old == _negated(ruled):
            continue
        if options := [o for o in alternatives(old) if not facet.covers(ruled, o, vocabulary)]:
            remaining.append(any_of(options))
        elif rest := facet.without(old, ruled):
            remaining.append(rest)
    return remaining if forget and remaining != current else [*remaining, _negated(ruled)]


def _wished(
    current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
) -> list[Filter]:
    facet = facet_of(clause.filters[0])
    clause = replace(clause, filters=facet.completed(clause.filters))
    bans = [
        old
        for old in current
        if isinstance(old, Not)
        and any(facet.covers(old.inner, new, vocabulary) for new in clause.filters)
    ]
    current = [old for old in current if old not in bans]
    if clause.also and bans and not (facet.records_inclusion or facet.split(current)[0]):
        return current  # After "not Paris", "include Paris" lifts the ban and sets nothing.
    return facet.combine(current, clause, vocabulary, again=again)
