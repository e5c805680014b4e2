"""Finds tags that a message asks for by name."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.search.filters.base import Filter, Mention
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.facets.caption import caption_at
from core.search.filters.message import Message
from core.search.filters.person_filters import person_filter
from core.search.filters.phrases import holds, key
from core.search.filters.vocabulary import Vocabulary
from core.speech import say


@dataclass(frozen=True)
class TagFilter(Filter):
    words: str
    whole: bool = True

    def _select(self, library: Vocabulary) -> np.ndarray:
        names = {
            name
            for name in library.tag_names
            if (key(name) == self.words if self.whole else holds(key(name), self.words))
        }
        return library.tagged(names)


def find_cued_tags(message: Message, setting: Setting) -> Iterator[Mention]:
    """For "tagged sunset", "#sunset", "the sunset tag" and 'captioned "first steps"'."""
    vocabulary = setting.vocabulary
    # Tags and captions are read in one pass, as a quoted one may hold the other's cue.
    for at, word in enumerate(message.words):
        if message.has(at, "caption") and not message.has(at - 1, "caption", "indefinite"):
            yield from caption_at(message, at)
        elif word == "#" and (tag := vocabulary.tags.longest(message.words, at + 1)):
            yield Mention(at, tag[0], _tag(tag[1], vocabulary))
        elif message.has(at, "tagged", "tag") and not message.has(at - 1, "tagged", "tag"):
            yield from _tags(message, vocabulary, at)


def _tag(name: str, vocabulary: Vocabulary) -> Filter:
    if people := vocabulary.people.entries.get(key(name)):
        return person_filter(people)
    whole = key(name) in vocabulary.tags.entries
    return TagFilter("tag", vocabulary.tags.entries.get(key(name), name), key(name), whole)


def _tags(message: Message, vocabulary: Vocabulary, at: int) -> Iterator[Mention]:
    start = message.after(at, "tagged", "tag")
    start += message.word(start) == ":"
    # "A name tag" and "a wall tagged with graffiti" are things to see.
    asked = message.opened(at) and (message.has(at, "tagged") or not message.closed(start))
    if not asked and not message.has(at, "tagged") and message.word(start - 1) != ":":
        tag = vocabulary.tags.entries.get(message.word(at - 1))
        if tag and message.has(at - 2, "the") and message.alone(at - 1, start):
            yield Mention(at - 1, start, _tag(tag, vocabulary))
        return
    first = True
    while start < len(message):
        tags, people = vocabulary.tags, vocabulary.people
        known = tags.longest(message.words, start) or people.longest(message.words, start)
        if end := message.quoted(start):
            name = message.typed(start + 1, end - 1)
        elif known:
            end, name = known[0], message.typed(start, known[0])
        elif first and not message.filler(start) and _means_a_tag(message, at, start):
            end, name = start + 1, message.typed(start, start + 1)
        else:
            return
        held = known or set(key(name).split()) <= vocabulary.tag_words
        note = "" if held else say("No photo is tagged {name}.", name=name)
        yield Mention(at if first else start, end, _tag(name, vocabulary), note=note)
        if not (message.has(end, "and", "or") or message.word(end) == ","):
            return
        start, first = end + 1, False


def _means_a_tag(message: Message, at: int, start: int) -> bool:
    if message.word(start - 1) == ":" or message.capital(start):
        return True
    if message.has(at, "tagged"):
        return message.opened(at) and (message.has(at - 1, "photos") or message.closed(start + 1))
    return message.word(at) != "tag" and message.alone(at, start + 1)


class TagFacet(Facet):
    kind = "tag"
    types = (("tag", TagFilter),)
    finders = (Finder(30, find_cued_tags),)
    resets = (Reset(after_forget="tag, tags"),)
    several = True
