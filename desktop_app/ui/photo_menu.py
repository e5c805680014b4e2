"""What can be done with one photo."""

import os
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QMenu, QWidget

from core.errors import UnreadableError
from core.library.library import Library
from core.library.photo import Photo
from desktop_app.ui import desktop, pictures, wording
from desktop_app.ui.worker import Worker


class PhotoMenu(QMenu):
    similar = Signal(object)
    similar_with_changes = Signal(object)
    more_like = Signal(object)
    less_like = Signal(object)
    noticed = Signal(str)

    def __init__(self, parent: QWidget, library: Library) -> None:
        super().__init__(parent)
        self._library = library
        self._worker = Worker(self, "files")

    def offer(self, photo: Photo, position: QPoint, searching: bool) -> None:
        """Without a search on screen, there is nothing to steer towards or away from a photo."""
        self.clear()
        self.addAction("Find similar", lambda: self.similar.emit(photo.path))
        self.addAction(
            "Find similar with changes…", lambda: self.similar_with_changes.emit(photo.path)
        )
        if searching:
            self.addSeparator()
            self.addAction("More like this", lambda: self.more_like.emit(photo.path))
            self.addAction("Less like this", lambda: self.less_like.emit(photo.path))
        self.addSeparator()
        self.addAction("Open", lambda: self._open(photo)).setEnabled(not photo.offline)
        self.addAction("Show in folder", lambda: self._reveal(photo)).setEnabled(not photo.offline)
        self.addAction("Copy", lambda: self.copy(photo))
        self.popup(position)

    def copy(self, photo: Photo) -> None:
        """Both the picture and the file, so that it pastes into an editor or a file manager."""

        def put(read: tuple[QImage, str]) -> None:
            image, problem = read
            if image.isNull():
                self.noticed.emit(f"The photo could not be copied: {problem}")
                return
            if problem:
                QGuiApplication.clipboard().setImage(image)
            else:
                data = desktop.file_data(photo.path)
                data.setImageData(image)
                QGuiApplication.clipboard().setMimeData(data)
            self.noticed.emit(f"Copied only a small version: {problem}" if problem else "Copied")

        self._worker.submit(partial(pictures.largest, self._library, photo), put, self.noticed.emit)

    def _open(self, photo: Photo) -> None:
        self._worker.submit(partial(_present, photo.path), self._launch, self.noticed.emit)

    def _reveal(self, photo: Photo) -> None:
        self._worker.submit(
            lambda: desktop.reveal(_present(photo.path)),
            lambda revealed: None if revealed else self._launch(os.path.dirname(photo.path)),
            self.noticed.emit,
        )

    def _launch(self, path: str) -> None:
        if not desktop.open_path(path):
            self.noticed.emit(f"No application could open {wording.file_name(path)}")


def _present(path: str) -> str:
    if not os.path.exists(path):
        raise UnreadableError(f"{wording.file_name(path)} is no longer there")
    return path
