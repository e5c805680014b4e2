"""Someone who looks for a photo, and knows of photos only what people wrote about them."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

import resources
from core.search import words

NOT_SURE = "not sure"
_NO_SUBJECT = ("adjective", "preposition", "determiner", "worn", "verb")


class Captions:
    """The captions of photos by path, compared by their words. A rare word counts for more."""

    def __init__(self, captions: Mapping[str, Sequence[str]]) -> None:
        self._texts = captions
        self._stems = {path: list(map(words.content, some)) for path, some in captions.items()}
        self._photos = Counter(stem for some in self._stems.values() for stem in set().union(*some))

    def __contains__(self, path: str) -> bool:
        return path in self._texts

    def subject(self, path: str) -> str:
        """The noun that most of its captions use. Of several, the one that says the least."""
        usable = [
            word
            for caption in self._texts[path]
            for word in dict.fromkeys(words.words(caption))
            if word not in resources.words("stop_words")
        ]
        counts = Counter(list(filter(_may_be_a_noun, usable)) or usable or ["photo"])
        return max(counts, key=lambda word: (counts[word], self._photos[words.stem(word)]))

    def likeness(self, path: str, other: str) -> float:
        """The cosine of their TF-IDF vectors."""
        one, another = self._vectors[path], self._vectors[other]
        return sum(weight * another.get(stem, 0) for stem, weight in one.items())

    def fit(self, path: str, text: str) -> float:
        """How many of its captions hold all words of the text, or of one side of an "or"."""
        sides = [stems for side in text.split(" or ") if (stems := words.content(side))]
        return sum(any(side <= caption for side in sides) for caption in self._stems[path])

    def _rarity(self, stem: str) -> float:
        return math.log((len(self._texts) + 2) / (self._photos[stem] + 1))

    @cached_property
    def _vectors(self) -> dict[str, dict[str, float]]:
        vectors = {}
        for path, some in self._stems.items():
            counts = Counter(stem for stems in some for stem in sorted(stems))
            weights = {stem: count * self._rarity(stem) for stem, count in counts.items()}
            length = math.hypot(*weights.values())
            vectors[path] = {stem: weight / length for stem, weight in weights.items()}
        return vectors


@dataclass(frozen=True)
class User:
    """A share of its choices are ``mistakes``: any choice but the one that it holds for right."""

    captions: Captions
    target: str
    random: Random
    mistakes: float = 0.0

    def first_word(self) -> str:
        return self.captions.subject(self.target)

    def closest(self, shown: Sequence[str]) -> str | None:
        """It can tell nothing about a photo without captions, and picks one only by mistake."""
        known = [path for path in shown if path in self.captions]
        if not known:
            return None
        best = max(known, key=lambda path: self.captions.likeness(self.target, path))
        return self._erring(best, shown)

    def answer(self, options: Sequence[str]) -> str:
        fits = {option: self.captions.fit(self.target, option) for option in options}
        best = max(options, key=fits.__getitem__)
        return self._erring(best if fits[best] else NOT_SURE, options)

    def _erring(self, right: str, choices: Sequence[str]) -> str:
        wrong = [choice for choice in choices if choice != right]
        return (
            self.random.choice(wrong) if wrong and self.random.random() < self.mistakes else right
        )


def _may_be_a_noun(word: str) -> bool:
    if word.endswith(("ing", "ed")) and len(word) > 4:
        return word in words.of_class("noun_in_ing")
    return not any(word in words.of_class(name) for name in _NO_SUBJECT)
