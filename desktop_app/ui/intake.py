"""Turns what is dropped or pasted into folders and photo files."""

import os
import re
import threading
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QBuffer, QMimeData, QObject, Signal
from PySide6.QtGui import QImage, QImageWriter, QPixmap

from core.errors import CancelledError, UnreadableError
from desktop_app.ui import desktop
from desktop_app.ui.worker import Worker

# For PNG, Qt's quality only trades size for speed.
QUICK = 85


def accepts(data: QMimeData) -> bool:
    if desktop.local_paths(data):
        return True
    # Office programs add a picture to copied text, and browsers an address to a copied picture.
    return data.hasImage() and bool(re.fullmatch(r"(\w+:\S+)?", data.text().strip()))


class Intake(QObject):
    """Pixels that come without a file are kept in a private folder, until ``stop``."""

    taken = Signal(object, object)
    """The folders, and the other files."""
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self, "intake")
        self._lock = threading.Lock()
        self._folder: TemporaryDirectory[str] | None = None
        self._saved = 0

    def take(self, data: QMimeData) -> None:
        if paths := desktop.local_paths(data):
            # Even asking what a path is can hang on a network share.
            job = partial(_sorted_out, paths)
        else:
            job = partial(self._save, _image(data))
        self._worker.submit(job, lambda found: self.taken.emit(*found), self.failed.emit)

    def stop(self) -> None:
        self._worker.stop()
        with self._lock:
            if self._folder is not None:
                self._folder.cleanup()

    def _save(self, image: QImage) -> tuple[list[str], list[str]]:
        png = _png(image)
        with self._lock:
            if self._worker.stopped:
                raise CancelledError
            self._saved += 1
            try:
                self._folder = self._folder or TemporaryDirectory(
                    prefix="thatphoto-", ignore_cleanup_errors=True
                )
                path = Path(self._folder.name, f"Picture {self._saved}.png")
                path.write_bytes(png)
            except OSError as error:
                raise UnreadableError(f"the picture could not be kept: {error.strerror}") from error
        return [], [str(path)]


def _sorted_out(paths: list[str]) -> tuple[list[str], list[str]]:
    folders = [path for path in paths if os.path.isdir(path)]
    return folders, [path for path in paths if path not in folders]


def _image(data: QMimeData) -> QImage:
    image = data.imageData()
    if isinstance(image, QPixmap):
        return image.toImage()
    return image if isinstance(image, QImage) else QImage()


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setQuality(QUICK)
    if not writer.write(image):
        raise UnreadableError("the picture could not be read")
    return bytes(buffer.data().data())
