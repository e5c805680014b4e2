"""All photos, the people, the events, the favourites and the albums, beside the chat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu

from core.values import Album, Library, Photo
from desktop_app.ui.collection.model import CollectionModel
from desktop_app.ui.collection.name_dialog import ask_for_album
from desktop_app.ui.collection.navigator import Scope
from desktop_app.ui.collection_views.album_list import AlbumList
from desktop_app.ui.collection_views.album_rows import Row
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.photos.sharing import Sharing
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, column, row

WIDTH = 208


class Sidebar(QFrame):
    opened = Signal()
    """One of its rows was opened."""
    hide_requested = Signal()

    def __init__(
        self, model: CollectionModel, library: Library, monitor: LibraryMonitor, sharing: Sharing
    ) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self._model, self._monitor, self._sharing = model, monitor, sharing
        self._shown = Scope()
        self.list = AlbumList(library)
        self.hide_button = Button(
            "", self.hide_requested.emit, "icon", "sidebar", tr("Hide the sidebar")
        )
        top = row(Label(tr("Library"), "heading"), STRETCH, self.hide_button, margins=(9, 17, 0, 9))
        self.setLayout(column(top, self.list, spacing=0, margins=(8, 0, 8, 8)))
        self.setFixedWidth(WIDTH)
        self.setFocusProxy(self.list)
        albums = model.albums
        for signal in (
            monitor.changed,
            model.favourites.changed,
            model.events.changed,
            albums.changed,
            albums.summarised,
        ):
            signal.connect(self._update)
        self.list.chosen.connect(self._open)
        self.list.dropped.connect(self._take)
        self.list.delete_requested.connect(albums.delete)
        self.list.delegate.renamed.connect(albums.rename)
        self.list.menu_requested.connect(self._open_menu)
        self._update()

    def show_scope(self, scope: Scope) -> None:
        """A search of the whole library is none of the rows."""
        if scope.event:
            scope = Scope(covers=True)
        elif scope.person:
            scope = Scope(people=True)
        self._shown = replace(scope, searched=False) if scope.name else scope
        self._update()

    def new_album(self) -> None:
        ask_for_album(self, self._model.albums)

    def _update(self) -> None:
        overview, model = self._monitor.overview, self._model
        rows = [
            Row(Scope(), tr("All photos"), "photo", len(overview.catalog) if overview else None),
            Row(Scope(people=True), tr("People"), "person"),
            Row(Scope(covers=True), tr("Events"), "date", len(model.events.covers) or None),
            Row(
                Scope(favourites=True), tr("Favourites"), "heart", len(model.favourites.ids) or None
            ),
            *map(self._row, model.albums.all),
            Row(None, tr("New album…"), "plus"),
        ]
        self.list.show_rows(rows, self._shown)

    def _row(self, album: Album) -> Row:
        bare = Row(Scope(album), album.name, "search" if album.search else "album")
        if summary := self._model.albums.summaries.get(album.id):
            return replace(bare, photos=summary.photos, cover=summary.cover, search=summary.search)
        return bare

    def _open(self, scope: Scope | None) -> None:
        navigator = self._model.navigator
        if scope is None:
            self.new_album()
            return
        if scope.album:
            navigator.show_album(scope.album)
        elif scope.favourites:
            navigator.show_favourites()
        elif scope.people:
            navigator.show_people()
        elif scope.covers:
            navigator.show_events()
        else:
            navigator.show_library()
        self.opened.emit()

    def _take(self, scope: Scope | None, photos: Sequence[Photo]) -> None:
        if scope is None:
            ask_for_album(self, self._model.albums, photos)
        elif scope.album:
            self._model.albums.add(scope.album, photos)
        else:
            self._model.favourites.set(photos, True)

    def _open_menu(self, album: Album, position: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Rename"), partial(self.list.rename, album))
        menu.addAction(tr("Export…"), partial(self._sharing.export_album, album))
        menu.addSeparator()
        menu.addAction(tr("Delete album"), partial(self._model.albums.delete, album))
        menu.popup(position)
