"""Tells whether some words say who someone is: "Anna", "my brother Tom", "uncle Joe", "me"."""

import difflib
import re
from dataclasses import dataclass

import resources
from core.search.filters import Vocabulary, kinship
from core.search.filters.date_terms import is_month
from core.search.filters.phrases import is_first_name, key, ordinary, role
from core.search.filters.place_names import known_places, towns_called
from core.search.understanding.act_words import unquoted
from core.search.understanding.face_words import pattern

_MOST_WORDS = 6
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff'.· -])*")


@dataclass(frozen=True)
class Who:
    name: str = ""
    relation: str = ""
    sure: bool = True


def read(text: str, library: Vocabulary, called: bool = False) -> Who | None:
    """``called`` says that a name must follow, as it does after "her name is"."""
    text = unquoted(text)
    if pattern("words.me").fullmatch(text):
        return Who(relation=kinship.ME)
    parts = pattern("words.kin").fullmatch(text)
    if not parts:
        return None
    owner, words = (parts["owner"] or "").lower(), parts["rest"].split()
    for count in range(min(len(words), 3), 0, -1):
        title, rest = " ".join(words[:count]), " ".join(words[count:])
        if relation := kinship.relation(title):
            return _relative(owner, title, relation, rest, library)
    if not owner and (whole := _name(text, library, called)):
        return whole
    # "Our Tom", "baby Noah"
    if parts["rest"] == text or key(text) in role("lookalike"):
        return None
    bare = _name(parts["rest"], library, called=False)
    return bare if bare and bare.sure and owner in ("", "my", "our") else None


def _relative(owner: str, title: str, relation: str, rest: str, library: Vocabulary) -> Who | None:
    named = _name(unquoted(rest), library, called=False, related=True) if rest else Who()
    if named is None or key(f"{title} {rest}") in role("lookalike"):
        return None
    if owner in ("my", "our"):
        return Who(named.name, relation)
    if owner:  # "His wife Anna" is no relative of the user's.
        return named if rest else None
    if relation in role("title"):
        # Uncle Joe keeps his title, so that he is not merged with another Joe.
        return Who(f"{_capitalised(title)} {named.name}".strip(), relation)
    return Who(named.name, relation) if rest else None


def _name(text: str, library: Vocabulary, called: bool, related: bool = False) -> Who | None:
    typed, whole = text.split(), key(text)
    if whole in library.people.entries and not kinship.relatives(whole):
        sure = called or related or text[0].isupper() or not ordinary(whole)
        return Who(_capitalised(text), sure=sure and whole not in library.place_names)
    if not _NAME.fullmatch(text) or len(typed) > _MOST_WORDS or re.search(r"(?i)'s\b", text):
        return None
    keys = [key(word) for word in typed]
    idle = resources.words("stop_words") | resources.words("small_talk")
    if any(word in idle and not _is_given(word) for word in keys):
        return None
    if called:
        return Who(_capitalised(text))
    capitals = [word[0].isupper() and (len(word) < 3 or not word.isupper()) for word in typed]
    if not all(map(_can_be_surname, keys[1:], capitals[1:])):
        return None
    first = key(typed[0].split("-")[0])
    if related and (capitals[0] or is_first_name(first) or not ordinary(first)):
        return Who(_capitalised(text))
    if len(typed) > 1 and all(capitals) and ordinary(first) and not is_first_name(first):
        # Tiger Woods, but not Mount Fuji.
        things = role("landmark") | resources.words("not_names")
        unlisted = whole not in known_places().entries and whole not in role("lookalike")
        return Who(text, sure=False) if unlisted and things.isdisjoint(keys) else None
    verdict = _first_name(first, whole, capitals[0], library)
    return None if verdict is None else Who(_capitalised(text), sure=verdict)


def _is_given(word: str) -> bool:
    return word == "may" or is_first_name(word)


def _can_be_surname(word: str, capital: bool) -> bool:
    if word in role("landmark"):
        return False
    return capital or word in role("surname") or not ordinary(word)


def _first_name(first: str, whole: str, capital: bool, library: Vocabulary) -> bool | None:
    """True if it is surely a name, False if it may be, and None if it is not."""
    if whole in role("lookalike") or whole in library.place_names:
        return None
    if first in resources.words("not_names") or (is_month(first) and first == whole):
        return None
    if whole in known_places().entries:
        return False if is_first_name(whole) else None
    if is_first_name(first):
        if not ordinary(first):
            return first not in role("not a name")
        return False if capital or first in role("plain name") else None
    if ordinary(first):
        return False if first in role("plain name") else None
    if len(whole) > 3 and any(town.well_known for town in towns_called(whole.title())):
        return None
    return False if capital or not first.isascii() or not _looks_english(first) else None


def _looks_english(word: str) -> bool:
    """As "gonna", "awsome" and "sooo" do."""
    from wordfreq import zipf_frequency

    if zipf_frequency(word, "en", "small") or re.search(r"(.)\1\1", word):
        return True
    alike = [each for each in resources.words("filter_english") if each[0] == word[0]]
    return bool(difflib.get_close_matches(word, alike, 1, 0.86))


def _capitalised(name: str) -> str:
    """A name with capitals of its own, such as "McDonald", keeps them."""
    return name.title() if name.islower() or (name.isupper() and len(name) > 2) else name
