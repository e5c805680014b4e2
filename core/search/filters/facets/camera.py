"""Finds the camera that took a photo."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

import resources
from core.search.filters.base import Filter, Mention
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.message import Message
from core.search.filters.phrases import Phrases, holds, key, ordinary, role
from core.search.filters.vocabulary import Vocabulary
from core.speech import say


@dataclass(frozen=True)
class CameraFilter(Filter):
    """Models that fit a maker's ``pattern`` and hold all of ``words``."""

    pattern: str = ""
    words: tuple[str, ...] = ()

    def _select(self, library: Vocabulary) -> np.ndarray:
        return library.catalog.cameras.where(lambda m: m and _fits(m, self.pattern, self.words))


@lru_cache(maxsize=4096)
def _fits(model: str, pattern: str, words: tuple[str, ...]) -> bool:
    return bool(re.search(pattern, model.lower())) and all(holds(key(model), w) for w in words)


@cache
def _makers() -> Phrases[tuple[str, str]]:
    entries = {}
    for line in resources.lines("words/filter_cameras.txt"):
        heading, _, pattern = line.partition(": ")
        names = heading.split(", ")
        entries.update({key(name): (names[0], pattern) for name in names})
    return Phrases(entries)


def find_cameras(message: Message, setting: Setting) -> Iterator[Mention]:
    vocabulary = setting.vocabulary
    following = any(filter.kind == "camera" for filter in setting.filters)
    for start, end, filter in _candidates(message, vocabulary):
        held = any(
            _fits(model, filter.pattern, filter.words)
            for model in vocabulary.cameras.entries.values()
        )
        name = message.key(start, end)
        end += message.has(end, "camera") and held
        lead = message.before(start, "the", "indefinite")
        mine = message.word(start - 1) in ("my", "our")
        tool = message.word(lead - 1) in ("with", "on", "by", "using", "mit", "con", "avec")
        taken = tool and message.has(lead - 2, "taken") and message.closed(end)
        taken = taken or (message.has(lead - 1, "cue") and mine and message.closed(end) and held)
        if not taken:
            if not held or message.has(start - 1, "indefinite") or not message.opened(start):
                continue
            brand = not ordinary(name) or bool(filter.words)
            sorted_by = message.has(end, "photos") and (brand or name in role("brand"))
            listed = (
                message.has(lead - 1, "or", "and") and message.claimed.get(lead - 2) == "camera"
            )
            source = message.word(lead - 1) == "from" or (tool and (mine or brand) and lead < start)
            source = source or (mine and name in role("brand") and name != "phone")
            turned = following or source or (bool(filter.words) and any(map(str.isdigit, name)))
            if not (sorted_by or listed or (turned and message.alone(start, end))):
                continue
        start = lead - (message.word(lead - 1) == "using")
        if vocabulary.cameras.entries:
            yield Mention(start, end, filter)
        else:
            note = say("No photo says which camera took it, so the camera is left out.")
            yield Mention(start, end, note=note, stand_in="")


def _candidates(
    message: Message, vocabulary: Vocabulary
) -> Iterator[tuple[int, int, CameraFilter]]:
    models = vocabulary.cameras.entries
    model_words = {word for model in models for word in model.split()}
    end = 0
    for start, word in enumerate(message.words):
        if start < end:
            continue
        if maker := _makers().longest(message.words, start):
            named, (label, pattern) = maker
        elif word in model_words and not word.isdigit() and not ordinary(word):
            named, label, pattern = start, "", ""
        else:
            continue
        end = named
        while end not in message.claimed:
            step = end + (message.word(end) == "-")
            next_word = message.word(step)
            numbered = bool(re.fullmatch(r"[a-z]{0,2}\d{1,3}[a-z]{0,2}", next_word))
            if not numbered and (next_word not in model_words or message.filler(step)):
                break
            end = step + 1
        if end > start and message.free(start, end):
            words = tuple(message.key(named, end).split())
            rest = message.typed(named, end) if words else ""
            label = models.get(message.key(start, end)) or f"{label} {rest}".strip()
            yield start, end, CameraFilter("camera", label, pattern, words)


class CameraFacet(Facet):
    kind = "camera"
    types = (("camera", CameraFilter),)
    finders = (Finder(100, find_cameras),)
    resets = (Reset("any camera, all cameras", "camera"),)
    icon = "camera"
    and_widens = True
