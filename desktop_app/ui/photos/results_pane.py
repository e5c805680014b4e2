"""Shows the current turn's results, or else the whole library, its people or its events."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QSplitter, QStackedLayout, QWidget

from core.values import Answer, Face, Photo, Request, Result
from core.workspace import Workspace
from desktop_app.ui.collection.model import CollectionModel
from desktop_app.ui.collection.name_dialog import ask_to_save_search
from desktop_app.ui.collection.navigator import Scope
from desktop_app.ui.collection.photo_actions import PhotoActions
from desktop_app.ui.collection_views.event_covers import EventCovers
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.people.page import PeoplePage
from desktop_app.ui.people.person_bar import PersonBar
from desktop_app.ui.photos.arrangement import Arrangement
from desktop_app.ui.photos.empty_page import EmptyPage
from desktop_app.ui.photos.feed import Feed
from desktop_app.ui.photos.grid import PhotoGrid
from desktop_app.ui.photos.listing import EMPTY, Listing, of_photo
from desktop_app.ui.photos.map_pane import MapPane
from desktop_app.ui.photos.photo_menu import MOST_EXAMPLES, PhotoMenu
from desktop_app.ui.photos.results_header import ResultsHeader, title_of
from desktop_app.ui.photos.scrubber import Scrubber
from desktop_app.ui.photos.sharing import Sharing
from desktop_app.ui.photos.sight import Sight
from desktop_app.ui.photos.similarity_pane import SimilarityPane
from desktop_app.ui.photos.thumbnails import Thumbnails
from desktop_app.ui.photos.viewer import Viewer
from desktop_app.ui.session import ChatSession
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.actions import action
from desktop_app.ui.widgets.controls import column, frame, row

# In a narrower pane the map or the similarity view goes below the grid.
_SIDE_BY_SIDE = 600
_ZOOM_STEP = 45
Standard = QKeySequence.StandardKey


class ResultsPane(QFrame):
    """It drives ``viewer`` too, which the window shows instead of the pane."""

    failed = Signal(str)
    scope_changed = Signal()
    pointed = Signal(object)
    """With the request that a photo is the closest."""

    def __init__(
        self,
        workspace: Workspace,
        session: ChatSession,
        monitor: LibraryMonitor,
        collection: CollectionModel,
        sharing: Sharing,
        bars: Sequence[QWidget],
    ) -> None:
        super().__init__()
        self.setObjectName("results")
        self.scope = Scope()
        self._monitor, self._collection, self._sharing = monitor, collection, sharing
        self.session = session
        self._answer: Answer | None = None
        self._numbered: Sequence[Result] | None = None
        self._seen = 0
        self._library_position = 0
        self._day: Photo | None = None
        self.grid = PhotoGrid(Thumbnails(self, workspace.library))
        self._sight = Sight(self.grid)
        self._feed = Feed(self, session, monitor, collection.events, self._sight.ids)
        self.scrubber = Scrubber(self.grid)
        self.similarity = SimilarityPane(workspace, self.grid)
        self.map = MapPane(workspace.library)
        self.viewer = Viewer(workspace, collection, sharing)
        self.covers = EventCovers(workspace.library, collection)
        self.people, self.person_bar = PeoplePage(collection), PersonBar(collection)
        self.collecting = PhotoActions(self, collection)
        self.menu = PhotoMenu(self, sharing, self.collecting.entries, self._examples)
        self.empty = EmptyPage()
        self._add_actions()
        self.header = ResultsHeader(
            self._feed.come_back,
            self.show_map,
            self.show_similarity,
            self.save_search,
            self.person_bar.cover,
        )

        self._split = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._split.addWidget(frame("", row(self.grid, self.scrubber, spacing=0)))
        self._split.addWidget(self.similarity)
        self._split.addWidget(self.map)
        self._split.setSizes([2000, 3500, 3500])
        self.map.hide()
        self.similarity.hide()
        self._pages = QStackedLayout()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self._split)
        self._pages.addWidget(self.covers)
        self._pages.addWidget(self.people)
        layout = column(self.header, self.person_bar, self._pages, *bars, spacing=0)
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)
        self._connect()
        self._offer()
        self._describe()

    def pointing(self, request: Request) -> Request:
        """Adds what "#3", "this one", "these" and "next" mean at this moment."""
        if request.closest:
            return request
        photo = self.viewer.photo or self.grid.selection.photo()
        shown, seen = self.grid.arrangement.shown(), self._sight.seen
        if self._feed.away:
            shown, seen = self._numbered, self._seen
        selected = photo.path if photo else None
        return replace(request, shown=shown, selected=selected, selection=self._chosen(), seen=seen)

    def view(self, photo: Photo, at: float | None = None) -> None:
        """Opens the viewer: among the grid's photos if it has a tile, and otherwise alone."""
        arrangement = self.grid.arrangement
        tile = arrangement.listing.find(photo)
        if tile is None or self.scope.people or arrangement.listing.photos[tile].id != photo.id:
            arrangement, tile = Arrangement(of_photo(photo), 1), 0
        self.viewer.open(arrangement, arrangement.cell(tile), at)

    def focus_photos(self) -> None:
        if self.scope.is_page:
            self.take_focus()
            return
        self.grid.setFocus()
        if self.grid.selected is None:
            self.grid.select(self.grid.first_visible())

    def show_people(self) -> None:
        self._collection.navigator.show_people()
        self.people.setFocus()

    def take_focus(self) -> None:
        scope = self.scope
        (self.people if scope.people else self.covers if scope.covers else self.grid).setFocus()

    def leave_viewer(self) -> None:
        photo, arrangement = self.viewer.photo, self.grid.arrangement
        self.viewer.release()
        tile = arrangement.listing.find(photo) if photo and not self.scope.is_page else None
        if tile is not None:
            self.grid.select(arrangement.cell(tile))
        self._update_actions()

    def save_settings(self, settings: QSettings) -> None:
        settings.setValue("tile", self.header.tile_size.value())
        for key, switch in self._switches.items():
            settings.setValue(key, int(switch.isChecked()))

    def restore_settings(self, settings: QSettings) -> None:
        if (tile := str(settings.value("tile"))).isdecimal():
            self.header.tile_size.setValue(int(tile[:3]))
        for key, switch in self._switches.items():
            if (state := str(settings.value(key))) in ("0", "1"):
                switch.setChecked(state == "1")

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= _SIDE_BY_SIDE
        self._split.setOrientation(Qt.Orientation.Horizontal if wide else Qt.Orientation.Vertical)

    def _add_actions(self) -> None:
        def switch(text: str, checked: bool, *keys: str) -> QAction:
            made = QAction(text, self, checkable=True, checked=checked)
            made.setShortcuts([QKeySequence(each) for each in keys])
            return made

        self.show_map = switch(tr("Map"), False, "Ctrl+Shift+M")
        self.show_similarity = switch(tr("Similarity"), False, "Ctrl+Shift+Y")
        beside = QActionGroup(self)
        beside.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        beside.addAction(self.show_map)
        beside.addAction(self.show_similarity)
        self.square, self.folded = (
            switch(tr("Square tiles"), False),
            switch(tr("Fold stacks"), True),
        )
        self._switches = {
            "places": self.show_map,
            "map": self.show_similarity,  # The name that it has in users' settings.
            "square": self.square,
            "stacks": self.folded,
            "names": self.viewer.names,
            "muted": self.viewer.player.muted,
        }
        self._sorts = [
            action(self, tr("Sort by relevance"), partial(self._feed.sort, False), "Ctrl+1"),
            action(self, tr("Sort by date"), partial(self._feed.sort, True), "Ctrl+2"),
        ]
        larger = action(
            self, tr("Zoom in"), partial(self._zoom, _ZOOM_STEP), Standard.ZoomIn, "Ctrl+="
        )
        smaller = action(self, tr("Zoom out"), partial(self._zoom, -_ZOOM_STEP), Standard.ZoomOut)
        self._all = action(self, tr("Select all"), self._select_all, Standard.SelectAll)
        self.save_search = action(
            self, tr("&Save search as album…"), self._save_search, Standard.Save
        )
        self.edit_actions: list[QAction | None] = [self.menu.copy, self.menu.copy_text, self._all]
        self.photo_actions = self.menu.entries
        self.view_actions: list[QAction | None] = [
            *(self.show_map, self.show_similarity, *self._sorts, None),
            *(larger, smaller, self.square, self.folded),
            *(self.viewer.names, self.viewer.player.muted),
        ]
        for each in filter(None, (*self.edit_actions, *self.photo_actions, *self.view_actions)):
            (self.grid if each is self.collecting.take_out else self).addAction(each)
            self.viewer.addAction(each)

    def _connect(self) -> None:
        grid, feed = self.grid, self._feed
        feed.listed.connect(self._show)
        for source in (feed, self.map, self.similarity):
            source.failed.connect(self.failed)
        self._monitor.progressed.connect(self._describe)
        self.header.sorting.chosen.connect(lambda index: feed.sort(bool(index)))
        self.header.tile_size.valueChanged.connect(grid.set_tile_size)
        self.square.toggled.connect(grid.set_square)
        self.folded.toggled.connect(feed.fold)
        self.show_map.toggled.connect(self._offer)
        self.show_similarity.toggled.connect(self._offer)
        self.map.view.photo_opened.connect(self.view)
        grid.zoomed.connect(self._zoom)
        grid.verticalScrollBar().valueChanged.connect(self._scrolled)
        grid.verticalScrollBar().sliderReleased.connect(self._scrolled)
        grid.selection.changed.connect(self._update_actions)
        grid.selection.changed.connect(self._describe)
        grid.activated.connect(lambda cell: self.viewer.open(grid.arrangement, cell))
        grid.drag_requested.connect(self._drag)
        grid.stack_toggled.connect(self._toggle_stack)
        favourites = self._collection.favourites
        grid.heart_clicked.connect(lambda photo: favourites.toggle([photo]))
        favourites.changed.connect(lambda: grid.show_favourites(favourites.ids))
        navigator, events = self._collection.navigator, self._collection.events
        grid.event_clicked.connect(navigator.show_event)
        for signal in (self._collection.albums.changed, events.changed, navigator.moved):
            signal.connect(self._find_scope)
        events.changed.connect(self._offer)
        events.changed.connect(self._describe)
        self.viewer.opened.connect(self._update_actions)
        self.viewer.opened.connect(lambda: self._sight.viewed(self.viewer.photo))
        self.viewer.text.changed.connect(self._update_actions)
        self.people.review.face_opened.connect(self._view_face)
        for view in (grid, self.viewer):
            view.menu_requested.connect(self.menu.popup)
        grid.closest_clicked.connect(lambda cell: self._point_at(grid.arrangement.photo(cell)))
        for signal in (self.menu.closest_requested, self.viewer.closest_requested):
            signal.connect(lambda: self._point_at(self._chosen()[0]))
        self.menu.day_requested.connect(self._show_day)
        self.menu.stack_toggled.connect(lambda: self._toggle_stack(grid.selection.current))

    def _show(self, listing: Listing, answer: Answer | None) -> None:
        grid, before = self.grid, self.grid.arrangement.listing
        turn, dated = listing.subject
        # Photos that filters alone select go by date, and keep their order as they come and go.
        reranked = answer is not self._answer and bool(answer and answer.intent.visual)
        if self._answer:
            self._numbered, self._seen = grid.arrangement.shown(), self._sight.seen
        self._answer = answer
        self._find_page(listing)
        if listing.subject == before.subject:
            (grid.rerank if reranked else grid.follow)(listing)
        elif turn is None:
            grid.show_listing(listing, self._library_position)
        else:
            grid.show_listing(listing, 0 if turn is before.subject[0] else turn.position)
        if answer:
            self.map.show_photos(turn, answer.results)
        elif overview := self._monitor.overview:
            self.map.show_photos(None, overview.catalog)
        if answer and answer.space:
            self.similarity.show_results(turn, listing, answer.space, title_of(answer))
        self._find_scope()
        self.header.sorting.set_index(int(dated))
        self._offer()
        self._scrolled()
        if self._day and self._day.meta.taken and listing.day == self._day.meta.taken.date():
            self._go_to_day(self._day)

    def _find_scope(self) -> None:
        scope = self._collection.navigator.scope_of(self._answer.intent if self._answer else None)
        if scope != self.scope:
            self.scope = scope
            if scope.is_page:
                self.grid.select(None)
            self.header.setVisible(not scope.people)
            self.person_bar.show_person(None if scope.searched else scope.person)
            self._offer()
            self._update_actions()
            self._describe()
            self.scope_changed.emit()

    def _find_page(self, listing: Listing) -> None:
        page: QWidget = self._split if listing.length else self.empty
        if self.scope.covers:
            page = self.covers if self.covers.count() else self.empty
        elif self.scope.people:
            page = self.people
        focused = self.covers.hasFocus() or self.people.isAncestorOf(self.window().focusWidget())
        leaving = focused and page is self._split
        self._pages.setCurrentWidget(page)
        if leaving:
            self.grid.setFocus()

    def _save_search(self) -> None:
        if answer := self._answer:
            ask_to_save_search(self, self._collection.albums, answer.intent, title_of(answer))

    def _offer(self) -> None:
        """Shows the parts that suit the listing."""
        self._find_page(self.grid.arrangement.listing)
        sortable = self._answer is not None and self.grid.arrangement.listing.length > 0
        comparable = sortable and self._answer is not None and self._answer.space is not None
        # A whole album has no order but by date.
        sortable &= self.scope.searched or not self.scope.name
        # An order that was asked for in the chat has its chip there.
        sortable &= self._answer is not None and self._answer.intent.sort == "relevance"
        self.header.offer(sortable, back=self._feed.away, sizes=not self.scope.covers)
        self.save_search.setEnabled(self.scope.searched)
        for sort in self._sorts:
            sort.setEnabled(sortable)
        self.show_similarity.setEnabled(comparable)
        self.similarity.setVisible(comparable and self.show_similarity.isChecked())
        self.show_map.setEnabled(self._pages.currentWidget() is self._split)
        self.map.setVisible(self.show_map.isChecked())
        periods = sum(bool(section.since) for section in self.grid.arrangement.sections)
        scrubbing = self._answer is None or periods > 1
        self.scrubber.setVisible(scrubbing)
        bars = Qt.ScrollBarPolicy
        self.grid.setVerticalScrollBarPolicy(
            bars.ScrollBarAlwaysOff if scrubbing else bars.ScrollBarAlwaysOn
        )

    def _scrolled(self) -> None:
        arrangement, cell = self.grid.arrangement, self.grid.first_visible()
        position = 0 if cell is None else arrangement.number(cell) - 1
        if turn := arrangement.listing.subject[0]:
            turn.position = position
        else:
            self._library_position = position
        bar = self.grid.verticalScrollBar()
        # Not under a drag, which a longer bar would throw far ahead.
        if bar.maximum() - bar.value() < 2 * bar.pageStep() and not bar.isSliderDown():
            self._feed.extend(arrangement.listing)
        self._describe()

    def _point_at(self, photo: Photo | None) -> None:
        current = self.session.current
        # Until the next photos are there, a second click is of the same screen.
        if photo and not (current and current.request.closest and current.waiting):
            shown = [Result(each, 0, False) for each in self._sight.with_closest(photo)]
            self.pointed.emit(Request(closest=photo.path, shown=shown, seen=len(shown)))

    def _chosen(self) -> Sequence[Photo]:
        return [self.viewer.photo] if self.viewer.photo else self.grid.selection.photos()

    def _examples(self) -> tuple[str, ...]:
        if self.viewer.photo:
            return (self.viewer.example(),)
        # One too many, so that the chat can say that it holds no more.
        return self.grid.selection.examples(MOST_EXAMPLES + 1)

    def _view_face(self, face: Face) -> None:
        self.view(face.photo, face.at)

    def _update_actions(self) -> None:
        selection, opened = self.grid.selection, None
        folding, tile = selection.listing.folding, selection.current
        if not self.viewer.photo and tile is not None and folding.counts[tile] > 1:
            opened = bool(folding.opened[tile])
        photos = self._chosen()
        self.menu.set_photos(photos, self._answer is not None or self._feed.away, opened)
        self.menu.set_text(self.viewer.text.text, self.viewer.text.selected_text())
        self.collecting.set_photos(photos, self.scope.album)
        hidden = self.viewer.photo or self.scope.is_page
        self._all.setEnabled(not hidden and selection.listing.length > 0)

    def _select_all(self) -> None:
        self.grid.selection.everything()
        self.grid.setFocus()

    def _zoom(self, by: int) -> None:
        if self.viewer.photo:
            self.viewer.zoom(1 if by > 0 else -1)
        elif self.map.view.hasFocus():
            self.map.view.zoom(1 if by > 0 else -1)
        else:
            self.header.tile_size.setValue(self.header.tile_size.value() + by)

    def _drag(self) -> None:
        selection = self.grid.selection
        if (photo := selection.photo()) and (tile := selection.listing.find(photo)) is not None:
            picture = self.grid.thumbnails.get(photo, selection.listing.part(tile).at)
            self._sharing.drag(selection.photos(), self._examples(), picture)

    def _toggle_stack(self, tile: int | None) -> None:
        if tile is not None:
            self._feed.toggle(self.grid.arrangement.listing.stack_of(tile))

    def _show_day(self, photo: Photo) -> None:
        if self.viewer.photo:
            self.viewer.closed.emit()
        if photo.meta.taken:
            self._day = photo
            self._feed.show_day(photo.meta.taken.date())

    def _go_to_day(self, photo: Photo) -> None:
        arrangement, self._day = self.grid.arrangement, None
        if (tile := arrangement.listing.find(photo)) is not None:
            cell = arrangement.cell(tile)
            self.grid.scroll_to(arrangement.starts[arrangement.section_at(cell)])
            self.grid.select(cell)
            self.grid.setFocus()

    def _describe(self) -> None:
        arrangement, selected = self.grid.arrangement, self.grid.selection.count
        cell, period = self.grid.first_visible(), ""
        if cell is not None and (at := arrangement.section_at(cell)) >= 0:
            period = arrangement.sections[at].title if arrangement.sections[at].note else ""
        if self.scope.covers:
            self.header.describe_events(self.covers.count())
            self.empty.describe_events(self._collection.events.known)
        elif self.scope.name and not self.scope.searched:
            photos = self._answer.matches if self._answer else 0
            self.header.describe_scope(self.scope, photos, period, selected)
            self.empty.describe_scope(self.scope)
        elif self._answer:
            self.header.describe_answer(self._answer, self.scope, period, selected)
            self.empty.describe_answer(self._answer)
        else:
            listing = arrangement.listing
            photos = len(listing.ids) - listing.videos
            self.header.describe_library(photos, listing.videos, period, selected)
            progress = self._monitor.progress
            resting = self._monitor.paused or bool(progress and progress.phase == "idle")
            self.empty.describe_library(arrangement.listing is not EMPTY, resting)
