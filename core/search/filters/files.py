"""Finds the names of folders and files in a message."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from core.search.filters.base import Filter, Mention
from core.search.filters.message import Message
from core.search.filters.phrases import fold, key, ordinary, role, table
from core.search.filters.vocabulary import Vocabulary

_LONGEST_NAME = 6
_MOST_STARS = 3
# Each one searches all file names, and a pasted page may hold hundreds of words_like_this.
_MOST_LOOKUPS = 2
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


@dataclass(frozen=True)
class FileFilter(Filter):
    pattern: re.Pattern[str] = field(repr=False)

    def _select(self, library: Vocabulary) -> np.ndarray:
        return library.named(self.pattern)


def file_filter(name: str) -> FileFilter:
    """Matches whole words and numbers, whatever separates them. ``*`` stands for anything."""
    pieces = (re.findall(r"[^\W\d_]+|\d+", piece) for piece in fold(name).split("*", _MOST_STARS))
    pattern = ".*".join(r"[\W_]*".join(words) for words in pieces if words)
    after = r"(?!\d)" if pattern[-1:].isdigit() else "(?![a-z])"
    # Looking behind only after the first word lets `re` skip ahead to that word.
    if name[0] != "*" and (first := re.match(r"\w+", pattern)):
        kind = r"\d" if first[0].isdigit() else "[a-z]"
        pattern = f"{first[0]}(?<!{kind}{first[0]}){pattern[first.end() :]}"
    pattern += "" if name[-1] == "*" else after
    return FileFilter("file", name, re.compile(pattern))


def folder_filter(words: str, typed: str, vocabulary: Vocabulary) -> FolderFilter:
    name = vocabulary.folders.entries.get(words)
    whole = name is not None and key(name) == words
    return FolderFilter("folder", name if name and whole else typed, words, whole)


def find_files(message: Message, vocabulary: Vocabulary) -> Iterator[Mention]:
    for at in range(len(message)):
        called = message.has(at, "photos") and message.word(at + 1) in ("named", "called")
        if called or (message.has(at, "file") and not message.has(at - 1, "file", "indefinite")):
            keyword = message.after(at + 1, "file")
            start = message.after(keyword, "named") + (message.word(keyword) == ":")
            if end := message.quoted(start):
                yield Mention(at, end, file_filter(message.typed(start + 1, end - 1)))
            elif not message.filler(start) and (
                start > keyword or "name" in message.key(at, start)
            ):
                name = re.split(r"[\s,]", message.text[message.spans[start][0] :])[0].rstrip(".?!")
                yield Mention(
                    at, _token(message, message.spans[start][0] + len(name)), file_filter(name)
                )
    lookups = 0
    prefixes, endings = ("|".join(table("grammar")[name]) for name in ("file prefix", "extension"))
    for found in re.finditer(rf"(?i)\b(?:{prefixes}) \d{{3,}}\b|[\w*][\w*.()~-]*", message.text):
        name = found[0].rstrip(".-")
        if name.isalpha() or name.count("*") > _MOST_STARS or len(name) > 255:
            continue
        certain = re.search(rf"(?i)^(?:{prefixes})[ _-]?(?:\d{{3}}|\d*\*)|.\.(?:{endings})$", name)
        if not certain and not re.search(r"[^\W_]_+[^\W_]|^[A-Za-z]+-?\d{4}|^\d{5,}$", name):
            continue
        if not certain and (lookups := lookups + 1) > _MOST_LOOKUPS:
            continue
        filter = file_filter(name)
        if certain or filter.mask(vocabulary).any():
            start = _token(message, found.start())
            yield Mention(start, _token(message, found.start() + len(name)), filter)


def _token(message: Message, character: int) -> int:
    """The first token that starts at or after a character."""
    return bisect_left(message.spans, (character, 0))


def find_cued_folders(message: Message, vocabulary: Vocabulary) -> Iterator[Mention]:
    """For "the Work folder" and "album called Italy"."""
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
    note = "" if _held(words, vocabulary) else f"No folder is called {typed}."
    return Mention(*phrase, folder_filter(words, typed, vocabulary), note=note)


def find_sources(message: Message, vocabulary: Vocabulary) -> Iterator[Mention]:
    """For "whatsapp photos" and "in my camera roll"."""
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


def find_folders(message: Message, vocabulary: Vocabulary) -> Iterator[Mention]:
    """A folder's name without the word "folder": it filters only where it cannot be visual."""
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
