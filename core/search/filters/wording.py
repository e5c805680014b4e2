"""Which words of a description may be written in the photo."""

import re
from dataclasses import dataclass
from functools import lru_cache

import resources
from core.library.store.texts import folded
from core.search import patterns
from core.search.filters.phrases import ordinary


@dataclass(frozen=True)
class Wording:
    terms: tuple[str, ...]
    """Folded."""
    carried: bool
    """Whether it also names a thing that words are written on, such as a receipt."""


def pattern(name: str) -> re.Pattern[str]:
    return patterns.load("wording")[name]


@lru_cache(maxsize=64)
def wording(description: str) -> Wording:
    plain = re.sub(r"['’]s\b", "", pattern("someone").sub("", description.lower()))
    typed = [word.strip(".,;:!?").replace("’", "'") for word in plain.split()]
    telling = [word for word in typed if word not in resources.words("stop_words")]
    words = [word for word in map(folded, telling) if word]
    carriers = [word for word in words if pattern("carrier").fullmatch(word)]
    own = [w for w in words if w not in carriers and not pattern("aside").fullmatch(w)]
    return Wording(terms(own or words), bool(own and carriers))


def terms(words: list[str]) -> tuple[str, ...]:
    """Too short a word is sought together with its neighbour, as in "gate 12"."""
    found: list[str] = []
    for word in words:
        if found and min(len(word), len(found[-1])) < 3:
            found[-1] += f" {word}"
        else:
            found.append(word)
    return tuple(dict.fromkeys(found))


def is_name(term: str) -> bool:
    """Whether it is anything but everyday English, and so more likely read than seen."""
    return not ordinary(" ".join(word for word in term.split() if len(word) > 2) or term)
