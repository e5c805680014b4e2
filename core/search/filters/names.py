"""The words that stand for each person: names, first names, former names and relations."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from core.library.owned.people.profiles import KnownName, plain
from core.search.filters import kinship
from core.search.filters.kinship import relatives
from core.search.filters.phrases import Phrases, key

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


class Names:
    """``known`` are the people that the user named, and ``tags`` the names that files hold."""

    def __init__(self, known: list[KnownName], tags: Iterable[str]) -> None:
        self.known = known
        current = {plain(old): each.name for each in known for old in each.other_names if each.name}
        current |= {plain(each.name): each.name for each in known if each.name}
        given = [(word, name) for old, name in current.items() for word in _spellings(old)]
        self.given = {word for word, _ in given}
        """The keys of the user's own names, which count even without a capital."""
        tagged = [(w, tag) for tag in tags if plain(tag) not in current for w in _spellings(tag)]
        related = [
            (word, each.name or kinship.called(relation))
            for each in known
            for relation in each.relations
            for word in _words_for(relation)
        ]
        entries: dict[str, tuple[str, ...]] = {}
        for word, name in dict.fromkeys([*tagged, *given, *related]):
            entries[word] = (*entries.get(word, ()), name)
        everyone = [*current.values(), *(tag for _, tag in tagged)]
        last = [(w, name) for name in everyone for w in _last_names(name) if w not in entries]
        self.surnames = {word for word, _ in last}
        """The keys that are nobody's whole or first name."""
        for word, name in dict.fromkeys(last):
            entries[word] = (*entries.get(word, ()), name)
        self.phrases = Phrases(entries)

    def relations(self, called: str) -> set[str]:
        """How the user has spelled the relation in "my brother"."""
        spelled = (relation for each in self.known for relation in each.relations)
        return {relation for relation in spelled if kinship.called(relation) == called}


def _spellings(name: str) -> Iterator[str]:
    whole = key(name)
    yield from (whole, *relatives(whole))
    for spelling in _with_umlauts_spelt_out(name):
        yield key(spelling)
        first, *rest = _parts(spelling) or [""]
        if not rest or relatives(whole) or first in ("my", "the", "i"):
            continue
        yield from (" ".join([first, *rest]), " ".join([*rest, first]), f"{first} {rest[-1]}")
        # "Uncle Bob" is also "Bob", but not every uncle.
        given = rest[0] if relatives(first) else first
        if len(given) > 1:
            yield given
        if given.isascii() and len(given.split()[0]) > 1:
            yield given.split()[0]  # Jean, of Jean-Luc


def _last_names(name: str) -> Iterator[str]:
    for spelling in _with_umlauts_spelt_out(name):
        first, *rest = _parts(spelling) or [""]
        if rest and not relatives(key(name)) and first not in ("my", "the", "i"):
            names = (" ".join(rest), rest[-1], *(part for part in rest if len(part) > 3))
            yield from (
                n
                for n in names
                if len(n) > 1 + n.isascii() and not n.isdigit() and not relatives(n)
            )
        elif re.fullmatch("[\u3400-\u9fff\uac00-\ud7a3]{3,4}", spelling):
            # Chinese, Japanese and Korean names have no space.
            yield from map(key, {spelling[-2:], spelling[: len(spelling) // 4 * 2 or None]})


def _parts(name: str) -> list[str]:
    """As keys. "Holt, Mira" is Mira Holt."""
    last, _, first = name.partition(",")
    return [part for part in map(key, f"{first} {last}".split()) if part[:1].isalnum()]


def _with_umlauts_spelt_out(name: str) -> list[str]:
    name = unicodedata.normalize("NFC", name)
    return list(dict.fromkeys([name, name.lower().translate(_UMLAUTS)]))


def _words_for(relation: str) -> Iterable[str]:
    if relation == kinship.ME:
        return kinship.SELF
    words = relatives(key(relation))
    return [*words, *(f"my {word}s" for word in words)] or [f"my {key(relation)}"]
