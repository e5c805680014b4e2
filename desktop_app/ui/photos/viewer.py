"""One photo or video at full size, with its neighbours a key away."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QContextMenuEvent, QImage, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame

from core.errors import CancelledError
from core.values import Album, Event, Part, Person, Photo, frame_path
from core.workspace import Workspace
from desktop_app.ui import wording
from desktop_app.ui.collection.model import CollectionModel
from desktop_app.ui.drives import Drives
from desktop_app.ui.people.in_photo import InPhoto
from desktop_app.ui.photos import pictures
from desktop_app.ui.photos.arrangement import Arrangement
from desktop_app.ui.photos.details import Details
from desktop_app.ui.photos.grid import CLOSEST_TIP, position_of
from desktop_app.ui.photos.lines_view import LinesView
from desktop_app.ui.photos.listing import EMPTY
from desktop_app.ui.photos.player import Player
from desktop_app.ui.photos.sharing import Sharing
from desktop_app.ui.photos.text_details import TextDetails
from desktop_app.ui.photos.tiles import CLOSEST
from desktop_app.ui.photos.zoom_view import halvings
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    centred,
    column,
    frame,
    restyle,
    row,
)
from desktop_app.ui.worker import Worker

STEP = 1.5
PATIENCE_MS = 2500
# Old videos are small, and bear enlarging better than photos do.
_MOST_ENLARGED, _MOST_ENLARGED_VIDEO = 2, 4
# In a narrower window the photo needs the room of the details, and the title that of the zoom.
_ROOMY = 800
Key = Qt.Key
_PANS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (80, 0),
    Key.Key_Right: (-80, 0),
    Key.Key_Up: (0, 80),
    Key.Key_Down: (0, -80),
}


class Viewer(QFrame):
    """It walks the arrangement it was opened on, so later results do not change its order."""

    opened = Signal()
    closed = Signal()
    menu_requested = Signal(QPoint)
    closest_requested = Signal()

    def __init__(self, workspace: Workspace, collection: CollectionModel, sharing: Sharing) -> None:
        super().__init__()
        self.setObjectName("viewer")
        self.photo: Photo | None = None
        self.cell = 0
        self.loaded = False
        self._library, self._favourites = workspace.library, collection.favourites
        self._lines, self._sharing = workspace.collection.lines, sharing
        self._albums, self._events = collection.albums, collection.events
        self._worker, self._drives = Worker(self, "viewer"), Drives(self, "viewer", threads=2)
        self.patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self.patience.timeout.connect(
            lambda: self._note(tr("Waiting for the photo's drive…"), "muted")
        )
        self._roomy, self._unplayable = True, False
        self._arrangement = Arrangement(EMPTY, 1)
        self._navigator = collection.navigator
        self.view = LinesView()
        self.player, self.text = Player(workspace.library), TextDetails(self.view)
        self.people = InPhoto(collection.people, self.view)
        self.details = Details(self.people, self.text)
        self.names = QAction(tr("Names on faces"), self, checkable=True, checked=True)
        self._names = Button("", self.names.trigger, "icon", "person", tr("Names on faces (N)"))
        self._names.setCheckable(True)
        self._names.setChecked(True)
        self.title, self.subtitle = ElidedLabel(role="strong"), ElidedLabel(role="small")
        self.position, self._percent = Label(role="muted"), Label(role="muted")
        self._percent.setFixedWidth(44)
        self._percent.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice = Label(wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setMargin(10)
        self.elsewhere = Button(tr("Open in the desktop's player"), self._play_elsewhere)
        self._offer = frame("", column(centred(self.elsewhere), margins=(0, 0, 0, 12)))
        self.previous = Button("", partial(self.step, -1), "icon", "previous", tr("Previous (←)"))
        self.next = Button("", partial(self.step, 1), "icon", "next", tr("Next (→)"))
        self._info = Button("", self._toggle_details, "icon", "info", tr("Details (I)"))
        self._info.setCheckable(True)
        self._info.setChecked(True)
        self.heart = Button("", self._toggle_heart, "icon", "heart", tr("Add to favourites (.)"))
        self.closest = Button(CLOSEST, self.closest_requested.emit, "flat", "closest", CLOSEST_TIP)
        self.closest.setAccessibleName(tr("This one is closest"))
        self._more = Button("", self._open_menu, "icon", "more", tr("More"))
        back = Button(
            tr("Back"), self.closed.emit, "flat", "previous", tr("Back to the photos (Esc)")
        )
        zoom = row(
            Button("", partial(self.zoom, -1), "icon", "minus", tr("Zoom out (−)")),
            self._percent,
            Button("", partial(self.zoom, 1), "icon", "plus", tr("Zoom in (+)")),
            Button("", self.view.fit, "icon", "fit", tr("Fit to the window (0)")),
            spacing=2,
        )
        self._zoom = frame("", zoom)
        bar = row(
            back,
            column(self.title, self.subtitle, spacing=0),
            STRETCH,
            row(self.previous, self.position, self.next, spacing=4),
            self._zoom,
            row(self.closest, self.heart, self._names, self._info, self._more, spacing=2),
            spacing=20,
            margins=(10, 8, 12, 8),
        )
        stage = column(self.view, self.notice, self._offer, self.player, spacing=0)
        stage.setStretchFactor(self.view, 1)
        body = row(stage, self.details, spacing=0)
        layout = column(frame("viewerbar", bar), body, spacing=0)
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Photo viewer"))
        self.setMinimumWidth(480)
        self.view.zoomed.connect(self._show_zoom)
        self.names.toggled.connect(self.view.set_labelled)
        self.names.toggled.connect(self._names.setChecked)
        self.people.person_requested.connect(self._show_person)
        self.people.focus_lost.connect(self.setFocus)
        self.player.pictured.connect(self._show_frame)
        self.player.rested.connect(lambda: self.view.set_frame(None))
        self.player.failed.connect(self._offer_elsewhere)
        self.text.copy_requested.connect(sharing.copy_text)
        self._favourites.changed.connect(self._show_heart)
        self._albums.changed.connect(self._find_albums)
        self._events.changed.connect(self._find_event)

    def open(self, arrangement: Arrangement, cell: int, at: float | None = None) -> None:
        """A video plays from ``at``, or else from the moment that matched."""
        self._arrangement, self.cell, self.loaded = arrangement, cell, False
        self.photo = photo = arrangement.photo(cell)
        if photo is None or (tile := arrangement.tile(cell)) is None:
            return
        part = arrangement.listing.part(tile)
        at = part.at if at is None else at
        self.title.setText(wording.file_name(photo.path))
        self.subtitle.setText(wording.when_and_where(photo))
        self.position.setText(position_of(arrangement.number(cell), arrangement.listing.length))
        self.previous.setEnabled(arrangement.step(cell, -1) is not None)
        self.next.setEnabled(arrangement.step(cell, 1) is not None)
        self.notice.hide()
        self._offer.hide()
        self._unplayable = False
        self.details.show_photo(photo)
        self.people.show_photo(photo)
        self._show_heart()
        self._find_albums()
        self._find_event()
        meta, video = photo.meta, photo.meta.duration is not None
        self.view.start(meta.width, meta.height, _MOST_ENLARGED_VIDEO if video else _MOST_ENLARGED)
        self._names.setEnabled(not video)
        self.text.show_lines((), part)
        self._worker.submit(partial(self._read_small, photo, at), partial(self._show_small, photo))
        self._worker.submit(partial(self._lines, photo), partial(self._show_lines, photo, part))
        self.patience.start()
        self.view.setAccessibleName(wording.plain(wording.summary(photo)))
        # Nothing is asked of a drive that is away, so its photos need not wait in its queue.
        (self._worker if photo.offline else self._drives.worker(photo.folder)).submit(
            partial(self._read_large, photo, at or (0 if video else None)),
            lambda read: self._show_large(photo, *read),
            lambda reason: self._show_large(photo, [], reason),
        )
        self.opened.emit()
        self.player.show_photo(photo, at)

    def release(self) -> None:
        self.photo = None
        self.patience.stop()
        self.player.show_photo(None)
        self.view.start(1, 1)
        self.text.show_lines((), None)
        self.people.show_photo(None)

    def example(self) -> str:
        """What stands for the picture in a search: the photo, or the frame in view."""
        assert self.photo is not None
        path, moment = self.photo.path, self.player.moment
        return path if self.photo.meta.duration is None else frame_path(path, moment)

    def zoom(self, steps: int) -> None:
        self.view.zoom(STEP**steps)

    def step(self, direction: int) -> None:
        if (cell := self._arrangement.step(self.cell, direction)) is not None:
            self.open(self._arrangement, cell)

    def _read_small(self, photo: Photo, at: float | None) -> QImage:
        if photo is not self.photo:
            raise CancelledError
        return pictures.stored(self._library, photo, at)

    def _read_large(self, photo: Photo, at: float | None) -> tuple[list[QImage], str]:
        if photo is not self.photo:
            raise CancelledError
        image, problem = pictures.largest(self._library, photo, at)
        return halvings(image), problem

    def _show_small(self, photo: Photo, image: QImage) -> None:
        if photo is self.photo and not self.loaded and not image.isNull():
            self.view.set_levels([image])

    def _show_large(self, photo: Photo, levels: list[QImage], problem: str) -> None:
        if photo is self.photo:
            self.loaded = True
            self.view.set_levels(levels)
            self.patience.stop()
            instead = " " + tr("Showing a small copy.") if levels else ""
            if problem == pictures.UNPLUGGED:
                self._note(tr("Offline: {problem}.", problem=problem) + instead, "muted")
            elif self._unplayable:
                return
            elif problem and photo.meta.duration is None:
                self._note(
                    tr("The photo could not be read: {problem}.", problem=problem) + instead,
                    "error",
                )
            else:
                self.notice.hide()

    def _show_frame(self, image: QImage) -> None:
        if self.photo and (meta := self.photo.meta).motion:
            # The clip may be wider than its photo.
            image = pictures.cropped(image, QSize(meta.width, meta.height))
        self.view.set_frame(image)
        self.patience.stop()
        self._unplayable = False
        self.notice.hide()
        self._offer.hide()

    def _offer_elsewhere(self, reason: str) -> None:
        self._unplayable = True
        self.patience.stop()
        self._note(tr("This cannot be played here: {reason}.", reason=reason), "muted")
        self._offer.setVisible(self.player.file is not None)

    def _play_elsewhere(self) -> None:
        if self.photo and self.player.file:
            self._sharing.open(self.photo, self.player.file)

    def _show_lines(self, photo: Photo, matched: Part, lines: Sequence[Part]) -> None:
        if photo is self.photo:
            self.text.show_lines(lines, matched)

    def _escape(self) -> None:
        if self.text.selected_text():
            self.text.deselect()
        else:
            self.closed.emit()

    def _note(self, text: str, role: str) -> None:
        restyle(self.notice, "role", role)
        self.notice.setText(text)
        self.notice.show()

    def _toggle_heart(self) -> None:
        if self.photo:
            self._favourites.toggle([self.photo])

    def _show_heart(self) -> None:
        if self.photo and self._favourites.holds([self.photo]):
            self.heart.set_icon("heart-filled", tr("Remove from favourites (.)"), "heart")
        else:
            self.heart.set_icon("heart", tr("Add to favourites (.)"))

    def _find_albums(self) -> None:
        if photo := self.photo:
            self._albums.holding(photo, partial(self._show_albums, photo))

    def _show_albums(self, photo: Photo, albums: Sequence[Album]) -> None:
        if photo is self.photo:
            self.details.show_albums(albums)

    def _find_event(self) -> None:
        if photo := self.photo:
            self._events.holding(photo, partial(self._show_event, photo))

    def _show_event(self, photo: Photo, event: Event | None) -> None:
        if photo is self.photo:
            self.details.show_event(event)

    def _show_person(self, person: Person) -> None:
        self.closed.emit()
        self._navigator.show_person(person)

    def _show_zoom(self) -> None:
        self._percent.setText(f"{self.view.scale * self.devicePixelRatioF():.0%}")

    def _toggle_details(self) -> None:
        self.details.setVisible(self._info.isChecked())

    def _open_menu(self) -> None:
        self.menu_requested.emit(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_requested.emit(event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._roomy != (roomy := self.width() >= _ROOMY):
            self._roomy = roomy
            self._zoom.setVisible(roomy)
            self.closest.setText(CLOSEST if roomy else "")
            self._info.setChecked(roomy)
            self._toggle_details()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions: dict[int, Callable[[], object]] = {
            Key.Key_Left: partial(self.step, -1),
            Key.Key_Right: partial(self.step, 1),
            Key.Key_Plus: partial(self.zoom, 1),
            Key.Key_Equal: partial(self.zoom, 1),
            Key.Key_Minus: partial(self.zoom, -1),
            Key.Key_0: self.view.fit,
            Key.Key_I: self._info.click,
            Key.Key_N: self.names.trigger,
            Key.Key_Escape: self._escape,
            Key.Key_Space: self.player.toggle if self.player.isVisible() else self.closed.emit,
            Key.Key_K: self.player.toggle,
            Key.Key_J: partial(self.player.skip, -1),
            Key.Key_L: partial(self.player.skip, 1),
            Key.Key_M: self.player.mute.click,
        }
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self.view.select(range(len(self.view.lines)))
        elif event.key() in _PANS and (shifted or event.key() not in actions):
            self.view.pan_by(*_PANS[event.key()])
        elif event.key() in actions:
            actions[event.key()]()
        else:
            super().keyPressEvent(event)
