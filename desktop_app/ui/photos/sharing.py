"""Hands photos out of the window: to the clipboard, another program or a folder."""

import os
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, QSettings, Qt, Signal
from PySide6.QtGui import QDrag, QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import QFileDialog, QWidget

from core.errors import ThatPhotoError, UnreadableError
from core.values import Album, Photo
from core.workspace import Workspace, album_folder
from desktop_app.ui import desktop, wording
from desktop_app.ui.drives import Drives
from desktop_app.ui.photos import pictures
from desktop_app.ui.photos.dragging import PhotoData
from desktop_app.ui.photos.export import Export
from desktop_app.ui.translation import tr
from models.paths import long_path

# The list of files is made on the GUI thread, and other programs choke on long ones.
MOST_HANDED = 2000


class Sharing(QObject):
    noticed = Signal(str)
    dragging = Signal(bool)

    def __init__(self, owner: QWidget, workspace: Workspace, settings: QSettings) -> None:
        super().__init__(owner)
        self._owner, self._library = owner, workspace.library
        self._collection = workspace.collection
        self._drives = Drives(self, "files")
        self._settings = settings
        self._copies = 0

    def copy(self, photos: Sequence[Photo]) -> None:
        """One photo goes as both picture and file, to paste into an editor or a file manager."""
        self._copies += 1
        if len(photos) == 1 and photos[0].meta.duration is None:
            job = partial(pictures.largest, self._library, photos[0])
            done = partial(self._put, self._copies, photos[0])
            self._drives.worker(photos[0].folder).submit(job, done, self.noticed.emit)
        elif not (paths := _reachable(photos)):
            self.noticed.emit(_why_unreachable(photos))
        else:
            QGuiApplication.clipboard().setMimeData(desktop.file_data(*paths))
            away = len(photos) - len(paths)
            copied = wording.count_of([photo for photo in photos if not photo.offline])
            self.noticed.emit(
                tr(
                    "Copied {photos}. {n} on a drive that is not connected left out",
                    "Copied {photos}. {n} on a drive that is not connected left out",
                    away,
                    photos=copied,
                )
                if away
                else tr("Copied {photos}", photos=copied)
            )

    def copy_text(self, text: str) -> None:
        self._copies += 1
        QGuiApplication.clipboard().setText(wording.plain(text))
        self.noticed.emit(tr("Copied the text"))

    def drag(
        self, photos: Sequence[Photo], examples: Sequence[str], picture: QPixmap | None
    ) -> None:
        """An album takes even the photos whose files cannot be offered."""
        drag, paths = QDrag(self._owner), _reachable(photos)
        drag.setMimeData(PhotoData(photos, paths, examples))
        if picture:
            ratio = self._owner.devicePixelRatioF()
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = picture.scaledToWidth(round(96 * ratio), smooth)
            picture.setDevicePixelRatio(ratio)
            drag.setPixmap(picture)
            # Beside the pointer, so that it does not hide the album under it.
            drag.setHotSpot(QPoint(-14, -14))
        self.dragging.emit(True)
        # Offering a move would let the other program delete the originals.
        outcome = drag.exec(Qt.DropAction.CopyAction)
        self.dragging.emit(False)
        if not paths and outcome == Qt.DropAction.IgnoreAction:
            self.noticed.emit(_why_unreachable(photos))

    def export(self, photos: Sequence[Photo], folder: str = "") -> None:
        """Without a folder, asks for one."""
        title = tr("Export {photos} to a folder", photos=wording.count_of(photos))
        if folder := folder or self._ask_for_folder(title):
            clip_of = self._library.motion_clips.paired
            Export(self._owner, photos, folder, clip_of).ended.connect(self.noticed)

    def export_album(self, album: Album, parent: str = "") -> None:
        """Into a folder of the album's name inside ``parent``, which is asked for if empty."""

        def prepare() -> tuple[list[Photo], str]:
            if not (photos := self._collection.to_export(album)):
                raise ThatPhotoError(
                    tr("{album} has no photos to export", album=wording.quoted(album.name))
                )
            return photos, album_folder(parent, album.name)

        title = tr("Choose where to make the folder {name}", name=wording.quoted(album.name))
        if parent := parent or self._ask_for_folder(title):
            worker = self._drives.worker_near(parent)
            worker.submit(prepare, lambda ready: self.export(*ready), self.noticed.emit)

    def open(self, photo: Photo, clip: str = "") -> None:
        """``clip`` is a Live Photo's, to open instead."""
        worker = self._drives.worker(photo.folder)
        worker.submit(partial(_present, clip or photo.path), self._launch, self.noticed.emit)

    def reveal(self, photo: Photo) -> None:
        self._drives.worker(photo.folder).submit(
            lambda: desktop.reveal(_present(photo.path)),
            lambda revealed: None if revealed else self._launch(os.path.dirname(photo.path)),
            self.noticed.emit,
        )

    def _ask_for_folder(self, title: str) -> str:
        start = str(self._settings.value("export") or os.path.expanduser("~"))
        if folder := QFileDialog.getExistingDirectory(self._owner, title, start):
            self._settings.setValue("export", folder)
        return folder

    def _put(self, ticket: int, photo: Photo, read: tuple[QImage, str]) -> None:
        image, problem = read
        if ticket != self._copies:
            return
        if image.isNull():
            self.noticed.emit(tr("The photo could not be copied: {reason}", reason=problem))
        elif problem:
            QGuiApplication.clipboard().setImage(image)
            self.noticed.emit(tr("Copied only a small version: {reason}", reason=problem))
        else:
            data = desktop.file_data(photo.path)
            data.setImageData(image)
            QGuiApplication.clipboard().setMimeData(data)
            self.noticed.emit(tr("Copied"))

    def _launch(self, path: str) -> None:
        if not desktop.open_path(path):
            self.noticed.emit(tr("No application could open {name}", name=wording.file_name(path)))


def _reachable(photos: Sequence[Photo]) -> list[str]:
    return [] if len(photos) > MOST_HANDED else [p.path for p in photos if not p.offline]


def _why_unreachable(photos: Sequence[Photo]) -> str:
    if len(photos) > MOST_HANDED:
        return tr("Use Export for more than {most} photos.", most=wording.number(MOST_HANDED))
    return tr("Connect the drive first: only thumbnails are here.")


def _present(path: str) -> str:
    if not os.path.exists(long_path(path)):
        raise UnreadableError(tr("{name} is no longer there", name=wording.file_name(path)))
    return path
