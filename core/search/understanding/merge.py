"""Folds a message into the search by rules.

This gives the first results of every turn, and the last ones when the language model is
missing, turned off or refused by the guard.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import resources
from core.search import words
from core.search.understanding import cues
from core.search.understanding.transcript import Step

# Encoders read about 64 tokens. Past that, the newest words matter most.
_MOST_WORDS = 50
_CLAUSE = re.compile(r"(?<=[,;.!])\s+")
_QUESTION_AND_ANSWER = re.compile(r"([^?]+)\?\s*(\w[^?]*)")
_DANGLING = re.compile(
    r"\s*\b(?:(?:an?|the|in|on|at|by|with|of|and|wearing|holding|his|her|its)\s+)*\0[\0\s]*",
    re.IGNORECASE,
)


def merge(history: Sequence[Step], message: str) -> Step:
    """The search after ``message``. Other languages than English are only joined."""
    previous = history[-1] if history else Step("", "start", "")
    joined = Step(message, "add", join(previous.description, message), previous.without)
    step = _apply(replace(previous, say=message, kind="add"), message.replace("’", "'"), history)
    # The check loads word lists, so a message that the rules leave alone is spared it.
    if step.description != joined.description.rstrip(".!") and not words.is_english(message):
        step = joined
    return step if history else replace(step, kind="start")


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
    if history and (asked := _QUESTION_AND_ANSWER.fullmatch(message)):
        return _answered(step, *asked.groups())
    if restart := cues.restart(message, certain=False):
        if history:
            step = Step(step.say, "restart", "")
        if history or restart.start() == 0:
            message = message[restart.end() :]
    clauses = [cues.tidy(clause) for clause in _CLAUSE.split(message)]
    if not step.description and not any(map(_negates, clauses)):
        return _added(step, cues.tidy(message), correcting=False)
    correcting = bool(step.description and cues.find("correction", message))
    if step.description and (swap := cues.find("instead", cues.tidy(message))):
        wanted, unwanted = map(cues.tidy, swap.groups())
        if words.content(wanted) and words.content(unwanted) & words.content(step.description):
            return _swapped(step, wanted, unwanted)
    for clause in clauses:
        step = _apply_clause(step, clause, correcting)
    return step


def _negates(clause: str) -> bool:
    return bool(cues.find("exclude", clause) or cues.find("nobody", clause))


def _apply_clause(step: Step, clause: str, correcting: bool) -> Step:
    if not words.content(clause) and not cues.find("nobody", clause):
        return step
    if step.description and (drop := cues.find("drop", clause)):
        return _dropped(step, " ".join(drop.groups()))
    if nobody := cues.find("nobody", clause):
        return _excluded(_added(step, clause[: nobody.start()].strip(), False), "people")
    if correcting:
        # "No the black one" rules nothing out.
        clause = cues.tidy(
            re.sub(r"(?i)^(?:no )+(?=(?:the|an?|it|he|she|they|wait)\b)", "", clause)
        )
    exclusion = None if cues.find("not_negations", clause) else cues.find("exclude", clause)
    if exclusion is None:
        return _added(step, clause, correcting)
    kept, unwanted = exclusion.groups()
    if clause.lower().startswith("no ") and _same_kind(
        unwanted.strip(), step.description, "colour"
    ):
        return _added(step, unwanted.strip(), correcting=True)
    step = _added(step, cues.tidy(kept), correcting) if words.content(kept) else step
    for thing in re.split(r"\b(?:or|nor)\b", unwanted):
        step = _excluded(step, cues.remove("around_exclusion", thing.strip()))
    return step


def denied(history: Sequence[Step], message: str) -> str:
    """What the message says is not in the photo, as far as the rules can tell."""
    asked = _QUESTION_AND_ANSWER.fullmatch(message)
    if asked and cues.find("no", asked[2]):
        return cues.remove("question_words", asked[1])
    return " ".join(merge(history, message).without)


def _answered(step: Step, question: str, answer: str) -> Step:
    topic = cues.remove("question_words", question)
    if cues.find("unknown", answer):
        return step
    if cues.find("no", answer):
        return _excluded(step, cues.remove("around_exclusion", topic))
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
    said = words.content(thing) <= words.content(step.description)
    cuts = said and "other" not in words.words(thing)
    step = _changed(step, "exclude", _cut(step.description, thing) if cuts else step.description)
    if opposite := _opposites().get(thing.lower()):
        return replace(step, description=join(step.description, opposite))
    return replace(step, without=tuple(dict.fromkeys((*step.without, thing))))


def _dropped(step: Step, detail: str) -> Step:
    for word in words.words(detail):
        detail += " " + " ".join(_kinds().get("colour" if word == "color" else word, ()))
    without = tuple(t for t in step.without if not words.content(t) & words.content(detail))
    description = _cut(step.description, detail) or step.description
    return replace(_changed(step, "drop", description), without=without)


def _swapped(step: Step, wanted: str, unwanted: str) -> Step:
    if words.content(wanted) & words.content(step.description):
        return _changed(step, "correct", join(_cut(step.description, unwanted), wanted))
    marked = _marked(step.description, unwanted).replace("\0", wanted, 1)
    return _changed(step, "correct", " ".join(marked.replace("\0", "").split()))


def _changed(step: Step, kind: str, description: str) -> Step:
    return replace(step, kind=kind if step.kind == "add" else step.kind, description=description)


def _marked(description: str, unwanted: str) -> str:
    stems = words.content(unwanted)
    return re.sub(r"[\w']+", lambda w: "\0" if words.content(w[0]) & stems else w[0], description)


def _cut(description: str, unwanted: str) -> str:
    """Removes the words, with the article or preposition that led up to them."""
    parts = _DANGLING.sub(" ", _marked(description, unwanted)).split(",")
    return ", ".join(" ".join(part.split()) for part in parts if words.content(part))


def _same_kind(word: str, description: str, only: str | None = None) -> str | None:
    """The description's last word of the kind of ``word``, unless it holds ``word`` already."""
    present = words.words(description)
    for name, members in _kinds().items():
        if word in members and word not in present and only in (None, name):
            return next((old for old in reversed(present) if old in members), None)
    return None


@cache
def _kinds() -> dict[str, list[str]]:
    return {name: rest for name, *rest in map(str.split, resources.lines("words/kinds.txt"))}


@cache
def _opposites() -> dict[str, str]:
    pairs = (line.partition(" = ") for line in resources.lines("words/opposites.txt"))
    return {denied: wanted for denied, _, wanted in pairs}
