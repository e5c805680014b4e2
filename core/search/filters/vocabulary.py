"""What a library holds, as far as words can name it. Each part is built on first use."""

import os
import re
from collections.abc import Sequence, Set
from contextlib import suppress
from functools import cached_property, lru_cache

import numpy as np

from core.errors import LibraryError
from core.library.index.catalog import Catalog
from core.library.index.events import Events
from core.library.index.texts import Texts
from core.library.owned import event_names
from core.library.owned.people.view import People, Person
from core.library.owned.user_data import UserData
from core.library.store.photo import Photo
from core.search.filters.kinship import relatives
from core.search.filters.names import Names
from core.search.filters.phrases import (
    Lines,
    Phrases,
    fold,
    is_first_name,
    key,
    ordinary,
    role,
)
from core.search.filters.place_names import (
    PlaceName,
    known_places,
    names_of,
    other_names,
    short_name,
)


@lru_cache(maxsize=1 << 16)
def _folder_names(directory: str, added: str) -> tuple[str, ...]:
    """The names of the folders around a photo, from the one that was added down."""
    below = directory.removeprefix(os.path.dirname(added.rstrip(os.sep)))
    # Bytes that are not UTF-8 must not reach a chip's label.
    return tuple(filter(None, below.encode(errors="replace").decode().split(os.sep)))


@lru_cache(maxsize=1 << 16)
def undated(folder: str) -> str:
    """The key of a folder's name, without its numbers."""
    return " ".join(word for word in key(folder).split() if not word[0].isdigit())


class Vocabulary:
    """Dictionaries map a key to the name as the library spells it."""

    def __init__(
        self, photos: Sequence[Photo], user_data: UserData | None = None, texts: Texts | None = None
    ) -> None:
        self.user_data, self.texts = user_data, texts
        self.catalog = Catalog.of(photos)
        self.photos = self.catalog.photos
        self.masks: dict[object, np.ndarray] = {}
        self._names: Names | None = None

    def follow(self, catalog: Catalog) -> None:
        """Takes up a catalog that ``filters_like`` this one, since faces go by its contents."""
        self.catalog, self.photos = catalog, catalog.photos

    def events(self) -> Events:
        """The first call goes through the whole catalog."""
        return self.user_data.events(self.catalog) if self.user_data else Events.of(self.catalog)

    def event_names(self) -> list[str]:
        """The user's own, which are known without finding the events."""
        data = self.user_data
        # Trouble with user.db must not stop a search that does not ask for it.
        with suppress(LibraryError):
            if data and data.database.path.exists():
                with data.database.read() as db:
                    return [naming.name for naming in event_names.load(db)]
        return []

    @cached_property
    def years(self) -> frozenset[int]:
        return frozenset(day.year for day in self.catalog.days.distinct if day)

    @cached_property
    def placed(self) -> np.ndarray:
        """The photos whose place has a name."""
        return self.catalog.locations.where(lambda location: names_of(*location))

    @cached_property
    def located(self) -> np.ndarray:
        return np.asarray(self.placed | ~np.isnan(self.catalog.latitude))

    @cached_property
    def locations(self) -> list[frozenset[str]]:
        """The keys of each distinct place."""
        return [names_of(*place) for place in self.catalog.locations.distinct if any(place)]

    @cached_property
    def place_names(self) -> frozenset[str]:
        return frozenset(name for names in self.locations for name in names)

    @cached_property
    def places(self) -> Phrases[PlaceName]:
        entries = {}
        locations = self.catalog.locations.distinct
        for name in sorted({name for place in locations for name in place[:3] if name}):
            own = PlaceName(name, frozenset({key(name)}))
            for spelling in (key(name), short_name(key(name))):
                known = known_places().entries.get(spelling)
                if known is None:
                    entries[spelling] = own
                elif known.names.isdisjoint(self.place_names):
                    entries[spelling] = PlaceName(name, known.names | own.names)
        return known_places().extended(entries)

    @cached_property
    def other_town_names(self) -> Phrases[str]:
        """The library's towns by their names in any language. Making it reads a large file."""
        towns = {place[0] for place in self.catalog.locations.distinct if place[0]}
        return Phrases(other_names(towns) if towns else {})

    @cached_property
    def folder_counts(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        for directory, count in self.catalog.directories.counts():
            for name in set(_folder_names(*directory)):
                counts[name] = counts.get(name, 0) + count
        return dict(sorted(counts.items()))

    @cached_property
    def folders(self) -> Phrases[str]:
        """Whole names, and names without their dates: "2019-07 Road trip" is "road trip" too."""
        names = self.folder_counts
        return Phrases({spell(name): name for spell in (undated, key) for name in names})

    @cached_property
    def _folder_lines(self) -> Lines:
        return Lines(list(self.folder_counts))

    def folders_with(self, words: str) -> list[str]:
        return self._folder_lines.holding(words)

    def below(self, folders: Set[str]) -> np.ndarray:
        """The photos anywhere below a folder of one of these names."""
        directories = self.catalog.directories
        return directories.where(lambda pair: not folders.isdisjoint(_folder_names(*pair)))

    def tells_folders_apart(self, word: str) -> bool:
        """Whether it is in the name of a folder that holds only a part of the library."""
        folders = self.folders_with(word) if word.isalpha() else []
        return any(self.folder_counts[name] < len(self.catalog) for name in folders)

    @cached_property
    def _file_names(self) -> str:
        """Folded, one a line."""
        names = os.fsdecode(self.catalog.names.data).replace("\n", " ")
        return re.sub(r"[^\0-\x7f]+", lambda run: fold(run[0]), names).lower().replace("\0", "\n")

    def named(self, pattern: re.Pattern[str]) -> np.ndarray:
        """The photos whose folded file name the pattern is found in."""
        mask, names = np.zeros(len(self.catalog), bool), self._file_names
        index = at = 0
        while at < len(names) and (found := pattern.search(names, at)):
            index += names.count("\n", at, found.start())
            start, end = names.rfind("\n", 0, found.start()) + 1, names.find("\n", found.start())
            # A match that runs on into the next name does not count.
            mask[index] = found.end() <= end or bool(pattern.search(names[start:end]))
            index, at = index + 1, end + 1
        return mask

    @cached_property
    def keywords(self) -> set[str]:
        return {tag for keywords, _ in self.catalog.tags.distinct for tag in keywords}

    @cached_property
    def _people(self) -> list[str]:
        return sorted({name for _, people in self.catalog.tags.distinct for name in people})

    @cached_property
    def tag_names(self) -> list[str]:
        return [*sorted(self.keywords), *self._people]

    def tagged(self, names: Set[str]) -> np.ndarray:
        """The photos with any of these keywords or people."""
        return self.catalog.tags.where(lambda tags: not names.isdisjoint(tags[0] + tags[1]))

    @cached_property
    def tags(self) -> Phrases[str]:
        return Phrases({key(tag): tag for tag in self.tag_names})

    @cached_property
    def tag_words(self) -> frozenset[str]:
        return frozenset(word for tag in self.tags.entries for word in tag.split())

    @cached_property
    def name_like_keywords(self) -> list[str]:
        return list(filter(_name_like, sorted(self.keywords)))

    @property
    def names(self) -> Names:
        """Everyone who has a name or a relation. It reads no faces."""
        known = self.user_data.known_names() if self.user_data else []
        if self._names is None or self._names.known != known:
            self._names = Names(known, [*self._people, *self.name_like_keywords])
        return self._names

    @property
    def people(self) -> Phrases[tuple[str, ...]]:
        """The people that each word stands for: "anna" is every Anna."""
        return self.names.phrases

    def faces(self) -> People | None:
        """Who is in which photo. The first call reads every face."""
        return self.user_data.people(self.catalog) if self.user_data else None

    def called(self, name: str) -> list[Person]:
        """Those whom one of the values of ``people`` stands for."""
        if not (people := self.faces()):
            return []
        if person := people.named(name):
            return [person]
        return [
            each for relation in self.names.relations(name) for each in people.related(relation)
        ]

    def head_counts(self) -> np.ndarray:
        if people := self.faces():
            return people.head_counts()
        return np.array([len(self.catalog.tags[at][1]) for at in range(len(self.catalog))])

    @cached_property
    def _caption_lines(self) -> Lines:
        texts = dict.fromkeys((*self.catalog.captions.distinct, *self.catalog.titles.distinct))
        return Lines(list(filter(None, texts)))

    def captions_with(self, words: str) -> list[str]:
        return self._caption_lines.holding(words)

    def text_fits(self, words: str, misread: bool = True) -> np.ndarray:
        """How well these folded words are written in each photo, as a ``Fit``."""
        if self.texts is None:
            return np.zeros(len(self.catalog), np.int8)
        return self.texts.fits(words, self.catalog, misread)

    @cached_property
    def cameras(self) -> Phrases[str]:
        models = sorted(filter(None, self.catalog.cameras.distinct))
        return Phrases({key(model): model for model in models})


def _name_like(keyword: str) -> bool:
    """Many programs store people as plain keywords, among "Beach" and "Paris"."""
    name = key(keyword)
    first, *rest = name.split() or [""]
    if relatives(name) or (relatives(first) and is_first_name(rest[0])):
        return True
    if name in known_places().entries or name in role("lookalike") or len(rest) > 2:
        return False
    surnamed = all(word[:1].isupper() for word in keyword.split()) or not rest
    return is_first_name(first) and surnamed and not ordinary(name)
