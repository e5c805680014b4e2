"""Finds tagged people in a message, and owns up to names that no tag holds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from core.search.filters.base import Clause, Filter, Mention
from core.search.filters.date_grammar import is_month
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.kinship import relatives
from core.search.filters.message import Message
from core.search.filters.phrases import is_first_name, key, ordinary, role
from core.search.filters.place_names import known_places
from core.search.filters.vocabulary import Vocabulary


@dataclass(frozen=True)
class PersonFilter(Filter):
    tags: frozenset[str]

    def _select(self, library: Vocabulary) -> np.ndarray:
        return library.tagged(self.tags)


def person_filter(tags: tuple[str, ...]) -> PersonFilter:
    """``tags`` are all that a name stands for. The label shows them, or the one they share."""
    shortest = min(tags, key=len)
    shared = all(key(tag).startswith(key(shortest)) for tag in tags)
    return PersonFilter("person", shortest if shared else " or ".join(tags), frozenset(tags))


def find_people(message: Message, setting: Setting) -> Iterator[Mention]:
    vocabulary = setting.vocabulary
    for start, end, tags in vocabulary.people.scan(message.words):
        if message.free(start, end) and _is_person(message, vocabulary, start, end):
            # Anna need not be in a photo of "Anna's dog".
            soft = message.possessive(end) and not message.has(end + 1, "photos")
            end += message.possessive(end) and not soft
            yield Mention(start, end, person_filter(tags), soft=soft)


def _is_person(message: Message, vocabulary: Vocabulary, start: int, end: int) -> bool:
    name = message.key(start, end)
    if message.any_has(start, end, "lookalike"):
        return False
    if message.has(start - 1, "indefinite") and not (message.proper(start) and message.closed(end)):
        return False
    if message.has(start - 1, "cue") and (is_month(name) or name in vocabulary.places.entries):
        return False
    if is_month(name) and (message.word(end)[:1].isdigit() or message.word(start - 1).isdigit()):
        return False
    if relatives(name):
        # "A mother and daughter" and "the old grandma" describe strangers.
        strangers = message.any_has(start - 3, start, "indefinite") and not message.proper(start)
        described = message.word(start - 1) == "the" or not message.opened(start)
        accompanied = message.has(start - 1, "company") or message.word(start - 1) in ("my", "our")
        if name.isascii() and not message.capital(start) and not _stands_alone(message, end):
            return message.word(start - 1) in ("my", "our")
        return (
            accompanied
            or message.proper(start)
            or not name.isascii()
            or not (strangers or described)
        )
    if end > start + 1 or not ordinary(name):
        return not _other_surname(message, vocabulary, name, end)
    if message.proper(start):
        return True
    ends = message.closed(end) or message.possessive(end) or message.word(end).endswith("ing")
    paired = message.has(start - 1, "and", "or") and message.claimed.get(start - 2) == "person"
    named = message.has(start - 1, "company", "not") and message.alone(start, end)
    return ends and (message.capital(start) or paired or named)


def _stands_alone(message: Message, end: int) -> bool:
    """A verb or nothing follows, so the name does not describe a thing, as in "Zara bags"."""
    word = message.word(end)
    if message.closed(end) or message.filler(end) or message.possessive(end):
        return True
    acting = word.endswith("s") and message.filler(end + 1) and not message.mark(end + 1)
    return acting or word.endswith(("ing", "ed")) or word in role("posture") or word.isdigit()


def _other_surname(message: Message, vocabulary: Vocabulary, name: str, end: int) -> bool:
    """Anna Jones is not the library's Anna Smith."""
    word = message.word(end)
    if not message.capital(end) or message.closed(end) or ordinary(word) or is_month(word):
        return False
    if word in vocabulary.people.entries or word in vocabulary.places.entries:
        return False
    return all(" " in tag for tag in vocabulary.people.entries.get(name, ("",)))


def find_strangers(message: Message, setting: Setting) -> Iterator[Mention]:
    """Names that no tag holds."""
    vocabulary = setting.vocabulary
    end = 0
    for start, word in enumerate(message.words):
        if start < end or start in message.claimed or message.filler(start):
            continue
        if word in vocabulary.tag_words and not _other_surname(
            message, vocabulary, word, start + 1
        ):
            continue
        if word in vocabulary.people.entries and word not in vocabulary.tag_words:
            continue
        if relatives(word):
            if message.proper(start) and message.has(start - 1, "company") and word.isascii():
                name = message.typed(start, start + 1)
                note = f"No photo is tagged {name}, so I searched by appearance instead."
                if message.closed(start + 1) and not message.has(start - 1, "the"):
                    yield Mention(start, start + 1, note=note)
        elif _is_name(message, start):
            end = start + 1
            if message.capital(end) and not message.closed(end) and not message.filler(end):
                end += 1
            name = message.typed(start, end)
            name = name.title() if name.islower() else name
            if message.possessive(end):
                instead, stand_in, end = "the name is left out", "", end + 1
            elif message.has(start - 1, "not", "no"):
                instead, stand_in = "nothing is ruled out", ""
            else:
                instead, stand_in = "photos of a person are shown instead", "a person"
            note = f"No photo is tagged {name}, so {instead}."
            yield Mention(start, end, note=note, stand_in=stand_in)


def _is_name(message: Message, at: int) -> bool:
    word = message.word(at)
    if not is_first_name(word) or message.has(at, "lookalike", "not a name"):
        return False
    if message.has(at - 1, "indefinite", "the", "cue", "numbered") or is_month(word):
        return False
    if message.proper(at - 1) and not message.filler(at - 1) and at - 1 not in message.claimed:
        return False  # "Lake Louise", "St Paul"
    second = message.capital(at + 1) and not message.closed(at + 1) and not message.filler(at + 1)
    if second and ordinary(message.word(at + 1)) and not message.has(at - 1, "company"):
        return False  # "Victoria Falls"
    introduced = message.has(at - 1, "company", "not", "and", "or")
    ends = _stands_alone(message, at + 1)
    if not _stands_alone(message, at + 1 + second) or message.word(at - 1) == "as":
        return False
    if ordinary(word) or word in known_places().entries:
        # German nouns have capitals too, so only English introduces these.
        english = message.word(at - 1) in ("with", "of", "and", "without")
        return message.proper(at) and english and (ends or second)
    if message.proper(at):
        return True
    if message.capital(at):
        return second or message.closed(at + 1) or not message.has(at, "weak name")
    asked = message.has(at - 1, "company") and message.has(at - 2, "photos")
    paired = introduced and message.claimed.get(at - 2) == "person"
    plain = (introduced or at == 0) and not message.has(at, "weak name")
    return ends and (asked or paired or plain)


class PersonFacet(Facet):
    kind = "person"
    types = (("person", PersonFilter),)
    finders = (Finder(60, find_people), Finder(120, find_strangers))
    resets = (Reset("anyone, anybody, whoever", "names, name", descriptive=True),)
    icon = "person"
    several = True
    lists_without_and = True

    def combine(
        self, current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
    ) -> list[Filter]:
        """A bare "Ben" replaces Anna, while "with Ben" joins her."""
        if not (again or clause.also or clause.together):
            clause = replace(clause, correction=True)
        return super().combine(current, clause, vocabulary, again=again)
