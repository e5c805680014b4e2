"""Gets the size and the metadata blocks out of each kind of file, without decoding pixels."""

import io
from contextlib import suppress
from dataclasses import dataclass, field
from typing import BinaryIO

from PIL import Image
from PIL.ExifTags import Base

from core.media import containers, raw
from core.media.metadata.exif import XMP_TAG, Tags, read_tags
from core.media.opening import check_size, open_image, pending_orientation

_PHOTOSHOP_IPTC = 0x0404
_TIFF_IPTC = 33723
_TIFF_VARIANTS = {b"IIRO": b"II*\0", b"IIRS": b"II*\0", b"IIU\0": b"II*\0", b"MMOR": b"MM\0*"}
_RAW_HEADER_BYTES = 1024**2
_MORE_XMP = b"http://ns.adobe.com/xmp/extension/\0"


@dataclass(slots=True)
class Headers:
    size: tuple[int, int]
    exif: Tags = field(default_factory=dict)
    xmp: bytes = b""
    more_xmp: bytes = b""
    """The second packet of a JPEG, for what did not fit in the first."""
    iptc: bytes = b""
    png: dict[bytes, bytes] = field(default_factory=dict)
    """The text chunks, by their keywords."""
    orientation: int = 0
    """EXIF's number for how the stored picture is turned."""


def read_headers(file: BinaryIO, kind: str) -> Headers:
    if kind == "RAW":
        headers = _raw(file)
    elif kind == "JXL":
        headers = _jxl(file)
    elif kind == "WEBP":
        headers = _webp(file)
    elif kind == "AVIF":
        headers = _avif(file)
    else:
        headers = _pillow(file, kind)
    headers.xmp = headers.xmp or _as_bytes(headers.exif.get(XMP_TAG))
    headers.orientation = headers.orientation or headers.exif.get(Base.Orientation, 1)
    return headers


def _pillow(file: BinaryIO, kind: str) -> Headers:
    image = open_image(file, kind)
    # The HEIF plug-in turns the picture on opening, and sets its EXIF to say so.
    headers = Headers(image.size, orientation=image.info.get("original_orientation") or 0)
    with suppress(Exception):
        if kind == "PNG":
            _add_png_blocks(file, image, headers)
    with suppress(Exception):
        headers.exif = read_tags(file if kind == "TIFF" else _as_bytes(image.info.get("exif")))
        headers.xmp = _as_bytes(image.info.get("xmp"))
        headers.iptc = _iptc(image)
        headers.more_xmp = _extended_xmp(image)
    if pending_orientation(image) > 4:
        headers.size = image.height, image.width
    return headers


def _iptc(image: Image.Image) -> bytes:
    if tags := getattr(image, "tag_v2", None):
        # Writers label this tag as integers, so Pillow's parsed value would be of no use.
        return _as_bytes(tags._tagdata.get(_TIFF_IPTC))
    return _as_bytes(image.info.get("photoshop", {}).get(_PHOTOSHOP_IPTC))


def _extended_xmp(image: Image.Image) -> bytes:
    """Each segment has a digest of 32 bytes, the whole length, its own offset, and its piece."""
    segments = (body for _, body in getattr(image, "applist", ()))
    pieces = (body[len(_MORE_XMP) + 36 :] for body in segments if body.startswith(_MORE_XMP))
    return b"".join(piece[4:] for piece in sorted(pieces))


def _add_png_blocks(file: BinaryIO, image: Image.Image, headers: Headers) -> None:
    for keyword, body in containers.png_blocks(file):
        if keyword == b"eXIf":
            image.info["exif"] = body
        elif keyword == b"XML:com.adobe.xmp":
            image.info["xmp"] = body
        elif keyword in (b"Raw profile type exif", b"Raw profile type APP1"):
            # ImageMagick's form: a name, a length, then hexadecimal lines.
            image.info.setdefault("exif", bytes.fromhex(b"".join(body.split()[2:]).decode()))
        else:
            headers.png[keyword] = body


def _webp(file: BinaryIO) -> Headers:
    """Pillow reads the whole file on opening."""
    headers = Headers(containers.webp_size(file))
    check_size(headers.size)
    with suppress(Exception):
        for kind, length in containers.webp_chunks(file):
            if kind == b"EXIF":
                headers.exif = read_tags(containers.read_block(file, length))
            elif kind == b"XMP ":
                headers.xmp = containers.read_block(file, length)
    if headers.exif.get(Base.Orientation) in (5, 6, 7, 8):
        headers.size = headers.size[1], headers.size[0]
    return headers


def _avif(file: BinaryIO) -> Headers:
    """Pillow reads the whole file on opening. libheif parses the same container, and does not."""
    with suppress(Exception):
        image = open_image(file, "HEIF")
        exif, xmp = (_as_bytes(image.info.get(name)) for name in ("exif", "xmp"))
        return Headers(image.size, read_tags(exif), xmp)
    return _pillow(file, "AVIF")


def _jxl(file: BinaryIO) -> Headers:
    """The Pillow plug-in decodes the whole image on opening, so the boxes are read here."""
    headers = Headers(containers.jxl_size(file))
    check_size(headers.size)
    for kind, length in containers.jxl_boxes(file):
        if kind in (b"Exif", b"xml ", b"brob"):
            with suppress(Exception):
                _add_jxl_block(headers, kind, containers.read_block(file, length))
    return headers


def _add_jxl_block(headers: Headers, kind: bytes, body: bytes) -> None:
    if kind == b"brob":
        import brotli

        unpacked = brotli.Decompressor().process(body[4:], output_buffer_limit=containers.MAX_BLOCK)
        kind, body = body[:4], unpacked
    if kind == b"Exif":
        has_offset = not body.startswith((b"II", b"MM", b"Exif"))
        headers.exif = read_tags(body[4 + int.from_bytes(body[:4]) :] if has_offset else body)
    elif kind == b"xml ":
        headers.xmp = body


def _raw(file: BinaryIO) -> Headers:
    with raw.open_raw(file) as sensor:
        headers = Headers(raw.upright_size(sensor))
        with suppress(Exception):
            headers.exif = _raw_tags(file)
        # Fujifilm and Panasonic keep their EXIF in the preview.
        if Base.DateTimeOriginal not in headers.exif and (preview := raw.preview(sensor)):
            headers.exif = read_tags(_as_bytes(preview.info.get("exif"))) | headers.exif
            headers.xmp = _as_bytes(preview.info.get("xmp"))
    return headers


def _raw_tags(file: BinaryIO) -> Tags:
    file.seek(0)
    head = file.read(8)
    if head[4:] == b"ftyp":
        return {k: v for block in containers.cr3_blocks(file) for k, v in read_tags(block).items()}
    if magic := _TIFF_VARIANTS.get(head[:4]):
        return read_tags(io.BytesIO(magic + head[4:] + file.read(_RAW_HEADER_BYTES)))
    return read_tags(file)


def _as_bytes(value: object) -> bytes:
    if isinstance(value, tuple) and len(value) == 1:
        value = value[0]
    if isinstance(value, str):
        return value.encode("utf-8", "ignore")
    return value if isinstance(value, bytes) else b""
