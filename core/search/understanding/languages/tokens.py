"""A message as tokens: words that are still to be glossed, and finished English."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.search.filters.phrases import fold
from core.search.understanding.languages.frequencies import simplifications

HAN = "\u3007\u3400-\u9fff"
FINISHED = "ǂ"
"""What the rules see of a finished token: a letter that no word of theirs has."""
_LETTER = rf"(?:[^\W_{HAN}]|[\u0300-\u036f])"
_TOKEN = rf"""(?x)
    (?: ["„“«「『＂]\s*(?P<quoted>[^"„“”«»「」『』＂]+?)\s*["“”»」』＂]
      | (?P<numbered>\b[nN]\.?[°º]\s?\d+|\d+\.?[ºª])
      | (?P<starred>[^\W\d_{HAN}]+)(?=\*(?!\S))                                    # a correction
      | (?P<literal>
            (?<![^\s{HAN}])(?:~?/|[A-Za-z]:[\\/]|\\\\)\S.*                  # a path
          | [\#＃](?:\d+|\w+)
          | \d+(?:[./:–-]\d+)+
          | (?<![\w*])[a-zA-Z0-9*-]*(?:[_*][a-zA-Z0-9_*-]*|(?=\.[a-zA-Z]))   # a file's name
            (?:\.(?i:jpe?g|png|hei[cf]|gif|webp|tiff?|mp4|mov|dng)\b|(?<=[0-9*])))
      | (?P<word>\d\d?(?=\.\s+\w)|[{HAN}]|{_LETTER}+(?:['’]s\b)?)
        (?:(?<=\d)\.(?=\s+\w)(?<!\d{{3}}\.)|['’ʼ`´‐‑_-](?=\s?\w))?
      | (?P<mark>\S)
    )\s*"""
_MARKS = str.maketrans({"。": ".", "、": ",", "¿": "", "¡": ""})


class Piece(NamedTuple):
    """Some of a message, with the space after it, and the English that it gave."""

    typed: str
    english: str


@dataclass(frozen=True)
class Token:
    key: str
    """What the rules and the lexicon see: a folded word, or ``FINISHED``. Empty for a mark."""
    english: str
    """A word has itself here, until it is glossed."""
    pieces: tuple[Piece, ...]

    @property
    def is_word(self) -> bool:
        return self.key not in ("", FINISHED)


def tokens_of(text: str) -> list[Token]:
    """Quotations, paths, file names, tags and numeric dates are finished from the start."""
    found = []
    for match in re.finditer(_TOKEN, unicodedata.normalize("NFC", text)):
        key, english = FINISHED, unicodedata.normalize("NFKC", match[match.lastgroup or 0])
        if match.lastgroup in ("word", "starred"):
            key = simplified(fold(english)).replace("’", "'")
        elif match.lastgroup == "mark":
            key, english = "", english.translate(_MARKS)
        elif match.lastgroup == "numbered":
            english = "#" + re.sub(r"\D", "", english)
        elif match.lastgroup == "quoted":
            english = f'"{match["quoted"]}"'
        elif "/" in english or "\\" in english:
            english = match["literal"]
        found.append(Token(key, english, (Piece(match[0], english),)))
    return found


def keys_of(text: str) -> tuple[str, ...]:
    if text.isascii() and text.replace(" ", "").isalpha():
        return tuple(text.lower().split())
    return tuple(token.key for token in tokens_of(text) if token.key)


def finished(tokens: Sequence[Token], english: str) -> Token:
    return Token(FINISHED, english, (Piece(typed(tokens), english),))


def typed(tokens: Iterable[Token]) -> str:
    return "".join(piece.typed for token in tokens for piece in token.pieces)


def is_han(text: str) -> bool:
    return not text.isascii() and bool(re.match(f"[{HAN}]", text))


def simplified(text: str) -> str:
    """With simplified Chinese characters for traditional ones."""
    return text.translate(simplifications()) if any(map(is_han, text)) else text
