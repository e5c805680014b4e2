"""Reads photos as Qt images. All of it blocks, so it is for worker threads."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from core.errors import UnreadableError
from core.ingest.decoders import decode
from core.library.library import Library
from core.library.photo import Photo

MAX_PIXELS = 40_000_000
WITHIN = Qt.AspectRatioMode.KeepAspectRatio


def stored(library: Library, photo: Photo) -> QImage:
    """The thumbnail, or a null image. It never touches the photo's drive."""
    data = library.thumbnails.stored(photo)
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
    if photo.offline:
        return stored(library, photo), "its drive is not connected"
    width, height = photo.meta.width, photo.meta.height
    excess = width * height / MAX_PIXELS
    try:
        # Half the limit, because a reduced decode may come out twice the side asked for.
        side = int(min(width, height) / excess**0.5 / 2) if excess > 1 else None
        return original(photo.path, side), ""
    except UnreadableError as error:
        return stored(library, photo), str(error)


def cropped(image: QImage, size: QSize) -> QImage:
    """The middle of the image in the shape of ``size``, and no larger."""
    if image.isNull():
        return image
    part = size.scaled(image.size(), WITHIN).expandedTo(QSize(1, 1))
    spare = image.size() - part
    # Faces and subjects tend to lie above the middle of an upright photo.
    image = image.copy(spare.width() // 2, spare.height() // 3, part.width(), part.height())
    return resized(image, size.width(), size.height()) if part.width() > size.width() else image


def resized(image: QImage, width: int, height: int) -> QImage:
    return image.scaled(
        max(1, width),
        max(1, height),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
