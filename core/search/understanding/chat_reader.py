"""Recognises small talk, and calls for help."""

import re

import resources
from core.search import words
from core.search.understanding.act_words import (
    entries,
    pattern,
)
from core.search.understanding.acts import Chat


def addressed(text: str) -> Chat | None:
    """A question about the app, or to it."""
    quotation = pattern("words.quoting").search(text)
    spoken = text[: quotation.start()] if quotation else text
    return next((Chat(topic) for topic, each in entries("chat") if each.search(spoken)), None)


def remark(text: str) -> Chat | None:
    """It may go on in any words, as in "thanks, Mum will love it"."""
    rest = pattern("aside.rambling").sub(" ", text)
    allowed = resources.words("small_talk") | resources.words("stop_words")
    if not set(words.words(rest)) <= allowed or pattern("aside.request").search(rest):
        return None
    if re.match(r"(?i)(?:an?|the|some) (?!best|million|big thank)", text):
        return None  # "A perfect day" is a description.
    topic = next((topic for topic, each in entries("remark") if each.search(text)), None)
    return Chat(topic or "praise") if topic or rest != text else None
