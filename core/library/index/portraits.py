"""Square pictures of faces, cut when first asked for and kept in the library's cache."""

import io
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from PIL import Image

from core.errors import UnreadableError
from core.library.index.cuttings import Cuttings
from core.library.index.thumbnails import Thumbnails
from core.library.store.photo import Photo
from core.media import decoders
from core.media.metadata.fields import Box
from core.media.thumbnail import thumbnail

SIDE = 256
# Of the face's size, so that hair and chin show.
_FRAME = 1.7


class Portraits:
    def __init__(self, folder: Path, thumbnails: Thumbnails) -> None:
        self._kept, self._thumbnails = Cuttings(folder), thumbnails

    def get(self, photo: Photo, box: Box, at: float | None = None) -> bytes | None:
        """A JPEG. While the photo is away, it is cut from the thumbnail and not kept.

        ``at`` is the face's moment in a video.
        """
        what = "-".join(f"{n:.3f}" for n in (box if at is None else (*box, at)))
        if data := self._kept.get(photo.sha256, what):
            return data
        size = photo.meta.width, photo.meta.height
        with suppress(UnreadableError):
            if not photo.offline:
                share = _frame(size, box)[2] / min(size)
                data = _cut(decoders.decode(photo.path, round(SIDE / share), at), box)
                self._kept.put(photo.sha256, what, data)
                return data
        small = self._thumbnails.stored(photo) if at is None else self._thumbnails.at(photo, at)
        return small and _cut(Image.open(io.BytesIO(small)), box)

    def keep_only(self, contents: Set[str]) -> None:
        self._kept.keep_only(contents)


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
