"""Tells the keywords and people that a person wrote from the notes of their programs."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

import resources
from core.media.metadata.facts import Sources, distinct

Path = list[str]


def split(entries: Sequence[str | None]) -> list[Path]:
    """Some programs write a whole list into one entry, or a hierarchy into a flat list."""
    separator = "[;,，、]" if len(entries) == 1 else ";"
    parts = (part for entry in entries for part in re.split(separator, entry or ""))
    return [part.split("|") for part in parts]


def keywords_in(sources: Sources) -> list[str]:
    """Each level of a hierarchy is a keyword, so "Animals|Birds|Heron" is found by "birds"."""
    paths = _paths(sources)
    notes = [path for path in paths if _listed("program_keywords", path[0])]
    # Programs copy the last word of their own notes into the flat list too.
    copied = {word for path in notes for word in path}
    kept = (p for p in paths if p not in notes and not (len(p) == 1 and p[0] in copied))
    words = (word for path in kept for word in path[_under_people(path) :])
    return distinct(word for word in words if not _listed("placeholder_names", word))


def people_in(sources: Sources, overruled: set[str]) -> list[str]:
    paths = _paths(sources)
    groups = {word for path in paths for word in path[:-1]}
    filed = [path[-1] for path in paths if _under_people(path) and path[-1] not in groups]
    named = [name for _, facts in sources for name in facts.people]
    return distinct(name for name in (*named, *filed) if is_a_name(name) and name not in overruled)


def is_a_name(text: str) -> bool:
    return not (_listed("placeholder_names", text) or _listed("people_roots", text))


def _paths(sources: Sources) -> list[Path]:
    written: Iterable[Path] = (path for _, facts in sources for path in facts.keywords)
    return list(filter(None, map(distinct, written)))


def _under_people(path: Path) -> bool:
    return len(path) > 1 and _listed("people_roots", path[0])


def _listed(name: str, text: str) -> bool:
    return bool(_pattern(name).fullmatch(text))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(resources.lines(f"words/{name}.txt")), re.IGNORECASE)
