"""Finds the words for who else may be in a photo: "Anna alone", "just the two of us"."""

from collections.abc import Iterator

from core.search.filters import kinship
from core.search.filters.base import Mention, Not, Stranger
from core.search.filters.facet import Setting
from core.search.filters.message import Message
from core.search.filters.person_filters import HeadCount, NobodyElse, person_filter
from core.speech import say

_NOBODY_ELSE = NobodyElse("person", "nobody else")
_TWO = HeadCount("person", "2 people", 2)
_ALONE = HeadCount("person", "alone", 1)
_ONLY = ("only", "just")


def find_company(message: Message, setting: Setting) -> Iterator[Mention]:
    named = {at for at, kind in message.claimed.items() if kind == "person"}
    count = sum(at - 1 not in named for at in named) or sum(
        each.kind == "person" and not isinstance(each, Not | NobodyElse | HeadCount)
        for each in setting.filters
    )
    for start, end in message.runs("pair"):
        yield from _pair(message, setting, start, end, count)
    if not count:
        return
    for start, end in _alone(message, named):
        if message.word(start - 1) == "not" and message.has(start, "unaccompanied"):
            yield Mention(start - 1, end, _ALONE, negative=True)
        elif not message.has(start - 1, "not", "forget") and not message.has(start, "forget"):
            yield Mention(start, end, _NOBODY_ELSE)


def _alone(message: Message, named: set[int]) -> Iterator[tuple[int, int]]:
    for start, end in message.runs("unaccompanied"):
        start -= message.word(start - 1) in ("her", "him", "she", "he")
        # While Anna is sought, "a tree alone in a field" is still about the tree.
        if named or message.alone(start, end):
            yield start, end
    for start, end in message.runs("solely"):
        if end in named and message.word(start) in ("no", "nobody"):
            yield start, end
    for at, word in enumerate(message.words):
        if word in _ONLY and (at + 1 in named or (at - 1 in named and message.mark(at + 1))):
            yield at, at + 1
        elif word in _ONLY and message.word(at + 1) in ("her", "him") and message.closed(at + 2):
            yield at, at + 2


def _pair(
    message: Message, setting: Setting, start: int, end: int, count: int
) -> Iterator[Mention]:
    """``count`` people are sought already. Unless they are two, the user is one of "us"."""
    if not message.opened(start) or message.has(start - 1, "not", "forget"):
        return
    only = message.word(start - 1) in _ONLY
    ours = not {"us", "we"}.isdisjoint(message.words[start:end])
    me = setting.vocabulary.people.entries.get(kinship.ME)
    if ours and me and count < 2:
        yield Mention(start - only, end - 1, _TWO)
        yield Mention(end - 1, end, person_filter(me))
    elif count:
        yield Mention(start - only, end, _TWO)
    elif ours and (only or message.alone(start, end)):
        note = say("I don't know you yet, so I searched by appearance instead.")
        yield Mention(start, end, note=note, stranger=Stranger(relation=kinship.ME))
