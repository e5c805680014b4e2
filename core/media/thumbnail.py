"""A thumbnail is a small JPEG whose last segment is a comment with its checksum."""

import io
import zlib

from PIL import Image

SIDE = 512
_COMMENT, _END = b"\xff\xfe\x00\x0aCRC:", b"\xff\xd9"
_TAIL = len(_COMMENT) + 4 + len(_END)


def thumbnail(image: Image.Image) -> bytes:
    scale = SIDE / max(image.size)
    if scale < 1:
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        image = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=82, comment=b"")
    return _sealed(buffer.getvalue().removesuffix(_END))


def is_intact(data: bytes) -> bool:
    if data[-_TAIL:].startswith(_COMMENT):
        return data == _sealed(data[:-_TAIL])
    # Thumbnails of release 0.1 have no checksum.
    return data.startswith(b"\xff\xd8") and data.endswith(_END)


def _sealed(body: bytes) -> bytes:
    return body + _COMMENT + zlib.crc32(body).to_bytes(4) + _END
