"""Reads a message in another language as rough English, which all other readers then see."""

from core import speech
from core.search import words
from core.search.filters import Vocabulary
from core.search.understanding.languages.detection import detect, of_a_place
from core.search.understanding.languages.glossing import Gloss, gloss
from core.search.understanding.languages.language import languages
from core.search.understanding.languages.tokens import Piece

__all__ = ["Gloss", "Piece", "detect", "gloss", "languages", "of_a_place", "read"]


def read(message: str, before: str, library: Vocabulary) -> Gloss:
    """``before`` is the conversation's language, which a message such as "2019" keeps."""
    if before not in languages():
        before = speech.ENGLISH
    code = before
    if not (offered := speech.english_of(message, before)):
        code = detect(message, before, library)
        offered = speech.english_of(message, code)
    glossed = gloss(message, code, library) if code in languages() else Gloss(code, message)
    if not offered:
        return glossed
    # A later correction can replace one word only if each word is a piece of its own.
    alike = words.content(glossed.english) == words.content(offered)
    return Gloss(code, offered, glossed.pieces if alike else (Piece(message, offered),))
