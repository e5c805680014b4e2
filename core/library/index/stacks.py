"""Finds the photos that fold into one tile: copies, RAW+JPEG pairs and bursts."""

import os
from collections import defaultdict
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from core.library.index.catalog import Catalog
from core.media.formats import RAW_EXTENSIONS

BURST_GAP = np.timedelta64(1, "s")
# No camera takes more in a second. Such a run comes from a stopped clock, or from a scanner.
_MOST_IN_A_SECOND = 120
_known: WeakKeyDictionary[Catalog, "Stacks"] = WeakKeyDictionary()
_known_pairs: WeakKeyDictionary[Catalog, tuple[np.ndarray, np.ndarray]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Folding:
    """A list of photos as tiles. All but ``tile_of`` have an entry for each tile."""

    tiles: np.ndarray
    """The position in the list of the photo that the tile shows."""
    leads: np.ndarray
    """The position of the first photo of its stack. These never fall."""
    counts: np.ndarray
    """How many photos of the list its stack has."""
    opened: np.ndarray
    tile_of: np.ndarray
    """For each photo of the list, the tile that shows or hides it."""

    @classmethod
    def flat(cls, length: int) -> "Folding":
        """Each photo is a tile of its own."""
        each = np.arange(length)
        return cls(each, each, np.ones(length, int), np.zeros(length, bool), each)


@dataclass(frozen=True, eq=False)
class Stacks:
    """Labels that follow the catalog. The files of a shot hold one picture; a stack has shots."""

    shots: np.ndarray
    stacks: np.ndarray
    awkward: np.ndarray
    """Of a shot's files the least awkward is shown: one that is within reach, and not RAW."""
    pairs: np.ndarray

    @classmethod
    def of(cls, catalog: Catalog) -> "Stacks":
        if (stacks := _known.get(catalog)) is None:
            pairs, raw = _pairs(catalog)
            shots = _joined(_copies(catalog), pairs)
            awkward = 2 * catalog.offline + raw
            stacks = _known[catalog] = cls(shots, _joined(shots, _bursts(catalog)), awkward, pairs)
        return stacks

    def only_pairs(self) -> "Stacks":
        """Copies and bursts stay apart."""
        return Stacks(self.pairs, self.pairs, self.awkward, self.pairs)

    def fold(self, indices: np.ndarray, opened: np.ndarray) -> Folding:
        """Gathers each stack at its first photo, and opens it if any photo is ``opened``."""
        leads, shots = (_least(labels[indices]) for labels in (self.stacks, self.shots))
        counts = np.bincount(leads, minlength=len(indices))
        is_open = (np.bincount(leads, opened, len(indices)) > 0) & (counts > 1)
        order = np.lexsort((self.awkward[indices], shots, leads))
        leads = leads[order]
        shown = (np.diff(leads, prepend=-1) != 0) | is_open[leads]
        tile_of = np.empty(len(indices), int)
        tile_of[order] = np.cumsum(shown) - 1
        leads = leads[shown]
        return Folding(order[shown], leads, counts[leads], is_open[leads], tile_of)


def spare_raws(catalog: Catalog, among: np.ndarray) -> np.ndarray:
    """A mask of the RAW files whose JPEG is ``among`` these photos, and is as much in reach."""
    if (found := _known_pairs.get(catalog)) is None:
        found = _known_pairs[catalog] = _pairs(catalog)
    pairs, raw = found
    if not raw.any():
        return raw
    listed, reachable = np.zeros((2, len(raw)), bool)
    listed[pairs[among & ~raw]] = True
    reachable[pairs[among & ~raw & ~catalog.offline]] = True
    return np.asarray(raw & np.where(catalog.offline, listed[pairs], reachable[pairs]))


def _copies(catalog: Catalog) -> np.ndarray:
    _, first, which = np.unique(catalog.content, return_index=True, return_inverse=True)
    return np.where(catalog.content != 0, first[which], np.arange(len(which)))


def _pairs(catalog: Catalog) -> tuple[np.ndarray, np.ndarray]:
    """Joins a RAW file to those of its name and time, in any folder. Also says which are RAW."""
    seconds = catalog.taken.astype("datetime64[s]")
    labels, raw = np.arange(len(seconds)), np.zeros(len(seconds), bool)
    same = seconds[1:] == seconds[:-1]
    indices = np.flatnonzero((np.append(same, False) | np.append(False, same))[: len(raw)])
    indices = indices[~catalog.videos[indices]]
    if not catalog.names.ending_in(RAW_EXTENSIONS, indices).any():
        return labels, raw
    named: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    with_raw = set()
    for index, second in zip(
        indices.tolist(), seconds[indices].view(np.int64).tolist(), strict=True
    ):
        stem, extension = os.path.splitext(catalog.name(index).lower())
        named[second, stem].append(index)
        if extension in RAW_EXTENSIONS:
            raw[index] = True
            with_raw.add((second, stem))
    for key in with_raw:
        labels[named[key]] = named[key][0]
    return labels, raw


def _bursts(catalog: Catalog) -> np.ndarray:
    """Joins the photos that one camera put in one folder, each within a second of the last."""
    cameras, labels = catalog.cameras, np.arange(len(catalog.ids))
    has_camera = np.array([bool(name) for name in cameras.values], bool)[cameras.codes]
    indices = np.flatnonzero(
        has_camera & ~catalog.guessed & ~np.isnat(catalog.taken) & ~catalog.videos
    )
    source = catalog.directories.codes.astype(np.int64) * len(cameras.values) + cameras.codes
    indices = indices[np.argsort(source[indices], kind="stable")]
    taken = catalog.taken[indices].astype("datetime64[s]")
    gaps, same = taken[:-1] - taken[1:], source[indices[:-1]] == source[indices[1:]]

    def runs(linked: np.ndarray) -> np.ndarray:
        return np.append(0, np.cumsum(~linked))[: len(indices)]

    moments = runs(same & (gaps == np.timedelta64(0)))
    running = np.bincount(moments)[moments] <= _MOST_IN_A_SECOND
    bursts = runs(same & (gaps <= BURST_GAP) & running[1:] & running[:-1])
    labels[indices] = _least(bursts, indices)
    return labels


def _joined(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Labels for the groups that either labelling connects."""
    labels = _least(one)
    while not np.array_equal(labels, merged := _least(one, _least(other, labels))):
        labels = merged
    return labels


def _least(labels: np.ndarray, values: np.ndarray | None = None) -> np.ndarray:
    """For each item, the least value (or else position) among the items with its label."""
    least = np.full(labels.max(initial=0) + 1, np.iinfo(np.int64).max)
    np.minimum.at(least, labels, np.arange(len(labels)) if values is None else values)
    return least[labels]
