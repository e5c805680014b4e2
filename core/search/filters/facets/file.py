"""Finds the names of files in a message."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from core.search.filters.base import Filter, Mention
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.message import Message
from core.search.filters.phrases import fold, table
from core.search.filters.vocabulary import Vocabulary

_STARTING = (
    r"(?:files?|file ?names?|(?:photos|files) whose names?)(?: that| which)?"
    r" (?P<way>start|begin|end)(?:s|n?ing)? (?:with|in)"
)
_MOST_STARS = 3
# Each one searches all file names, and a pasted page may hold hundreds of words_like_this.
_MOST_LOOKUPS = 2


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


def find_files(message: Message, setting: Setting) -> Iterator[Mention]:
    vocabulary = setting.vocabulary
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
    for start, end, opening in message.matches(_STARTING):
        if end < len(message):
            name = re.split(r"[\s,]", message.text[message.spans[end][0] :])[0].rstrip(".?!")
            stop, name = _token(message, message.spans[end][0] + len(name)), name.strip("\"'“”*")
            if re.search(r"[^\W_]", name):
                pattern = f"*{name}" if opening["way"].startswith("end") else f"{name}*"
                yield Mention(start, stop, file_filter(pattern))
    lookups = 0
    prefixes, endings = ("|".join(table("grammar")[name]) for name in ("file prefix", "extension"))
    for found in re.finditer(rf"(?i)\b(?:{prefixes}) \d{{3,}}\b|[\w*][\w*.()~-]*", message.text):
        name = found[0].rstrip(".-")
        if name.isalpha() or name.count("*") > _MOST_STARS or len(name) > 255:
            continue
        certain = re.search(rf"(?i)^(?:{prefixes})[ _-]?(?:\d{{3}}|\d*\*)|.\.(?:{endings})$", name)
        # A star also stresses a *word*, or corrects one.
        certain = certain or re.search(r"^[^\W_][\w-]*[_\d-]\*|^\*_[^\W_]+$", name)
        likely = r"[^\W_]_|^[A-Za-z]+-?\d{4}|^\d{5,}$|^\w+\*|^\*.*\d"
        if not certain and not re.search(likely, name):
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


class FileFacet(Facet):
    kind = "file"
    types = (("file", FileFilter),)
    finders = (Finder(10, find_files),)
    resets = (Reset(after_forget="file name, filename"),)
    icon = "photo"
