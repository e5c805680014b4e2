"""Small JPEG copies of the photos, kept by content in the library's cache."""

import io
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PIL import Image

from core.errors import UnreadableError
from core.ingest.decode import decode
from core.library.photo import Photo
from models.storage import replacing

SIDE = 512


def thumbnail(image: Image.Image) -> bytes:
    scale = SIDE / max(image.size)
    if scale < 1:
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        image = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=82, comment=b"")
    return buffer.getvalue()


class Thumbnails:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, photo: Photo) -> bytes | None:
        """The thumbnail, made now if it is missing or cut short. None if the photo is away."""
        if photo.sha256:
            with suppress(OSError):
                data = self._path(photo.sha256).read_bytes()
                if data.startswith(b"\xff\xd8") and data.endswith(b"\xff\xd9"):
                    return data
        try:
            return self.put(photo.sha256, decode(photo.path, SIDE * 3 // 4))
        except UnreadableError:
            return None

    def put(self, sha256: str | None, image: Image.Image) -> bytes:
        data = thumbnail(image)
        if sha256:
            # A cache that cannot be written costs time, not photos.
            with suppress(OSError), replacing(self._path(sha256)) as partial:
                partial.write_bytes(data)
        return data

    def has(self, sha256: str) -> bool:
        return self._path(sha256).exists()

    def remove(self, contents: Iterable[str]) -> None:
        for sha256 in contents:
            self._path(sha256).unlink(missing_ok=True)

    def _path(self, sha256: str) -> Path:
        return self._folder / sha256[:2] / f"{sha256}.jpg"
