"""Says how words were read when they could mean something else, and offers the other reading."""

import re

from core.search.filters.base import Mention
from core.search.filters.date_terms import terms_of
from core.search.filters.facet import Setting
from core.search.filters.labels import label
from core.search.filters.message import Message
from core.speech import say


def remarks(
    message: Message, mentions: list[Mention], mended: list[int], setting: Setting
) -> tuple[str, ...]:
    said = []
    for mention in mentions:
        if mention.filter is None or mention.soft:
            continue
        words, reading = message.typed(mention.start, mention.end), label(mention.filter)
        if mention.filter.kind == "date" and (left := _left_beside(message, mention, setting)):
            said.append(
                say(
                    "I read the date as {reading}, and did not take “{words}” as a part of it.",
                    reading=reading,
                    words=left.lstrip(", "),
                )
            )
        elif mention.remarked or any(mention.start <= at < mention.end for at in mended):
            said.append(say("I read “{words}” as {reading}.", words=words, reading=reading))
    return tuple(dict.fromkeys(said))


def other_readings(message: Message, mentions: list[Mention]) -> tuple[str, ...]:
    """Messages that put the other reading in the place of the one that was taken."""
    return tuple(
        label(mention.other)
        for mention in mentions
        if mention.other
        and not message.any_has(message.lead_in(mention.start), mention.start, "not")
    )


def _left_beside(message: Message, mention: Mention, setting: Setting) -> str:
    """Words of the calendar that touch a date, and that no finder wanted."""
    terms = terms_of(message, setting.today)
    before = [term for term in terms if term.end <= mention.start]
    after = [term for term in terms if term.start >= mention.end]
    if found := re.search("[NOKymwk<>ugq]+[-/&|o]?t?$", "".join(t.letter for t in before)):
        start, end = before[found.start()].start, before[-1].end
        # "A busy week in 2019" and "number 7 in 2019" describe.
        if message.opened(start) and message.word(end - 1) != "in" and _counts(message, start, end):
            return message.typed(start, end)
    if found := re.match("[-/&|,]?t?[NO]+", "".join(t.letter for t in after)):
        start, end = after[0].start, after[found.end() - 1].end
        if message.closed(end):
            return message.typed(start, end)
    return ""


def _counts(message: Message, start: int, end: int) -> bool:
    """As the "year" of "the year 2019" does not."""
    return any(start <= at < end for at in message.content)
