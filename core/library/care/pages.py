"""Reads rows straight from the pages of an SQLite file that SQLite itself refuses.

A leaf page can be read without the header, the schema or the tree above it, so damage costs
only the rows that it touches. SQLite documents this layout and keeps it stable.
"""

import struct
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

# SQLite's default, which no release of ours has changed. The header may be what is damaged.
PAGE = 4096
_TABLE_INTERIOR, _TABLE_LEAF = 5, 13
_INTERIOR_HEADER, _LEAF_HEADER = 12, 8
_FILE_HEADER, _LOG_HEADER, _FRAME_HEADER = 100, 32, 24
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8)


class Tree(NamedTuple):
    leaves: set[int]
    whole: bool


class Pages:
    """The pages of a file by number, each in the last version that was committed."""

    def __init__(self, offsets: Mapping[int, tuple[BinaryIO, int]]) -> None:
        self._offsets = offsets

    def leaves(self, holding: bytes = b"") -> Iterator[int]:
        """The pages that hold rows. A table ``WITHOUT ROWID`` has pages of another kind."""
        for number in sorted(self._offsets):
            data = self._read(number)
            if data[_start(number)] == _TABLE_LEAF and holding in data:
                yield number

    def tree(self, root: int) -> Tree:
        leaves, seen, waiting, whole = set(), set(), [root], True
        while waiting:
            number = waiting.pop()
            data, start = self._read(number), _start(number)
            if number in seen or data[start] not in (_TABLE_LEAF, _TABLE_INTERIOR):
                whole = False
            elif data[start] == _TABLE_LEAF:
                leaves.add(number)
            else:
                pointers = (start + 8, *_cell_offsets(data, start, _INTERIOR_HEADER))
                waiting += [int.from_bytes(data[at : at + 4]) for at in pointers]
            seen.add(number)
        return Tree(leaves, whole)

    def rows(self, leaves: Iterable[int]) -> Iterator[tuple[int, list[Any]]]:
        """The rowid and values of each readable row."""
        for number in sorted(leaves):
            data = self._read(number)
            for offset in _cell_offsets(data, _start(number), _LEAF_HEADER):
                try:
                    rowid, payload = _cell(data, offset, self._read)
                    values = _values(payload)
                except (IndexError, ValueError, struct.error):
                    continue
                yield rowid, values

    def _read(self, number: int) -> bytes:
        with suppress(KeyError, OSError):  # Past the end, or a bad sector.
            source, start = self._offsets[number]
            source.seek(start)
            return source.read(PAGE).ljust(PAGE, b"\0")
        return bytes(PAGE)


@contextmanager
def open_pages(path: Path) -> Iterator[Pages]:
    """Includes the write-ahead log."""
    with ExitStack() as stack:
        file: BinaryIO = stack.enter_context(path.open("rb", buffering=0))
        offsets = {n + 1: (file, n * PAGE) for n in range(path.stat().st_size // PAGE)}
        with suppress(OSError):
            log = stack.enter_context(open(f"{path}-wal", "rb", buffering=0))
            offsets |= {number: (log, start) for number, start in _logged(log.read).items()}
        yield Pages(offsets)


def _start(number: int) -> int:
    return _FILE_HEADER * (number == 1)


def _cell_offsets(data: bytes, start: int, header: int) -> tuple[int, ...]:
    count = min(int.from_bytes(data[start + 3 : start + 5]), PAGE // 6)
    return struct.unpack_from(f">{count}H", data, start + header)


def _logged(read: Callable[[int], bytes]) -> dict[int, int]:
    """Where the log holds the last committed version of each page."""
    salt = read(_LOG_HEADER)[16:24]
    committed, open_transaction = {}, {}
    position = _LOG_HEADER
    while len(frame := read(_FRAME_HEADER + PAGE)) == _FRAME_HEADER + PAGE:
        if frame[8:16] == salt:
            open_transaction[int.from_bytes(frame[:4])] = position + _FRAME_HEADER
            if any(frame[4:8]):
                committed.update(open_transaction)
                open_transaction.clear()
        position += len(frame)
    return committed


def _cell(data: bytes, offset: int, page: Callable[[int], bytes]) -> tuple[int, bytes]:
    size, offset = _varint(data, offset)
    rowid, offset = _varint(data, offset)
    most, least = PAGE - 35, (PAGE - 12) * 32 // 255 - 23
    local = size if size <= most else least + (size - least) % (PAGE - 4)
    local = local if local <= most else least
    payload = bytearray(data[offset : offset + local])
    following, seen = int.from_bytes(data[offset + local : offset + local + 4]), {0}
    while len(payload) < size:
        if following in seen:
            raise ValueError("the overflow pages end too soon, or loop")
        seen.add(following)
        overflow = page(following)
        following = int.from_bytes(overflow[:4])
        payload += overflow[4:]
    return rowid, bytes(payload[:size])


def _values(payload: bytes) -> list[Any]:
    header, position = _varint(payload, 0)
    values: list[Any] = []
    start = header
    while position < header:
        kind, position = _varint(payload, position)
        size = _INTEGER_SIZES[kind] if kind < 7 else 8 if kind == 7 else max(0, (kind - 12) // 2)
        data = payload[start : start + size]
        start += size
        if kind >= 12:
            values.append(data.decode() if kind % 2 else data)
        elif kind == 7:
            values.append(struct.unpack(">d", data)[0])
        else:
            values.append({0: None, 8: 0, 9: 1}.get(kind, int.from_bytes(data, signed=True)))
    if start != len(payload):
        raise ValueError("the values do not fill the row")
    return values


def _varint(data: bytes, offset: int) -> tuple[int, int]:
    value = 0
    for end in range(offset, offset + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError("no size or rowid of ours needs nine bytes")
