"""Words without their case, accents and punctuation, and the lists that hold them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Generic, TypeVar

import resources

T = TypeVar("T")

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
# Accents, and the vowel signs of Hebrew, Arabic, the scripts of India, and Thai.
_SIGNS = "\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0981-\u0df3\u0e31-\u0e4e"
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[{_SIGNS}])"
# Compiled on first use: its large character classes would slow the import.
_TOKEN = rf"""(?xi)
        (?P<skip>(?<=[^\W\d])-(?=[^\W\d])          # Baden-Baden
          | (?<=\b[a-z])\. | (?<=\b[smf]t)\.        # U.S., St. Louis
          | (?<=\w)['’ʼ`´](?=\w) | _)
        | \d{{1,4}}(?P<mark>[./-])\d{{1,2}}(?P=mark)\d{{1,4}}(?!\d)
        | \d{{4}}[/-]\d\d?(?!\w) | \d\d?[/.]\d{{4}}(?!\w)
        | [{_UNSPACED}][\u3099\u309a]? | {_LETTER}+ | \S"""
_WORD, _NUMERIC = re.compile("[a-z0-9]+"), re.compile(r"\d[./-]\d")
# Letters that Unicode does not split into a base and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})
_BETWEEN = " \n "
_INSIDE_NAMES = frozenset("-–&+(),")


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in parts if not unicodedata.combining(c)).casefold().translate(_PLAIN)


def tokens(text: str) -> list[re.Match[str]]:
    """Words, numeric dates and marks. In Chinese and Japanese each character is a word."""
    return [match for match in re.finditer(_TOKEN, text) if not match["skip"]]


@lru_cache(maxsize=1 << 18)
def key(name: str) -> str:
    """The form in which names are compared: "Côte d’Azur" is "cote d azur"."""
    if name.isascii() and not _NUMERIC.search(name) and (plain := _WORD.findall(name.lower())):
        return " ".join(plain)
    words = [fold(match[0]) for match in tokens(name)]
    return " ".join([word for word in words if word[:1].isalnum()] or words)


def holds(name: str, words: str) -> bool:
    """Whether the key ``words`` is in the key ``name``, as whole words."""
    return f" {words} " in f" {name} "


class Lines:
    """Finds the texts that hold some whole words, in one search through all of their keys."""

    def __init__(self, texts: list[str]) -> None:
        self._texts = texts
        self._lines = f" {_BETWEEN.join(map(key, texts))} "
        self._words = frozenset(self._lines.split())

    def holding(self, words: str) -> list[str]:
        if not self._words.issuperset(words.split()):
            return []
        found, line, at = [], 0, 0
        while words and (hit := self._lines.find(f" {words} ", at)) >= 0:
            line += self._lines.count("\n", at, hit)
            found.append(self._texts[line])
            if (at := self._lines.find("\n", hit)) < 0:
                break
        return found


class Phrases(Generic[T]):
    """Finds known phrases in a list of words."""

    def __init__(self, entries: dict[str, T]) -> None:
        self.entries = entries
        self._starts = set().union(*map(_beginnings, entries))

    def extended(self, entries: dict[str, T]) -> "Phrases[T]":
        """With more entries, and without going through its own again."""
        both = Phrases(entries)
        both.entries, both._starts = self.entries | entries, self._starts | both._starts
        return both

    def every(self, words: Sequence[str], start: int) -> Iterator[tuple[int, T]]:
        """The end and the value of each phrase that begins at ``start``, shortest first."""
        phrase = ""
        for at in range(start, len(words)):
            if phrase and words[at] in _INSIDE_NAMES:
                continue
            phrase = f"{phrase} {words[at]}" if phrase else words[at]
            if phrase in self.entries:
                yield at + 1, self.entries[phrase]
            if phrase not in self._starts:
                return

    def longest(self, words: Sequence[str], start: int) -> tuple[int, T] | None:
        found = list(self.every(words, start))
        return found[-1] if found else None

    def scan(self, words: Sequence[str]) -> Iterator[tuple[int, int, T]]:
        """The longest phrases from left to right, without overlaps."""
        end = 0
        for start, word in enumerate(words):
            known = word in self.entries or word in self._starts
            if known and start >= end and (found := self.longest(words, start)):
                end = found[0]
                yield start, end, found[1]


@lru_cache(maxsize=1 << 16)
def _beginnings(phrase: str) -> tuple[str, ...]:
    return tuple(phrase[:at] for at, character in enumerate(phrase) if character == " ")


@cache
def table(name: str) -> dict[str, list[str]]:
    """A word list whose lines read ``heading: entry, entry``."""
    found: dict[str, list[str]] = {}
    for line in resources.lines(f"words/filter_{name}.txt"):
        heading, _, entries = line.partition(":")
        found.setdefault(heading, []).extend(filter(None, entries.strip().split(", ")))
    return found


def is_first_name(word: str) -> bool:
    return word in resources.words("filter_first_names")


@cache
def role(name: str) -> frozenset[str]:
    return frozenset(map(key, table("grammar")[name]))


def ordinary(name: str) -> bool:
    """Whether a key is made of everyday words, as "nice" is and "lisbon" is not."""
    english, more = resources.words("filter_english"), role("ordinary")
    return all(word in english or word in more for word in name.split())
