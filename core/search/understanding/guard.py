"""Compares a rewrite with what was said, and refuses one that cannot be trusted."""

import re
from collections import Counter
from collections.abc import Sequence

import resources
from core.search import words
from core.search.understanding import cues, negation
from core.search.understanding.merge import denied, merge, question_and_answer, swap_in
from core.search.understanding.transcript import Step

_SPARE_WORDS = 10


def objection(history: Sequence[Step], rewrite: Step) -> str | None:
    """Why the rewrite must not be used, or None. ``history`` is what the model was shown."""
    previous = history[-1]
    said = words.content(rewrite.say)
    before = words.content(_text(previous))
    after = words.content(_text(rewrite))
    if not words.content(rewrite.description):
        return "it is empty"
    if _loops(previous, rewrite, history):
        return "it repeats itself"
    known = said.union(*(words.content(f"{step.say} {_text(step)}") for step in history))
    # Verbs that tie the parts together, as in "playing chess", are no new subject.
    glue = {*resources.words("glue_words"), *re.findall(r"\w+ing\b", rewrite.description)}
    invented = after - known - set(map(words.stem, glue))
    lost = said - after
    # A new word may stand for one that was said, as "helicopter" does for "chopper".
    if len(invented) > len(lost) + 1 or (invented and not after & known):
        return "it invents a subject"
    if len(invented) > len(lost) and before - after and rewrite.kind != "restart":
        return "it invents a subject"
    if rewrite.kind == "add" and len(before - after) > max(2, len(before) // 2):
        return "it loses the earlier description"
    if misread := _misread_negation(history, rewrite):
        return misread
    answers_a_question = question_and_answer(rewrite.say) is not None
    unchanged = _in_order(rewrite) == _in_order(previous)
    if said - before and unchanged and not answers_a_question and rewrite.kind != "drop":
        return "it loses the new message"
    return None


def _misread_negation(history: Sequence[Step], rewrite: Step) -> str | None:
    """Holds the rewrite to the rules' reading of negative words, where that is beyond doubt."""
    previous, say = history[-1], rewrite.say.replace("’", "'")
    before, described = words.content(previous.description), words.content(rewrite.description)
    ruled_out = words.content(" ".join(set(rewrite.without) - set(previous.without)))
    unwanted = words.content(denied(history, say)) - words.content(_text(previous))
    # "No train" may be a correction that lacks its comma, so that is left to the model.
    doubtful = rewrite.kind in ("correct", "restart") and re.search(r"(?i)\bno\b", say)
    if unwanted and unwanted <= described and (question_and_answer(say) or not doubtful):
        return "it asks for what was ruled out"
    if question_and_answer(say) or rewrite.kind == "restart":
        return None
    if swap := swap_in(negation.plain(say), previous.description):
        old, new = map(words.content, swap)
        unswapped = old - new and old - new <= described
        return "it misses the correction" if unswapped or new - old <= ruled_out else None
    ruled = merge(history, say)
    if cues.find("affirming", say) and ruled.kind != "exclude":
        asked = words.content(ruled.description) - before
        if asked & ruled_out or (asked and not asked & described):
            return "it rules out what was asked for"
    if ruled.kind == "exclude" and not re.search(r"[,;.!?] ", cues.tidy(say)):
        if unwanted and not ruled_out and described == before:
            return "it loses the new message"
        # "Not looking at the camera" does not rule out cameras.
        known = [any(map(words.opposite, step.without[-1:])) for step in (ruled, rewrite)]
        if known == [True, False] and ruled_out and ruled_out <= unwanted:
            return "it rules out a part of a state"
        beyond = words.content(ruled.description) - before - unwanted
        scoped = unwanted & ruled_out and re.match(r"(?i)with|no ", cues.tidy(say))
        if scoped and beyond and not beyond & described:
            return "it loses what follows the thing ruled out"
    return None


def _text(step: Step) -> str:
    return " ".join([step.description, *step.without])


def _in_order(step: Step) -> tuple[list[set[str]], tuple[str, ...]]:
    return list(filter(None, map(words.content, words.words(step.description)))), step.without


def _loops(previous: Step, rewrite: Step, history: Sequence[Step]) -> bool:
    written = words.words(_text(rewrite))
    longest = max(len(words.words(_text(step))) for step in history)
    source = list(map(words.stem, words.words(f"{_text(previous)} {rewrite.say}")))
    repeats = Counter(words.stem(word) for word in written if words.content(word))
    return len(written) > longest + len(words.words(rewrite.say)) + _SPARE_WORDS or any(
        count > source.count(word) + 2 for word, count in repeats.items()
    )
