"""A message about faces in one spelling, with marks for its photos and its positions."""

import re

from core.search import patterns
from core.search.understanding import act_words
from core.search.understanding.acts import Position
from core.search.understanding.targets import MARK, Marked, numbers_in

_SIDES = {"left": 1, "right": -1}
_SPELLED_OUT = (
    (r"[’‘ʼ`´]", "'"),
    (r"\b(that|it|he|she|who|here|there)'?s\b|(\bone|\d|\bleft|\bright)'s\b", r"\1\2 is"),
    (r"(?<=\w)'s (?=(?:not|my|our|on the|in the|the one)\b)", " is "),
    (r"\b(is|are|was)n'?t\b", r"\1 not"),
    (r"\bain'?t\b", "is not"),
    (r"\b(i)'?m\b", r"\1 am"),
    (r"\b(that|they)'re\b", r"\1 are"),
    (r"\bthat'?d be\b", "that is"),
    (r"^(\d{1,3}) (?=is\b)", r"#\1 "),
    (r"[:;]-?[)D]|[☀-➿️\U0001f300-\U0001faff]", " "),
)


def pattern(name: str) -> re.Pattern[str]:
    return patterns.load("naming")[name]


def spelled_out(message: str) -> str:
    for contraction, whole in _SPELLED_OUT:
        message = re.sub(contraction, whole, message, flags=re.IGNORECASE)
    return " ".join(message.split())


def with_positions(text: str) -> str:
    """ "The one on the right" becomes "⟦-1⟧"."""
    for name in patterns.load("naming").entries("position"):
        text = pattern(f"position.{name}").sub(_position_mark, text)
    return text


def marked(text: str) -> Marked:
    """ "He" and "it" stay as they are, since they point less surely than "this" does."""
    text = re.sub(r"(?i)\bit\b", "i\0t", with_positions(text))
    found = Marked(text)
    found.text = found.text.replace("\0", "")
    # "On the left, that's Mum"
    found.text = re.sub(
        rf"(?i)^((?:\w+,? )?⟦\S+⟧),? (?:{MARK}|it|he|she)(?= is)", r"\1", found.text
    )
    return found


def position_in(text: str | None) -> Position | None:
    found = re.search(r"⟦(-?\d{1,2})⟧", text or "")
    return int(found[1]) if found else None


def without_opening(text: str) -> list[str]:
    """The text, and what is left of it after each of the words that only open it."""
    rests = [text]
    while found := act_words.pattern("words.opening").match(text) or pattern("words.opening").match(
        text
    ):
        rests.append(text := text[found.end() :])
    return rests


def _position_mark(found: re.Match[str]) -> str:
    parts = found.groupdict()
    side = (parts.get("side") or parts.get("bracketed") or "left").lower()
    count = numbers_in(parts["nth"])[0] if parts.get("nth") else 1
    return f"⟦{_SIDES.get(side, 0) * count}⟧"
