"""The names in a foreign message: the library's own stay as typed, and places go into English."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property

from core.errors import LibraryError
from core.search.filters import Vocabulary
from core.search.filters.phrases import Phrases, is_first_name, key
from core.search.filters.place_names import known_places, spoken_place
from core.search.understanding.languages.language import Language
from core.search.understanding.languages.lexicon import lexicon_of
from core.search.understanding.languages.tokens import Token, is_han, typed
from core.speech import speaking

_BEFORE_PLACES = frozenset(("in", "from", "to", "near"))
_COLLECTIONS = frozenset(("album", "albums", "folder", "tag", "tagged", "keyword"))
# Among a town's other names are airport codes and syllables.
_SHORTEST_TOWN = 4


class Names:
    """Where a name is also a word of the language, its capital and its neighbours decide."""

    def __init__(self, tokens: Sequence[Token], language: Language, library: Vocabulary) -> None:
        self._tokens, self._language, self._library = tokens, language, library
        self._keys = [token.key for token in tokens]
        self._lexicon = lexicon_of(language)

    def starting(self, start: int) -> Iterator[tuple[int, str]]:
        """The end and the English of each name that begins at this token."""
        for end in self._own(start):
            yield end, typed(self._tokens[start:end]).strip()
        yield from self._places(start)

    def _own(self, start: int) -> Iterator[int]:
        capital = self._tokens[start].english[:1].isupper()
        for end, _ in self._library.people.every(self._keys, start):
            if capital or not self._is_word(start, end):
                yield end
        if is_first_name(self._keys[start]) and capital and self._may_be_name(start, start + 1):
            yield start + 1
        for end, _ in self._events.every(self._keys, start):
            yield end
        for collection in self._collections:
            for end, _ in collection.every(self._keys, start):
                if self._meanings(start, end).isdisjoint(_COLLECTIONS):
                    yield end

    def _places(self, start: int) -> Iterator[tuple[int, str]]:
        library, keys = self._library, self._keys
        found = [(end, place.label) for end, place in library.places.every(keys, start)]
        found += _spoken_places(self._language).every(keys, start)
        if not self._is_word(start, start + 1) or self._language.han:
            towns = library.other_town_names.every(keys, start)
            found += [(end, town) for end, town in towns if _is_long(keys[start:end])]
        for end, name in found:
            cued = start and not self._meanings(start - 1, start).isdisjoint(_BEFORE_PLACES)
            ours = key(name) in library.place_names
            if self._may_be_name(start, end) or (cued and ours) or self._language.han:
                yield end, name

    def _may_be_name(self, start: int, end: int) -> bool:
        first = self._tokens[start].english
        proper = start > 0 and first.istitle() and self._tokens[start - 1].is_word
        return (proper and not self._language.capital_nouns) or not self._is_word(start, end)

    def _is_word(self, start: int, end: int) -> bool:
        return bool(self._meanings(start, end))

    def _meanings(self, start: int, end: int) -> set[str]:
        return {english for at, english in self._lexicon.phrases(self._tokens, start) if at == end}

    @cached_property
    def _events(self) -> Phrases[None]:
        return Phrases(dict.fromkeys(map(key, self._library.event_names())))

    @cached_property
    def _collections(self) -> list[Phrases[str]]:
        """The names of albums, folders and tags, if the message has a word for one of these."""
        starts = range(len(self._tokens))
        said = (english for at in starts for _, english in self._lexicon.phrases(self._tokens, at))
        if _COLLECTIONS.isdisjoint(said):
            return []
        library, albums = self._library, []
        with suppress(LibraryError):  # Trouble with user.db stops no search.
            albums = library.user_data.albums.all() if library.user_data else []
        return [Phrases({key(a.name): a.name for a in albums}), library.folders, library.tags]


def _is_long(keys: Sequence[str]) -> bool:
    return len(keys) > 1 if is_han(keys[0]) else len("".join(keys)) >= _SHORTEST_TOWN


@cache
def _spoken_places(language: Language) -> Phrases[str]:
    """As the replies call them, so that a suggestion can be sent back."""
    names = sorted({place.label for place in known_places().entries.values()})
    with speaking(language.code):
        spoken = {key(spoken_place(name)): name for name in names}
    return Phrases({own: name for own, name in spoken.items() if own != key(name)})
