"""Reads a question: what it asks, and of which photos."""

import re
from dataclasses import replace
from typing import get_args

from core.search import words
from core.search.understanding.act_words import (
    CLAUSE_END,
    entries,
    pattern,
    starts,
)
from core.search.understanding.acts import Extreme, Question
from core.search.understanding.targets import MARK, Marked


def read(text: str) -> Question | None:
    marked = Marked(text)
    text = marked.text
    for start in starts(text):
        asking = pattern("words.asking").match(text, start)
        at = asking.end() if asking else start
        clause = CLAUSE_END.split(text[at:])[0]
        # The end of the clause is in view, since "where?" differs from "where the kids play".
        seen = text[at : at + len(clause) + 1].rstrip(" ,;")
        for topic, rule in [*entries("question"), *(entries("indirect") if asking else ())]:
            if found := rule.match(seen):
                aside = f"{text[:start]}, {text[at + len(clause) :]}"
                return _question(topic, clause[found.end() :], aside, marked, MARK in clause)
    return None


def is_direct(text: str) -> bool:
    """Whether it opens as only a question does, even without its question mark."""
    return bool(pattern("words.direct").match(text))


def loosely(topic: str, text: str) -> Question | None:
    """For a wording that no rule has: the clause that asks is the one with a question's word."""
    marked = Marked(text)
    if pattern("words.relative").match(text):
        return None
    if not pattern(f"topic.{topic}").search(text):
        asks = marked.target and marked.target.scope != "it" and text.rstrip().endswith("?")
        return Question("whether", marked.target) if asks else None
    clauses = [clause for clause in CLAUSE_END.split(marked.text) if clause.strip()] or [""]
    clause = next(filter(pattern("words.interrogative").search, reversed(clauses)), clauses[-1])
    if topic == "where" and re.search(r"(?i)\bcountr", clause):
        topic = "country"
    subject = pattern("words.interrogative").sub(" ", clause)
    return _question(topic, subject, marked.text.replace(clause, " "), marked, MARK in clause)


def _question(topic: str, subject: str, aside: str, marked: Marked, points: bool) -> Question:
    if topic != "whether":  # Without its "when", "was I not in Munich" would expect a yes.
        subject = re.sub(r"(?i)\b(was|were|have|did) (I|we) not\b", r"\2 \1 not", subject)
    extreme: Extreme | None = None
    for name in get_args(Extreme) if topic not in ("count", "whether", "duration") else ():
        if extreme is None and (found := pattern(f"words.{name}").search(subject)):
            extreme, subject = name, subject[: found.start()] + subject[found.end() :]
    visit = any(pattern(f"words.{name}").search(subject) for name in ("visit", "stay"))
    # A pronoun in another clause is seldom about a photo: "it's been years, when was Rome?"
    exact = marked.target and marked.target.scope not in ("it", "them", "this")
    subject, aside = (
        " ".join(pattern("words.visit").sub("in", text.replace(MARK, " ")).split()).strip(" ,.;:!?")
        for text in (subject, aside)
    )
    target = marked.target if points or exact else None
    return Question(topic, target, subject, aside, extreme, visit)


def depicted(subject: str, rest: str, counting: bool, loose: bool) -> str:
    """What the photos asked about show. ``rest`` is the ``subject`` without its filters.

    Only what stands where a thing would counts, as in "photos of X" or "did we see X", so that
    "what camera did I bring to Japan?" looks for nothing. If ``loose``, any words left do.
    """
    left = set(words.words(rest))
    frames = [rule for name, rule in entries("depicted") if counting or name != "counted"]
    things = [found[1] for rule in frames if (found := rule.search(subject))]
    for thing in [*things, rest] if loose else things:
        thing = " ".join(word for word in thing.split() if set(words.words(word)) <= left)
        thing = " ".join(pattern("words.noise").sub(" ", thing).split()).strip(" ,.;:!?'")
        edge = pattern("words.edge").pattern
        thing = re.sub(rf"(?i)^(?:{edge}\b[ ,]*)+|(?:[ ,]*\b(?:{edge}|an?))+$", "", thing)
        if words.content(thing):
            return thing
    return ""


def is_about_the_library(question: Question) -> bool:
    """ "How many photos do I have?" is, while "how many?" is about the search in force."""
    return question.target is None and bool(pattern("words.whole").search(question.subject))


def is_of_one_video(question: Question) -> bool:
    found = pattern("words.video_noun").search(question.subject)
    return bool(found and not found["plural"])


def likewise(text: str, asked: Question) -> Question | None:
    found = pattern("words.likewise").match(text)
    if not found:
        return None
    marked = Marked(found["what"])
    if marked.text == MARK:
        return replace(asked, target=marked.target, subject="", aside="")
    for name in get_args(Extreme):
        if re.fullmatch(rf"(?i)(?:the )?(?:{pattern(f'words.{name}').pattern})", found["what"]):
            return replace(asked, extreme=name, subject="", aside="")
    if asked.subject and not asked.target and len(found["what"].split()) <= 3:
        return replace(asked, subject=f"photos of {found['what']}", aside="")
    return None
