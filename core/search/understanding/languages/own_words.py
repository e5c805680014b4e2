"""Finds the user's own words for a description that was put together from their glosses."""

from collections.abc import Sequence, Set
from itertools import dropwhile, takewhile

from core.search import words
from core.search.understanding.languages.language import languages
from core.search.understanding.languages.lexicon import lexicon_of
from core.search.understanding.languages.tokens import Piece, is_han, tokens_of

_EDGES = " ,;:.!?-，。、；：！？"
_ARTICLES = frozenset(("a", "an", "the"))


def described(
    english: str, before: Sequence[Piece], said: Sequence[Piece], correcting: bool
) -> tuple[Piece, ...]:
    """What is left of the description ``before``, with what the new message has added to it."""
    old = _standing(english, before)
    kept = [before[at] for at in old]
    held = words.content(" ".join(piece.english for piece in kept))
    new = [said[at] for at in _standing(english, said, held)]
    if not new or not kept:
        return tuple(kept or new)
    gone = next((at for at, piece in enumerate(before) if at not in old and _content(piece)), None)
    if gone is None or not correcting:
        return (*_ended(kept, ""), Piece("，" if is_han(new[0].typed) else ", ", ","), *new)
    if not gone or gone - 1 in old:  # No article went with the word, so none comes with the new.
        new = list(dropwhile(lambda piece: not _content(piece), new))
    place, space = sum(at < gone for at in old), "" if is_han(new[0].typed) else " "
    return (*_ended(kept[:place], space), *_ended(new, space), *kept[place:])


def ruled_out(thing: str, said: Sequence[Piece], code: str) -> str:
    """Where the user had no word for it, as "nobody" has none for people, the lexicon's."""
    found = list(dropwhile(lambda p: not _content(p), (said[at] for at in _standing(thing, said))))
    if found or code not in languages():
        return text(found) or thing
    language = languages()[code]
    return language.space.join(lexicon_of(language).foreign(word) or word for word in thing.split())


def as_pieces(english: str) -> tuple[Piece, ...]:
    """For English in a conversation that also has another language."""
    return tuple(piece for token in tokens_of(english) for piece in token.pieces)


def text(pieces: Sequence[Piece]) -> str:
    return "".join(piece.typed for piece in pieces).strip(_EDGES)


def _standing(english: str, pieces: Sequence[Piece], held: Set[str] = frozenset()) -> list[int]:
    """Which pieces say something that is in ``english`` but not ``held``, with their articles."""
    wanted, small = words.content(english), {*words.words(english), *_ARTICLES}

    def stands(piece: Piece) -> bool:
        shared = _content(piece) & wanted
        return 2 * len(shared) >= len(_content(piece)) and not shared <= held

    def belongs(at: int) -> bool:
        return not _is_mark(pieces[at]) and set(words.words(pieces[at].english)) <= small

    telling = [at for at, piece in enumerate(pieces) if _content(piece)]
    kept = {at for at in telling if stands(pieces[at])}
    for start, end in zip([-1, *telling], [*telling, len(pieces)], strict=True):
        between = range(start + 1, end)
        if start in kept and end in kept:
            kept.update(between)
        elif end in kept:
            lead = reversed(list(takewhile(belongs, reversed(between))))
            kept.update(dropwhile(lambda at: not pieces[at].english, lead))
        elif start in kept:  # Chinese has its prepositions there.
            tail = list(takewhile(belongs, between))
            if all(map(_is_mark, pieces[start + 1 + len(tail) :][:1])):
                kept.update(tail)
    return sorted(kept)


def _content(piece: Piece) -> set[str]:
    return words.content(piece.english)


def _is_mark(piece: Piece) -> bool:
    return not words.words(piece.typed)


def _ended(pieces: Sequence[Piece], space: str) -> list[Piece]:
    last = [Piece(piece.typed.rstrip(_EDGES) + space, piece.english) for piece in pieces[-1:]]
    return [*pieces[:-1], *last]
