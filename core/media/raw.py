"""Camera RAW files, through LibRaw."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO

from PIL import Image

from core.media.opening import check_size, open_image

_FLIP_TO_ORIENTATION = {0: 1, 1: 2, 2: 4, 3: 3, 4: 5, 5: 8, 6: 6, 7: 7}
# A preview this large fills a screen, and has the colours the photographer saw.
_VIEWABLE_SIDE = 1000


@contextmanager
def open_raw(file: BinaryIO) -> Iterator[Any]:
    """Parses the headers. The sensor data is unpacked only if it is developed."""
    import rawpy

    with rawpy.RawPy() as raw:
        name = getattr(file, "name", None)
        # Given a name, LibRaw reads only what it needs; rawpy passes names as UTF-8.
        if isinstance(name, str) and name.isprintable():
            raw.open_file(name)
        else:
            file.seek(0)
            raw.open_buffer(file)
        check_size((raw.sizes.width, raw.sizes.height))
        yield raw


def upright_size(raw: Any) -> tuple[int, int]:
    sizes = raw.sizes
    return (sizes.height, sizes.width) if sizes.flip & 4 else (sizes.width, sizes.height)


def preview(raw: Any) -> Image.Image | None:
    """The camera's own rendering, not yet decoded if it is a JPEG, and not turned."""
    with suppress(Exception):
        data = raw.extract_thumb().data
        if isinstance(data, bytes):
            return open_image(io.BytesIO(data), "JPEG")
        return Image.fromarray(data)
    return None


def render(raw: Any, min_side: int | None) -> tuple[Image.Image, int]:
    """The preview if it is large enough, else the developed photo; and the orientation to apply."""
    width, height = upright_size(raw)
    side = min(width, height)
    orientation = _FLIP_TO_ORIENTATION.get(raw.sizes.flip, 1)
    image = preview(raw)
    if image is not None:
        # A few cameras store the preview of a portrait photo already turned.
        if orientation > 4 and (image.width < image.height) == (width < height):
            orientation = 1
        try:
            if min_side:
                image.draft(None, (min_side, min_side))
            image.load()
        except OSError:
            image = None
    if image is not None and min(image.size) >= min(min_side or _VIEWABLE_SIDE, side):
        return image, orientation
    try:
        half = min_side is not None and side // 2 >= min_side
        return Image.fromarray(raw.postprocess(use_camera_wb=True, half_size=half)), 1
    except Exception:
        # LibRaw finds the previews of cameras whose compression it does not know yet.
        if image is None:
            raise
        return image, orientation
