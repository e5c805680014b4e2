"""Finds metadata in containers that Pillow cannot read, or reads only by decoding the pixels."""

import io
import re
import struct
import sys
import zlib
from collections.abc import Iterator
from typing import BinaryIO

MAX_BLOCK = 16 * 1024**2
_PNG_TEXT = (b"tEXt", b"zTXt", b"iTXt")
_PNG_METADATA = re.compile(b"|".join((b"eXIf", *_PNG_TEXT)))
_PNG_TAIL = 128 * 1024
_JXL_START = b"\xff\x0a"
_JXL_HEADER_BYTES = 32
_JXL_RATIOS = (None, (1, 1), (12, 10), (4, 3), (3, 2), (16, 9), (5, 4), (2, 1))


def boxes(file: BinaryIO, start: int = 0, end: int | None = None) -> Iterator[tuple[bytes, int]]:
    """The type and length of each ISO box, with the file positioned at its content."""
    end = file.seek(0, io.SEEK_END) if end is None else end
    while start + 8 <= end:
        file.seek(start)
        size, kind = struct.unpack(">I4s", file.read(8))
        if size == 1:
            size = int.from_bytes(file.read(8))
        size = size or end - start
        length = start + size - file.tell()
        if length < 0:
            return
        yield kind, length
        start += size


def read_block(file: BinaryIO, length: int) -> bytes:
    return file.read(min(length, MAX_BLOCK))


def png_blocks(file: BinaryIO) -> Iterator[tuple[bytes, bytes]]:
    """Each text chunk by its keyword, and EXIF as ``eXIf``, before or after the pixels."""
    at = file.seek(8)
    while len(head := file.read(8)) == 8 and head[4:] != b"IEND":
        length, kind = struct.unpack(">I4s", head)
        if kind == b"eXIf":
            yield kind, read_block(file, length)
        elif kind in _PNG_TEXT:
            keyword, _, body = read_block(file, length).partition(b"\0")
            packed = kind == b"zTXt" or (kind == b"iTXt" and body[:1] == b"\1")
            if kind != b"tEXt":
                body = body[1:] if kind == b"zTXt" else body[2:].split(b"\0", 2)[-1]
            yield keyword, zlib.decompressobj().decompress(body, MAX_BLOCK) if packed else body
        at += 12 + length
        if kind == b"IDAT":
            at = _after_png_pixels(file, at)
        file.seek(at)


def _after_png_pixels(file: BinaryIO, at: int) -> int:
    """Stepping through the pixels' many small chunks would read the whole file."""
    end = file.seek(0, io.SEEK_END)
    if end - at <= _PNG_TAIL:
        return at
    start = file.seek(end - _PNG_TAIL)
    tail = file.read()
    for found in _PNG_METADATA.finditer(tail, 4):
        stop = found.end() + int.from_bytes(tail[found.start() - 4 : found.start()])
        if zlib.crc32(tail[found.start() : stop]).to_bytes(4) == tail[stop : stop + 4]:
            return start + found.start() - 4
    return end


def webp_chunks(file: BinaryIO) -> Iterator[tuple[bytes, int]]:
    """The type and length of each chunk, with the file positioned at its content."""
    at = file.seek(12)
    while len(head := file.read(8)) == 8:
        kind, length = struct.unpack("<4sI", head)
        yield kind, length
        at = file.seek(at + 8 + length + length % 2)


def webp_size(file: BinaryIO) -> tuple[int, int]:
    """As stored, from the first chunk: extended, lossless or lossy."""
    file.seek(12)
    kind, body = struct.unpack("4s4x10s", file.read(18))
    if kind == b"VP8X":
        return int.from_bytes(body[4:7], "little") + 1, int.from_bytes(body[7:], "little") + 1
    if kind == b"VP8L":
        bits = int.from_bytes(body[1:5], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if kind != b"VP8 ":
        raise ValueError("no WebP image")
    width, height = struct.unpack("<HH", body[6:])
    return width & 0x3FFF, height & 0x3FFF


def cr3_blocks(file: BinaryIO) -> Iterator[bytes]:
    """Canon's CR3 keeps each EXIF directory as a small TIFF, in a box within ``moov``."""
    for kind, length in boxes(file):
        if kind == b"moov":
            for inner, size in boxes(file, file.tell(), file.tell() + length):
                if inner == b"uuid":
                    for name, count in boxes(file, file.tell() + 16, file.tell() + size):
                        if name in (b"CMT1", b"CMT2", b"CMT4"):
                            yield read_block(file, count)


def jxl_boxes(file: BinaryIO) -> Iterator[tuple[bytes, int]]:
    """A bare codestream counts as one box."""
    file.seek(0)
    if file.read(2) == _JXL_START:
        length = file.seek(0, io.SEEK_END)
        file.seek(0)
        yield b"jxlc", length
    else:
        yield from boxes(file)


def jxl_codestream(file: BinaryIO, limit: int = sys.maxsize) -> bytes:
    """The image data, which may be spread over numbered boxes; at most ``limit`` bytes a box."""
    end = file.seek(0, io.SEEK_END)
    codestream = b"".join(
        file.read(min(length, limit, end))[4 if kind == b"jxlp" else 0 :]
        for kind, length in jxl_boxes(file)
        if kind in (b"jxlc", b"jxlp")
    )
    if not codestream.startswith(_JXL_START):
        raise ValueError("no JPEG XL codestream")
    return codestream


def jxl_size(file: BinaryIO) -> tuple[int, int]:
    """The upright size, from the size header and orientation that open a JPEG XL codestream."""
    codestream = jxl_codestream(file, _JXL_HEADER_BYTES)
    stream = int.from_bytes(codestream[2:_JXL_HEADER_BYTES], "little")

    def bits(count: int) -> int:
        nonlocal stream
        stream, value = divmod(stream, 1 << count)
        return value

    def side(small: int) -> int:
        return (bits(5) + 1) * 8 if small else bits((9, 13, 18, 30)[bits(2)]) + 1

    small = bits(1)
    height = side(small)
    ratio = _JXL_RATIOS[bits(3)]
    width = height * ratio[0] // ratio[1] if ratio else side(small)
    all_default, extra_fields, orientation = bits(1), bits(1), bits(3) + 1
    turned = not all_default and extra_fields and orientation > 4
    return (height, width) if turned else (width, height)
