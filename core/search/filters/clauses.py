"""Groups mentions with the words that connect, negate or correct them, and cuts them out."""

import re

from core.search.filters.base import Clause, Cut, Filter, Mention
from core.search.filters.facets import facet_of
from core.search.filters.message import Message
from core.search.filters.vocabulary import Vocabulary


def clauses(message: Message, mentions: list[Mention], vocabulary: Vocabulary) -> list[Clause]:
    found: list[Clause] = []
    for mention in mentions:
        if mention.filter is None or mention.soft:
            continue
        if not (found and _joins(message, found[-1], mention, mention.filter, vocabulary)):
            found.append(_opening(message, mention, mention.filter))
    for clause, following in zip(found, [*found[1:], None], strict=False):
        _close(message, clause, following.start if following else len(message))
    return found


def _joins(
    message: Message, clause: Clause, mention: Mention, filter: Filter, vocabulary: Vocabulary
) -> bool:
    gap = range(clause.end, mention.start)
    if filter.kind != clause.filters[-1].kind or not all(map(message.filler, gap)):
        return False
    if mention.negative:
        return False
    facet, words = facet_of(filter), [message.word(at) for at in gap]
    if words in ([], [","]) and (both := facet.qualified(clause.filters[-1], filter, vocabulary)):
        clause.filters[-1], clause.end = both, mention.end
        clause.named = range(clause.named.start, mention.end)
        return True
    either = message.any_has(gap.start, gap.stop, "or") or words == ["/"]
    turning = any(
        message.has(at, "not", "but", "correction") and not message.has(at, "or") for at in gap
    )
    # "Anna and maybe Ben" is sure of Anna.
    turning = turning or (not either and message.any_has(gap.start, gap.stop, "hedge"))
    # "Not Paris, Rome" corrects, while "not Paris, Rome or Nice" lists.
    comma = words == [","] and (not clause.negative or message.has(mention.end, "or"))
    together = facet.lists_without_and and not clause.negative and not gap
    if turning or not (either or comma or together or message.any_has(gap.start, gap.stop, "and")):
        return False
    clause.filters.append(filter)
    clause.end, clause.either = mention.end, clause.either or either
    clause.named = range(clause.named.start, mention.end)
    return True


def _opening(message: Message, mention: Mention, filter: Filter) -> Clause:
    facet, start = facet_of(filter), message.lead_in(mention.start)

    def said(*roles: str) -> bool:
        return message.any_has(start, mention.start, *roles)

    # Only what follows the last "but" counts: "not sure but Paris".
    turn = max(
        (
            at
            for at in range(start, mention.start)
            if message.has(at, "but") and not message.has(at, "not")
        ),
        default=start,
    )
    negative = any(
        message.has(at, "not") or message.negating_no(at, mention.start)
        for at in range(turn, mention.start)
    )
    previous = message.before(mention.start, "the") - 1
    if message.has(previous, *facet.negating_roles):
        start, negative = message.lead_in(previous), True
    return Clause(
        start,
        mention.end,
        [filter],
        range(mention.start, mention.end),
        negative=negative or mention.negative,
        forget=said("forget") and not said("unsure"),
        also=said("also") or (message.has(0, "and") and start == 0 and facet.and_widens),
        otherwise=said("or"),
        together=said("with"),
        correction=message.any_has(max(start - 3, 0), mention.start, "correction"),
    )


def _close(message: Message, clause: Clause, limit: int) -> None:
    clause.end += clause.end < limit and message.possessive(clause.end)
    end = clause.end
    while end < limit and not message.mark(end) and message.filler(end):
        end += 1
    if end < limit and not message.mark(end):
        # A description follows, and its "with" or "not" belongs to it.
        end = clause.end
        while end < limit and message.has(end, "photos", "taken", "particle"):
            end += 1
        if message.word(end) == "of" and (end > clause.end or facet_of(clause.filters[0]).takes_of):
            end += 1
    elif limit == len(message) and not message.has(clause.end, "or", "but", "and"):
        clause.negative |= message.any_has(clause.end, end, "not")  # "Paris wasn't it"
    clause.also |= message.any_has(clause.end, end, "also")
    clause.correction |= message.any_has(clause.end, end, "correction")
    clause.end = end


def remainder(message: Message, cuts: list[Cut], idle: list[str]) -> str:
    """The message without the cuts; nothing if all that is left has ``idle`` roles."""
    if not cuts:
        return message.text
    gone = {at for start, end, _ in cuts for at in range(start, end)}
    left = [at for at in message.content if at not in gone]
    if all(message.has(at, *idle) for at in left):
        return next((words for _, _, words in cuts if words), "")
    pieces, position = [], 0
    for start, end, words in sorted(cuts):
        pieces += [message.text[position : max(position, message.spans[start][0])], words]
        position = max(position, message.spans[end - 1][1])
    text = " ".join(" ".join([*pieces, message.text[position:]]).split())
    text = re.sub(r"""\(\s*\)|"\s+"|“\s*”""", "", text)
    text = re.sub(r"\s+([,.;:!?])", r"\1", text)
    text = re.sub(r"[,;]+([,.;!?])", r"\1", text)
    return text.lstrip(" ,.;:!?，。、-–").rstrip(" ,;:，、-–")
