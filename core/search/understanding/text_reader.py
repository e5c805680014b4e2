"""Reads a question about the words in a photo, and sets aside the words that a search demands."""

import re
from collections.abc import Callable
from dataclasses import replace

from core.search import patterns
from core.search.filters import Vocabulary
from core.search.filters.facets.text import quotations, said
from core.search.filters.message import Message
from core.search.filters.wording import pattern
from core.search.understanding import act_words, question_reader
from core.search.understanding.acts import Act, Question, Search
from core.search.understanding.targets import MARK, Marked

TOPIC = "text"
_STAND_IN = "with a blue boat"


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


def is_number(text: str) -> bool:
    """A price or a reference alone is sought, whatever the classifier makes of it."""
    return bool(pattern("words.number").fullmatch(text))


def _subject(asked: re.Match[str]) -> str:
    rest = act_words.CLAUSE_END.split(asked.string[asked.end() :])[0]
    subject = f"{asked.groupdict().get('owner') or ''} {rest}".replace(MARK, " ")
    return " ".join(pattern("words.idle").sub(" ", subject).split())


def around_demand(text: str, library: Vocabulary, read: Callable[[str], Act]) -> Act | None:
    """Reads a search or a question with its demanded words hidden, so that no rule obeys them."""
    message = Message(text)
    spans = [(start, end) for start, end, _ in said(message, library)] + list(quotations(message))
    if not spans:
        return None
    start, end = min(spans)
    demand = message.typed(start, end)
    act = read(text.replace(demand, _STAND_IN, 1))
    if isinstance(act, Search) and _STAND_IN in act.text:
        return replace(act, text=act.text.replace(_STAND_IN, demand, 1))
    if isinstance(act, Question) and _STAND_IN in act.subject:
        return replace(act, subject=act.subject.replace(_STAND_IN, demand, 1))
    return None
