"""Mends one slip of the finger in the name of a month, a feast, a place or a person."""

from core.search.filters.date_terms import long_words
from core.search.filters.message import Message
from core.search.filters.phrases import is_first_name, ordinary
from core.search.filters.vocabulary import Vocabulary

_SHORTEST, _LONGEST, _MOST_WORDS = 4, 20, 8
_UNITS = ("year", "years", "month", "months", "week", "weeks", "weekend")


def mend(message: Message, vocabulary: Vocabulary) -> list[int]:
    """Changes the words that finders see, and gives their positions. The text stays as typed."""
    odd = [at for at in message.content if _unknown(message, at, vocabulary)]
    mended = []
    for at in odd[:_MOST_WORDS]:
        word = message.word(at)
        meant = {name for name in _expected(message, at, vocabulary) if _one_slip(word, name)}
        meant -= {name[:-1] for name in meant if name.endswith("s")}
        if len(meant) == 1 and not _is_known(word, vocabulary):
            message.words[at] = meant.pop()
            mended.append(at)
    return mended


def _unknown(message: Message, at: int, vocabulary: Vocabulary) -> bool:
    word = message.word(at)
    if not (_SHORTEST <= len(word) <= _LONGEST and word.isalpha() and word.isascii()):
        return False
    return not (ordinary(word) or word in long_words() or message.has(at, "lookalike"))


def _is_known(word: str, vocabulary: Vocabulary) -> bool:
    named = word in vocabulary.places.entries or word in vocabulary.people.entries
    return named or word in vocabulary.tag_words or bool(vocabulary.folders_with(word))


def _expected(message: Message, at: int, vocabulary: Vocabulary) -> set[str]:
    """The names that could stand here. A rare word in a description is left alone."""
    before, after, word = message.word(at - 1), message.word(at + 1), message.word(at)
    numbered = before[:1].isdigit() or after[:1].isdigit()
    cued = message.has(at - 1, "cue", "travel") and message.closed(at + 1)
    alone = message.alone(at, at + 1) and not message.has(at - 1, "indefinite", "the")
    if is_first_name(word) and not cued:
        return set()
    names: set[str] = set()
    if before in ("last", "this", "past") or after == "ago":
        names |= {*_UNITS, *long_words()}
    if numbered or cued or alone or before in ("since", "before", "after", "until"):
        names |= long_words()
    plain = cued or alone or (numbered and message.opened(at)) or message.proper(at)
    for place in vocabulary.place_names:
        *others, last = place.split()
        if others and others[-1] == before:
            names.add(last)
        elif plain and not others and len(place) >= _SHORTEST and not ordinary(place):
            names.add(place)
    if message.capital(at) and (alone or message.has(at - 1, "company")):
        names |= {name for name in vocabulary.people.entries if not ordinary(name)}
    return names


def _one_slip(typed: str, name: str) -> bool:
    """A letter is missing, added, changed, or swapped with the next. The first is right."""
    if typed[0] != name[0] or typed == name or abs(len(typed) - len(name)) > 1:
        return False
    at = next(at for at in range(len(typed) + 1) if typed[at : at + 1] != name[at : at + 1])
    typed, name = typed[at:], name[at:]
    swapped = typed[:2] == name[:2][::-1] and typed[2:] == name[2:]
    return swapped or typed[1:] in (name, name[1:]) or typed == name[1:]
