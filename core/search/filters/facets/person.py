"""Finds people in a message: by a name, a former name, a tag or a relation."""

from collections.abc import Iterator
from dataclasses import replace

from core.search.filters import kinship
from core.search.filters.base import Clause, Filter, Mention, alternatives
from core.search.filters.company import find_company
from core.search.filters.date_terms import is_month
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.kinship import relatives
from core.search.filters.message import Message
from core.search.filters.person_filters import (
    FaceFilter,
    HeadCount,
    NobodyElse,
    PersonFilter,
    person_filter,
)
from core.search.filters.phrases import is_first_name, ordinary, role
from core.search.filters.strangers import (
    find_strangers,
    find_unknown_relative,
    in_a_place_name,
    means_me,
    other_surname,
    stands_alone,
    with_owner,
)
from core.search.filters.vocabulary import Vocabulary


def find_people(message: Message, setting: Setting) -> Iterator[Mention]:
    vocabulary = setting.vocabulary
    for start, end, names in vocabulary.people.scan(message.words):
        if _is_title(message, vocabulary, start, end):
            continue
        if message.free(start, end) and _is_person(message, vocabulary, start, end):
            # Anna need not be in a photo of "Anna's dog".
            soft = message.possessive(end) and not message.has(end + 1, "photos")
            end += message.possessive(end) and not soft
            # "A boat named Anna" is no photo of her.
            named = message.before(start, "naming")
            if named < start and message.only_named(start):
                noun = message.word(named - 1)
                soft = soft or not (message.has(named - 1, "human", "pet") or relatives(noun))
            yield Mention(_with_title(message, start, end), end, person_filter(names), soft=soft)


def _is_title(message: Message, vocabulary: Vocabulary, start: int, end: int) -> bool:
    """As "brother" is in "my brother Tom", where the name says who."""
    word = message.word(end)
    if not relatives(message.key(start, end)) or relatives(word) or word in kinship.SELF:
        return False
    known = vocabulary.people.longest(message.words, end)
    return bool(known) or (is_first_name(word) and not ordinary(word))


def _with_title(message: Message, start: int, end: int) -> int:
    """Where "my little brother Tom" begins."""
    if message.word(start - 1) in ("mr", "mrs", "ms", "miss", "dr"):
        return start - 1
    if relatives(message.key(start, end)):
        return with_owner(message, start)
    for first in range(max(start - 3, 0), start):
        if relatives(" ".join(message.words[first:start])) and message.free(first, start):
            return with_owner(message, first)
    return start


def _is_person(message: Message, vocabulary: Vocabulary, start: int, end: int) -> bool:
    name = message.key(start, end)
    if name in kinship.SELF:
        return means_me(message, start)
    if message.any_has(start, end, "lookalike") and not (
        end > start + 1 and name in vocabulary.names.given
    ):
        return False
    if in_a_place_name(message, vocabulary, start, end):
        return False
    if name in vocabulary.names.surnames:
        return _is_surname(message, vocabulary, start, end)
    if _with_title(message, start, end) < start and not relatives(name):
        return True
    if message.has(start - 1, "indefinite") and not (message.proper(start) and message.closed(end)):
        return False
    if message.has(start - 1, "cue") and (is_month(name) or name in vocabulary.places.entries):
        return False
    if is_month(name) and (message.word(end)[:1].isdigit() or message.word(start - 1).isdigit()):
        return False
    if relatives(name):
        if with_owner(message, start) < start:
            return True
        if message.has(start - 1, "indefinite") or message.possessive(start - 1):
            return False  # "Anna's brother" is not the user's.
        if name in role("formal") and not (message.proper(start) or message.alone(start, end)):
            return False
        # "A mother and daughter" and "the old grandma" describe strangers.
        strangers = message.any_has(start - 3, start, "indefinite") and not message.proper(start)
        described = message.word(start - 1) == "the" or not message.opened(start)
        accompanied = message.has(start - 1, "company") or message.word(start - 1) in ("my", "our")
        if name.isascii() and not message.capital(start) and not stands_alone(message, end):
            return message.word(start - 1) in ("my", "our")
        return (
            accompanied
            or message.proper(start)
            or not name.isascii()
            or not (strangers or described)
        )
    if end > start + 1 or not ordinary(name):
        return not other_surname(message, vocabulary, name, end)
    if message.proper(start):
        return True
    if name in vocabulary.names.given and not message.has(start - 1, "the"):
        # The user's own Rose needs no capital, but is not in "rose garden" or "will you".
        following = stands_alone(message, end) and not message.has(end, "subject", "auxiliary")
        if message.opened(start) and following and not message.filler(start):
            return True
    ends = message.closed(end) or message.possessive(end) or message.word(end).endswith("ing")
    paired = message.has(start - 1, "and", "or") and message.claimed.get(start - 2) == "person"
    named = message.has(start - 1, "company", "not") and message.alone(start, end)
    return ends and (message.capital(start) or paired or named)


def _is_surname(message: Message, vocabulary: Vocabulary, start: int, end: int) -> bool:
    """Neither "Will Smith" nor "a brown dog" is about the library's Smith or Brown."""
    name = message.key(start, end)
    if name in vocabulary.places.entries or is_month(name):
        return False
    if not name.isascii():
        return True
    titled = message.word(start - 1) in ("mr", "mrs", "ms", "miss", "dr")
    if not (titled or message.opened(start)) or not stands_alone(message, end):
        return False
    return titled or not ordinary(name) or (message.capital(start) and message.closed(end))


class PersonFacet(Facet):
    kind = "person"
    types = (
        ("person", PersonFilter),
        ("face", FaceFilter),
        ("nobody-else", NobodyElse),
        ("head-count", HeadCount),
    )
    finders = (
        Finder(60, find_people),
        Finder(62, find_company),
        Finder(120, find_strangers),
        Finder(122, find_unknown_relative),
    )
    resets = (Reset("anyone, anybody, whoever", "names, name", descriptive=True),)
    icon = "person"
    several = True
    lists_without_and = True

    def combine(
        self, current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
    ) -> list[Filter]:
        """A bare "Ben" replaces Anna, while "with Ben" joins her."""
        said = [each for each in clause.filters if isinstance(each, NobodyElse | HeadCount)]
        before = [each for each in current if isinstance(each, NobodyElse | HeadCount)]
        current = [each for each in current if each not in before]
        if named := [each for each in clause.filters if each not in said]:
            joins = again or clause.also or clause.together
            joins = joins or any(isinstance(each, HeadCount) for each in said)
            clause = replace(clause, filters=named, correction=clause.correction or not joins)
            current = super().combine(current, clause, vocabulary, again=again)
        # Naming someone in a later message lifts "nobody else".
        limits = (said or (before if again else []))[-1:]
        people = tuple(option for each in self.split(current)[0] for option in alternatives(each))
        limits = [replace(f, people=people) if isinstance(f, NobodyElse) else f for f in limits]
        return [*current, *limits]
