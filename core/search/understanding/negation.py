"""Finds what a clause rules out, and where that ends."""

import re

from core.search import words
from core.search.understanding import cues

_LIST = re.compile(r"(?i)(?:, (?:an? |the )?[\w-]+(?: [\w-]+)?)+?,? n?or (?!not\b)")
_TAG_QUESTION = re.compile(r"(?i),? (?:is|was|are|were|did)n'?t (?:it|there|he|she|they|we)\W*$")


def plain(message: str) -> str:
    """Without the negative words that ask for a thing, and with "no a, b or c" as one clause."""
    message = cues.remove("affirming", _TAG_QUESTION.sub("", message))
    message = re.sub(r"(?i)\b(?:not|never) without\b", "with", message)

    def listed(items: re.Match[str]) -> str:
        clause = re.split(r"[,;.!?]", message[: items.start()])[-1]
        if not split(clause)[1] or _cue(items[0]):
            return items[0]
        return re.sub(r",(?: n?or\b)?", " or", items[0])

    return _LIST.sub(listed, message)


def split(clause: str) -> tuple[str, tuple[str, ...]]:
    """ "A dog without a collar in the snow" is "a dog in the snow", and rules out "collar"."""
    wanted: list[str] = []
    unwanted: list[str] = []
    while cue := _cue(clause):
        wanted += re.sub(r"(?i)\b(?:but|and)\W*$", "", clause[: cue.start()]).split()
        subject = bool(words.content(" ".join(wanted)))
        rest = clause[cue.end() :].strip()
        if cues.find("nobody", cue[0]):
            # All that follows is about them, unless it is the subject's own place or time.
            things, clause = _scope(f"people {rest}", cue[0], subject)
            things = ["people"]
        else:
            things, clause = _scope(rest, cue[0], subject)
        unwanted += things
        clause = re.sub(r"(?i)^but\b", "", clause)
    return " ".join([*wanted, *clause.split()]), tuple(unwanted)


def bare(phrase: str) -> str:
    """ "The ones with hats on" is "hats"."""
    before = None
    while phrase != before:
        before = phrase
        phrase = cues.remove("after_exclusion", cues.remove("before_exclusion", phrase))
    return phrase


def _cue(clause: str) -> re.Match[str] | None:
    harmless = [m.span() for p in cues.patterns("not_negations") for m in p.finditer(clause)]
    found = (
        cue
        for pattern in (*cues.patterns("nobody"), *cues.patterns("exclude"))
        for cue in pattern.finditer(clause)
        if not any(start < cue.end() and cue.start() < end for start, end in harmless)
    )
    return min(found, key=lambda cue: cue.start(), default=None)


def _scope(text: str, cue: str, subject: bool) -> tuple[list[str], str]:
    """The things that ``text`` starts with, and the rest of it.

    ``subject`` says that something came before the cue, to which a later place or deed belongs.
    """
    attached = subject or bool(re.search(r"(?i)\bwith|w/o", cue))
    things = []
    while True:
        owned = bool(set(words.words(text)[:1]) & words.of_class("possessive"))
        parts = cues.remove("before_exclusion", text).split()
        end = _end([part.lower() for part in parts], attached, owned)
        things.append(bare(" ".join(parts[:end])))
        text = _after_thing(" ".join(parts[end:]))
        if not _list_goes_on(text.lower().split(), cue):
            return list(filter(words.content, things)), text
        text = text.partition(" ")[2]


def _end(parts: list[str], attached: bool, owned: bool) -> int:
    """How many of the words name the thing."""
    # A known state may hold words that would end another, as "looking at the camera" does.
    known = (n for n in range(min(len(parts), 4), 1, -1) if words.opposite(" ".join(parts[:n])))
    for position in range(next(known, 1), len(parts)):
        previous, word, rest = parts[position - 1], parts[position], " ".join(parts[position:])
        if word == "and" and {previous, *parts[position + 1 :][:1]} <= words.of_class("adjective"):
            continue
        if word in ("and", "or", "nor") or word in words.of_class("conjunction"):
            return position
        if word == "it" and set(parts[position + 1 :][:1]) & words.of_class("conjunction"):
            return position
        if cues.find("whereabouts", rest) or ((cue := _cue(rest)) and not cue.start()):
            return position
        if not attached and previous not in words.of_class("attire"):
            continue
        if word in words.of_class("preposition") and not _is_particle(previous, word):
            return position
        acts_itself = previous in words.of_class("living") and not owned
        if not acts_itself and _is_verb(previous, word, parts[position + 1 :]):
            return position
    return len(parts)


def _is_particle(previous: str, word: str) -> bool:
    return word in ("up", "down") and not previous.endswith("s")


def _is_verb(previous: str, word: str, following: list[str]) -> bool:
    if any(previous in words.of_class(name) for name in ("adjective", "determiner")):
        return False
    takes_object = bool(set(following[:1]) & words.of_class("determiner"))
    if word.endswith("ing"):
        return takes_object or word not in words.of_class("noun_in_ing")
    return word in words.of_class("verb") or (takes_object and word.endswith("s"))


def _after_thing(text: str) -> str:
    """Without "on his head", or the "on" of "no hat on in the rain"."""
    first, second, *_ = [*text.lower().split(), "", ""]
    ends = any(second in words.of_class(name) for name in ("preposition", "conjunction", "verb"))
    if text == (text := cues.remove("whereabouts", text)) and first in ("on", "in", "around"):
        alone = first == "around" and second not in words.of_class("determiner")
        if alone or ends or second in ("", "and", "or") or second.endswith("ing"):
            return text.partition(" ")[2]
    return text


def _list_goes_on(parts: list[str], cue: str) -> bool:
    if len(parts) < 2 or parts[0] not in ("and", "or", "nor") or _cue(" ".join(parts[1:3])):
        return False
    if parts[0] != "and":
        return True
    starts = ("preposition", "conjunction", "verb")
    if parts[1].endswith("ing") or any(parts[1] in words.of_class(name) for name in starts):
        return False
    # "No shirt and a red cap" has a cap; "without a hat and a scarf" has no scarf.
    has_own = any(parts[1] in words.of_class(name) for name in ("determiner", "adjective"))
    return not (has_own and cue.lower().endswith("no"))
