"""Folds a message into the search by rules.

This gives the first results of every turn, and the last ones when the language model is
missing, turned off or refused by the guard.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.search import words
from core.search.understanding import cues, editing, negation
from core.search.understanding.transcript import Step

# Encoders read about 64 tokens. Past that, the newest words matter most.
_MOST_WORDS = 50
_CLAUSE = re.compile(r"(?<=[,;.!?])\s+")
_QUESTION_AND_ANSWER = re.compile(r"([^?]+)\?\s*(\w[^?]*)")


def merge(history: Sequence[Step], message: str) -> Step:
    """The search after ``message``. Other languages than English are only joined."""
    previous = history[-1] if history else Step("", "start", "")
    text = words.printable(message)
    joined = Step(message, "add", join(previous.description, text), previous.without)
    step = _apply(replace(previous, say=message, kind="add"), text.replace("’", "'"), history)
    # The check loads word lists, so a message that the rules leave alone is spared it.
    if step.description != joined.description.rstrip(".!") and not words.is_english(message):
        step = joined
    if history:
        return step
    # A search of filters alone has no steps, and "new search" must still leave it.
    return replace(step, kind="restart" if cues.restart(text, certain=True) else "start")


def join(description: str, addition: str) -> str:
    parts = [part for part in (description, addition) if part]
    if len(parts) < 2:
        return "".join(parts)
    kept = description.split()
    excess = len(kept) + len(addition.split()) - _MOST_WORDS
    if excess > 0:
        subject = _MOST_WORDS // 3
        del kept[subject : subject + excess]
    return f"{' '.join(kept)}, {addition}"


def _apply(step: Step, message: str, history: Sequence[Step]) -> Step:
    if history and (asked := question_and_answer(message)):
        return _answered(step, *asked)
    if history and history[-1].kind == "exclude":
        message = re.sub(r"(?i)^or\b", "nor", message)
    if restart := cues.restart(message, certain=False):
        if history:
            step = Step(step.say, "restart", "")
        if history or restart.start() == 0:
            message = message[restart.end() :].strip()
    message = negation.plain(message)
    clauses = [cues.tidy(clause) for clause in _CLAUSE.split(message)]
    if not step.description and not any(negation.split(clause)[1] for clause in clauses):
        return _added(step, cues.tidy(message), correcting=False)
    if swap := swap_in(message, step.description):
        return _changed(step, "correct", editing.swapped(step.description, *swap))
    correcting = bool(step.description and cues.find("correction", message))
    for clause in clauses:
        step = _apply_clause(step, clause, correcting)
    return step


def question_and_answer(message: str) -> tuple[str, str] | None:
    """As in "is it sunny? no". "Wasn't it sunny? by a lake" is two details."""
    asked = _QUESTION_AND_ANSWER.fullmatch(message)
    if not asked or (cues.find("affirming", message) and not cues.find("no", asked[2])):
        return None
    return cues.remove("affirming", asked[1]), asked[2]


def swap_in(message: str, description: str) -> tuple[str, str] | None:
    """The words of the description that the message replaces, and what takes their place."""
    if cues.find("drop", message) or cues.find("not_negations", message):
        return None
    described = words.content(description)
    for pattern in cues.patterns("instead"):
        if swap := pattern.search(cues.tidy(message)):
            old, new = cues.tidy(swap["old"]), cues.tidy(swap["new"])
            new = re.sub(r"(?i)^(?:he|she|they)(?:'s|'re| was| were) (?=(?:an? )?\w+$)", "", new)
            # "Not on grass, he had a stick" and "not grass, not sand" offer nothing in its place.
            statement = set(words.words(new)[:1]) & words.of_class("pronoun")
            if statement or negation.split(new)[1] or words.content(new) <= described:
                continue
            loosely = words.content(old) & described and not words.content(new) & described
            if loosely or editing.holds(description, old):
                return old, new
    return None


def _apply_clause(step: Step, clause: str, correcting: bool) -> Step:
    wanted, unwanted = negation.split(clause)
    drop = cues.find("drop", clause) if step.description else None
    if drop and not (unwanted and cues.find("photos_meant", clause)):
        return _dropped(step, " ".join(drop.groups())) if words.content(clause) else step
    if not unwanted:
        return _added(step, wanted, correcting) if words.content(wanted) else step
    if clause.lower().startswith("no ") and _same_kind(clause[3:], step.description, "colour"):
        return _added(step, clause[3:], correcting=True)
    if words.content(wanted) - words.content(step.description):
        step = _added(step, cues.tidy(wanted), correcting)
    for thing in unwanted:
        step = _excluded(step, thing)
    return step


def denied(history: Sequence[Step], message: str) -> str:
    """What the message says is not in the photo, as far as the rules can tell."""
    asked = question_and_answer(message)
    if asked and cues.find("no", asked[1]):
        return cues.remove("question_words", asked[0])
    return " ".join(merge(history, message).without)


def _answered(step: Step, question: str, answer: str) -> Step:
    topic = cues.remove("question_words", question)
    if cues.find("unknown", answer):
        return step
    if cues.find("no", answer):
        thing = negation.bare(topic)
        # "Is it indoors? no" answers which of the two it is.
        if (opposite := words.opposite(thing)) and words.opposite(opposite):
            cut = editing.cut(step.description, thing)
            return _changed(step, "exclude", join(cut, opposite))
        return _excluded(step, thing)
    if cues.find("yes", answer):
        return _added(step, f"{topic} {cues.tidy(cues.remove('yes', answer))}".strip(), False)
    either_or = " or " in topic
    return _added(step, answer if either_or else f"{answer} {topic}".strip(), False)


def _added(step: Step, text: str, correcting: bool) -> Step:
    if not text or (step.description and not words.content(text)):
        return step
    without = tuple(thing for thing in step.without if words.content(thing) - words.content(text))
    step = replace(step, without=without)
    pick = (
        re.fullmatch(r"(?i)(?:just |only )?(?:the|a) (.+) ones?", text)
        if step.description
        else None
    )
    text = pick[1] if pick else text
    # "Blue" or "a blue coat", said of a red coat, needs no "no" to be a correction.
    if correcting or pick or _restates(step.description, text):
        description, rest = step.description, text
        for word in words.words(text):
            if old := _same_kind(word, description):
                description = re.sub(rf"(?i)\b{old}\b", word, description, count=1)
                rest = re.sub(rf"(?i)\b{word}\b", "", rest)
        if description != step.description:
            step = _changed(step, "correct", description)
            if words.content(rest) <= words.content(description):
                return step
    return replace(step, description=join(step.description, text))


def _restates(description: str, text: str) -> bool:
    said = [word for word in words.words(text) if words.content(word)]
    old = _same_kind(said[0], description, "colour") if said else None
    return old is not None and " ".join([old, *said[1:]]) in description.lower()


def _excluded(step: Step, thing: str) -> Step:
    if not words.content(thing):
        return step
    # "No other dogs" does not take the dog out of the description.
    cuts = editing.holds(step.description, thing) and "other" not in words.words(thing)
    description = editing.cut(step.description, thing) if cuts else step.description
    step = _changed(step, "exclude", description)
    return replace(step, without=tuple(dict.fromkeys((*step.without, thing))))


def _dropped(step: Step, detail: str) -> Step:
    for word in words.words(detail):
        detail += " " + " ".join(words.kinds().get("colour" if word == "color" else word, ()))
    without = tuple(t for t in step.without if not words.content(t) & words.content(detail))
    description = editing.cut(step.description, detail) or step.description
    return replace(_changed(step, "drop", description), without=without)


def _changed(step: Step, kind: str, description: str) -> Step:
    return replace(step, kind=kind if step.kind == "add" else step.kind, description=description)


def _same_kind(word: str, description: str, only: str | None = None) -> str | None:
    """The description's last word of the kind of ``word``, unless it holds ``word`` already."""
    present = words.words(description)
    for name, members in words.kinds().items():
        if word in members and word not in present and only in (None, name):
            return next((old for old in reversed(present) if old in members), None)
    return None
