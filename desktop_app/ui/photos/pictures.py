"""Reads photos as Qt images. All of it blocks, so it is for worker threads.

Pillow makes the tiles, because Qt's image functions would keep the GUI thread out of Python.
"""

import io
import os

from PIL import Image, ImageOps
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from core.errors import StalledError, UnreadableError
from core.values import Library, Photo
from core.workspace import decode
from desktop_app.ui.translation import from_core, tr
from models.paths import long_path

MAX_PIXELS = 40_000_000
UNPLUGGED = tr("its drive is not connected")
WITHIN = Qt.AspectRatioMode.KeepAspectRatio


def stored(library: Library, photo: Photo, at: float | None = None) -> QImage:
    """The thumbnail, or a null image. It never touches the photo's drive."""
    return QImage.fromData(stored_jpeg(library, photo, at) or b"")


def stored_jpeg(library: Library, photo: Photo, at: float | None) -> bytes | None:
    """``at`` is a moment of a video, here and below."""
    thumbnails = library.thumbnails
    return thumbnails.stored(photo) if at is None else thumbnails.stored_at(photo, at)


def tile(thumbnail: bytes | None, size: QSize) -> QImage:
    """The middle of a thumbnail in the shape of ``size``, and no larger. Null without one."""
    if not thumbnail:
        return QImage()
    image = Image.open(io.BytesIO(thumbnail), formats=["JPEG"])
    image.draft(None, (size.width(), size.height()))
    return _fitted(image, size)


def sharp_tile(path: str, min_side: int, size: QSize, at: float | None = None) -> QImage:
    """As ``tile``, from the photo itself."""
    try:
        return _fitted(decode(path, min_side, at), size)
    except UnreadableError:
        return QImage()


def square(jpeg: bytes | None, side: int) -> QImage:
    """The middle of a picture at exactly that size. Null without one."""
    if not jpeg:
        return QImage()
    return _for_qt(ImageOps.fit(Image.open(io.BytesIO(jpeg), formats=["JPEG"]), (side, side)))


def original(path: str, min_side: int | None = None, at: float | None = None) -> QImage:
    image = decode(path, min_side, at)
    if (excess := image.width * image.height / MAX_PIXELS) > 1:
        image.thumbnail((int(image.width / excess**0.5), int(image.height / excess**0.5)))
    return _for_qt(image)


def largest(library: Library, photo: Photo, at: float | None = None) -> tuple[QImage, str]:
    """The photo; or its thumbnail, and why that is all there is."""
    if photo.offline:
        return _small(library, photo, at), UNPLUGGED
    width, height = photo.meta.width, photo.meta.height
    excess = width * height / MAX_PIXELS
    try:
        # Half the limit, because a reduced decode may come out twice the side asked for.
        side = int(min(width, height) / excess**0.5 / 2) if excess > 1 else None
        return original(photo.path, side, at), ""
    except UnreadableError as error:
        # A scan may not have noticed yet. One that hangs must not be asked again.
        gone = not isinstance(error, StalledError) and not os.path.isdir(long_path(photo.folder))
        return _small(library, photo, at), UNPLUGGED if gone else from_core(str(error))


def resized(image: QImage, width: int, height: int) -> QImage:
    return image.scaled(
        max(1, width),
        max(1, height),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


def cropped(image: QImage, shape: QSize) -> QImage:
    """The largest part in the middle that has that shape."""
    size = shape.scaled(image.size(), WITHIN)
    left, top = (image.width() - size.width()) // 2, (image.height() - size.height()) // 2
    return image.copy(left, top, size.width(), size.height())


def _small(library: Library, photo: Photo, at: float | None) -> QImage:
    image = stored(library, photo, at)
    return stored(library, photo) if image.isNull() else image


def _fitted(image: Image.Image, size: QSize) -> QImage:
    part = size.scaled(*image.size, WITHIN).expandedTo(QSize(1, 1))
    # Faces and subjects tend to lie above the middle of an upright photo.
    left, top = (image.width - part.width()) // 2, (image.height - part.height()) // 3
    box, size = (left, top, left + part.width(), top + part.height()), size.boundedTo(part)
    return _for_qt(image.resize((size.width(), size.height()), Image.Resampling.BICUBIC, box))


def _for_qt(image: Image.Image) -> QImage:
    data = (image if image.mode == "RGB" else image.convert("RGB")).tobytes()
    borrowed = QImage(data, *image.size, image.width * 3, QImage.Format.Format_RGB888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)
