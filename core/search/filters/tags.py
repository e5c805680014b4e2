"""Finds tags and captions: asked for by name they filter, and met in passing they boost."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.search.filters.base import Filter, Mention
from core.search.filters.files import FolderFilter
from core.search.filters.message import Message
from core.search.filters.people import person_filter
from core.search.filters.phrases import holds, key
from core.search.filters.vocabulary import Vocabulary

_MOST_WORD_BOOSTS = 3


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


@dataclass(frozen=True)
class CaptionFilter(Filter):
    words: str

    def _select(self, library: Vocabulary) -> np.ndarray:
        return library.catalog.captions.where(set(library.captions_with(self.words)).__contains__)


def find_cued_tags(message: Message, vocabulary: Vocabulary) -> Iterator[Mention]:
    """For "tagged sunset", "#sunset", "the sunset tag" and 'captioned "first steps"'."""
    for at, word in enumerate(message.words):
        if message.has(at, "caption") and not message.has(at - 1, "caption", "indefinite"):
            yield from _caption(message, at)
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
        note = "" if held else f"No photo is tagged {name}."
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


def _caption(message: Message, at: int) -> Iterator[Mention]:
    keyword = message.after(at, "caption")
    start = message.after(keyword, "named") + (message.word(keyword) == ":")
    if end := message.quoted(start):
        name = start + 1, end - 1
    elif start > keyword or message.word(at) == "captioned":
        end = start
        while not message.mark(end):
            end += 1
        name = start, end
    else:
        return
    if words := message.key(*name):
        yield Mention(at, end, CaptionFilter("caption", f"“{message.typed(*name)}”", words))


def find_passing_words(message: Message, vocabulary: Vocabulary) -> Iterator[Mention]:
    """Boosts for a whole tag, then for the most telling words of tags, folders and captions."""
    met: set[int] = set()
    for start, end, name in vocabulary.tags.scan(message.words):
        if message.free(start, end) and not all(map(message.filler, range(start, end))):
            met.update(range(start, end))
            if name in vocabulary.keywords:
                yield Mention(start, end, TagFilter("tag", name, key(name)), soft=True)
    found: list[tuple[int, int, Filter]] = []
    for at in message.content:
        word, typed = message.word(at), message.typed(at, at + 1)
        if at in met or at in message.claimed or len(word) < 3 or message.closed(at):
            continue
        if word in vocabulary.people.entries or message.has(at, "journey"):
            continue
        if word in vocabulary.tag_words:
            found.append((0, at, TagFilter("tag", typed, word, whole=False)))
        elif count := len(vocabulary.captions_with(word)):
            found.append((count, at, CaptionFilter("caption", f"“{typed}”", word)))
        elif vocabulary.tells_folders_apart(word):
            found.append((1, at, FolderFilter("folder", typed, word)))
    for _, at, filter in sorted(found, key=lambda entry: entry[:2])[:_MOST_WORD_BOOSTS]:
        yield Mention(at, at + 1, filter, soft=True)
