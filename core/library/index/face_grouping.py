"""Groups faces by likeness as they arrive, by average linkage.

New faces are clustered together with the groups nearest to them, and the rest of the library is
left alone. Small groups are taken apart for this, so that what a few early faces suggested can be
put right, and the order in which photos arrive hardly matters.
"""

from collections.abc import Callable, Iterator

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import squareform

from core.library.index.faces import DIMENSION, FaceTable

_BATCH = 128
_NEIGHBOURS = 2
# A larger group stays whole, and takes part as this many copies of its mean.
_LARGEST_TAKEN_APART = 24
# A loose face never joins another of its photo. Two large groups are moved apart by this many
# limits times the share of photos that they have in common: twins stay apart, but one collage
# does not split someone who has a hundred photos.
_ONE_PHOTO, _NEVER = 30, 1e9

_Group = tuple[np.ndarray, np.ndarray]
"""Its faces' rows in the table, and the mean of their vectors."""


def regrouped(table: FaceTable, step: Callable[[], None] = lambda: None) -> np.ndarray:
    """The table's ``labels``, once the faces without one have been grouped."""
    groups = _Groups(table)
    new = np.flatnonzero(table.labels == 0)
    for start in range(0, len(new), _BATCH):
        step()
        for faces, slots in groups.neighbourhoods(new[start : start + _BATCH]):
            for group in _clusters(table, faces, groups.take(slots)):
                groups.add(*group)
    return groups.labels


class _Groups:
    """Each group has a slot, with its rows and its mean. A free slot's mean is zero."""

    def __init__(self, table: FaceTable) -> None:
        self._table, self.labels = table, table.labels.copy()
        grouped = np.flatnonzero(self.labels)
        grouped = grouped[np.argsort(self.labels[grouped], kind="stable")]
        starts = np.flatnonzero(np.diff(self.labels[grouped], prepend=0))
        self._members = np.split(grouped, starts)[1:]
        self._means = np.zeros((len(table), DIMENSION), np.float32)
        if len(grouped):
            sizes = np.diff(starts, append=len(grouped))[:, None]
            self._means[: len(starts)] = np.add.reduceat(table.floats(grouped), starts) / sizes
        self._free: list[int] = []

    def neighbourhoods(self, new: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """The new faces and the slots near them, in sets that are near no other."""
        vectors, near = self._table.floats(new), self._table.model.near
        sources, targets = np.nonzero(vectors @ vectors.T >= near)
        likeness = vectors @ self._means[: len(self._members)].T
        faces, slots = [], []
        for _ in range(min(_NEIGHBOURS, len(self._members))):
            best = likeness.argmax(axis=1)
            faces.append(np.flatnonzero(likeness[np.arange(len(new)), best] >= near))
            slots.append(best[faces[-1]])
            likeness[np.arange(len(new)), best] = 0
        touched, nodes = np.unique(np.concatenate([new[:0], *slots]), return_inverse=True)
        edges = np.concatenate([sources, *faces]), np.concatenate([targets, nodes + len(new)])
        size = len(new) + len(touched)
        graph = sparse.coo_array((np.ones(len(edges[0])), edges), (size, size))
        count, sets = connected_components(graph, directed=False)
        for number in range(count):
            yield new[sets[: len(new)] == number], touched[sets[len(new) :] == number]

    def take(self, slots: np.ndarray) -> list[_Group]:
        """Removes groups, and returns them."""
        taken = [(self._members[slot], self._means[slot].copy()) for slot in slots.tolist()]
        self._means[slots] = 0
        self._free += slots.tolist()
        return taken

    def add(self, rows: np.ndarray, mean: np.ndarray) -> None:
        if not self._free:
            self._free.append(len(self._members))
            self._members.append(rows)
        slot = self._free.pop()
        self._members[slot], self._means[slot] = rows, mean
        self.labels[rows] = self._table.ids[rows.min()]


def _clusters(table: FaceTable, new: np.ndarray, groups: list[_Group]) -> Iterator[_Group]:
    whole = [(rows, mean) for rows, mean in groups if len(rows) > _LARGEST_TAKEN_APART]
    loose = np.concatenate([new, *(r for r, _ in groups if len(r) <= _LARGEST_TAKEN_APART)])
    # A unit is a loose face or a whole group.
    rows = np.concatenate([loose, *(rows for rows, _ in whole)])
    sizes = np.array([1] * len(loose) + [len(rows) for rows, _ in whole])
    units = np.repeat(np.arange(len(sizes)), sizes)
    vectors = np.vstack([table.floats(loose), *(mean for _, mean in whole)])
    limit = 1 - table.model.same
    distance = (1 - vectors @ vectors.T).clip(0)
    contents = table.contents[rows]
    if not np.diff(np.sort(contents)).all():
        photos = np.unique(contents, return_inverse=True)[1]
        seen_in = sparse.csr_array((np.ones(len(rows), np.float32), (units, photos)))
        smaller = np.minimum.outer(sizes, sizes)
        penalty = np.where(smaller == 1, _NEVER, _ONE_PHOTO * limit / smaller)
        distance += penalty * (seen_in @ seen_in.T).toarray()
    np.fill_diagonal(distance, 0)
    cluster = _linked(distance, sizes.clip(max=_LARGEST_TAKEN_APART), limit)
    for number in np.unique(cluster):
        inside = cluster == number
        yield rows[inside[units]], sizes[inside] @ vectors[inside] / sizes[inside].sum()


def _linked(distance: np.ndarray, weights: np.ndarray, limit: float) -> np.ndarray:
    """Each unit's cluster, by average linkage."""
    close = distance <= limit
    first = close.argmax(axis=1)
    # Mostly, each unit is close to all of its cluster and to no other, and no tree is needed.
    if np.array_equal(close, first[:, None] == first):
        return np.asarray(first)
    copies = np.repeat(np.arange(len(weights)), weights)
    tree = linkage(squareform(distance[copies][:, copies], checks=False), "average")
    return np.asarray(fcluster(tree, limit, "distance")[np.cumsum(weights) - 1])
