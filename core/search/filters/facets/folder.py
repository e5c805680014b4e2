"""Finds the names of folders in a message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.search.filters.base import Clause, Filter, Mention, any_of
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.message import Message
from core.search.filters.phrases import key, ordinary, role
from core.search.filters.vocabulary import Vocabulary
from core.speech import say

_LONGEST_NAME = 6
_WHATSAPP = re.compile(r"-wa\d{4}|whatsapp image", re.IGNORECASE)


@dataclass(frozen=True)
class FolderFilter(Filter):
    """Photos anywhere below a folder whose name holds ``words``."""

    words: str
    whole: bool = False

    def _select(self, library: Vocabulary) -> np.ndarray:
        names = library.folders_with(self.words)
        mask = library.below({n for n in names if not self.whole or key(n) == self.words})
        if self.words == "whatsapp":
            mask |= library.catalog.directories.where(lambda pair: _WHATSAPP.search(pair[0]))
            mask |= library.named(_WHATSAPP)
        return mask


def folder_filter(words: str, typed: str, vocabulary: Vocabulary) -> FolderFilter:
    name = vocabulary.folders.entries.get(words)
    whole = name is not None and key(name) == words
    return FolderFilter("folder", name if name and whole else typed, words, whole)


def find_cued_folders(message: Message, setting: Setting) -> Iterator[Mention]:
    """For "the Work folder" and "album called Italy"."""
    vocabulary = setting.vocabulary
    for at in range(len(message)):
        if message.has(at, "folder") and not message.has(at - 1, "folder"):
            end = message.after(at, "folder")
            found = _named_after(message, vocabulary, at, end)
            if found := found or _named_before(message, vocabulary, at, end):
                yield found


def _held(words: str, vocabulary: Vocabulary) -> bool:
    return bool(words) and bool(vocabulary.folders_with(words))


def _named_after(message: Message, vocabulary: Vocabulary, at: int, keyword: int) -> Mention | None:
    start = message.after(keyword, "named") + (message.word(keyword) == ":")
    if end := message.quoted(start):
        return _folder(message, vocabulary, (start + 1, end - 1), (at, end))
    for end in range(min(start + _LONGEST_NAME, len(message)), start, -1):
        whole = message.key(start, end) in vocabulary.folders.entries and end > start + 1
        edges = whole or not (message.filler(start) or message.filler(end - 1))
        if edges and not message.mark(end - 1) and _held(message.key(start, end), vocabulary):
            return _folder(message, vocabulary, (start, end), (at, end))
    named = (start > keyword and message.word(keyword) != "is") or message.capital(start)
    if named and not message.filler(start) and message.opened(at):
        return _folder(message, vocabulary, (start, start + 1), (at, start + 1))
    return None


def _named_before(message: Message, vocabulary: Vocabulary, at: int, end: int) -> Mention | None:
    for start in range(max(at - _LONGEST_NAME - 2, 0), at):
        if message.quoted(start) == at:
            return _folder(message, vocabulary, (start + 1, at - 1), (start, end))
    for start in range(max(at - _LONGEST_NAME, 0), at):
        words = message.key(start, at)
        whole = words in vocabulary.folders.entries
        if message.mark(start) or message.has(start - 1, "indefinite") or words == "photo":
            continue
        if (whole or not message.filler(start)) and _held(words, vocabulary):
            return _folder(message, vocabulary, (start, at), (start, end))
    start = at
    while not message.filler(start - 1) and at - start < 3:
        start -= 1
    # A folder that the library lacks must not be taken for a thing to look for.
    cued = message.has(start - 1, "the") and message.has(start - 2, "cue")
    if start < at and cued and (message.capital(start) or message.alone(start, end)):
        return _folder(message, vocabulary, (start, at), (start, end))
    return None


def _folder(
    message: Message, vocabulary: Vocabulary, name: tuple[int, int], phrase: tuple[int, int]
) -> Mention:
    words, typed = message.key(*name), message.typed(*name)
    note = "" if _held(words, vocabulary) else say("No folder is called {typed}.", typed=typed)
    return Mention(*phrase, folder_filter(words, typed, vocabulary), note=note)


def find_sources(message: Message, setting: Setting) -> Iterator[Mention]:
    """For "whatsapp photos" and "in my camera roll"."""
    vocabulary = setting.vocabulary
    end = 0
    for start in range(len(message)):
        if start < end or not message.has(start, "source"):
            continue
        end = message.after(start, "source")
        words = message.key(start, end)
        words = words if words in role("source") else message.word(start)
        cued = (
            message.has(message.before(start, "the") - 1, "cue") or message.word(start - 1) == "via"
        )
        meant = (
            (cued and message.closed(end))
            or message.has(end, "photos")
            or message.alone(start, end)
        )
        held = _held(words, vocabulary)
        if meant and (held or (words == "whatsapp" and vocabulary.named(_WHATSAPP).any())):
            name = next(iter(vocabulary.folders_with(words)), "WhatsApp")
            yield Mention(start, end, FolderFilter("folder", name, words))


def find_folders(message: Message, setting: Setting) -> Iterator[Mention]:
    """A folder's name without the word "folder": it filters only where it cannot be visual."""
    vocabulary = setting.vocabulary
    for start, end, name in vocabulary.folders.scan(message.words):
        if all(map(message.filler, range(start, end))) or not message.free(start, end):
            continue
        words = message.key(start, end)
        if words.isdigit() or vocabulary.folder_counts[name] == len(vocabulary.photos):
            continue
        cued = message.has(message.before(start, "the") - 1, "cue") and message.closed(end)
        if ordinary(words):
            meant = cued and message.proper(start) and message.word(start - 1) in ("in", "from")
        else:
            meant = cued or message.has(end, "photos") or message.alone(start, end)
        filter = folder_filter(words, message.typed(start, end), vocabulary)
        yield Mention(start, end, filter, soft=not meant)


class FolderFacet(Facet):
    kind = "folder"
    types = (("folder", FolderFilter),)
    finders = (Finder(20, find_cued_folders), Finder(80, find_sources), Finder(110, find_folders))
    resets = (Reset("any folder, all folders, any album", "folder, album"),)
    icon = "folder"
    and_widens = True

    def combine(
        self, current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
    ) -> list[Filter]:
        """Folders lie inside each other, so two in one message must both hold."""
        if again and not (clause.also or clause.otherwise or clause.correction):
            return [*current, any_of(clause.filters)]
        return super().combine(current, clause, vocabulary, again=again)
