"""The words that stand for each person: names, first names, former names and relations."""

from collections.abc import Iterable, Iterator

from core.library.owned.people.profiles import KnownName, plain
from core.search.filters import kinship
from core.search.filters.kinship import relatives
from core.search.filters.phrases import Phrases, key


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
        self.phrases = Phrases(entries)

    def relations(self, called: str) -> set[str]:
        """How the user has spelled the relation in "my brother"."""
        spelled = (relation for each in self.known for relation in each.relations)
        return {relation for relation in spelled if kinship.called(relation) == called}


def _spellings(name: str) -> Iterator[str]:
    whole = key(name)
    first, *rest = whole.split() or [""]
    yield from (whole, *relatives(whole))
    if rest and first.isascii() and not relatives(whole) and first not in ("my", "the", "i"):
        # "Uncle Bob" is also "Bob", but not every uncle.
        yield rest[0] if relatives(first) else first


def _words_for(relation: str) -> Iterable[str]:
    if relation == kinship.ME:
        return kinship.SELF
    words = relatives(key(relation))
    return [*words, *(f"my {word}s" for word in words)] or [f"my {key(relation)}"]
