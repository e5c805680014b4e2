"""What a library holds, as far as words can name it. Each part is built on first use."""

import os
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

from core.library.photo import Photo
from core.search.filters.gazetteer import Place, known_places, names_of, short_name
from core.search.filters.words import Phrases, fold, key, listed, ordinary, role, table


def folders_of(photo: Photo) -> tuple[str, ...]:
    """The names of the folders around a photo, from the one that was added down."""
    return _folder_names(photo.path.rpartition(os.sep)[0], photo.folder)


@lru_cache(maxsize=1 << 16)
def _folder_names(directory: str, added: str) -> tuple[str, ...]:
    below = directory.removeprefix(os.path.dirname(added.rstrip(os.sep)))
    # Bytes that are not UTF-8 must not reach a chip's label.
    return tuple(filter(None, below.encode(errors="replace").decode().split(os.sep)))


def place_of(photo: Photo) -> frozenset[str]:
    meta = photo.meta
    return names_of(meta.city, meta.region, meta.country, meta.country_code)


def located(photo: Photo) -> bool:
    return photo.meta.latitude is not None or bool(place_of(photo))


def relatives(word: str) -> list[str]:
    """All the words for the relative that ``word`` names; none if it names no relative."""
    return _kinship().get(word, [])


@cache
def _kinship() -> dict[str, list[str]]:
    groups = [[heading, *map(key, others)] for heading, others in table("kinship").items()]
    return {word: group for group in groups for word in group}


class Vocabulary:
    """Dictionaries map a key to the name as the library spells it."""

    def __init__(self, photos: Sequence[Photo]) -> None:
        self.photos = photos

    @cached_property
    def years(self) -> frozenset[int]:
        return frozenset(photo.meta.taken.year for photo in self.photos if photo.meta.taken)

    @cached_property
    def _locations(self) -> set[tuple[str | None, str | None, str | None, str | None]]:
        metas = (photo.meta for photo in self.photos)
        return {(meta.city, meta.region, meta.country, meta.country_code) for meta in metas}

    @cached_property
    def locations(self) -> list[frozenset[str]]:
        """The keys of each distinct place."""
        return [names_of(*location) for location in self._locations if any(location)]

    @cached_property
    def place_names(self) -> frozenset[str]:
        return frozenset(name for names in self.locations for name in names)

    @cached_property
    def places(self) -> Phrases[Place]:
        entries = {}
        for name in sorted({name for place in self._locations for name in place[:3] if name}):
            own = Place(name, frozenset({key(name)}))
            for spelling in (key(name), short_name(key(name))):
                known = known_places().entries.get(spelling)
                if known is None:
                    entries[spelling] = own
                elif known.names.isdisjoint(self.place_names):
                    entries[spelling] = Place(name, known.names | own.names)
        return Phrases({**known_places().entries, **entries})

    @cached_property
    def folder_counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for names, count in Counter(map(folders_of, self.photos)).items():
            counts.update(dict.fromkeys(names, count))
        return counts

    @cached_property
    def folders(self) -> Phrases[str]:
        """Whole names, and names without their dates: "2019-07 Road trip" is "road trip" too."""
        names = sorted(self.folder_counts)
        undated = {
            " ".join(word for word in key(name).split() if not word[0].isdigit()): name
            for name in names
        }
        return Phrases({**undated, **{key(name): name for name in names}})

    @cached_property
    def folder_text(self) -> str:
        """Every folder's key between spaces, to search for words in all of them at once."""
        return "".join(f" {key(name)} \n" for name in self.folder_counts)

    @cached_property
    def folder_words(self) -> frozenset[str]:
        """Words from the names of folders that hold only a part of the library."""
        some = (name for name, count in self.folder_counts.items() if count < len(self.photos))
        return frozenset(word for name in some for word in key(name).split() if word.isalpha())

    @cached_property
    def file_names(self) -> str:
        """Folded, one a line."""
        return "\n".join(fold(photo.path.rpartition(os.sep)[2]) for photo in self.photos)

    @cached_property
    def keywords(self) -> set[str]:
        return {tag for photo in self.photos for tag in photo.meta.keywords}

    @cached_property
    def _people(self) -> list[str]:
        return sorted({name for photo in self.photos for name in photo.meta.people})

    @cached_property
    def tags(self) -> Phrases[str]:
        return Phrases({key(tag): tag for tag in (*sorted(self.keywords), *self._people)})

    @cached_property
    def tag_words(self) -> frozenset[str]:
        return frozenset(word for tag in self.tags.entries for word in tag.split())

    @cached_property
    def people(self) -> Phrases[tuple[str, ...]]:
        """The tags that each name stands for: "anna" is every Anna."""
        entries: dict[str, tuple[str, ...]] = {}
        for name in dict.fromkeys([*self._people, *filter(_name_like, sorted(self.keywords))]):
            first, *rest = key(name).split() or [""]
            spellings = {key(name), *relatives(key(name))}
            if rest and first.isascii():
                # "Uncle Bob" is also "Bob", but not every uncle.
                spellings.add(rest[0] if relatives(first) else first)
            for spelling in spellings:
                entries[spelling] = (*entries.get(spelling, ()), name)
        return Phrases(entries)

    @cached_property
    def caption_words(self) -> Counter[str]:
        """How many distinct captions hold each word."""
        captions = {photo.meta.caption for photo in self.photos if photo.meta.caption}
        return Counter(word for caption in captions for word in set(key(caption).split()))

    @cached_property
    def cameras(self) -> Phrases[str]:
        models = sorted({photo.meta.camera for photo in self.photos if photo.meta.camera})
        return Phrases({key(model): model for model in models})


def _name_like(keyword: str) -> bool:
    """Many programs store people as plain keywords, among "Beach" and "Paris"."""
    name = key(keyword)
    first, *rest = name.split() or [""]
    if relatives(name) or (relatives(first) and rest[0] in listed("first_names")):
        return True
    if name in known_places().entries or name in role("lookalike") or len(rest) > 2:
        return False
    surnamed = all(word[:1].isupper() for word in keyword.split()) or not rest
    return first in listed("first_names") and surnamed and not ordinary(name)
