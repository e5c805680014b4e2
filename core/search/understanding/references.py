"""Finds the photos on screen that a message points at: "#3", "like 2 and 5", "not that one"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from core.errors import RequestError
from core.search import patterns, words
from core.search.ranking.results import Result
from core.search.understanding import cues
from core.search.understanding.request import Request
from core.speech import say


@cache
def _ordinals() -> list[str]:
    return re.findall(r"[a-z]{5,}", patterns.load("references")["ordinal"].pattern)


def resolve(request: Request, shown: Sequence[Result]) -> Request:
    """Moves the photos that the message points at into ``like`` and ``unlike``.

    Where it borrows from several, the message calls them "the first photo" and so on, in the
    order of ``like``, which is the order in which the model sees them.
    """
    like, unlike = list(request.like), list(request.unlike)

    def meant(mention: re.Match[str]) -> list[str]:
        numbers = [
            int(found[0]) if found[0].isdigit() else _ordinals().index(found[0]) + 1
            for found in re.finditer(rf"\d+|{'|'.join(_ordinals())}", mention["which"].lower())
        ]
        if not numbers and (request.like or request.selected):
            return list(request.like) or [str(request.selected)]
        for number in numbers:
            if not 1 <= number <= len(shown):
                raise RequestError(
                    say(
                        "there is no photo {number} among the {count} results",
                        number=number,
                        count=len(shown),
                    )
                )
        return [shown[number - 1].example for number in numbers or [1]]

    def take(into: list[str], mention: re.Match[str]) -> str:
        into.extend(path for path in meant(mention) if path not in into)
        return " "

    def borrow(mention: re.Match[str]) -> str:
        take(like, mention)
        index = min(like.index(meant(mention)[0]), len(_ordinals()) - 1)
        # The marks keep the pattern for liked photos from finding these words again.
        return f"from the\0{_ordinals()[index]}\0photo"

    if not (shown or request.like or request.selected) or cues.restart(request.say, certain=True):
        return request
    # With several photos attached, "the first photo" already means the first of those.
    if len(request.like) > 1:
        return request
    found = patterns.load("references")
    text = found["disliked"].sub(lambda mention: take(unlike, mention), request.say)
    text = found["borrowed"].sub(borrow, text)
    several = len(like) > len(request.like)
    text = found["liked"].sub(borrow if several else lambda m: take(like, m), text)
    if text == request.say:
        return request
    text = cues.tidy(" ".join(text.replace("\0", " ").split()))
    if len(like) == 1:
        text = without_mentions(text)
    has_content = words.content(text) or cues.find("nobody", text)
    return replace(request, say=text if has_content else "", like=tuple(like), unlike=tuple(unlike))


def without_mentions(text: str) -> str:
    """What is left for the encoder, which cannot follow "from the second photo"."""
    certain = patterns.load("references")["certain"].pattern
    return " ".join(re.sub(rf"(?:\b(?:from|in|of) )?{certain}", " ", text).split())
