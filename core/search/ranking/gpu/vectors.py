"""A vector table's copy on the GPU, which follows the table by uploading only its new rows."""

import threading

import numpy as np
import torch

from core.errors import CancelledError
from core.library.index.vectors import MirroredVectors, VectorTable
from models import devices

# Rows of one allocation. The copy grows by these, so it is never moved, or held twice.
BLOCK = 32_768
# Rows that pass through the host's memory at a time.
_UPLOADED = 4096
# When more than this share of the slots holds deleted rows, the copy is made anew.
_MOST_UNUSED = 0.25


def upload(array: np.ndarray, device: str) -> torch.Tensor:
    """As int32 or float32, since MPS has no float64."""
    kind = np.int32 if array.dtype.kind in "iu" else np.float32
    return torch.from_numpy(np.require(array, kind, ["C", "W"])).to(device)


class DeviceVectors:
    """Each row has a slot, which it keeps when other rows are deleted."""

    _epoch: object
    _slots: np.ndarray

    def __init__(self, source: MirroredVectors, device: str, closed: threading.Event) -> None:
        self._source, self._device, self._closed = source, device, closed
        self._clear()

    def __len__(self) -> int:
        return len(self._ids)

    def follow(self, table: VectorTable) -> np.ndarray:
        """Uploads the rows that it lacks, and returns each row's slot."""
        known = len(self._slots) if table.epoch is self._epoch else 0
        if known < len(table):
            slots = self._find(table.ids[known:], table.keys[known:])
            unused = 0 if known else len(self) - np.count_nonzero(slots >= 0)
            if unused > max(BLOCK, len(self) * _MOST_UNUSED):
                self._clear()
                slots[:] = -1
            missing = np.flatnonzero(slots < 0)
            slots[missing] = len(self) + np.arange(len(missing))
            self._append(table, known + missing)
            self._epoch, self._slots = table.epoch, np.append(self._slots[:known], slots)
        return self._slots[: len(table)]

    def products(self, slots: np.ndarray, columns: torch.Tensor) -> torch.Tensor:
        """Of the rows in these slots with each column, reading no row twice."""
        # Gathering rows copies them, which is slower than scanning all unless they are few.
        if len(slots) > len(self) / 8:
            found = columns.new_empty(len(self), columns.shape[1])
            for block, out in zip(self._blocks, found.split(BLOCK), strict=False):
                torch.mm(block[: len(out)], columns, out=out)
            return found.index_select(0, upload(slots, self._device))
        found = columns.new_empty(len(slots), columns.shape[1])
        numbers, places = np.divmod(slots, BLOCK)
        for number in np.unique(numbers).tolist():
            at = np.flatnonzero(numbers == number)
            rows = self._blocks[number].index_select(0, upload(places[at], self._device))
            found[upload(at, self._device)] = rows @ columns
        return found

    def _clear(self) -> None:
        self.layout = object()
        """Stays the same for as long as every slot keeps its row."""
        self._blocks: list[torch.Tensor] = []
        self._ids, self._keys = np.empty(0, np.int64), np.empty(0, np.uint64)
        self._epoch = None
        self._slots = np.empty(0, np.int32)

    def _find(self, ids: np.ndarray, keys: np.ndarray) -> np.ndarray:
        """The slot of each row; -1 for one that is not there."""
        if not len(self) or ids.min() > self._ids.max():
            return np.full(len(ids), -1, np.int32)
        by_id = np.argsort(self._ids, kind="stable")
        slots = by_id[np.searchsorted(self._ids, ids, "right", by_id) - 1]
        same = (self._ids[slots] == ids) & (self._keys[slots] == keys)
        return np.where(same, slots, -1).astype(np.int32)

    def _append(self, table: VectorTable, rows: np.ndarray) -> None:
        done = 0
        while done < len(rows):
            if self._closed.is_set():
                raise CancelledError
            number, at = divmod(len(self) + done, BLOCK)
            some = rows[done : done + min(_UPLOADED, BLOCK - at)]
            vectors = self._source.exact(table, some)
            with devices.gpu_lock:
                uploaded = upload(vectors, self._device)
                if number == len(self._blocks):
                    self._blocks.append(uploaded.new_empty(BLOCK, vectors.shape[1]))
                self._blocks[number][at : at + len(some)] = uploaded
            done += len(some)
        self._ids = np.append(self._ids, table.ids[rows])
        self._keys = np.append(self._keys, table.keys[rows])
