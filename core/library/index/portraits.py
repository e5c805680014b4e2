"""Square pictures of faces, cut when first asked for and kept in the library's cache."""

import io
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from PIL import Image

from core.errors import UnreadableError
from core.library.index.thumbnails import Thumbnails
from core.library.store.photo import Photo
from core.media import decoders
from core.media.metadata.fields import Box
from core.media.thumbnail import is_intact, thumbnail
from models.storage import replacing

SIDE = 256
# Of the face's size, so that hair and chin show.
_FRAME = 1.7


class Portraits:
    def __init__(self, folder: Path, thumbnails: Thumbnails) -> None:
        self._folder, self._thumbnails = folder, thumbnails

    def get(self, photo: Photo, box: Box) -> bytes | None:
        """A JPEG. While the photo is away, it is cut from the thumbnail and not kept."""
        path = self._folder / f"{photo.sha256}-{'-'.join(f'{n:.3f}' for n in box)}.jpg"
        with suppress(OSError):
            if is_intact(data := path.read_bytes()):
                return data
        size = photo.meta.width, photo.meta.height
        with suppress(UnreadableError):
            if not photo.offline:
                share = _frame(size, box)[2] / min(size)
                data = _cut(decoders.decode(photo.path, round(SIDE / share)), box)
                with suppress(OSError), replacing(path) as partial:
                    partial.write_bytes(data)
                return data
        small = self._thumbnails.stored(photo)
        return small and _cut(Image.open(io.BytesIO(small)), box)

    def keep_only(self, contents: Set[str]) -> None:
        for path in self._folder.glob("[!.]*"):
            if path.name.partition("-")[0] not in contents:
                path.unlink(missing_ok=True)


def _frame(size: tuple[int, int], box: Box) -> tuple[float, float, float]:
    """The left, top and side of a square around the face, and within the picture."""
    (width, height), (x, y, across, down) = size, box
    side = min(max(_FRAME * (across * width * down * height) ** 0.5, 1), width, height)
    left, top = (x + across / 2) * width - side / 2, (y + down * 0.42) * height - side / 2
    return min(max(left, 0), width - side), min(max(top, 0), height - side), side


def _cut(image: Image.Image, box: Box) -> bytes:
    left, top, side = _frame(image.size, box)
    square = left, top, min(left + side, image.width), min(top + side, image.height)
    return thumbnail(image.resize((SIDE, SIDE), Image.Resampling.LANCZOS, square))
