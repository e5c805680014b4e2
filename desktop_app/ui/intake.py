"""Turns what is dropped or pasted into folders and photo files."""

import itertools
import os
import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QBuffer, QMimeData, QObject, Signal
from PySide6.QtGui import QImage, QImageWriter, QPixmap

from core.errors import UnreadableError
from core.values import History
from desktop_app.ui import desktop
from desktop_app.ui.drives import Drives
from desktop_app.ui.photos.dragging import PhotoData
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker

# For PNG, Qt's quality only trades size for speed.
QUICK = 85
Take = Callable[[list[str], list[str]], object]


def accepts(data: QMimeData) -> bool:
    if desktop.local_paths(data):
        return True
    # Office programs add a picture to copied text, and browsers an address to a copied picture.
    return data.hasImage() and bool(re.fullmatch(r"(\w+:\S+)?", data.text().strip()))


class Intake(QObject):
    """Pixels that come without a file are kept with the history, which may need them again."""

    taken = Signal(object, object)
    """The folders, and the other files."""
    failed = Signal(str)

    def __init__(self, parent: QObject, history: History) -> None:
        super().__init__(parent)
        self._history = history
        self._worker = Worker(self, "intake")
        # Even asking what a path is can hang on a network share.
        self._drives = Drives(self, "intake")
        self._numbers = itertools.count(1)

    def take(self, data: QMimeData) -> None:
        if isinstance(data, PhotoData):
            self.taken.emit([], list(data.examples))
        elif paths := desktop.local_paths(data):
            self.open(paths)
        else:
            self._worker.submit(
                partial(self._save, _image(data)),
                lambda path: self.taken.emit([], [path]),
                self.failed.emit,
            )

    def open(self, paths: Sequence[str], take: Take | None = None) -> None:
        """``take`` gets the folders and the other files in place of ``taken``."""
        receive, worker = take or self.taken.emit, self._drives.worker_near(paths[0])
        worker.submit(partial(_sorted_out, paths), lambda found: receive(*found), self.failed.emit)

    def _save(self, image: QImage) -> str:
        name = tr("Picture {number}", number=next(self._numbers)) + ".png"
        try:
            path = self._history.keep_picture(name, _png(image))
        except OSError as error:
            reason = tr("the picture could not be kept: {reason}", reason=error.strerror)
            raise UnreadableError(reason) from error
        return str(path)


def _sorted_out(paths: Sequence[str]) -> tuple[list[str], list[str]]:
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
        raise UnreadableError(tr("the picture could not be read"))
    return bytes(buffer.data().data())
