"""Finds the words with which a question or a command points at photos on screen."""

import re
from dataclasses import replace

from core.search import patterns
from core.search.understanding.acts import Target

MARK = "⟨⟩"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_CARDINALS = "one two three four five six seven eight nine ten eleven twelve"
_VALUES = {
    **{word: n for words in (_ORDINALS, _CARDINALS) for n, word in enumerate(words.split(), 1)},
    "twenty": 20,
    "couple": 2,
    "few": 3,
}


class Marked:
    """A text whose pointing phrases are replaced by ``MARK``. The most exact is its ``target``."""

    def __init__(self, text: str) -> None:
        found, table = patterns.load("acts"), "target"
        self._spans: list[tuple[int, int]] = []
        self._original, text = text, text.replace("’", "'")
        self.targets: set[Target] = set()
        """Every one, where the text points several times."""
        self.target: Target | None = None
        if bare := found["words.bare"].match(text):
            self._take(bare.span("which"), Target("numbers", numbers_in(bare["which"])))
        for name in found.entries(table):
            for match in found[f"{table}.{name}"].finditer(text):
                videos = bool(found["words.counted_video"].search(match[0]))
                self._take(match.span(), replace(_target(name, match), videos=videos))
        self._spans.sort()
        self.text = text
        for start, end in reversed(self._spans):
            self.text = self.text[:start] + MARK + self.text[end:]

    def typed(self, start: int, end: int) -> str:
        """A span of ``text`` as it was typed: an album may be called "Best of it"."""
        return self._original[self._unmarked(start) : self._unmarked(end)]

    def _unmarked(self, position: int) -> int:
        for start, end in self._spans:
            if start < position:
                position += end - start - len(MARK)
        return position

    def _take(self, span: tuple[int, int], target: Target) -> None:
        if all(end <= span[0] or span[1] <= start for start, end in self._spans):
            self._spans.append(span)
            self.target = self.target or target
            self.targets.add(target)


def _target(name: str, match: re.Match[str]) -> Target:
    match name:
        case "leading":
            return Target(
                "numbers", tuple(range(1, numbers_in(match["count"])[0] + 1)), at_most=True
            )
        case "span":
            return Target("numbers", tuple(range(int(match["first"]), int(match["last"]) + 1)))
        case "numbers":
            # The "one" of "the second one" is no number.
            return Target("numbers", numbers_in(re.sub(r"(?i)(?<=[dth] )ones?\b", "", match[0])))
        case "top":
            return Target("numbers", (1,))
        case "last" | "all" | "these" | "this" | "them" | "it":
            return Target(name)
    raise ValueError(f"acts.toml has the unknown target {name}")


def numbers_in(text: str) -> tuple[int, ...]:
    words = re.findall(r"\d+|[a-z]+", text.lower())
    numbers = (int(word) if word.isdecimal() else _VALUES.get(word) for word in words)
    return tuple(dict.fromkeys(number for number in numbers if number is not None))
