"""CAST's network and transform, the stages' scores and the choice of the best, all in torch."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch

from core.library.index.vectors import VectorTable
from core.search.ranking.gpu.vectors import DeviceVectors, upload
from core.search.ranking.results import Results
from core.search.ranking.scoring import Scorer
from core.search.ranking.snapshot import Snapshot
from core.search.ranking.space import Space
from core.search.ranking.stage import Batch, Inputs
from models import devices
from models.cast import network, transform
from models.cast.network import Context
from models.cast.transform import Transform


@dataclass(frozen=True, eq=False, kw_only=True)
class _DeviceBatch(Batch):
    """Its ``rows`` are slots."""

    device: str
    slot_levels: torch.Tensor

    @cached_property
    def levels(self) -> Any:
        return self.slot_levels.index_select(0, upload(self.rows, self.device))

    def put(self, values: Any) -> Any:
        if isinstance(values, torch.Tensor):
            return values
        return upload(np.asarray(values, np.float32), self.device)

    def zeros(self) -> Any:
        return self.slot_levels.new_zeros(len(self.rows))

    def best(self, scores: Any, count: int) -> np.ndarray:
        return np.asarray(scores.topk(min(count, len(scores))).values.cpu().numpy())


class BackEnd:
    """Every photo is scored exactly, in float32. Only the best ones' scores leave the device."""

    def __init__(self, inputs: Inputs, device: str, closed: threading.Event) -> None:
        """Uploads the library, and has the GPU show that it can compute."""
        self.device, index = device, inputs.index
        self._photos = DeviceVectors(index.vectors, device, closed)
        self._frames = DeviceVectors(index.moments, device, closed)
        self._placed: tuple[np.ndarray, np.ndarray, torch.Tensor, object] | None = None
        self._networks: list[tuple[object, dict[str, torch.Tensor]]] = []
        self._follow(inputs)
        self._frames.follow(index.moments.current().frames)
        with devices.gpu_lock:
            square = self._put(np.eye(2))
            _highest((square @ square)[0], 1)

    def transform(self, parameters: Mapping[str, np.ndarray], context: Context) -> Transform:
        held = next((held for source, held in self._networks if source is parameters), None)
        if held is None:
            held = {name: self._put(value) for name, value in parameters.items()}
            # The networks for follow-ups and for clues.
            self._networks = [*self._networks[-1:], (parameters, held)]
        vectors, facts = self._put(context.vectors[None]), self._put(context.facts()[None])
        a, b, s = (each[0].cpu().numpy() for each in network.factors(held, vectors, facts, torch))
        return Transform(a, b, float(s))

    def ranked(
        self, scorer: Scorer, compared: list[np.ndarray], indices: np.ndarray, most: int
    ) -> Results:
        """The best of these photos, from one pass over their vectors."""
        inputs = scorer.inputs
        slots, levels = self._follow(inputs)
        slots = slots.take(indices)
        found, reshaping = self._products(self._photos, slots, compared, inputs.space)
        columns = {vector.tobytes(): column for column, vector in enumerate(compared)}

        def times(vector: np.ndarray) -> Any:
            if (column := columns.get(vector.tobytes())) is None:
                return self._products(self._photos, slots, [vector])[0][:, 0]
            return found[:, column].clone()

        batch = _DeviceBatch(
            inputs, indices, slots, times, reshaping, device=self.device, slot_levels=levels
        )
        scored = scorer.of(batch, len(indices))
        best, scores = _highest(scored.final, most)
        return scorer.ordered(indices.take(best), scores, scored.matches)

    def products(
        self, snapshot: Snapshot, table: VectorTable, rows: np.ndarray, vector: np.ndarray
    ) -> np.ndarray:
        found, _ = self._products(*self._rows(snapshot, table, rows), [vector])
        return np.asarray(found[:, 0].cpu().numpy())

    def reshaping(
        self, snapshot: Snapshot, table: VectorTable, rows: np.ndarray, space: Space
    ) -> np.ndarray:
        _, reshaping = self._products(*self._rows(snapshot, table, rows), [space.query], space)
        return np.asarray(reshaping.cpu().numpy())

    def highest(
        self, snapshot: Snapshot, rows: np.ndarray, vector: np.ndarray, added: np.ndarray, most: int
    ) -> np.ndarray:
        """The positions of the rows whose products with the vector, and ``added``, are highest."""
        found, _ = self._products(*self._rows(snapshot, snapshot.table, rows), [vector])
        return _highest(found[:, 0] + self._put(added), most)[0]

    def _put(self, array: np.ndarray) -> torch.Tensor:
        return upload(array, self.device)

    def _rows(
        self, snapshot: Snapshot, table: VectorTable, rows: np.ndarray
    ) -> tuple[DeviceVectors, np.ndarray]:
        vectors = self._photos if table is snapshot.table else self._frames
        return vectors, vectors.follow(table).take(rows)

    def _follow(self, inputs: Inputs) -> tuple[np.ndarray, torch.Tensor]:
        """The slot of each photo of the catalog, and each slot's level."""
        snapshot, table = inputs.snapshot, inputs.snapshot.table
        slots, placed = self._photos.follow(table), self._placed
        if not (placed and placed[0] is snapshot.rows and placed[3] is self._photos.layout):
            levels = np.zeros(len(self._photos), np.float32)
            if len(table):
                levels[slots] = inputs.levels.of(table, np.arange(len(table)))
            with devices.gpu_lock:
                by_photo = np.append(slots, np.int32(-1)).take(snapshot.rows)
                placed = snapshot.rows, by_photo, self._put(levels), self._photos.layout
            self._placed = placed
        return placed[1], placed[2]

    def _products(
        self,
        vectors: DeviceVectors,
        slots: np.ndarray,
        compared: list[np.ndarray],
        space: Space | None = None,
    ) -> tuple[torch.Tensor, Any]:
        """With each compared vector, and what the space's transform, if any, adds to the scores."""
        if not compared:
            return self._put(np.empty((0, 0))), None
        columns = self._put(np.column_stack(compared))
        if space is None or space.transform is None:
            return vectors.products(slots, columns), None
        query, shape = self._put(space.query), space.transform
        more = transform.columns(self._put(shape.a), self._put(shape.b), shape.gate, query, torch)
        found = vectors.products(slots, torch.cat([columns, query[:, None], more], dim=1))
        plain, cosines = found[:, len(compared)], transform.cosines(found[:, len(compared) + 1 :])
        return found, cosines * float(np.linalg.norm(space.query)) - plain


def _highest(scores: Any, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Their positions, rising, and their scores. Of equal ones it takes the first."""
    if not scores.isfinite().all():
        raise ArithmeticError("it gave scores that are not numbers")
    if count >= len(scores):
        return np.arange(len(scores)), scores.cpu().numpy()
    least = scores.topk(count, sorted=False).values.min()
    above, equal = (scores > least).nonzero()[:, 0], (scores == least).nonzero()[:, 0]
    chosen = torch.cat([above, equal[: count - len(above)]]).sort().values
    return chosen.cpu().numpy(), scores[chosen].cpu().numpy()
