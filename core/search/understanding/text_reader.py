"""Reads a question about the words in a photo, and sets aside the words that a search demands."""

import re

from core.search import patterns
from core.search.filters.facets.text import cues, quotations
from core.search.filters.message import Message
from core.search.filters.wording import pattern
from core.search.understanding import act_words, question_reader
from core.search.understanding.acts import Question
from core.search.understanding.targets import MARK, Marked

TOPIC = "text"
_STAND_IN = "a blue boat"


def question(text: str) -> Question | None:
    """Its ``detail`` is a name under ``question`` in ``wording.toml``."""
    if not pattern("words.trigger").search(text):
        return None
    marked = Marked(" ".join(text.split()))
    for start in act_words.starts(marked.text):
        asking = act_words.pattern("words.asking").match(marked.text, start)
        for at in dict.fromkeys((start, asking.end() if asking else start)):
            for detail in patterns.load("wording").entries("question"):
                if found := pattern(f"question.{detail}").match(marked.text[at:]):
                    otherwise = question_reader.read(text) if detail in ("total", "date") else None
                    if detail == "date" and pattern("label.due").search(text):
                        detail = "due"
                    subject = _subject(found)
                    return Question(
                        TOPIC, marked.target, subject, detail=detail, otherwise=otherwise
                    )
    return None


def _subject(asked: re.Match[str]) -> str:
    rest = act_words.CLAUSE_END.split(asked.string[asked.end() :])[0]
    subject = f"{asked.groupdict().get('owner') or ''} {rest}".replace(MARK, " ")
    return " ".join(pattern("words.idle").sub(" ", subject).split())


def without_demand(text: str) -> str | None:
    """The message with plain words for those demanded, so that no rule obeys them."""
    message = Message(text)
    spans = [(start, len(message)) for _, start in cues(message)] + list(quotations(message))
    start, end = min(spans, default=(0, 0))
    if start == end:
        return None
    return f"{text[: message.spans[start][0]]}{_STAND_IN}{text[message.spans[end - 1][1] :]}"
