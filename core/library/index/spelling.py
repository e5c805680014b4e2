"""Whether a text holds some words, allowing for the ways in which reading goes wrong."""

import re
import string
from enum import IntEnum
from functools import cached_property

_FEWEST_FOR_PART, _FEWEST_MISREAD, _FEWEST_MISREAD_PART = 4, 5, 8
_TRIGRAM = 3
# On the Zipf scale. A word this common was read rightly, even if it is one letter from another.
_COMMON = 3.3


class Fit(IntEnum):
    NONE = 0
    MISREAD = 1
    PART = 2
    WHOLE = 3


class Term:
    """Folded words that must follow each other, with or without spaces."""

    def __init__(self, words: str, misread: bool = True) -> None:
        self.words, self.letters = words, words.replace(" ", "")
        self.indexed = len(self.letters) >= _TRIGRAM
        # A number with another digit is another number.
        self.may_be_misread = misread and sum(map(str.isalpha, self.letters)) >= _FEWEST_MISREAD

    def fit(self, text: str) -> Fit:
        """``text`` is folded."""
        if f" {self.words} " in f" {text} ":
            return Fit.WHOLE
        fits = (self._exact_fit(found) for found in self._exact.finditer(text))
        if best := max(fits, default=Fit.NONE):
            return best
        near = (found for piece in self._suspects(text) for found in self._near.finditer(piece))
        return Fit.MISREAD if any(map(self._is_misread, near)) else Fit.NONE

    def query(self) -> str:
        """For FTS5. It finds the texts that hold the letters."""
        return _quoted(self.letters)

    def misread_query(self) -> str:
        """For FTS5. It finds the texts that may hold them with one wrong."""
        options = []
        for at in range(len(self.letters)):
            left, right = self.letters[:at], self.letters[at + 1 :]
            pieces = [piece for piece in (left, right) if len(piece) >= _TRIGRAM]
            if len("".join(pieces)) > _TRIGRAM:
                options.append(f"({' AND '.join(map(_quoted, pieces))})")
            else:  # One trigram alone would find too much, so each letter is tried.
                others = ["", *string.ascii_lowercase, *string.digits]
                options += [_quoted(left + other + right) for other in others]
        return " OR ".join(dict.fromkeys(options))

    @cached_property
    def _exact(self) -> re.Pattern[str]:
        return re.compile(_spaced(self.letters))

    @cached_property
    def _near(self) -> re.Pattern[str]:
        """With one letter changed, dropped or added. Of a short term, only a whole word counts."""
        letters, options = self.letters, []
        for at, letter in enumerate(letters):
            left, right = _spaced(letters[:at]), _spaced(letters[at + 1 :])
            wrong = r"[^\d ]" if letter.isdigit() else rf"\S|\S{re.escape(letter)}|"
            options.append(" ?".join(filter(None, (left, f"(?:{wrong})", right))))
        edge = r"\b" if len(letters) < _FEWEST_MISREAD_PART else ""
        return re.compile(rf"{edge}(?=({'|'.join(f'{o}{edge}' for o in options)}))")

    def _suspects(self, text: str) -> list[str]:
        """Where a misreading may be. One wrong letter leaves half of a word whole."""
        if not self.may_be_misread or " " in self.words:
            return [text] * self.may_be_misread
        half, fewest = len(self.letters) // 2, len(self.letters) - 1
        start, end = self.letters[:half], self.letters[half:]
        return [w for w in text.split() if len(w) >= fewest and (start in w or end in w)]

    def _exact_fit(self, found: re.Match[str]) -> Fit:
        before = found.string[max(0, found.start() - 1) : found.start()].strip()
        after = found.string[found.end() : found.end() + 1].strip()
        if not before and not after:
            return Fit.WHOLE
        # "zebra" is not in "size brand", nor "gate 12" in "gate 123".
        strays = found[0].count(" ") > self.words.count(" ")
        longer = self.letters[-1].isdigit() and after.isdigit() and not self.letters.isdigit()
        enough = len(self.letters) >= _FEWEST_FOR_PART or (self.indexed and not (before and after))
        return Fit.PART if enough and not strays and not longer else Fit.NONE

    def _is_misread(self, found: re.Match[str]) -> bool:
        read = found[1].split()
        if len(read) > self.words.count(" ") + 1 or self.letters in "".join(read):
            return False
        # "house" is no misreading of "horse", but "harbor" will do for "harbour".
        wanted, longest = self.words.split(), max(len(self.letters), len("".join(read)))
        if len("".join(read)) != len(self.letters) and longest > _FEWEST_MISREAD + 1:
            return True
        return not all(map(_common, {*read} ^ {*wanted}))


def _spaced(letters: str) -> str:
    return " ?".join(map(re.escape, letters))


def _quoted(letters: str) -> str:
    return '"' + letters.replace('"', '""') + '"'


def _common(word: str) -> bool:
    from wordfreq import zipf_frequency

    return word.isalpha() and zipf_frequency(word, "en", "small") >= _COMMON
