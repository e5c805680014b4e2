"""Copies of the database's rows in the form that a search reads, stored in ``cache/search``."""

import io
import json
import shutil
import uuid
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from models.storage import replacing

# Raise this when what any entry holds changes.
_FORMAT = 6
# Fewer rows than this are read from the database as quickly as from a file.
FEWEST_ROWS = 2000
_UNSAVED_SHARE = 0.02
_PAGE, _PAGES_PER_READ = 4096, 128
_BLOCK = 1 << 16


@dataclass(frozen=True)
class Entry:
    """``about`` is JSON. ``attached`` is a file too large to read whole."""

    arrays: Mapping[str, np.ndarray]
    about: Any = None
    attached: Mapping[str, Path] = field(default_factory=dict)


def worth_saving(unsaved: int, rows: int) -> bool:
    return unsaved >= max(FEWEST_ROWS, rows * _UNSAVED_SHARE)


def stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


class Cache:
    """Files are replaced whole and never changed, so other processes may be reading them.

    Nothing here raises. An entry that is damaged, or from another library, is missing.
    """

    def __init__(self, folder: Path, library_id: str) -> None:
        self._folder = folder
        self._seed = zlib.crc32(f"{_FORMAT} {library_id}".encode())

    def stamp(self, name: str) -> tuple[int, int] | None:
        """Changes when the entry does."""
        return stamp(self._folder / name / "entry")

    def load(self, name: str) -> Entry | None:
        folder = self._folder / name
        try:
            with (folder / "entry").open("rb") as opened:
                if opened.read(4) != self._seal(iter(lambda: opened.read(_BLOCK), b"")):
                    return None
                opened.seek(4)
                with np.load(opened) as stored:
                    arrays = dict(stored)
            about, files = json.loads(arrays.pop("about").tobytes())
            if any(_checksum(folder / file) != checksum for file, checksum in files.values()):
                return None
        except OSError:
            return None
        return Entry(arrays, about, {role: folder / file for role, (file, _) in files.items()})

    def save(
        self,
        name: str,
        entry: Entry,
        current: Callable[[], bool],
        **writers: Callable[[Path], None],
    ) -> Mapping[str, Path] | None:
        """Returns the files that ``writers`` attached; None if the entry could not be saved.

        ``current`` says whether all of it is still in the library. A folder that was removed
        during the write must not come back into the cache.
        """
        folder = self._folder / name
        attached = {role: folder / f"{uuid.uuid4().hex}.{role}" for role in writers}
        with suppress(OSError):
            for path in (folder, *folder.parents):
                if path.is_relative_to(self._folder) and path.is_file():
                    path.unlink()
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "lock", timeout=0):
                remaining = set(folder.iterdir())
                try:
                    for role, write in writers.items():
                        write(attached[role])
                    self._write(folder / "entry", entry, attached)
                    remaining = set()
                    if current():
                        remaining = {folder / "entry", *attached.values()}
                        return attached
                finally:
                    for path in set(folder.iterdir()) - remaining - {folder / "lock"}:
                        with suppress(OSError):  # Windows keeps a file that is being read.
                            path.unlink()
        return None

    def remove(self, name: str) -> None:
        shutil.rmtree(self._folder / name, ignore_errors=True)

    def _write(self, path: Path, entry: Entry, attached: Mapping[str, Path]) -> None:
        files = {role: (file.name, _checksum(file)) for role, file in attached.items()}
        about = np.frombuffer(json.dumps([entry.about, files]).encode(), np.uint8)
        data = io.BytesIO()
        np.savez(data, allow_pickle=False, about=about, **entry.arrays)
        with replacing(path) as partial, partial.open("wb") as file:
            file.write(self._seal([data.getbuffer()]))
            file.write(data.getbuffer())

    def _seal(self, blocks: Iterable[bytes | memoryview]) -> bytes:
        return reduce(lambda crc, block: zlib.crc32(block, crc), blocks, self._seed).to_bytes(4)


def _checksum(path: Path) -> int:
    """The CRC of the sums of 4 kB pages: several times quicker than the CRC of the bytes."""
    block, checksum = np.empty((_PAGES_PER_READ, _PAGE), np.uint8), 0
    with path.open("rb") as file:
        while size := file.readinto(block.data):
            pages, rest = divmod(size, _PAGE)
            checksum = zlib.crc32(block[:pages].view(np.uint64).sum(axis=1).data, checksum)
            checksum = zlib.crc32(block[pages:].ravel()[:rest].data, checksum)
    return checksum
