"""The menu entries that put the selected photos in the favourites, an album or the tray."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from core.values import Album, Photo
from desktop_app.ui import wording
from desktop_app.ui.collection.model import CollectionModel
from desktop_app.ui.collection.name_dialog import ask_for_album
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.actions import action


class PhotoActions(QObject):
    def __init__(self, owner: QWidget, model: CollectionModel) -> None:
        super().__init__(owner)
        self._owner, self._model = owner, model
        self._photos: Sequence[Photo] = ()
        self._album: Album | None = None
        # The grid sends letters to the message box, and no message starts with a full stop.
        self.favourite = action(owner, "", lambda: model.favourites.toggle(self._photos), ".")
        self._tray = action(owner, "", lambda: model.tray.toggle(self._photos), "Ctrl+T")
        self.take_out = action(
            owner, tr("Take out of the album"), self._take_out, "Del", "Backspace"
        )
        # The other lists have their own use for these keys.
        self.take_out.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.album_menu = QMenu(tr("Add to album"), owner)
        self.album_menu.aboutToShow.connect(self._list_albums)
        self.entries: Sequence[QAction] = (
            self.favourite,
            self.album_menu.menuAction(),
            self.take_out,
            self._tray,
        )
        model.favourites.changed.connect(self._update)
        model.tray.changed.connect(self._update)
        self._update()

    def set_photos(self, photos: Sequence[Photo], album: Album | None) -> None:
        """``album`` is the one that they are shown in."""
        self._photos, self._album = photos, album
        self._update()

    def _update(self) -> None:
        hearted, in_tray = self._model.favourites.holds, self._model.tray.holds
        photos = self._photos
        self.favourite.setText(
            tr("Remove from favourites") if hearted(photos) else tr("Add to favourites")
        )
        self._tray.setText(tr("Remove from the tray") if in_tray(photos) else tr("Add to the tray"))
        for entry in self.entries:
            entry.setEnabled(len(photos) > 0 and (entry is not self.take_out or bool(self._album)))

    def _take_out(self) -> None:
        if self._album:
            self._model.albums.take_out(self._album, self._photos)

    def _list_albums(self) -> None:
        menu, albums, photos = self.album_menu, self._model.albums, self._photos
        menu.clear()
        menu.addAction(tr("New album…"), partial(ask_for_album, self._owner, albums, photos))
        menu.addSeparator()
        for album in albums.all:
            menu.addAction(wording.menu_text(album.name), partial(albums.add, album, photos))
