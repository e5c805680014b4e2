"""The library's photos in memory, as columns. A ``Photo`` is made only when one is asked for."""

import math
import os
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from functools import cached_property
from itertools import pairwise
from typing import Any, get_args

import numpy as np

from core.library.index.columns import Codebook, Coded, Lookup, Names
from core.library.index.lazy_sequence import LazySequence
from core.library.store.files import tupled
from core.library.store.photo import Photo, content_key
from core.media.metadata.fields import GUESSED_SOURCES, Box, DateSource, Metadata, NamedFace

Location = tuple[str | None, str | None, str | None, str | None]
Tags = tuple[tuple[str, ...], tuple[str, ...]]

_SOURCES = (None, *get_args(DateSource))
_PLAIN: dict[str, tuple[str, Callable[[Photo], Any]]] = {
    "ids": ("i8", lambda photo: photo.id),
    "size": ("i8", lambda photo: photo.size),
    "offline": ("?", lambda photo: photo.offline),
    # The SHA-256 is split in two: its last 8 bytes are the content's key.
    "digest": ("V24", lambda photo: bytes.fromhex(photo.sha256 or "")[:24].ljust(24, b"\0")),
    "content": ("u8", lambda photo: content_key(photo.sha256)),
    "width": ("i4", lambda photo: photo.meta.width),
    "height": ("i4", lambda photo: photo.meta.height),
    "taken": ("M8[us]", lambda photo: photo.meta.taken),
    "source": ("i1", lambda photo: _SOURCES.index(photo.meta.taken_source)),
    "latitude": ("f8", lambda photo: photo.meta.latitude),
    "longitude": ("f8", lambda photo: photo.meta.longitude),
    "screenshot": ("?", lambda photo: photo.meta.screenshot),
    "starred": ("?", lambda photo: photo.meta.starred),
    "duration": ("f8", lambda photo: photo.meta.duration),
    "motion": ("?", lambda photo: photo.meta.motion),
    "turned": ("i1", lambda photo: photo.meta.turned),
}
_CODED: dict[str, Callable[[Photo], Any]] = {
    "directories": lambda photo: (photo.path.rpartition(os.sep)[0], photo.folder),
    "locations": lambda p: (p.meta.city, p.meta.region, p.meta.country, p.meta.country_code),
    "cameras": lambda photo: photo.meta.camera,
    "tags": lambda photo: (photo.meta.keywords, photo.meta.people),
    "captions": lambda photo: photo.meta.caption,
    "titles": lambda photo: photo.meta.title,
    "named_faces": lambda photo: photo.meta.named_faces,
}
_UNSEEN_BY_FILTERS = ("size", "offline", "digest", "content")


class Catalog:
    """Immutable. Every column follows ``photos``: newest first, then by path; undated last."""

    def __init__(
        self, columns: Mapping[str, np.ndarray], books: Mapping[str, Codebook[Any]], names: Names
    ) -> None:
        self._columns, self._books, self.names = columns, books, names
        self.ids, self.size, self.offline = columns["ids"], columns["size"], columns["offline"]
        self.width, self.height = columns["width"], columns["height"]
        self.latitude, self.screenshot = columns["latitude"], columns["screenshot"]
        self.starred = columns["starred"]
        self.longitude = columns["longitude"]
        self.taken = columns["taken"]
        """NaT for a photo without a date."""
        self.content = columns["content"]
        """Equal for exact copies; 0 until the file has been read."""
        coded = {name: Coded(columns[name], book.values) for name, book in books.items()}
        self.directories: Coded[tuple[str, str]] = coded["directories"]
        """A photo's directory, and the added folder that holds it."""
        self.locations: Coded[Location] = coded["locations"]
        """City, region, country and country code."""
        self.cameras: Coded[str | None] = coded["cameras"]
        self.tags: Coded[Tags] = coded["tags"]
        """Keywords and people."""
        self.captions: Coded[str | None] = coded["captions"]
        self.titles: Coded[str | None] = coded["titles"]
        self.named_faces: Coded[tuple[tuple[str, Box, Box], ...]] = coded["named_faces"]

    @classmethod
    def of(cls, photos: Sequence[Photo] = ()) -> "Catalog":
        if isinstance(photos, Photos):
            return photos.catalog
        return cls._encoded(photos, {name: Codebook() for name in _CODED})

    @classmethod
    def _encoded(cls, photos: Sequence[Photo], books: Mapping[str, Codebook[Any]]) -> "Catalog":
        ordered = sorted(photos, key=lambda photo: photo.path)
        ordered.sort(key=lambda photo: photo.meta.taken or datetime.min, reverse=True)
        columns = {
            name: np.array(list(map(read, ordered)), kind) for name, (kind, read) in _PLAIN.items()
        }
        columns |= {name: books[name].encode(map(read, ordered)) for name, read in _CODED.items()}
        return cls(columns, books, Names.of(p.path.rpartition(os.sep)[2] for p in ordered))

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray], values: Mapping[str, Any]) -> "Catalog":
        books = {name: Codebook(map(tupled, values[name])) for name in _CODED}
        names = Names(arrays["names"].tobytes(), arrays["name_starts"])
        return cls({name: arrays[name] for name in (*_PLAIN, *_CODED)}, books, names)

    def to_arrays(self) -> tuple[dict[str, np.ndarray], dict[str, Any]]:
        """Its arrays, and the values behind its codes in a form that JSON can hold."""
        names = {"names": np.frombuffer(self.names.data, "u1"), "name_starts": self.names.starts}
        return {**self._columns, **names}, {n: book.values for n, book in self._books.items()}

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def photos(self) -> "Photos":
        return Photos(self)

    @cached_property
    def guessed(self) -> np.ndarray:
        return self.dated_by(*GUESSED_SOURCES)

    @cached_property
    def known_dates(self) -> np.ndarray:
        """As ``taken``, but NaT too where there is only the file's time, which a copy renews."""
        return np.where(self.dated_by("file"), np.datetime64("NaT", "us"), self.taken)

    @cached_property
    def videos(self) -> np.ndarray:
        return np.asarray(~np.isnan(self._columns["duration"]))

    @property
    def durations(self) -> np.ndarray:
        """In seconds; NaN for a photo."""
        return self._columns["duration"]

    @cached_property
    def by_content(self) -> Lookup:
        return Lookup(self.content)

    def indices_of(self, ids: np.ndarray) -> np.ndarray:
        """Of those of these files that it lists, in order."""
        return np.unique(self._by_id.find(ids)[1])

    @cached_property
    def _by_id(self) -> Lookup:
        return Lookup(self.ids)

    def dated_by(self, *sources: str) -> np.ndarray:
        return np.array([source in sources for source in _SOURCES]).take(self._columns["source"])

    @cached_property
    def days(self) -> Coded[date | None]:
        numbers = self.taken.view(np.int64) // (86_400 * 10**6)
        starts = np.flatnonzero(np.r_[True, numbers[1:] != numbers[:-1]][: len(self)])
        codes = np.repeat(np.arange(len(starts), dtype=np.int32), np.diff(starts, append=len(self)))
        return Coded(codes, self.taken[starts].astype("M8[D]").tolist())

    def name(self, index: int) -> str:
        return self.names[index]

    def path(self, index: int) -> str:
        return self.directories[index][0] + os.sep + self.names[index]

    def index_of(self, path: str) -> int | None:
        full = os.path.abspath(path)
        index = self._index_of(full)
        return self._index_of(os.path.realpath(full)) if index is None else index

    def find(self, path: str) -> Photo | None:
        index = self.index_of(path)
        return None if index is None else self.photo(index)

    def photo(self, index: int) -> Photo:
        row = {name: self._columns[name].item(index) for name in _PLAIN}
        meta = Metadata(
            *(row["width"], row["height"], row["taken"], _SOURCES[row["source"]]),
            None if math.isnan(row["latitude"]) else row["latitude"],
            None if math.isnan(row["longitude"]) else row["longitude"],
            *self.locations[index],
            self.cameras[index],
            *self.tags[index],
            self.captions[index],
            row["screenshot"],
            row["starred"],
            tuple(map(NamedFace._make, self.named_faces[index])),
            None if math.isnan(row["duration"]) else row["duration"],
            row["motion"],
            self.titles[index],
            row["turned"],
        )
        digest = row["digest"] + row["content"].to_bytes(8)
        sha256 = digest.hex() if any(digest) else None
        folder = self.directories[index][1]
        return Photo(
            row["ids"], self.path(index), folder, row["size"], sha256, meta, row["offline"]
        )

    def only(self, indices: np.ndarray) -> "Catalog":
        """A few of its photos."""
        indices = np.sort(indices)
        columns = {name: column[indices] for name, column in self._columns.items()}
        return Catalog(columns, self._books, Names.of(map(self.name, indices.tolist())))

    def filters_like(self, other: "Catalog") -> bool:
        """Whether only contents were read, or drives came and went, between the two."""
        seen = (name for name in self._columns if name not in _UNSEEN_BY_FILTERS)
        return self.names is other.names and all(
            self._columns[name] is other._columns[name] for name in seen
        )

    def changed(self, remaining: np.ndarray, added: Sequence[Photo]) -> "Catalog":
        """With the ``remaining`` rows and the ``added`` photos. Unchanged columns are shared."""
        if not added and remaining.all():
            return self
        new = self._encoded(added, self._books)
        at = self._indices_for(new)
        runs = self._runs(remaining, new, at)
        if not runs:
            return new
        slots = np.flatnonzero(~remaining)
        in_place = np.array_equal(slots, at - np.searchsorted(slots, at) + np.arange(len(new)))
        columns = {
            name: column
            if in_place and column[slots].tobytes() == new._columns[name].tobytes()
            else np.concatenate([source._columns[name][part] for source, part in runs])
            for name, column in self._columns.items()
        }
        if in_place and all(self.name(old) == new.name(n) for n, old in enumerate(slots.tolist())):
            return Catalog(columns, self._books, self.names)
        names = Names.joined([(source.names, part) for source, part in runs])
        return Catalog(columns, self._books, names)

    def _runs(
        self, remaining: np.ndarray, new: "Catalog", at: np.ndarray
    ) -> list[tuple["Catalog", slice]]:
        """The rows of both in order, as stretches. Those of ``new`` go before our rows ``at``."""
        edges = np.flatnonzero(remaining[1:] != remaining[:-1]) + 1
        cuts = np.unique(np.concatenate([[0, len(self)], edges, at]))
        ends = np.searchsorted(at, cuts, "right").tolist()
        runs, first = [], 0
        for (start, stop), last in zip(pairwise([*cuts.tolist(), len(self)]), ends, strict=True):
            if first < last:
                runs.append((new, slice(first, last)))
            if start < stop and remaining.item(start):
                runs.append((self, slice(start, stop)))
            first = last
        return runs

    def _indices_for(self, new: "Catalog") -> np.ndarray:
        # NaT is the lowest integer, so backwards the times ascend.
        ours, theirs = self.taken.view(np.int64)[::-1], new.taken.view(np.int64)
        indices = len(self) - np.searchsorted(ours, theirs, "right")
        ends = len(self) - np.searchsorted(ours, theirs)
        for row in np.flatnonzero(indices != ends).tolist():
            same_time = range(indices[row], ends[row])
            indices[row] += bisect_left(same_time, new.path(row), key=self.path)
        return indices

    def _index_of(self, path: str) -> int | None:
        directory, _, name = path.rpartition(os.sep)
        code_of = self._books["directories"].code_of
        folder, inner = os.path.dirname(path), ""
        while folder != inner:
            if (code := code_of.get((directory, folder))) is not None:
                return self.names.find(name, np.flatnonzero(self.directories.codes == code))
            folder, inner = os.path.dirname(folder), folder
        return None


class Photos(LazySequence[Photo]):
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def __len__(self) -> int:
        return len(self.catalog)

    def _at(self, index: int) -> Photo:
        return self.catalog.photo(index)
