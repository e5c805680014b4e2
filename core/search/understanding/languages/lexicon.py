"""A language's words in English: those of ``lexicon.tsv``, their other forms, and compounds."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache

from core.search import words
from core.search.understanding.languages.language import Language
from core.search.understanding.languages.tokens import Token, keys_of, typed

_SHORTEST_STEM, _SHORTEST_PART, _LONG_COMPOUND, _LONGEST_COMPOUND = 3, 3, 9, 40


class Lexicon:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._entries: dict[tuple[str, ...], str] = {}
        self._as_spelled: dict[str, str] = {}
        respelling = str.maketrans(dict(language.spellings))
        rows = [(foreign.lower(), english) for foreign, english in language.rows("lexicon")]
        for foreign, english in rows:
            self._entries.setdefault(keys_of(foreign), english)
            self._as_spelled.setdefault(foreign, english)
        for foreign, english in rows:
            if (respelled := foreign.translate(respelling)) != foreign:
                self._entries.setdefault(keys_of(respelled), english)
        self._longest = max(map(len, self._entries))
        self._by_stem = lru_cache(maxsize=None)(self._stems_starting)

    def knows(self, key: str) -> bool:
        """Only a long compound counts, since a short word of any language may look like one."""
        return (key,) in self._entries or (len(key) >= _LONG_COMPOUND and bool(self.compound(key)))

    def borrows(self, key: str) -> bool:
        return self._entries.get((key,), "").lower() == key

    def phrases(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
        """The end and the English of each entry that begins at ``start``."""
        keys = tuple(token.key for token in tokens[start : start + self._longest])
        for count in range(1, len(keys) + 1):
            if (english := self._entries.get(keys[:count])) is not None:
                # Accents tell "schön" from "schon", where they were typed.
                spelled = typed(tokens[start : start + count]).strip().lower()
                yield start + count, self._as_spelled.get(spelled, english)

    def inflected(self, key: str) -> str | None:
        """The English of the entry that has the word's stem, and is spelled most like it."""
        if not self._language.stemmer or len(key) <= _SHORTEST_STEM:
            return None
        forms = self._by_stem(key[:_SHORTEST_STEM]).get(self._stem(key))
        if not forms:
            return None
        nearest = max(forms, key=lambda form: SequenceMatcher(None, form, key).ratio())
        return self._entries[nearest,]

    def compound(self, key: str) -> str | None:
        """ "Hundeleine" is "dog leash". The last part is as long as it can be."""
        if len(key) > _LONGEST_COMPOUND:
            return None
        for cut in range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1):
            for link in self._language.compound_links:
                first, rest = key[:cut].removesuffix(link), key[cut:]
                if len(first) >= _SHORTEST_PART and (start := self._part(first, f"{first}e")):
                    end = self._part(rest) or self.inflected(rest) or self.compound(rest)
                    if end:
                        return f"{start} {end}"
        return None

    def foreign(self, english: str) -> str | None:
        """The first entry that has this English."""
        return next((word for word, each in self._as_spelled.items() if each == english), None)

    def _part(self, *spellings: str) -> str | None:
        found = (self._entries.get((each,), "") for each in spellings)
        return next(filter(words.content, found), None)

    def _stems_starting(self, start: str) -> dict[str, list[str]]:
        """Only of the words that begin so, since stemming them all would slow a first search."""
        forms: dict[str, list[str]] = {}
        for (word, *more), english in self._entries.items():
            if word.startswith(start) and not more and words.content(english):
                forms.setdefault(self._stem(word), []).append(word)
        return forms

    def _stem(self, key: str) -> str:
        """Snowball knows some endings only by their accents, which keys lack."""
        return words.snowball(key, self._language.stemmer).rstrip("aeo")


@cache
def lexicon_of(language: Language) -> Lexicon:
    return Lexicon(language)
