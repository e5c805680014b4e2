"""Reads the words that order results, or ask for other ones."""

import re
from typing import cast

from core.search.ranking.intent import Sort
from core.search.understanding.act_words import (
    CLAUSE_END,
    CLOSING,
    entries,
    pattern,
)
from core.search.understanding.acts import Command, Search


def others(text: str) -> Search | None:
    """Each clause asks for other photos, or only opens the message."""
    clauses = [CLOSING.sub("", clause.strip(), 1) for clause in CLAUSE_END.split(text)]
    asking, opening = pattern("search.others").pattern, pattern("words.opening").pattern
    asks = [re.fullmatch(rf"(?i){opening}*{asking}(?: again)?", each) for each in clauses]
    idle = (re.fullmatch(rf"(?i){opening}*", each) for each in clauses)
    if any(asks) and all(ask or rest for ask, rest in zip(asks, idle, strict=True)):
        return None if re.search(r"(?i)\bthank", text) else Search("", others=True)
    return None


def ordered(message: str) -> Search | Command:
    for name, rule in entries("order"):
        if found := rule.search(message):
            rest = f"{message[: found.start()]} {message[found.end() :]}"
            for _, other in entries("order"):  # "By date, oldest first"
                rest = other.sub(" ", rest)
            rest, verbs = re.subn(rf"(?i)\b{pattern('search.sort').pattern}", " ", rest)
            if pattern("words.video_noun").search(found[0]):  # "The oldest video" is still a video.
                return Search(" ".join(f"videos, {rest}".split()).strip(" ,"), cast(Sort, name))
            if not pattern("search.leftover").fullmatch(rest):
                return Search(" ".join(rest.split()).strip(" ,"), cast(Sort, name))
            return Command("sort", name=name) if verbs else Search("", cast(Sort, name))
    return Search(message)
