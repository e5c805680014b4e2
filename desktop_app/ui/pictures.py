"""Reads photos as Qt images. All of it blocks, so it is for worker threads."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from core.errors import UnreadableError
from core.ingest.decode import decode
from core.library.library import Library
from core.library.photo import Photo

MAX_PIXELS = 40_000_000


def thumbnail(library: Library, photo: Photo) -> QImage:
    """A null image if there is none."""
    data = library.thumbnails.get(photo)
    return QImage.fromData(data) if data else QImage()


def original(path: str, min_side: int | None = None) -> QImage:
    image = decode(path, min_side=min_side)
    if (excess := image.width * image.height / MAX_PIXELS) > 1:
        image.thumbnail((int(image.width / excess**0.5), int(image.height / excess**0.5)))
    data = image.tobytes()
    borrowed = QImage(data, *image.size, image.width * 3, QImage.Format.Format_RGB888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)


def largest(library: Library, photo: Photo) -> tuple[QImage, str]:
    """The photo; or its thumbnail, and why that is all there is."""
    width, height = photo.meta.width, photo.meta.height
    excess = width * height / MAX_PIXELS
    try:
        # Half the limit, because a reduced decode may come out twice the side asked for.
        side = int(min(width, height) / excess**0.5 / 2) if excess > 1 else None
        return original(photo.path, side), ""
    except UnreadableError as error:
        reason = "its drive is not connected" if photo.offline else str(error)
        return thumbnail(library, photo), reason


def square(image: QImage, side: int) -> QImage:
    """The middle of the image, no larger than ``side``."""
    short = min(image.width(), image.height())
    # Faces and subjects tend to lie above the middle of an upright photo.
    image = image.copy((image.width() - short) // 2, (image.height() - short) // 3, short, short)
    return resized(image, side, side) if short > side else image


def resized(image: QImage, width: int, height: int) -> QImage:
    return image.scaled(
        max(1, width),
        max(1, height),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
