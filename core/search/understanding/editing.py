"""Takes words out of a description, or puts others in their place."""

import re

from core.search import words

_TOKEN = re.compile(r"[^\s,]+|,")
# As in "a black and white dog", where "a black dog" is meant.
_MOST_BETWEEN = 2


def holds(description: str, phrase: str) -> bool:
    """Whether the phrase's words stand together in the description."""
    stems = words.content(phrase)
    parts = tokens(description)
    return any(
        stems <= words.content(" ".join(parts[start:end])) for start, end in _spans(parts, stems)
    )


def cut(description: str, unwanted: str) -> str:
    """Removes the words, with the article or preposition that led up to them."""
    stems, parts = words.content(unwanted), tokens(description)
    left: list[str] = []
    for token, following in zip(parts, [*parts[1:], ","], strict=False):
        if not words.content(token) & stems:
            left.append(token)
        elif not _modifies(token, following):
            del left[phrase_start(left, len(left)) :]
    return _text(left)


def swapped(description: str, old: str, new: str) -> str:
    """With "a boy" for "a girl", "a little girl on a swing" is "a little boy on a swing"."""
    parts, stems = tokens(description), words.content(old)
    start, end = max(
        _spans(parts, stems), key=lambda s: len(stems & words.content(" ".join(parts[slice(*s)])))
    )
    fresh = tokens(re.sub(r"(?i) ones?$", "", new))
    if _is(fresh[0], "preposition") or words.opposite(new):
        # A place brings its own preposition; a state such as "indoors" needs none.
        lead = phrase_start(parts, start)
        start = lead if _is(parts[lead], "preposition") else start
    elif _is(fresh[0], "determiner") and start:
        del fresh[0]
    # The new words may repeat their neighbours: "a blue coat" for "red" in "a red coat".
    repeated = words.content(new)
    while start and words.content(parts[start - 1]) & repeated:
        start -= 1
    while end < len(parts) and words.content(parts[end]) & repeated:
        end += 1
    if start and fresh and parts[start - 1].lower() in ("a", "an"):
        parts[start - 1] = "an" if fresh[0][0].lower() in "aeiou" else "a"
    return _text([*parts[:start], *fresh, *parts[end:]])


def tokens(text: str) -> list[str]:
    """Words as they were written, and commas."""
    return _TOKEN.findall(text)


def phrase_start(parts: list[str], noun: int) -> int:
    """Where "on a red" starts, given the position of "sofa"."""
    start = noun
    for classes in (("adjective",), ("determiner",), ("preposition", "worn")):
        while start and any(_is(parts[start - 1], name) for name in classes):
            start -= 1
    return start - 1 if start and parts[start - 1].lower() in ("and", "of") else start


def _modifies(token: str, following: str) -> bool:
    """Whether the phrase goes on after the word, as it does after "red" in "a red coat"."""
    describes = _is(token, "adjective") or token.endswith("y")
    goes_on = words.content(following) and not following.endswith("ing")
    return bool(describes and goes_on and not _is(following, "preposition"))


def _spans(parts: list[str], stems: set[str]) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for position, token in enumerate(parts):
        if words.content(token) & stems:
            near = spans and position - spans[-1][1] <= _MOST_BETWEEN
            spans.append((spans.pop()[0] if near else position, position + 1))
    return spans


def _is(token: str, word_class: str) -> bool:
    return token.lower() in words.of_class(word_class)


def _text(parts: list[str]) -> str:
    clauses = (clause.strip() for clause in " ".join(parts).split(","))
    return ", ".join(re.sub(r"(?i)^and ", "", c) for c in clauses if words.content(c))
