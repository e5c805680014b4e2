"""Finds the user's own words for a description that was put together from their glosses."""

from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from core.search import words
from core.search.understanding.languages.language import languages
from core.search.understanding.languages.lexicon import lexicon_of
from core.search.understanding.languages.tokens import Piece, is_han, tokens_of

_EDGES = " ,;:.!?*-，。、；：！？"
_ARTICLES = frozenset(("a", "an", "the", "one", "ones"))
_NEGATIONS = frozenset(("no", "not", "without"))
_NEXT_MESSAGE = Piece("", ",")


def described(
    english: str, before: Sequence[Piece], said: Sequence[Piece], correcting: bool
) -> tuple[Piece, ...]:
    """What is left of the description ``before``, with what the new message has added to it."""
    pieces = [*before, _NEXT_MESSAGE, *said]
    standing = _standing(english, pieces)
    telling = [at for at, piece in enumerate(pieces) if _content(piece)]
    gone = [at for at in telling if at < len(before) and at not in standing]
    new = [at for at in telling if at > len(before) and at in standing]
    bare = all(words.content(pieces[at].english.split()[0]) for at in (*gone, *new))
    bare = bare and not any(_is_preposition(pieces[at - 1]) for at in new)
    if correcting and bare and len(gone) == len(new) == 1:  # The new word takes the old's place.
        old, word = before[gone[0]].typed, pieces[new[0]]
        space = " " if old[-1] in _EDGES else ""
        pieces = list(before)
        pieces[gone[0]] = Piece(word.typed.rstrip(_EDGES) + space, word.english)
        standing = _standing(english, pieces)
    return tuple(_joined(pieces, standing))


def ruled_out(thing: str, said: Sequence[Piece], code: str) -> str:
    """Where the user had no word for it, as "nobody" has none for people, the lexicon's."""
    named = sorted(_saying(thing, said))
    found = _joined(said, [at for at in _standing(thing, said) if named[0] <= at <= named[-1]])
    denies = not _NEGATIONS.isdisjoint(words.words(" ".join(piece.english for piece in found)))
    if (found and not denies) or code not in languages():
        return text(found) or thing
    language = languages()[code]
    *parts, noun = [lexicon_of(language).foreign(word) or word for word in thing.split()]
    return language.space.join([*parts, noun.title() if language.capital_nouns else noun])


def as_pieces(english: str) -> tuple[Piece, ...]:
    """For English in a conversation that also has another language."""
    return tuple(piece for token in tokens_of(english) for piece in token.pieces)


def text(pieces: Sequence[Piece]) -> str:
    return "".join(piece.typed for piece in pieces).strip(_EDGES)


def _standing(english: str, pieces: Sequence[Piece]) -> list[int]:
    """Which pieces say something that is in ``english``, with the small words around them."""
    small, kept = set(words.words(english)), _saying(english, pieces)
    telling = [at for at, piece in enumerate(pieces) if _content(piece)]

    def belongs(at: int) -> bool:
        piece = pieces[at]
        among = set(words.words(piece.english)) <= small | _ARTICLES
        return not _is_mark(piece) and (among or _is_preposition(piece))

    for start, end in pairwise([-1, *telling, len(pieces)]):
        between = range(start + 1, end)
        marks = [pieces[at] for at in between if _is_mark(pieces[at])]
        plain = _NEXT_MESSAGE not in marks and len(marks) + sum(map(belongs, between)) == len(
            between
        )
        if {start, end} <= kept and (plain or not marks):
            kept.update(between)
            continue
        if end in kept:
            lead = reversed(list(takewhile(belongs, reversed(between))))
            kept.update(dropwhile(lambda at: not pieces[at].english, lead))
        if start in kept:  # Chinese has its prepositions there.
            tail = list(takewhile(belongs, between))
            if all(map(_is_mark, pieces[start + 1 + len(tail) :][:1])):
                kept.update(tail)
    return sorted(kept)


def _saying(english: str, pieces: Sequence[Piece]) -> set[int]:
    """A word is kept as often as the English has it. One rule's pieces share their English."""
    unclaimed = Counter(stem for word in words.words(english) for stem in words.content(word))
    kept, in_clause = set(), set[str]()
    for at, piece in enumerate(pieces):
        stems = _content(piece)
        if _is_mark(piece):
            in_clause.clear()
        elif stems and 2 * sum(unclaimed[stem] > 0 for stem in stems) >= len(stems):
            unclaimed.subtract(stems)
            in_clause.add(piece.english)
        if piece.english in in_clause:
            kept.add(at)
    return kept


def _joined(pieces: Sequence[Piece], standing: Sequence[int]) -> list[Piece]:
    """Where pieces were left out stands a space, or a comma if a clause ended there."""
    joined = [pieces[at] for at in standing[:1]]
    for last, at in pairwise(standing):
        if at > last + 1:
            word, han = joined[-1].typed.rstrip(_EDGES), is_han(pieces[at].typed)
            ends = any(map(_is_mark, pieces[last + 1 : at]))
            joined[-1] = Piece(word if ends or han else f"{word} ", joined[-1].english)
            joined += [Piece("，" if han else ", ", ",")] * ends
        joined.append(pieces[at])
    return joined


def _content(piece: Piece) -> set[str]:
    return words.content(piece.english)


def _is_preposition(piece: Piece) -> bool:
    return not _content(piece) and piece.english.partition(" ")[0] in words.of_class("preposition")


def _is_mark(piece: Piece) -> bool:
    return not piece.typed.strip(_EDGES + "¿¡")
